"""Pairs of a resting face and a posed one, for the classifier to learn from.

The data has hardly any such pairs, and its anger and fear are mostly shouts and screams. So each
real face is split into a likely owner and a movement, and the movements' halves are put together
as people do when they are asked to pose. Shapes here are symmetric, flat, and less the mean face.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import eigh

from models.expressions import EXPRESSIONS, Expression
from models.measure import MEASURES, MOVEMENTS
from models.movements import POSES, Movement
from models.points import UPPER_HALF, Array
from models.shifts import shift_of
from models.training.room import Rng
from models.training.sources import Sample

# How often each upper half goes with each lower half. "whole" keeps the two of one real face.
_RECIPES: dict[Expression, dict[tuple[str, str], float]] = {
    Expression.HAPPY: {("happy", "whole"): 8, ("neutral", "happy"): 2},
    Expression.SAD: {
        ("sad", "whole"): 4, ("sad", "sad"): 3, ("neutral", "sad"): 2, ("sad", "neutral"): 1,
    },
    Expression.ANGRY: {
        ("angry", "whole"): 4, ("angry", "pressed"): 3.5, ("angry", "neutral"): 1.5,
        ("angry", "sad"): 1,
    },
    Expression.FEARFUL: {
        ("fearful", "whole"): 4, ("surprised", "fearful"): 1.5, ("fearful", "ajar"): 2,
        ("fearful", "neutral"): 0.8, ("fearful", "disgusted"): 0.5, ("fearful", "sad"): 0.4,
        ("surprised", "ajar"): 0.8,
    },
    Expression.SURPRISED: {("surprised", "whole"): 5, ("surprised", "gaping"): 5},
    Expression.DISGUSTED: {
        ("disgusted", "whole"): 5, ("disgusted", "disgusted"): 3, ("angry", "disgusted"): 1,
        ("disgusted", "angry"): 1,
    },
    Expression.NEUTRAL: {
        ("neutral", "whole"): 6, ("neutral", "ajar"): 2, ("neutral", "gaping"): 0.5,
        ("shut", "neutral"): 1.5,
    },
}  # fmt: skip
_FOR_POSED = 6.0
_STRENGTHS, _STIRRINGS = (0.5, 1.3), (0.25, 1.0)  # of an expression, and of a face at rest
_OTHER_DAY = (0.15, 0.8)  # of the difference between two press photos of one resting face
_BY_THE_BOOK = 0.1  # share of the movements that are made from the FACS table alone
_SPOILT_RESTS = 0.06
_NO_REST = 0.2  # share of the pairs that are shown without their resting face
_SET_FACES, _SET_BY = 0.15, (0.3, 1.1)  # share of the neutral pairs, and of an expression
_SHARP, _LOOK = ("portraits", "london"), (0.3, 0.55)  # the mean and spread of each look's amount
_FLOOR = 0.0007**2
_UPPER = np.repeat(UPPER_HALF, 2)
_NEUTRAL = EXPRESSIONS.index(Expression.NEUTRAL)


class Pairs(NamedTuple):
    faces: Array
    rests: Array
    labels: NDArray[np.int64]
    known: NDArray[np.bool]  # whether the resting face is shown with the other


def wobbles(shapes: Array, samples: Sequence[Sample]) -> Array:
    """How single neutral photos differ from the same person's average."""
    people = np.array([s.person if s.votes[_NEUTRAL] == 1 else "" for s in samples])
    groups = (shapes[people == person] for person in sorted(set(people) - {""}))
    return np.concatenate(
        [(g - g.mean(axis=0)) * (len(g) / (len(g) - 1)) ** 0.5 for g in groups if len(g) > 1]
    )


def _chances(shapes: Array, samples: Sequence[Sample]) -> dict[str, Array]:
    """For each kind of half in the recipes, how well each face stands for it."""
    moved = dict(zip(MOVEMENTS, MEASURES @ shapes.T, strict=True))
    gap, shut = moved[Movement.LIPS_APART], moved[Movement.EYES_CLOSED] > 0.65
    weight = np.array([(_FOR_POSED if s.posed else 1) / s.copies for s in samples])
    sure = np.stack([sample.taught for sample in samples]).T ** 3 * weight
    of: dict[str, Array] = dict(zip(EXPRESSIONS, sure, strict=True))
    no_scream = np.interp(gap, (1, 2), (1, 0.1))
    kinds = {
        "sad": of["sad"] * ~shut * np.interp(gap, (0.2, 0.7), (1, 0.05)),
        "angry": of["angry"] * no_scream,
        "fearful": of["fearful"] * no_scream,
        "surprised": of["surprised"] * np.interp(gap, (0.2, 0.7), (0.3, 1)),
        "pressed": of["angry"] * (gap < 0.2),
        "ajar": (of["neutral"] + of["surprised"] + of["sad"]) * (gap > 0.2) * (gap < 0.6),
        "gaping": of["surprised"] * (gap > 0.7),
        "shut": (of["neutral"] + of["sad"] * 0.3) * shut * (moved[Movement.BROWS_TOGETHER] < 0.3),
    }
    return {name: chance / chance.sum() for name, chance in (of | kinds).items()}


class Poser:
    def __init__(self, shapes: Array, samples: Sequence[Sample]) -> None:
        floor = np.eye(shapes.shape[1]) * _FLOOR
        known = np.array([bool(sample.person) for sample in samples])
        votes = np.stack([sample.taught for sample in samples])
        self.wobbles = wobbles(shapes, samples)
        at_rest = np.cov(shapes[known & (votes[:, _NEUTRAL] == 1)].T) + floor
        shares, axes = eigh(np.cov(self.wobbles.T), at_rest)
        root = at_rest @ axes * np.sqrt(np.maximum(1 - shares, 0.05))
        self._people = root @ root.T  # how people differ, without how one person's photos do
        sets = np.array([sample.name.split("/")[0] for sample in samples])
        # Each set's lens, light and camera height give all its faces a look of their own.
        self._looks = np.stack(
            [shapes[(sets == name) & (votes[:, _NEUTRAL] == 1)].mean(axis=0) for name in _SHARP]
        )

        wild = [sample for sample in samples if not sample.person]
        self._shapes, votes = shapes[~known], votes[~known]
        self._labels = votes.argmax(axis=1)
        self._chances = _chances(self._shapes, wild)
        self._owners = [self._owner_of(share**2) for share in votes.T]

    def _owner_of(self, weights: Array) -> tuple[Array, Array, Array]:
        """The Gaussian guess at a resting face, from a face of one expression."""
        spread = np.cov(self._shapes.T, aweights=weights)
        ratios, axes = eigh(spread, self._people)
        own, back = 1 / np.maximum(ratios, 1.05), (self._people @ axes).T
        mean = np.average(self._shapes, 0, weights)
        return mean, axes * own @ back, np.sqrt(1 - own)[:, None] * back

    def _split(self, kind: str, count: int, rng: Rng) -> tuple[Array, Array]:
        """Owners and movements of real faces."""
        chosen = rng.choice(len(self._shapes), count, p=self._chances[kind])
        faces = self._shapes[chosen]
        owners = rng.standard_normal(faces.shape)
        for label, (mean, gain, doubt) in enumerate(self._owners):
            rows = self._labels[chosen] == label
            owners[rows] = (faces[rows] - mean) @ gain + owners[rows] @ doubt
        return owners.astype(np.float32), (faces - owners).astype(np.float32)

    def movements(self, expression: Expression, count: int, rng: Rng) -> tuple[Array, Array]:
        """Owners, and what each does when asked for the expression."""
        recipes, made = _RECIPES[expression], []
        counts = rng.multinomial(count, np.divide([*recipes.values()], sum(recipes.values())))
        for (upper, lower), number in zip(recipes, counts, strict=True):
            top = self._split(upper, number, rng)
            bottom = top if lower == "whole" else self._split(lower, number, rng)
            made.append(np.where(_UPPER, top, bottom))
        owners, moves = np.concatenate(made, axis=1)[:, rng.permutation(count)]
        for row in range(round(count * _BY_THE_BOOK)):
            pose = {m: a * rng.uniform(0.3, 1.3) for m, a in POSES[expression].items()}
            moves[row] = shift_of(pose).ravel()
        return owners, moves

    def wobble(self, count: int, rng: Rng) -> Array:
        amounts = rng.uniform(*_OTHER_DAY, (count, 1)) * rng.choice((-1, 1), (count, 1))
        return np.asarray(rng.choice(self.wobbles, count) * amounts, np.float32)

    def pairs(self, count: int, rng: Rng) -> Pairs:
        """`count` of each expression."""
        owners, moves = np.concatenate([self.movements(e, count, rng) for e in EXPRESSIONS], axis=1)
        labels = np.repeat(np.arange(len(EXPRESSIONS)), count)
        owners += rng.normal(*_LOOK, (len(labels), len(_SHARP))) @ self._looks
        least, most = np.where(labels[:, None] == _NEUTRAL, _STIRRINGS, _STRENGTHS).T
        strengths = rng.uniform(least, most, len(labels))[:, None] * np.where(
            _UPPER, *rng.uniform(0.85, 1.15, (2, len(labels), 1))
        )
        # Some faces rest in a smile or a frown, which is neutral only beside that resting face.
        known = rng.random(len(labels)) > _NO_REST
        is_set = known & (labels == _NEUTRAL) & (rng.random(len(labels)) < _SET_FACES)
        owners += rng.permutation(moves) * (is_set * rng.uniform(*_SET_BY, len(labels)))[:, None]
        # A child may smile or frown all through the resting step.
        spoilt = (rng.random(len(labels)) < _SPOILT_RESTS) * rng.uniform(0.2, 0.7, len(labels))
        rests = owners + self.wobble(len(labels), rng) + rng.permutation(moves) * spoilt[:, None]
        faces = owners + self.wobble(len(labels), rng) + moves * strengths
        return Pairs(faces.astype(np.float32), rests.astype(np.float32), labels, known)
