"""What a child's room and a cheap webcam do to a picture. The benchmarks use the lights too."""

from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np

from models.cutting import Picture
from models.points import Array

Rng = np.random.Generator


def _scrap(scenes: Sequence[Picture], side: int, rng: Rng) -> Picture:
    scene = scenes[int(rng.integers(len(scenes)))]
    span = int(min(scene.shape) * 0.06 ** rng.random())
    y, x = (rng.integers(length - span + 1) for length in scene.shape)
    return cast(Picture, cv2.resize(scene[y : y + span, x : x + span], (side, side)))


def _blotches(side: int, rng: Rng) -> Picture:
    """Soft or hard-edged, like leaves, folds and shadows. Now and then they suggest a face."""
    cells = rng.standard_normal(rng.integers(3, 14, 2).tolist(), np.float32)
    field = cv2.resize(cells, (side, side), interpolation=cv2.INTER_CUBIC) + np.float32(
        rng.normal()
    )
    made: Picture = (np.tanh(field * np.float32(0.4 * 12 ** rng.random())) * 120 + 128).astype("u1")
    return made


def _clutter(side: int, rng: Rng, count: int) -> Picture:
    """Furniture, lamps and the lettering of posters."""
    made = np.full((side, side), rng.integers(256), np.uint8)
    for shape in rng.integers(-side // 2, side * 3 // 2, (count, 4, 2), np.int32):
        kind, shade, place = rng.random(), (int(rng.integers(256)),), (shape[1] % side).tolist()
        if kind < 0.4:
            cv2.fillPoly(made, [shape], shade)
        elif kind < 0.8:
            axes = (shape[2] % (side // int(rng.integers(2, 8)))).tolist()
            cv2.ellipse(made, place, axes, kind * 900, 0, 360, shade, cv2.FILLED)
        else:
            word = "".join(map(chr, rng.integers(48, 123, 6)))
            size, start = side / 100 * 6 ** rng.random(), (place[0] - side, place[1])
            cv2.putText(made, word, start, cv2.FONT_HERSHEY_SIMPLEX, size, shade, round(size * 2))
    return made


def backdrop(scenes: Sequence[Picture], side: int, rng: Rng) -> Picture:
    """A square with no face in it: part of a photo, blotches, a clutter or a plain wall."""
    if (kind := rng.random()) < 0.4:
        made = _scrap(scenes, side, rng)
    elif kind < 0.6:
        made = _blotches(side, rng)
    else:
        made = _clutter(side, rng, int(rng.integers(10)) * (kind < 0.92))
    return np.ascontiguousarray(np.rot90(made, int(rng.integers(4))))


def side_light(across: Array, depth: float) -> Array:
    """The share of the light that arrives; `across` is in widths of the shadow's edge."""
    share: Array = 1 - depth / (1 + np.exp(-across))
    return share


def back_light(light: Array, head: Array, darkness: float, glare: float) -> Array:
    """A window behind the child. `light` and `head` run from 0 to 1."""
    return head * (light * darkness + glare) + (1 - head) * (0.75 + light * 0.25)


def head_mask(points: Array, size: tuple[int, ...], spread: float, soft: int) -> Array:
    """1 on the face and its hair, and 0 around it."""
    flat = points[:, :2]
    middle = flat.mean(axis=0)
    hair = flat[17:27] + (flat[27] - flat[8]) * 0.5
    outline = middle + (np.concatenate([flat, hair]) - middle) * spread
    mask = np.zeros(size, np.float32)
    cv2.fillConvexPoly(mask, cv2.convexHull(outline.astype(np.int32)), (1,))
    return cast(Array, cv2.blur(mask, (soft, soft)))


def compressed(picture: Picture, quality: int) -> Picture:
    coded = cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, quality))[1]
    return cast(Picture, cv2.imdecode(coded, cv2.IMREAD_UNCHANGED))


def shrunk(picture: Picture, share: float) -> Picture:
    """The same picture with the detail of a smaller one."""
    small = cv2.resize(picture, None, fx=share, fy=share, interpolation=cv2.INTER_AREA)
    back = np.array([[share, 0, (share - 1) / 2], [0, share, (share - 1) / 2]])
    flags, size = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, picture.shape[1::-1]
    return cast(Picture, cv2.warpAffine(small, back, size, None, flags, cv2.BORDER_REPLICATE))


def filmed(view: Picture, points: Array, rng: Rng) -> Picture:
    """A square grey view under a random light, through a random camera."""
    side = len(view)
    ramp = np.linspace(-1, 1, side, dtype=np.float32)
    odds, amount = rng.random(8).tolist(), rng.random(10).tolist()
    gamma = 1.9 ** (amount[0] * 2 - 0.9)
    light = cast(Array, cv2.LUT(view, np.linspace(0, 1, 256, dtype=np.float32) ** gamma))
    if odds[0] < 0.45:
        across, down, shift = (rng.normal(size=3) * (1, 0.45, 0.2)).tolist()
        edge = (across * (ramp + shift) + down * ramp[:, None]) * (2 + 10 * amount[1])
        light *= side_light(edge, 0.85 * amount[2])
    if odds[1] < 0.1:
        # Loosely placed, or its edge would give the jaw away.
        loose = points + rng.normal(0, 2.5, 3).astype(np.float32)
        head = head_mask(loose, view.shape, 1.1 + 0.3 * amount[3], 5)
        light = back_light(light, head, 0.2 + 0.5 * amount[4], 0.2 * amount[5])
    if odds[2] < 0.08:
        streak = (5, 1) if odds[3] < 0.6 else (1, 5)
        light = cast(Array, cv2.blur(light, streak))
    elif odds[2] < 0.14:
        light = cast(Array, cv2.GaussianBlur(light, (0, 0), 0.5 + amount[6]))
    light *= 30 + 70 * amount[7] if odds[4] < 0.15 else 150 + 190 * amount[7]
    if odds[5] < 0.6:
        light += rng.standard_normal(light.shape, np.float32) * np.float32(4 * amount[8] ** 2)
    picture = cast(Picture, np.clip(light, 0, 255).astype(np.uint8))
    return compressed(picture, round(35 + 55 * amount[9])) if odds[6] < 0.12 else picture
