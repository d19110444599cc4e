"""How well expressions are named and accepted, and what int8 costs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.common import Setup, in_photo, share, table
from engine.vision.messages import Face
from engine.vision.tracker import Tracker
from models.expressions import EXPRESSIONS, Expression
from models.geometry import FOLDER
from models.judge import Judge
from models.training import sources
from models.verdict import OwnFace, Verdict

_LEAST_PHOTOS = 10

_Read = tuple[sources.Sample, Expression, Face | None]


def _read(samples: Iterable[sources.Sample], folder: Path = FOLDER) -> list[_Read]:
    """Those that were kept out of training, and have a majority label."""
    tracker = Tracker(folder=folder)
    return [
        (sample, EXPRESSIONS[sample.votes.argmax()], in_photo(tracker, sample.picture))
        for sample in samples
        if sample.held_out and sample.votes.max() > 0.5
    ]


def _against_own_rest(read: Sequence[_Read]) -> Iterator[tuple[Expression, Verdict]]:
    """Each person's first neutral photo is the resting face, for one other photo of each label."""
    judge, people = Judge(), defaultdict(list)
    for sample, label, face in read:
        if face and face.verdict.clear:
            people[sample.person].append((label, face))
    for photos in people.values():
        if rest := next((face for label, face in photos if label is Expression.NEUTRAL), None):
            for label, face in dict(photo for photo in photos if photo[1] is not rest).items():
                yield label, judge(face.shape, OwnFace(rest.shape))


def _report(title: str, judged: Iterable[tuple[Expression, Verdict]]) -> None:
    groups = defaultdict(list)
    for label, verdict in judged:
        groups[label].append(verdict)
    rows = (
        (
            label,
            len(verdicts),
            share([verdict.expression is label for verdict in verdicts]),
            share([label in verdict.matches for verdict in verdicts]),
            share([bool(set(verdict.matches) - {label}) for verdict in verdicts]),
        )
        for label in EXPRESSIONS
        if len(verdicts := groups[label]) >= _LEAST_PHOTOS
    )
    header = ("Face", "Photos", "Named right", "Accepted as itself", "Accepted as another")
    table(title, header, rows)


def named(setup: Setup) -> None:
    ferplus = list(sources.ferplus(setup.data))
    wild = {"int8": _read(ferplus), "float": _read(ferplus, setup.floats)}
    facing = ((label, f.verdict) for _, label, f in wild["int8"] if f and f.verdict.clear)
    _report("FER+ test faces, with no resting face", facing)
    press = _read(sources.portraits(setup.data))
    _report("Portraits, against the person's own resting face", _against_own_rest(press))
    _report(
        "London Set, against the person's own resting face", _against_own_rest(_read(setup.london))
    )
    rows = []
    for name, read in wild.items():
        right = np.array([bool(f and f.verdict.expression is label) for _, label, f in read])
        labels = np.array([label for _, label, _ in read])
        balanced = np.mean([right[labels == label].mean() for label in EXPRESSIONS])
        found = np.mean([face is not None for _, _, face in read])
        rows.append((name, len(read), f"{found:.1%}", f"{right.mean():.1%}", f"{balanced:.1%}"))
    header = ("Models", "Photos", "Found", "Named right", "Mean over the seven")
    table("int8 against float, on all FER+ test faces", header, rows)
