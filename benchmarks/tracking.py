"""Finding faces, holding them, and holding them still."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from benchmarks.common import FPS, Setup, as_webcam, in_photo, noisy, share, table, with_trait
from benchmarks.staging import SEATS, SOLO_CLIPS, classroom, snapshots
from engine.vision.files import Frame
from engine.vision.messages import Face
from engine.vision.tracker import Tracker
from models.points import OUTER_EYE_CORNERS, Array
from models.training import sources

_PEOPLE = {"two_people.gif": 2, "three_people.gif": 3, "no_face.mp4": 0}
_SMALL_FACE = 80  # pixels
_SETTLING, _STILL_FRAMES, _SENSOR_NOISE = 15, 75, 5
_SWAY = 40  # pixels to each side, once in two seconds


def _tracked(frames: Sequence[Frame], most: int = 1) -> list[tuple[Face, ...]]:
    return list(map(Tracker(most), frames))


def held(setup: Setup) -> None:
    rows = []
    for name in (*SOLO_CLIPS, "head_turns.gif", *_PEOPLE):
        frames, people = setup.clip(name), _PEOPLE.get(name, 1)
        seen = _tracked(frames, 1 if people == 1 else 4)
        right = np.mean([len(faces) == people for faces in seen])
        ids = len({face.id for faces in seen for face in faces})
        rows.append((name, people, len(frames), f"{right:.1%}", ids))
    seen = _tracked(classroom(setup, SOLO_CLIPS[:4], 240), 4)
    seated = [
        all(any(face.box.contains(seat) for face in faces) for seat in SEATS) for faces in seen
    ]
    ids = len({face.id for faces in seen for face in faces})
    rows.append(("60 px faces in 1280x720", 4, len(seen), f"{np.mean(seated):.1%}", ids))
    table("Faces held", ("Clip", "People", "Frames", "With all held, and no other", "Ids"), rows)


def found(setup: Setup) -> None:
    tracker = Tracker()
    small: list[bool] = []
    large: list[bool] = []
    for picture, at, width in snapshots(setup):
        face = in_photo(tracker, picture)
        (small if width < _SMALL_FACE else large).append(bool(face and face.box.contains(at)))
    profiles = with_trait("profile", sources.ferplus(setup.data))
    faces = [in_photo(tracker, sample.picture) for sample in profiles]
    yaws = [abs(face.yaw) for face in faces if face]
    rows = (
        (f"{len(small + large)} snapshots: found", share(small + large)),
        (f"The {len(small)} with a face under {_SMALL_FACE} px: found", share(small)),
        (f"{len(faces)} full profiles: found", share([face is not None for face in faces])),
        ("Full profiles: judged", share([bool(face and face.verdict.clear) for face in faces])),
        (
            "Full profiles: yaw, quartiles",
            ", ".join(f"{y:.0f}°" for y in np.percentile(yaws, (25, 50, 75))),
        ),
        ("Frames to come back after 1 s out of view: most", _longest_return(setup)),
    )
    table("Faces found", ("", ""), rows)


def _longest_return(setup: Setup) -> float:
    """Each clip is blanked for a second in every two, while its face moves on."""
    waits = []
    for name in SOLO_CLIPS:
        pictures = [frame.picture for frame in setup.clip(name, 1000)]
        frames = [Frame(p * np.uint8(n // FPS % 2 == 0), n / FPS) for n, p in enumerate(pictures)]
        seen = _tracked(frames)
        for back in range(2 * FPS, len(seen), 2 * FPS):
            waits.append(next((n for n, faces in enumerate(seen[back:], 1) if faces), math.inf))
    return max(waits)


def _unrest(points: Array) -> float:
    """The root mean square step from frame to frame, in outer eye distances."""
    span = math.dist(*points[-1, OUTER_EYE_CORNERS, :])
    return math.sqrt((np.diff(points[_SETTLING:], axis=0) ** 2).sum(axis=-1).mean()) / span


def _lag(points: Array, shifts: Array) -> float:
    """The milliseconds by which the points trail a known sideways movement."""
    across = points[..., 0].mean(axis=1)
    causes = np.column_stack([shifts, -np.gradient(shifts) * FPS, np.ones_like(shifts)])
    return float(np.linalg.lstsq(causes[_SETTLING:], across[_SETTLING:])[0][1]) * 1000


def jitter(setup: Setup) -> None:
    rng, results = np.random.default_rng(0), defaultdict(list)
    sway = (_SWAY * np.sin(np.arange(_STILL_FRAMES) / FPS * math.pi)).round().astype(np.float32)
    for sample in setup.london[::11]:
        picture = as_webcam(sample.picture[150:-150])
        still, swaying = (
            [
                Frame(noisy(np.roll(picture, int(shift), axis=1), _SENSOR_NOISE, rng), n / FPS)
                for n, shift in enumerate(shifts)
            ]
            for shifts in (sway * 0, sway)
        )
        ours = [np.stack([faces[0].landmarks for faces in _tracked(f)]) for f in (still, swaying)]
        theirs = [setup.peer("mediapipe", frames).points for frames in (still, swaying)]
        for name, (at_rest, moving) in (("Robo-Smile", ours), ("MediaPipe", theirs)):
            results[name].append((_unrest(at_rest), _lag(moving, sway)))
    means = {name: np.mean(pairs, axis=0) for name, pairs in results.items()}
    rows = ((name, f"{step:.3%}", f"{lag:.0f} ms") for name, (step, lag) in means.items())
    title = f"Jitter ({len(results['MediaPipe'])} faces)"
    table(title, ("", "Step from frame to frame, when still", "Lag, when swaying"), rows)
