"""Reads the movement vocabulary off a face's shape."""

import numpy as np

from models import points as at
from models.movements import Movement
from models.points import POINT_COUNT, Array

MOVEMENTS = tuple(Movement)


def _along(axis: int, indices: tuple[int, ...]) -> Array:
    weights = np.zeros((POINT_COUNT, 2), np.float32)
    weights[indices, axis] = 1 / len(indices)
    return weights


def _height(upper: tuple[int, ...], lower: tuple[int, ...]) -> Array:
    return _along(1, lower) - _along(1, upper)


def _width(pair: tuple[int, int]) -> Array:
    return _along(0, pair[1:]) - _along(0, pair[:1])


_EYE_LINE = at.INNER_EYE_CORNERS + at.OUTER_EYE_CORNERS
_EYE_OPENING = _height(at.UPPER_LIDS, at.LOWER_LIDS)
# The corners sink as the mouth opens, which is no frown.
_CORNER_LIFT = (
    _height(at.LIP_CORNERS, at.UPPER_LIP_BOTTOM)
    + _height(at.LIP_CORNERS, _EYE_LINE)
    + _height(at.UPPER_LIP_BOTTOM, at.LOWER_LIP_TOP) * 0.6
)
_LIP_THICKNESS = _height(at.UPPER_LIP_TOP, at.UPPER_LIP_BOTTOM) + _height(
    at.LOWER_LIP_TOP, at.LOWER_LIP_BOTTOM
)

# Each movement is a distance on the face, over the change that counts as the whole movement.
_DISTANCES = {
    Movement.INNER_BROW_UP: _height(at.INNER_BROWS, _EYE_LINE) / 0.07,
    Movement.OUTER_BROW_UP: _height(at.OUTER_BROWS, _EYE_LINE) / 0.06,
    Movement.BROWS_TOGETHER: _width(at.INNER_BROWS) / -0.04,
    Movement.BROWS_DOWN: _height(at.INNER_BROWS + at.OUTER_BROWS, _EYE_LINE) / -0.05,
    Movement.EYES_WIDE: _height(at.UPPER_LIDS, _EYE_LINE) / 0.025,
    Movement.CHEEKS_UP: _height(at.LOWER_LIDS, _EYE_LINE) / 0.018,
    Movement.LIDS_TIGHT: _EYE_OPENING / -0.045,
    Movement.NOSE_WRINKLE: _height(at.INNER_BROWS, at.NOSE_WINGS) / -0.08,
    Movement.UPPER_LIP_UP: _height(at.UPPER_LIP_TOP, _EYE_LINE) / 0.07,
    Movement.LIP_CORNERS_UP: _CORNER_LIFT / 0.12,
    Movement.LIP_CORNERS_DOWN: _CORNER_LIFT / -0.07,
    Movement.CHIN_UP: _height(at.LOWER_LIP_TOP, _EYE_LINE) / 0.05,
    Movement.LIPS_STRETCHED: _width(at.LIP_CORNERS) / 0.17,
    Movement.LIPS_PRESSED: _LIP_THICKNESS / -0.07,
    Movement.LIPS_APART: _height(at.UPPER_LIP_BOTTOM, at.LOWER_LIP_TOP) / 0.12,
    Movement.JAW_DROP: _height(_EYE_LINE, at.CHIN) / 0.2,
    Movement.NOSTRILS_WIDE: _width(at.NOSE_WINGS) / 0.05,
    Movement.EYES_CLOSED: _EYE_OPENING / -0.08,
}
MEASURES = np.stack([_DISTANCES[movement].ravel() for movement in MOVEMENTS])


def measure(change: Array) -> Array:
    """How far each of MOVEMENTS has gone, from a shape minus the resting shape.

    0 is at rest and 1 the whole movement. Values are not clipped.
    """
    amounts: Array = MEASURES @ change.ravel()
    return amounts
