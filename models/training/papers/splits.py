"""Which faces train, and which test. Every seven-way method is given the same."""

import random
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from sklearn.model_selection import StratifiedGroupKFold

from models.expressions import EXPRESSIONS
from models.training.papers.faces import Face, Labels, Marker, Photo, labels
from models.training.papers.folders import Photos
from models.training.papers.report import InputError, Report

Folds = list[tuple[Labels, Labels]]  # the places that fit, and those that check

FOLDS = 5
_TEST_SHARE = 0.3


class Split(NamedTuple):
    train: list[Face]
    test: list[Face]
    folds: Folds  # of the training faces
    seed: int


def people(faces: Sequence[Face]) -> Labels:
    """A number for each face's person. Where nobody is named, each face is a person."""
    return np.unique([face.person or n for n, face in enumerate(faces)], return_inverse=True)[1]


def folds(truth: Labels, groups: Labels, count: int) -> Folds:
    return list(StratifiedGroupKFold(count).split(truth, truth, groups))


def divide(photos: Sequence[Photo], seed: int, *, by_person: bool) -> list[list[Photo]]:
    """Training and test photos: 70% and 30% of the people, or else of each expression."""
    rng, tested = random.Random(seed), set[int]()
    if by_person:
        names = sorted({photo.person for photo in photos})
        chosen = set(rng.sample(names, round(len(names) * _TEST_SHARE)))
        tested = {n for n, photo in enumerate(photos) if photo.person in chosen}
    else:
        for expression in EXPRESSIONS:
            places = [n for n, photo in enumerate(photos) if photo.expression is expression]
            tested.update(rng.sample(places, int(np.ceil(len(places) * _TEST_SHARE))))
    return [[p for n, p in enumerate(photos) if (n in tested) == side] for side in (False, True)]


def make_split(
    photos: Photos, marker: Marker, report: Report, *, most: int, shuffled: bool, seed: int
) -> Split:
    """At most `most` training faces of each expression, and half as many test faces."""
    by_person = not shuffled and all(photo.person for photo in photos.expressions)
    if photos.test:
        how, sides = "FER+'s own split", [photos.expressions, photos.test]
    else:
        how = "Split by person" if by_person else "Shuffled, so a person may be on both sides"
        sides = divide(photos.expressions, seed, by_person=by_person)
    rng, rows, thin = random.Random(seed), [], []
    train: list[Face] = []
    test: list[Face] = []
    for expression in EXPRESSIONS:
        pools = [
            [p if by_person else p._replace(person="") for p in side if p.expression is expression]
            for side in sides
        ]
        fit, check = (
            list(islice(marker.faces(rng.sample(pool, len(pool))), cap))
            for pool, cap in zip(pools, (most, most // 2), strict=True)
        )
        if check and len(set(people(fit))) >= FOLDS:
            train, test = train + fit, test + check
            rows.append((expression.title(), len(fit), len(check)))
        elif any(pools):
            thin.append(expression)
    if len(rows) < 2:
        unit, hint = ("people", ", or use --shuffled") if by_person else ("photos", "")
        raise InputError(
            f"Too few frontal faces were found: give two expressions or more, "
            f"each with about 10 {unit} at least{hint}."
        )
    report.table("Faces", ("Expression", "Training", "Test"), rows)
    report.note(
        f"{how}. Of {marker.tried} photos, {marker.missed} were damaged or had no frontal face."
        + (f" Left out, with too few faces: {', '.join(thin)}." if thin else "")
    )
    return Split(train, test, folds(labels(train), people(train), FOLDS), seed)
