"""Warping, masking and blending. Pictures are float BGR from 0 to 255, `SIDE` pixels square."""

from typing import cast

import numpy as np
from scipy.interpolate import RBFInterpolator

from assets.people.marks import SIDE
from engine.vision.opencv import cv2
from models.points import Array

Y, X = np.mgrid[:SIDE, :SIDE].astype(np.float32)

_COARSE = 4  # pixels between the places where a warp is worked out
_SUBPIXEL_BITS = 4
_FRAME = np.array(
    [(x, y) for x in np.linspace(-40, SIDE + 40, 5) for y in np.linspace(-40, SIDE + 40, 5)
     if not (0 < x < SIDE and 0 < y < SIDE)]
)  # fmt: skip


def flow(start: Array, end: Array, stiffness: float = 1) -> Array:
    """For each pixel, where it comes from when `start` moves to `end`: a thin-plate spline."""
    shifts = np.concatenate([start - end, np.zeros_like(_FRAME)])
    spline = RBFInterpolator(np.concatenate([end, _FRAME]), shifts, smoothing=stiffness)
    places = np.dstack([X, Y])[::_COARSE, ::_COARSE] + (_COARSE - 1) / 2
    coarse = spline(places.reshape(-1, 2)).reshape(places.shape).astype(np.float32)
    return cast(Array, cv2.resize(coarse, (SIDE, SIDE)) + np.dstack([X, Y]))


def pulled(picture: Array, sources: Array) -> Array:
    return cast(
        Array,
        cv2.remap(
            picture, sources[..., 0], sources[..., 1], cv2.INTER_CUBIC, None, cv2.BORDER_REPLICATE
        ),
    )


def blurred(picture: Array, sigma: float) -> Array:
    return cast(Array, cv2.GaussianBlur(picture, (0, 0), sigma))


def inside(outline: Array, softness: float) -> Array:
    mask = np.zeros((SIDE * 2, SIDE * 2), np.uint8)
    corners = np.round((outline * 2 + 0.5) * 2**_SUBPIXEL_BITS).astype(np.int32)
    cv2.fillPoly(mask, [corners], (255,), shift=_SUBPIXEL_BITS)
    small = cv2.resize(mask, (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    return blurred(small.astype(np.float32) / 255, softness)


def under(line: Array) -> Array:
    """How far each pixel is below a line that runs left to right."""
    return cast(Array, Y - np.interp(X[0], *line.T).astype(np.float32))


def ramp(values: Array, zero: float | Array, one: float | Array) -> Array:
    share = ((values - zero) / (one - zero)).clip(0, 1)
    return share * share * (3 - 2 * share)


def over(ground: Array, top: Array, mask: Array) -> Array:
    return cast(Array, (ground + (top - ground) * mask[..., None]).astype(np.float32))


def spread(picture: Array, known: Array) -> Array:
    """The known pixels' colours, carried on smoothly into the rest."""
    filled = np.zeros_like(picture) + np.average(picture.reshape(-1, 3), 0, known.ravel())
    for sigma in (16, 5, 1.5):
        weight = blurred(known, sigma)
        near = blurred(picture * known[..., None], sigma) / (weight[..., None] + 1e-6)
        filled = over(filled, near, ramp(weight, 0.02, 0.3))
    return over(filled, picture, known)
