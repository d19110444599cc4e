"""Takes the jitter out of landmarks."""

import math

import numpy as np

from models.points import Array

_CUTOFF_AT_REST = 0.1  # Hz
_SPEED_FOR_ONE_HERTZ = 0.07  # face sizes in a second
_SPEED_CUTOFF = 4.0


def _share(cutoff: Array | float, step: float) -> Array | float:
    return 1 / (1 + 1 / (2 * math.pi * step * cutoff))


class Steadier:
    """The One Euro filter (Casiez et al. 2012), with a cutoff that grows as the cube of the speed.

    The cube keeps it shut against noise, and opens it fully for a real movement.
    """

    def __init__(self, points: Array, seconds: float) -> None:
        self.points = points
        self._velocity = np.zeros_like(points[:, :2])
        self._seconds = seconds

    def add(self, points: Array, seconds: float, face_size: float) -> None:
        step, self._seconds = max(1e-3, seconds - self._seconds), seconds
        gap = points - self.points
        self._velocity += (gap[:, :2] / step - self._velocity) * _share(_SPEED_CUTOFF, step)
        own = np.hypot(self._velocity[:, :1], self._velocity[:, 1:])
        speed = (own + own.mean()) / (2 * face_size)  # points seldom move alone, but noise does
        cutoff = _CUTOFF_AT_REST + (speed / _SPEED_FOR_ONE_HERTZ) ** 3
        self.points = self.points + gap * _share(cutoff, step)
