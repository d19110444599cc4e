"""Where each movement takes the landmarks."""

from collections.abc import Mapping

import numpy as np

from models.geometry import mirrored
from models.movements import Movement, Pose
from models.points import POINT_COUNT, Array

_M = Movement
_LOWER_LIP = (57, 58, 66, 67)

# Points of the picture's left half, and how far they go: (outward, down), in outer eye distances.
# The first entry leads the movement.
_LEFT: Mapping[Movement, Mapping[tuple[int, ...], tuple[float, float]]] = {
    _M.INNER_BROW_UP: {(21,): (0, -0.07), (20,): (0, -0.05), (19,): (0, -0.02)},
    _M.OUTER_BROW_UP: {(18,): (0, -0.06), (17,): (0, -0.05), (19,): (0, -0.04)},
    _M.BROWS_TOGETHER: {(21,): (-0.025, 0), (20,): (-0.02, 0), (19,): (-0.01, 0)},
    _M.BROWS_DOWN: {(20, 21): (0, 0.05), (19,): (0, 0.04), (17, 18): (0, 0.025)},
    _M.EYES_WIDE: {(37, 38): (0, -0.025)},
    _M.CHEEKS_UP: {(40, 41): (0, -0.018)},
    _M.LIDS_TIGHT: {(40, 41): (0, -0.015), (37, 38): (0, 0.03)},
    _M.NOSE_WRINKLE: {(31,): (0, -0.04), (32,): (0, -0.025), (21,): (0, 0.02)},
    _M.UPPER_LIP_UP: {(50, 51, 61, 62): (0, -0.06), (49,): (0, -0.05)},
    _M.LIP_CORNERS_UP: {(48, 60): (0.07, -0.08), (49, 59): (0.04, -0.04)},
    _M.LIP_CORNERS_DOWN: {(48, 60): (0, 0.05), (49, 59): (0, 0.02)},
    _M.CHIN_UP: {_LOWER_LIP: (0, -0.03), (50, 51, 61, 62): (0, -0.02), (7, 8): (0, -0.02)},
    _M.LIPS_STRETCHED: {(48, 60): (0.08, 0.02), (49, 59): (0.05, 0.015)},
    _M.LIPS_PRESSED: {(57, 58, 59): (0, -0.04), (49, 50, 51): (0, 0.03)},
    _M.LIPS_APART: {_LOWER_LIP: (0, 0.12), (59,): (0, 0.08), (48, 60): (0, 0.02)},
    _M.JAW_DROP: {(*_LOWER_LIP, 6, 7, 8): (0, 0.2), (5, 59): (0, 0.16), (4, 48, 60): (0, 0.09)},
    _M.NOSTRILS_WIDE: {(31,): (0.025, 0)},
    _M.EYES_CLOSED: {(37, 38): (0, 0.08)},
}


def _both_sides(left: Mapping[tuple[int, ...], tuple[float, float]]) -> Array:
    field = np.zeros((POINT_COUNT, 2), np.float32)
    for points, (outward, down) in left.items():
        field[points, :] = -outward, down
    return np.where(field == 0, mirrored(field), field)


_SHIFTS = {movement: _both_sides(left) for movement, left in _LEFT.items()}


def shift_of(pose: Pose) -> Array:
    """The (68, 2) change of shape that the pose makes."""
    change = np.zeros((POINT_COUNT, 2), np.float32)
    for movement, amount in pose.items():
        change += _SHIFTS[movement] * amount
    return change


def leading_point(movement: Movement) -> int:
    """The landmark, left in the picture, on which the movement shows best."""
    return next(iter(_LEFT[movement]))[0]
