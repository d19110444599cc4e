"""Training pictures as a webcam in a child's room might give them."""

from typing import cast

import cv2
import numpy as np

from models.cutting import Picture, cut_out
from models.geometry import Crop, mirrored
from models.mesh import SIZE, standardised
from models.points import Array

_BORDERS = (cv2.BORDER_REPLICATE, cv2.BORDER_REPLICATE, cv2.BORDER_CONSTANT)
_RAMP = np.linspace(-1, 1, SIZE, dtype=np.float32)


def face_view(picture: Picture, points: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    """A network input, and the points in its pixels."""
    if rng.random() < 0.5:
        picture, points = np.ascontiguousarray(picture[:, ::-1]), mirrored(points)
        points[:, 0] += picture.shape[1] - 1
    x, y, side, roll = Crop.around(points)
    dx, dy, grow, turn = rng.normal(size=4) * (2 if rng.random() < 0.2 else 1)
    crop = Crop(x + dx * side * 0.025, y + dy * side * 0.025, side * 1.06**grow, roll + turn * 0.06)
    # The sources are cropped to the face. Moving their edge stops it from giving the jaw away.
    trim = rng.integers(0, picture.shape[0] // 12 + 1, size=4)
    trimmed = picture[trim[0] : picture.shape[0] - trim[1] // 3, trim[2] : -1 - trim[3]]
    shifted = crop._replace(x=crop.x - int(trim[2]), y=crop.y - int(trim[0]))
    cut = cut_out(trimmed, shifted, SIZE, border=_BORDERS[rng.integers(len(_BORDERS))])
    back = cv2.invertAffineTransform(crop.matrix(SIZE))
    target = points * np.float32(SIZE / crop.side)
    target[:, :2] = points[:, :2] @ back[:, :2].T + back[:, 2]
    return _degraded(cut, rng), target


def empty_view(picture: Picture, rng: np.random.Generator) -> Array:
    """A network input with no usable face: a scrap of the picture, or a room-like clutter."""
    side = picture.shape[0]
    if rng.random() < 0.5:
        x, y = rng.choice([0.05, 0.95], size=2) * side
        crop = Crop(x, y, side * rng.uniform(0.2, 0.8), rng.uniform(-3.2, 3.2))
        return _degraded(cut_out(picture, crop, SIZE), rng)
    clutter = np.full((SIZE, SIZE), rng.integers(256), np.uint8)
    for _ in range(rng.integers(12)):
        corners = rng.integers(-SIZE // 2, SIZE * 3 // 2, size=(4, 2), dtype=np.int32)
        cv2.fillPoly(clutter, [corners], (int(rng.integers(256)),))
    return _degraded(clutter, rng)


def _degraded(cut: Picture, rng: np.random.Generator) -> Array:
    light = cv2.LUT(cut, np.linspace(0, 1, 256, dtype=np.float32) ** rng.uniform(0.7, 1.5))
    across, down = rng.normal(0, 0.2, size=2).astype(np.float32)
    light = light * np.maximum(0.1, 1 + across * _RAMP + down * _RAMP[:, None])
    if rng.random() < 0.15:
        light = cv2.GaussianBlur(light, (0, 0), rng.uniform(0.5, 1.8))
    light *= rng.uniform(110, 255)
    if rng.random() < 0.5:
        light += rng.standard_normal(light.shape, np.float32) * np.float32(rng.uniform(0, 5))
    return standardised(cast(Picture, np.clip(light, 0, 255).astype(np.uint8)))
