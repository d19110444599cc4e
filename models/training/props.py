"""Glasses and hands, drawn over a grey training view."""

import math
from typing import cast

import cv2
import numpy as np

from models.cutting import Picture
from models.points import LEFT_EYE, OUTER_EYE_CORNERS, RIGHT_EYE, Array

_FINE = 4  # bits of sub-pixel precision


def _fine(points: Array) -> np.typing.NDArray[np.int32]:
    return np.asarray(np.round(points * 2**_FINE), np.int32)


def with_glasses(view: Picture, points: Array, rng: np.random.Generator) -> Picture:
    flat = points[:, :2]
    across = flat[OUTER_EYE_CORNERS[1]] - flat[OUTER_EYE_CORNERS[0]]
    down = (flat[33] - flat[27]) * rng.uniform(0.38, 0.62)
    angles = np.linspace(0, math.tau, 17)[:, None]
    squareness = rng.uniform(0.45, 1)
    cos, sin = (
        np.sign(wave) * abs(wave) ** squareness for wave in (np.cos(angles), np.sin(angles))
    )
    rim = cos * across * rng.uniform(0.26, 0.31) + (sin + rng.uniform(0, 0.35)) * down
    left, right = (flat[list(eye)].mean(axis=0) + rim for eye in (LEFT_EYE, RIGHT_EYE))
    lenses = [_fine(left), _fine(right)]
    arms = ((left[15], right[9]), (left[9], flat[0]), (right[15], flat[16]))
    tinted = view.copy()
    cv2.fillPoly(tinted, lenses, (int(rng.integers(256)),), cv2.LINE_8, _FINE)
    tint = rng.uniform(0, 0.65) ** 2
    view = cast(Picture, cv2.addWeighted(view, 1 - tint, tinted, tint, 0))
    lines, shade = lenses + [_fine(np.stack(arm)) for arm in arms], int(255 * rng.random() ** 3)
    cv2.polylines(view, lines, False, (shade,), int(rng.choice([1, 1, 2])), cv2.LINE_AA, _FINE)
    return view


def with_hand(view: Picture, rng: np.random.Generator, reach: float) -> Picture:
    """Fingers of the face's own shade come in from an edge; at a `reach` of 1 they cross it."""
    side, angle = len(view), rng.normal(math.pi / 2, 1.1)
    outward = np.array([math.cos(angle), math.sin(angle)])
    along = np.array([-outward[1], outward[0]])
    width = side * rng.uniform(0.09, 0.13) * (1 + reach**3)
    middle = side / 2 + along * rng.normal(0, side * 0.15) * (1 - reach)
    skin = float(view[side // 2, side // 3 : side * 2 // 3].mean()) * rng.uniform(0.7, 1.3)
    view = view.copy()
    for finger in rng.permutation(5)[: 5 if reach > 0.5 else rng.integers(1, 6)] - 2:
        root = middle + outward * side * 0.8 + along * finger * width * 0.8
        length = side * (0.5 - reach + abs(finger) * 0.05)
        tip = middle + outward * length + along * finger * width * rng.uniform(0.9, 1.1)
        ends = root.astype(int).tolist(), tip.astype(int).tolist()
        for share, shade in ((1, 0.65), (0.75, 0.92), (0.35, 1.05)):
            cv2.line(view, *ends, (skin * shade,), max(1, round(width * share)), cv2.LINE_AA)
    return view
