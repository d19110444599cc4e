"""Measures the shipped models on faces that were kept out of training."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import typer

from models.expressions import EXPRESSIONS, Expression
from models.geometry import fit_head, mean_face
from models.judge import Judge
from models.mesh import FaceMesh
from models.points import OUTER_EYE_CORNERS, Array
from models.training import sources
from models.training.teacher import Teacher
from models.verdict import OwnFace, Verdict

_NEUTRAL = Expression.NEUTRAL
_Z = 1.96


class Measured(NamedTuple):
    sample: sources.Sample
    label: Expression
    points: Array
    shape: Array
    facing: bool


def measured(samples: Iterable[sources.Sample], name: str) -> list[Measured]:
    """Those with a majority label in which the mesh finds the face."""
    mesh, faces = FaceMesh(), []
    labelled = [sample for sample in samples if sample.votes.max() > 0.5]
    for sample in sources.progress(labelled, name):
        if (points := mesh.settle(sample.picture, sample.rough_crop)) is not None:
            head, label = fit_head(points, mean_face().points), EXPRESSIONS[sample.votes.argmax()]
            faces.append(Measured(sample, label, points, head.apply(points)[:, :2], head.facing))
    facing = [face for face in faces if face.facing]
    print(f"\n{name}: {len(labelled)} labelled, {len(faces)} found, {len(facing)} facing")
    return facing


def share(hits: Sequence[bool]) -> str:
    """A count, with its 95% Wilson interval."""
    count, rate = len(hits), sum(hits) / len(hits)
    middle = (rate + _Z**2 / (2 * count)) / (1 + _Z**2 / count)
    reach = _Z * math.sqrt(rate * (1 - rate) / count + (_Z / count / 2) ** 2) / (1 + _Z**2 / count)
    return f"{rate:.0%} of {count} ({max(0, middle - reach):.0%} to {middle + reach:.0%})"


def against_own_rest(faces: Sequence[Measured]) -> Iterator[tuple[Expression, Verdict]]:
    """Each person's first neutral photo is the resting face, for one other photo of each label."""
    judge, people = Judge(), defaultdict(list)
    for face in faces:
        people[face.sample.person].append(face)
    for photos in people.values():
        if rest := next((face for face in photos if face.label is _NEUTRAL), None):
            for face in {face.label: face for face in photos if face is not rest}.values():
                yield face.label, judge(face.shape, OwnFace(rest.shape))


def without_rest(faces: Sequence[Measured]) -> Iterator[tuple[Expression, Verdict]]:
    judge = Judge()
    return ((face.label, judge(face.shape, OwnFace())) for face in faces)


def report(title: str, judged: Iterable[tuple[Expression, Verdict]]) -> None:
    print(f"\n{title}\n| Face | Named right | Accepted as itself | Accepted as another |")
    groups = defaultdict(list)
    for label, verdict in judged:
        groups[label].append(verdict)
    for label in EXPRESSIONS:
        if len(verdicts := groups[label]) >= 10:
            named = share([verdict.expression is label for verdict in verdicts])
            accepted = share([label in verdict.matches for verdict in verdicts])
            mistaken = share([bool(set(verdict.matches) - {label}) for verdict in verdicts])
            print(f"| {label} | {named} | {accepted} | {mistaken} |")


def report_landmarks(faces: Sequence[Measured], data: Path) -> None:
    errors = defaultdict(list)
    with TemporaryDirectory() as work:
        teacher = Teacher(data, Path(work))
    for face in faces:
        label = teacher(face.sample.picture, face.sample.rough_crop)[:, :2]
        distance = np.linalg.norm(face.points[:, :2] - label, axis=1).mean()
        for group in ("all", face.sample.group):
            errors[group].append(distance / math.dist(*label[list(OUTER_EYE_CORNERS)]))
    print("\nMean distance from the teacher's points, in outer eye distances")
    for group, values in errors.items():
        print(f"| {group} | {np.mean(values):.1%} | {len(values)} photos |")


def evaluate(data: Path) -> None:
    wild = measured((sample for sample in sources.ferplus(data) if sample.held_out), "FER+")
    report("No resting face", without_rest(wild))
    press = measured((sample for sample in sources.portraits(data) if sample.held_out), "Portraits")
    report("Own resting face", against_own_rest(press))
    studio = measured(sources.london(data), "London")
    report("No resting face", without_rest(studio))
    report("Own resting face", against_own_rest(studio))
    report_landmarks(studio, data)


if __name__ == "__main__":
    typer.run(evaluate)
