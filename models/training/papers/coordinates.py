"""What the thesis's networks are fed: normalised coordinates, and 14 variants of each face."""

import numpy as np

from models.geometry import mirrored
from models.points import JAW, LOWER_LIDS, POINT_COUNT, UPPER_LIDS, Array
from models.training.papers.faces import NOSE_TIP

_BROWS, _LIPS = (17, 19, 21, 22, 24, 26), (48, 51, 54, 57, 62, 66)
POINT_SETS = {
    68: tuple(range(POINT_COUNT)),
    51: tuple(range(len(JAW), POINT_COUNT)),
    21: (*_BROWS, *UPPER_LIDS, *LOWER_LIDS, NOSE_TIP, *_LIPS),
}
_TURNS = np.radians([-15, -10, -5, 0, 5, 10, 15])
_NOISE = 0.01
VARIANTS = 2 * len(_TURNS)


def normalised(points: Array, count: int) -> Array:
    """From the nose tip, in each face's own spread along each axis. The tip itself is dropped."""
    used = POINT_SETS[count]
    scaled = (points - points[:, [NOSE_TIP]]) / points[:, used].std(axis=1, keepdims=True)
    kept = scaled[:, [point for point in used if point != NOSE_TIP]]
    return np.asarray(kept.reshape(len(points), -1), np.float32)


def augmented(points: Array, count: int, rng: np.random.Generator) -> Array:
    """All the faces in their order, VARIANTS times over: flipped or not, turned, and with noise."""
    turns = [np.array([[np.cos(t), np.sin(t)], [-np.sin(t), np.cos(t)]]) for t in _TURNS]
    variants = [side @ turn for side in (points, mirrored(points)) for turn in turns]
    clean = normalised(np.concatenate(variants), count)
    return clean + rng.standard_normal(clean.shape, np.float32) * np.float32(_NOISE)
