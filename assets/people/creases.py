"""The furrows and bulges that movements raise, as a relief lit like the studio: from above."""

from collections.abc import Iterator
from typing import NamedTuple, cast

import numpy as np

from assets.people import marks as m
from assets.people.pixels import X, blurred, flow, inside, pulled, ramp
from assets.people.smiles import Smiles
from models.movements import Movement, Pose
from models.points import Array

_M = Movement
_CROSS_SECTION = ((0.8, 0.3, 0.3), (2.4, 0.9, 0.55))  # width, depth and shade
_UNIT = m.SPAN / 100
_SHADOW_TINT = np.float32([1.15, 1.08, 0.85])  # skin is redder in its own shadow


class _Crease(NamedTuple):
    """Lengths are in hundredths of the outer eye distance. A negative depth is a bulge."""

    line: list[Array]
    width: float
    depth: float


def _creases(points: Array, pose: Pose, side: int) -> Iterator[_Crease]:
    def at(part: str, place: int, outward: float = 0, down: float = 0) -> Array:
        shift = np.float32([outward * (1 if side else -1), down]) * _UNIT
        return cast(Array, points[m.PARTS[part][place][side]] + shift)

    def amount(movement: Movement) -> float:
        return pose.get(movement, 0)

    knit = amount(_M.BROWS_TOGETHER) * (0.55 + 0.45 * amount(_M.BROWS_DOWN))
    lean = 1.5 * amount(_M.INNER_BROW_UP)
    middle = points[list(m.PARTS["brow"][0])].mean(axis=0)
    way = np.float32([1 if side else -1, 1]) * _UNIT
    yield _Crease(
        [middle + way * step for step in ((5 + lean, -15 + side * 2), (3.8, -5), (4.8, 4))],
        1.1,
        1.0 * knit,
    )
    yield _Crease(
        [at("brow", 0, -1, -1), at("brow", 1, 2, -4), at("brow", 2, 0, -4)], 3.5, -1.3 * knit
    )
    yield _Crease(
        [at("lid_fold", 0, -4, 1), at("lid_fold", 1, 0, -1), at("lid_fold", 3, 0, -1)],
        3,
        1.6 * amount(_M.BROWS_DOWN),
    )
    wrinkle = amount(_M.NOSE_WRINKLE)
    for down, reach in ((-1, 6), (4, 7.5), (9, 8)):
        line = [
            at("nose_side", 0, -3, down),
            at("nose_side", 0, 1.5, down + 3),
            at("nose_side", 0, reach - 1, down + 10),
        ]
        yield _Crease(line, 0.9, 0.75 * wrinkle)
    fold = [
        at("nose_base", 3, -3, -6),
        at("nose_base", 2, 2.5, -3),
        at("fold", 1, 1, -1),
        at("corner", 0, 7, 2),
    ]
    grin, stretch = amount(_M.LIP_CORNERS_UP), amount(_M.LIPS_STRETCHED)
    sneer = 0.5 * (wrinkle + amount(_M.UPPER_LIP_UP))
    yield _Crease(
        fold, 1.6, 0.85 * sneer + 0.25 * amount(_M.LIP_CORNERS_DOWN) + 0.35 * grin + 0.35 * stretch
    )
    yield _Crease([point + way * (6, -4) for point in fold], 5, -2.2 * sneer - 1.2 * grin)
    squint = 0.7 * amount(_M.LIDS_TIGHT) + 0.4 * amount(_M.CHEEKS_UP)
    yield _Crease(
        [at("lower_lid", 0, -4, 2), at("lower_lid", 1, 0, 4.6), at("lower_lid", 2, 7, 2.6)],
        1.1,
        0.6 * squint,
    )
    bracket = [at("corner", 0, 1, -10), at("corner", 0, 4, 0), at("corner", 0, 1, 14)]
    yield _Crease(bracket, 2, 0.45 * stretch + 0.4 * grin)
    droop = amount(_M.LIP_CORNERS_DOWN) + 0.4 * amount(_M.LIPS_PRESSED)
    yield _Crease(
        [at("corner", 0, -2, -3), at("corner", 0, 1.5, 1), at("corner", 0, 3.5, 9)],
        1.6,
        0.9 * droop,
    )
    pout = amount(_M.CHIN_UP) + 0.6 * amount(_M.LIPS_PRESSED)
    yield _Crease(
        [at("lip_bottom", 0, -9, 3.5), at("lip_bottom", 1, 0, 4), at("lip_bottom", 2, 3, 10)],
        2.2,
        0.8 * pout,
    )


def _forehead(points: Array, pose: Pose, rng: np.random.Generator) -> Iterator[_Crease]:
    inner, outer = pose.get(_M.INNER_BROW_UP, 0), pose.get(_M.OUTER_BROW_UP, 0)
    brows = [points[list(m.PARTS["brow"][place])] for place in (3, 2, 1)]
    line = np.array([pair[0] for pair in brows] + [pair[1] for pair in brows[::-1]])
    line[:, 1] = line[:, 1] * 0.55 + line[:, 1].mean() * 0.45
    for height, depth in ((11, 0.36), (18, 0.4), (26, 0.26)):
        waved = line - (0, height * _UNIT) + rng.normal(0, (3, 0.9), line.shape) * _UNIT
        waved[:, 0] += (m.EYES[0] - waved[:, 0]) * (0.35 - 0.55 * outer)
        yield _Crease(list(waved), 1, depth * inner)
    root = points[list(m.PARTS["nose_side"][0])].mean(axis=0)
    across = 0.7 * pose.get(_M.NOSE_WRINKLE, 0) + 0.4 * pose.get(_M.BROWS_DOWN, 0)
    yield _Crease(
        [root + np.float32(step) * _UNIT for step in ((-8, -1), (0, -2.5), (8, -1))], 1, across
    )


def _relief(creases: list[_Crease]) -> tuple[Array, Array]:
    """The height of the skin, and how much of the light cannot get in."""
    height, hidden = np.zeros_like(X), np.zeros_like(X)
    for line, width, depth in creases:
        if depth:
            path, sheet = m.through(np.array(line), 200), np.zeros_like(X)
            columns, rows = np.round(path).astype(int).T
            step = np.linalg.norm(np.diff(path, axis=0), axis=1).mean()
            np.add.at(sheet, (rows, columns), np.sin(np.linspace(0, np.pi, 200)) * step)
            sigma = width * _UNIT
            # A furrow is a fine line in a wide valley. Alone, the line would look painted on.
            for wider, share, shut in _CROSS_SECTION if depth > 0 else ((1, 1, 0),):
                groove = blurred(sheet, sigma * wider) * sigma * wider * np.sqrt(2 * np.pi) * depth
                height -= groove * share * _UNIT
                hidden += groove * shut
    return height, hidden


def shaded(
    skin: Array, points: Array, pose: Pose, smiles: Smiles, rng: np.random.Generator
) -> Array:
    creases = [
        *_creases(points, pose, 0),
        *_creases(points, pose, 1),
        *_forehead(points, pose, rng),
    ]
    for crease in creases:  # or everyone would wear the same stamp
        crease.line[:] = crease.line + rng.normal(0, 0.5 * _UNIT, (len(crease.line), 2))
    height, hidden = _relief(creases)
    grain = blurred(rng.normal(0, 1, X.shape).astype(np.float32), 4)
    uneven = (1 + 0.12 * grain / grain.std()).clip(0.3)
    light = (0.38 * np.gradient(height, axis=0) - 0.2 * hidden) * uneven
    light *= ramp(inside(points[[*m.JAW, *m.HAIRLINE[::-1]]], 6), 0.6, 1)
    if smile := pose.get(_M.LIP_CORNERS_UP, 0):
        light += pulled(smiles.shading, flow(smiles.points, m.multi_pie(points), 50)) * smile * 0.95
    light = np.minimum(light, light * 0.6)[..., None]
    return cast(
        Array, skin * np.exp(light * np.where(light < 0, _SHADOW_TINT, 1)).astype(np.float32)
    )
