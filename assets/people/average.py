"""One resting person out of several sitters, with a clean edge against a plain backdrop."""

from collections.abc import Sequence
from itertools import pairwise
from typing import cast

import numpy as np

from assets.people import marks as m
from assets.people.pixels import X, Y, blurred, flow, inside, over, pulled, ramp, spread
from assets.people.sitters import Marked
from engine.vision.opencv import cv2
from models.points import Array

_BACKDROP = np.array([236, 229, 221], np.float32) - 16 * (Y / m.SIDE)[..., None]
_RAYS = np.radians(np.linspace(-160, -20, 13))
_NECK_INSET, _NECK_FLARE = 5, 6
_COLLAR = m.SIDE - 74  # where the shirt meets the sides of the neck
_SHINE = 81  # pixels across
_BANDS = (0.7, 1.4, 2.8, 5.6)  # pixels
_FILL_LIGHT = 0.86  # a gamma; without it, the furrows of dark skin are lost in shadow
_SKIN_DETAIL = 0.45  # of the detail that averaging takes away; the hair gets all of it back


def matte(sitter: Marked) -> Array:
    """Where the sitter is. The studio's wall is pale and grey."""
    picture = blurred(sitter.picture, 0.8)
    light, colour = picture.mean(axis=2), np.ptp(picture, axis=2)
    wall = np.median(np.concatenate([light[:400, :40], light[:400, -40:]], axis=1), axis=1)
    unlike = np.maximum(ramp(np.median(wall) - light, 28, 75), ramp(colour, 13, 28))
    face = inside(
        cast(Array, cv2.convexHull(sitter.points[[*m.JAW, *m.HAIRLINE, *m.NECK]]))[:, 0], 1
    )
    return cast(Array, np.maximum(unlike, ramp(blurred(face, 5), 0.8, 1)))


def _crown(mask: Array) -> Array:
    """The edge of the hair, without its strays."""
    reach = np.arange(m.SPAN * 0.6, m.SIDE)
    # Closed first, or the lamp's shine on the hair would pass for the wall.
    closed = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((1, _SHINE), np.uint8))
    solid, edge = blurred(cast(Array, closed), 6), []
    for angle in _RAYS:
        ray = (m.EYES + reach[:, None] * (np.cos(angle), np.sin(angle))).astype(np.float32)
        along = cv2.remap(solid, ray[None, :, 0], ray[None, :, 1], cv2.INTER_LINEAR)[0]
        edge.append(ray[np.argmax(along < 0.45)])
    return np.array(edge)


def _outline(points: Array, crown: Array) -> Array:
    """Round the hair, the ears and the neck. Hair that hangs lower is left out."""
    smooth = crown.copy()
    smooth[1:-1] = (crown[:-2] + crown[2:]) * 0.12 + crown[1:-1] * 0.76
    sides = []
    for ear, neck, way in zip(m.EARS, m.NECK_SIDES, (-1, 1), strict=True):
        jaw, x = m.through(points[list(neck[:-1])], 60), points[neck[-1], 0] - way * _NECK_INSET
        jaw = jaw[: max(1, np.argmax((jaw[:, 0] - x) * way < 0))] - (way, 0)
        x, y = jaw[-1]
        throat = np.array(
            [(x, y), (x - way, (y + m.SIDE) / 2), (x + way * _NECK_FLARE, m.SIDE + 20)]
        )
        sides.append(np.concatenate([m.through(points[list(ear)], 20), jaw, m.through(throat, 20)]))
    # The hair ends behind the ears.
    ends = [
        points[[ear[0], inner]].mean(axis=0)
        for ear, inner in zip(m.EARS, (m.JAW[0], m.JAW[-1]), strict=True)
    ]
    hair = m.through(np.concatenate([[ends[0] - (5, 0)], smooth, [ends[1] + (5, 0)]]), 120)
    return np.concatenate([sides[0][::-1], hair, sides[1]])


def _with_detail(pictures: Sequence[Array], mean: Array, amount: Array) -> Array:
    """Each band of the mean is made as strong as it is in a single sitter."""

    def bands(picture: Array) -> list[Array]:
        levels = [picture, *(blurred(picture, sigma) for sigma in _BANDS)]
        return [(finer - coarser).mean(axis=2) for finer, coarser in pairwise(levels)]

    result = mean.copy()
    for sigma, band, *own in zip(_BANDS, bands(mean), *map(bands, pictures), strict=True):
        wanted = blurred(np.abs(own).mean(axis=0), 3 * sigma + 2)
        gain = (wanted / (blurred(np.abs(band), 3 * sigma + 2) + 0.05)).clip(1, 2.5) - 1
        result += (band * gain * amount)[..., None]
    return result


def _without_sheen(person: Array, solid: Array, hair: Array) -> Array:
    """Averaged, the lamp's shine on dark hair looks like grey."""
    usual, near = np.average(person.reshape(-1, 3), 0, solid.ravel()), blurred(person, 4)
    excess = near.mean(axis=2) / usual.mean()
    grey = ramp(np.ptp(near, axis=2) / near.max(axis=2), 0.3, 0.14) * ramp(excess, 0.9, 1.3)
    matt = person / near * usual * (excess**0.45)[..., None]
    hairline = ramp(blurred(hair, 9), 0.08, 0.4) * ramp(Y, m.EYES[1] - 90, m.EYES[1] - 130)
    return over(person, matt, grey * hairline)


def _dressed(picture: Array, outline: Array, body: Array, colour: Array) -> Array:
    """Shoulders in a plain shirt. A bare neck looks like a shop dummy's."""
    left, right = outline[0, 0] + _NECK_FLARE, outline[-1, 0] - _NECK_FLARE
    aside = np.abs(X - (left + right) / 2) - (right - left) / 2 + 4
    top = _COLLAR + 24 * (1 - np.exp(-aside.clip(0) / 16)) + aside.clip(0) * 0.26
    neckline = _COLLAR + 13 * np.sqrt((2 - aside).clip(0))
    depth = Y - np.where(aside > 2, top, np.maximum(top, neckline))
    knit = blurred(np.random.default_rng(0).normal(0, 0.09, X.shape).astype(np.float32), 0.7)
    cloth = (
        colour * (0.8 + 0.25 * ramp(aside, -10, 70) - 0.2 * ramp(depth, 0, 45) + knit)[..., None]
    )
    shadow = 1 - 0.25 * ramp(depth, -12, 0) * body
    return over(picture * shadow[..., None], cloth, blurred(ramp(depth, -1, 1), 0.7))


def average(sitters: Sequence[Marked], shirt: Array) -> Marked:
    masks = [matte(sitter) for sitter in sitters]
    used = [point for point in range(m.COUNT) if point not in m.ROUGH]
    crowns = [_crown(mask) for mask in masks]
    shapes = [np.concatenate([s.points[used], c]) for s, c in zip(sitters, crowns, strict=True)]
    flows = [flow(shape, np.mean(shapes, axis=0), 8) for shape in shapes]
    points = np.mean([sitter.points for sitter in sitters], axis=0)
    outline = _outline(points, np.mean(crowns, axis=0))
    depth = inside(outline, 4.5)  # a half on the outline
    crown = ramp(inside(outline, 8), 0.85, 0.98) * ramp(np.abs(X - m.EYES[0]), _SHINE, _SHINE / 2)
    masks = [
        np.maximum(pulled(k, way).clip(0, 1), crown) for k, way in zip(masks, flows, strict=True)
    ]
    # Each sitter is carried on past their own edge, so that no wall is averaged into the hair.
    pictures = [
        spread(pulled(sitter.picture, way), ramp(blurred(mask, 2), 0.8, 0.98))
        for sitter, way, mask in zip(sitters, flows, masks, strict=True)
    ]
    face = inside(points[[*m.JAW, *m.HAIRLINE[::-1]]], 6)
    hair = (1 - face) * ramp(Y, m.EYES[1] + 10, m.EYES[1] - 30)
    person = _with_detail(pictures, np.mean(pictures, axis=0), np.maximum(hair, _SKIN_DETAIL))
    # The sitters' own edges give the hair its texture, but only near the outline.
    ragged = (np.mean(masks, axis=0) - 0.5) * hair * 1.3
    edge = ramp(depth + ragged - 0.5, -0.1 - hair * 0.4, 0.13 + hair * 0.4) * ramp(depth, 0.03, 0.2)
    person = 255 * (person.clip(0) / 255) ** (_FILL_LIGHT + (1 - _FILL_LIGHT) * hair)[..., None]
    picture = over(_BACKDROP, _without_sheen(person, hair * ramp(depth, 0.5, 0.9), hair), edge)
    return Marked(_dressed(picture, outline, edge, shirt), points)
