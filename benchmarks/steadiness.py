"""Whether a face that only rests, talks, blinks or turns wins a trial, and a turned one can."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from benchmarks.common import Setup, in_photo, share, table
from benchmarks.faces import against_own, as_seen, clip_frames, photos
from engine.vision.opencv import cv2
from engine.vision.tracker import Tracker
from models.expressions import EXPRESSIONS, Expression
from models.geometry import mean_face
from models.judge import Judge
from models.training.turning import Turner
from models.verdict import Difficulty, OwnFace, Verdict

_IDLE = (Expression.NEUTRAL, "talking", "blinking", "turned")
_ACTIVE = [name for name in EXPRESSIONS if name is not Expression.NEUTRAL]
_TURNS = {"None": (0, 0), "25° aside": (25, 0), "25° down": (0, 25), "25° up": (0, -25)}
_YAW_BANDS = ((0, 10), (10, 20), (20, 30))
_SHRINK = 0.3  # brings a London face to the size at which it is turned


def _wins(verdicts: Sequence[Verdict], difficulty: Difficulty = Difficulty.NORMAL) -> str:
    return share([any(v.accepts(name, difficulty) for name in _ACTIVE) for v in verdicts])


def idle(setup: Setup) -> None:
    frames, press = clip_frames(setup.data), photos(setup.data, "portraits")
    judged = {
        "Clips, own resting face": [*against_own(frames, most=len(frames))],
        "Clips, own examples too": [*against_own(frames, most=len(frames), examples=True)],
        "Portraits, own resting face": [*against_own(press)],
        "Portraits, own examples too": [*against_own(press, examples=True)],
    }
    rows = (
        (source, label, len(verdicts), *(_wins(verdicts, level) for level in Difficulty))
        for source, every in judged.items()
        for label in _IDLE
        if (verdicts := [verdict for its, verdict in every if its == label])
    )
    table("Accepted as an active expression", ("Faces", "Doing", "Frames", *Difficulty), rows)


def turns(setup: Setup) -> None:
    rows = []
    for least, most in _YAW_BANDS:
        read = photos(setup.data, "ferplus")
        judged = as_seen(r for r in read if r.face and least <= abs(r.face.yaw) < most)
        right = share([verdict.expression == label for label, verdict in judged])
        rows.append((f"{least}° to {most}°", len(judged), right))
    table("FER+ test faces, by their real yaw", ("Yaw", "Photos", "Named right"), rows)
    _turned_sitters(setup)


def _turned_sitters(setup: Setup) -> None:
    """Each photo is wrapped round its 3D mesh and turned. The resting face stays frontal."""
    sitters = [sample for sample in setup.london if sample.votes.any()]
    labels = np.stack([setup.teacher(s.picture, s.rough_crop) for s in sitters])
    turn, tracker, judge = Turner(labels, mean_face().points), Tracker(), Judge()
    rests: dict[str, OwnFace] = {}
    seen: dict[tuple[str, bool], list[Verdict]] = defaultdict(list)
    for sample, label in zip(sitters, (labels + 0.5) * _SHRINK - 0.5, strict=True):
        grey = cv2.cvtColor(sample.picture, cv2.COLOR_BGR2GRAY)
        small = cv2.resize(grey, None, fx=_SHRINK, fy=_SHRINK, interpolation=cv2.INTER_AREA)
        behind = np.full_like(small, small[0, 0], np.uint8)
        for name, angles in _TURNS.items():
            made, _points = turn(small.astype(np.uint8), label, *angles, behind)
            face = in_photo(tracker, np.pad(made, 40, "edge"))
            if face and face.verdict.clear:
                own = rests.setdefault(sample.person, OwnFace(face.shape))
                seen[name, "smiling" in sample.name].append(judge(face.shape, own))
    rows = (
        (
            name,
            len(seen[name, False]),
            _wins(seen[name, False]),
            len(seen[name, True]),
            share([Expression.HAPPY in verdict.matches for verdict in seen[name, True]]),
        )
        for name in list(_TURNS)[1:]
    )
    header = ("Turn", "Neutral", "Accepted as another", "Smiles", "Accepted")
    table("London Set, turned by simulation", header, rows)
