"""Head pose, and face shapes with the pose taken out.

A *shape* is the 68 points as (x, y) after the head has been turned to face the camera, in
units of the distance between the outer eye corners.
"""

from __future__ import annotations

import json
import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from models.points import MIRRORED, OUTER_EYE_CORNERS, RIGID, Array

FOLDER = Path(__file__).parent
MEAN_FACE_FILE = "mean_face.json"

_RIGID = np.array(RIGID)
# The mesh network wants the face to fill two thirds of its input, forehead included.
_CROP_MARGIN = 1.72
_CROP_LIFT = 0.08
_MOST_TURN = 30.0  # degrees


class MeanFace(NamedTuple):
    """The average resting face in 3D, as the shipped mesh network sees it."""

    points: Array
    model_version: str  # shapes measured under another version are not comparable


@cache
def mean_face() -> MeanFace:
    stored = json.loads((FOLDER / MEAN_FACE_FILE).read_bytes())
    return MeanFace(np.array(stored["points"], np.float32), stored["model_version"])


class HeadFit(NamedTuple):
    """The similarity that carries a face, or each of a batch, onto a template."""

    centre: Array
    rotation: Array
    scale: Array
    offset: Array

    def apply(self, points: Array) -> Array:
        return (points - self.centre) @ self.rotation * self.scale + self.offset

    @property
    def yaw(self) -> float:
        """Degrees; positive when the nose points to the right of the picture."""
        return math.degrees(math.atan2(-self.rotation[0, 2], self.rotation[2, 2]))

    @property
    def pitch(self) -> float:
        """Degrees; positive when the nose points down."""
        return math.degrees(math.asin(min(1.0, max(-1.0, -float(self.rotation[1, 2])))))

    @property
    def facing(self) -> bool:
        """A head turned further than this is followed, but not judged."""
        return abs(self.yaw) <= _MOST_TURN and abs(self.pitch) <= _MOST_TURN


def fit_head(points: Array, template: Array) -> HeadFit:
    """Least-squares fit of the rigid points. `points` is (..., 68, 3), z away from the camera."""
    source, target = points[..., _RIGID, :], template[_RIGID]
    centre, offset = source.mean(axis=-2, keepdims=True), target.mean(axis=0)
    source = source - centre
    left, spread, right = np.linalg.svd(source.swapaxes(-1, -2) @ (target - offset))
    scale = spread.sum(axis=-1) / (source**2).sum(axis=(-1, -2))
    return HeadFit(centre, left @ right, np.asarray(scale)[..., None, None], offset)


def mirrored(points: Array) -> Array:
    """The same faces flipped about x = 0."""
    flipped = points[..., MIRRORED, :]
    flipped[..., 0] *= -1
    return flipped


class Crop(NamedTuple):
    """A square of a picture: its centre and side in pixels, and its clockwise roll in radians."""

    x: float
    y: float
    side: float
    roll: float

    @staticmethod
    def around(points: Array) -> Crop:
        """Where to look for this face in the next frame."""
        dx, dy = (points[OUTER_EYE_CORNERS[1], :2] - points[OUTER_EYE_CORNERS[0], :2]).tolist()
        roll = math.atan2(dy, dx)
        cos, sin = math.cos(roll), math.sin(roll)
        upright = points[:, :2] @ np.array([[cos, -sin], [sin, cos]], np.float32)
        (left, top), (right, bottom) = upright.min(axis=0).tolist(), upright.max(axis=0).tolist()
        x, y = (left + right) / 2, (top + bottom) / 2 - _CROP_LIFT * (bottom - top)
        side = _CROP_MARGIN * max(right - left, bottom - top)
        return Crop(x * cos - y * sin, x * sin + y * cos, side, roll)

    def matrix(self, size: int) -> Array:
        """The 2x3 map from pixels of this crop, cut out at `size`, to pixels of the picture."""
        step = self.side / size
        cos, sin, half = math.cos(self.roll) * step, math.sin(self.roll) * step, size / 2
        return np.array(
            [[cos, -sin, self.x - (cos - sin) * half], [sin, cos, self.y - (sin + cos) * half]],
            np.float32,
        )

    def to_picture(self, points: Array, size: int) -> Array:
        """3D points in pixels of the cut-out, as pixels of the picture."""
        matrix = self.matrix(size)
        placed = points * np.float32(self.side / size)
        placed[:, :2] = points[:, :2] @ matrix[:, :2].T + matrix[:, 2]
        return placed

    def same_face(self, other: Crop) -> bool:
        apart = math.hypot(self.x - other.x, self.y - other.y)
        return apart < 0.25 * max(self.side, other.side)
