"""Statistics over many faces."""

import numpy as np
from numpy.typing import NDArray

from models.expressions import EXPRESSIONS, Expression
from models.geometry import fit_head, mirrored
from models.points import OUTER_EYE_CORNERS, Array

_AGREED = 0.7


def resting(votes: Array) -> NDArray[np.bool_]:
    """Which faces were clearly labelled neutral."""
    return votes[:, EXPRESSIONS.index(Expression.NEUTRAL)] >= _AGREED


def class_weights(votes: Array) -> Array:
    """Weights that make every expression count alike."""
    totals = votes.sum(axis=0)
    weights: Array = totals.mean() / totals
    return weights


def average_face(faces: Array) -> Array:
    """The symmetric mean of (N, 68, 3) faces, with its outer eye corners one unit apart."""
    left, right = OUTER_EYE_CORNERS
    spans = np.linalg.norm(faces[:, left] - faces[:, right], axis=-1)
    aligned = (faces - faces.mean(axis=1, keepdims=True)) / spans[:, None, None]
    for _ in range(3):
        mean: Array = (aligned.mean(axis=0) + mirrored(aligned.mean(axis=0))) / 2
        mean /= mean[right, 0] - mean[left, 0]
        aligned = fit_head(faces, mean).apply(faces)
    return mean
