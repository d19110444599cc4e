"""Movements that the teacher does not mark.

Its brows stay as far apart in a frown as at rest, and its lip corners do not sink in a pout. A
child told to pull the eyebrows together would try in vain, so the labels are moved by what the
face's expression is known to hold.
"""

import numpy as np

from models.expressions import EXPRESSIONS, Expression
from models.geometry import fit_head
from models.movements import Movement, Pose
from models.points import POINT_COUNT, Array
from models.shifts import shift_of

_M = Movement
_MISSED: dict[Expression, Pose] = {
    Expression.SAD: {
        _M.INNER_BROW_UP: 0.4, _M.OUTER_BROW_UP: -0.15, _M.BROWS_TOGETHER: 0.8,
        _M.LIP_CORNERS_DOWN: 1, _M.CHIN_UP: 0.3,
    },
    Expression.ANGRY: {_M.BROWS_TOGETHER: 1.2, _M.INNER_BROW_UP: -0.25, _M.LIPS_PRESSED: 0.35},
    Expression.FEARFUL: {
        _M.BROWS_TOGETHER: 0.9, _M.INNER_BROW_UP: 0.15, _M.OUTER_BROW_UP: -0.1,
        _M.LIPS_STRETCHED: 0.25, _M.LIP_CORNERS_DOWN: 0.3,
    },
    Expression.DISGUSTED: {_M.BROWS_TOGETHER: 0.7, _M.NOSE_WRINKLE: 0.7, _M.UPPER_LIP_UP: 0.3},
}  # fmt: skip
_CHANGES = np.stack([shift_of(_MISSED.get(expression, {})) for expression in EXPRESSIONS])


def with_missed_movements(label: Array, votes: Array, template: Array) -> Array:
    """The label with its first 68 points moved, in the plane of the face."""
    head = fit_head(label[:POINT_COUNT], template)
    moved = label.copy()
    moved[:POINT_COUNT] += np.tensordot(votes, _CHANGES, 1) @ head.rotation.T[:2] / head.scale
    return moved
