"""The movements of each expression, and where they take a person's points."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from assets.people import marks as m
from models.expressions import Expression
from models.movements import Movement, Pose
from models.points import Array

STRENGTHS = {"strong": 1.0, "subtle": 0.6}

_M = Movement
# A real face needs more of its movements than a drawn one to be named at a glance.
POSES: Mapping[Expression, Pose] = {
    Expression.HAPPY: {_M.CHEEKS_UP: 1.35, _M.LIP_CORNERS_UP: 1, _M.LIPS_APART: 0.8},
    Expression.SAD: {
        _M.INNER_BROW_UP: 1, _M.BROWS_TOGETHER: 0.8, _M.EYES_WIDE: -0.3, _M.LIP_CORNERS_DOWN: 0.85,
        _M.CHIN_UP: 0.75,
    },
    Expression.ANGRY: {
        _M.BROWS_TOGETHER: 1.1, _M.BROWS_DOWN: 1.05, _M.EYES_WIDE: 0.2, _M.LIDS_TIGHT: 0.9,
        _M.LIPS_PRESSED: 1, _M.NOSTRILS_WIDE: 1, _M.LIP_CORNERS_DOWN: 0.15,
    },
    Expression.FEARFUL: {
        _M.INNER_BROW_UP: 1.2, _M.OUTER_BROW_UP: 0.35, _M.BROWS_TOGETHER: 0.9, _M.EYES_WIDE: 0.5,
        _M.LIPS_STRETCHED: 0.62, _M.LIPS_APART: 0.85, _M.JAW_DROP: 0.2,
    },
    Expression.SURPRISED: {
        _M.INNER_BROW_UP: 1, _M.OUTER_BROW_UP: 0.9, _M.EYES_WIDE: 0.55, _M.LIPS_APART: 0.4,
        _M.JAW_DROP: 1,
    },
    Expression.DISGUSTED: {
        _M.NOSE_WRINKLE: 0.75, _M.UPPER_LIP_UP: 0.85, _M.BROWS_DOWN: 0.4, _M.BROWS_TOGETHER: 0.5,
        _M.LIDS_TIGHT: 0.9, _M.CHEEKS_UP: 0.3, _M.EYES_WIDE: -0.3, _M.LIP_CORNERS_DOWN: 0.15,
        _M.LIPS_APART: 0.45,
    },
    Expression.NEUTRAL: {},
}  # fmt: skip

_UNEVEN = 0.07
_FULL_LIPS = 0.22
_CLEARANCE = 1.5  # pixels
_USUAL_LIPS, _USUAL_BROW = 0.19, 0.125  # eye spans: both lips' height, and lid to brow


@cache
def _actions() -> dict[str, dict[str, list[list[float]]]]:
    return tomllib.loads(Path(__file__).with_name("actions.toml").read_text(encoding="utf-8"))


def moved(points: Array, pose: Pose, rng: np.random.Generator) -> Array:
    """Thin lips and low brows move less. No face moves quite evenly."""
    lips = points[m.LIP_BOTTOM[3], 1] - points[m.LIP_TOP[3], 1]
    room = points[list(m.PARTS["upper_lid"][2]), 1] - points[list(m.PARTS["under_brow"][0]), 1]
    shares = {
        _M.LIPS_PRESSED: lips / m.SPAN / _USUAL_LIPS,
        **dict.fromkeys((_M.LIPS_STRETCHED, _M.UPPER_LIP_UP), min(1, lips / m.SPAN / _FULL_LIPS)),
        _M.BROWS_DOWN: min(1.15, 0.45 + 0.55 * room.mean() / m.SPAN / _USUAL_BROW),
    }
    result = points.copy()
    for movement, amount in pose.items():
        size = amount * shares.get(movement, 1) * m.SPAN / 100
        lean = rng.uniform(-_UNEVEN, _UNEVEN)
        for part, steps in _actions()[movement].items():
            for (left, right), (outward, down) in zip(m.PARTS[part], steps, strict=True):
                if right == left:
                    result[left, 1] += down * size
                else:
                    result[left] += np.array([-outward, down]) * size * (1 - lean)
                    result[right] += np.array([outward, down]) * size * (1 + lean)
    folds = m.PARTS["lid_fold"]
    # A fold may come down to its lid, and a brow to its fold, but neither passes.
    for upper, lower in (
        (folds[1:4], m.PARTS["upper_lid"][1:4]),
        (m.PARTS["under_brow"], folds[2:4]),
    ):
        result[upper, 1] = np.minimum(result[upper, 1], result[lower, 1] - _CLEARANCE)
    return result
