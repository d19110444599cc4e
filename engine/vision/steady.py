"""Takes the jitter out of landmarks."""

import math

import numpy as np

from models.points import Array

_CUTOFF_AT_REST = 1.5  # Hz
_CUTOFF_PER_SPEED = 40.0  # Hz more for each face size moved in a second
_SPEED_CUTOFF = 3.0


def _share(cutoff: Array | float, step: float) -> Array | float:
    return 1 / (1 + 1 / (2 * math.pi * step * cutoff))


class Steadier:
    """The One Euro filter (Casiez et al. 2012): calm at rest, and quick when a point moves."""

    def __init__(self, points: Array, seconds: float) -> None:
        self.points = points
        self._velocity = np.zeros_like(points)
        self._seconds = seconds

    def add(self, points: Array, seconds: float, face_size: float) -> None:
        step, self._seconds = max(1e-3, seconds - self._seconds), seconds
        gap = points - self.points
        self._velocity += (gap / step - self._velocity) * _share(_SPEED_CUTOFF, step)
        speed = np.linalg.norm(self._velocity[:, :2], axis=1, keepdims=True) / face_size
        self.points = self.points + gap * _share(_CUTOFF_AT_REST + _CUTOFF_PER_SPEED * speed, step)
