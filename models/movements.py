"""The movement vocabulary: measured from landmarks, worn by the characters, named in hints."""

from collections.abc import Mapping
from enum import StrEnum

from models.expressions import Expression


class Movement(StrEnum):
    """One visible movement of the face. The comments give its FACS action unit."""

    INNER_BROW_UP = "inner_brow_up"  # 1
    OUTER_BROW_UP = "outer_brow_up"  # 2
    BROWS_TOGETHER = "brows_together"  # 4, the pull
    BROWS_DOWN = "brows_down"  # 4, the lowering
    EYES_WIDE = "eyes_wide"  # 5
    CHEEKS_UP = "cheeks_up"  # 6
    LIDS_TIGHT = "lids_tight"  # 7
    NOSE_WRINKLE = "nose_wrinkle"  # 9
    UPPER_LIP_UP = "upper_lip_up"  # 10
    LIP_CORNERS_UP = "lip_corners_up"  # 12
    LIP_CORNERS_DOWN = "lip_corners_down"  # 15
    CHIN_UP = "chin_up"  # 17
    LIPS_STRETCHED = "lips_stretched"  # 20
    LIPS_PRESSED = "lips_pressed"  # 24
    LIPS_APART = "lips_apart"  # 25
    JAW_DROP = "jaw_drop"  # 26
    NOSTRILS_WIDE = "nostrils_wide"  # 38
    EYES_CLOSED = "eyes_closed"  # 43, and the blink


# How far each movement has gone, from 0 (at rest, or left out) to 1 (as far as it goes).
Pose = Mapping[Movement, float]

_M = Movement

# After Weinert (2021), tables 2.2 and 2.3.
POSES: Mapping[Expression, Pose] = {
    Expression.HAPPY: {_M.CHEEKS_UP: 1, _M.LIP_CORNERS_UP: 1, _M.LIPS_APART: 0.7},
    Expression.SAD: {
        _M.INNER_BROW_UP: 1, _M.BROWS_TOGETHER: 0.6, _M.LIP_CORNERS_DOWN: 1, _M.CHIN_UP: 0.6,
    },
    Expression.ANGRY: {
        _M.BROWS_TOGETHER: 1, _M.BROWS_DOWN: 1, _M.EYES_WIDE: 0.4, _M.LIPS_PRESSED: 1,
        _M.NOSTRILS_WIDE: 1,
    },
    Expression.FEARFUL: {
        _M.INNER_BROW_UP: 1, _M.OUTER_BROW_UP: 0.3, _M.BROWS_TOGETHER: 0.9, _M.EYES_WIDE: 1,
        _M.LIDS_TIGHT: 0.3, _M.LIPS_STRETCHED: 1, _M.LIPS_APART: 1, _M.JAW_DROP: 0.2,
    },
    Expression.SURPRISED: {
        _M.INNER_BROW_UP: 1, _M.OUTER_BROW_UP: 1, _M.EYES_WIDE: 0.9, _M.LIPS_APART: 0.6,
        _M.JAW_DROP: 1,
    },
    Expression.DISGUSTED: {_M.NOSE_WRINKLE: 1, _M.UPPER_LIP_UP: 1, _M.LIPS_APART: 0.5},
    Expression.NEUTRAL: {},
}  # fmt: skip


def pose_of(expression: Expression, strength: float = 1.0) -> Pose:
    """The expression at a strength from 0 (the resting face) to 1."""
    return {movement: amount * strength for movement, amount in POSES[expression].items()}
