"""The thesis's way to save time (section 3.3): optical flow on every second frame."""

from typing import cast

import numpy as np

from engine.vision.opencv import cv2
from models.cutting import Picture
from models.geometry import Crop
from models.points import Array

_MOST_MISS = 1.0  # pixels between where a point started and where it is tracked back to
_WINDOW, _LEVELS = (15, 15), 2


def flowed(before: Picture, now: Picture, points: Array) -> Array | None:
    """The points in the new picture, or None where the way back does not confirm them."""
    x, y, side, _ = Crop.around(points)
    left, top = max(0, round(x - side * 0.6)), max(0, round(y - side * 0.6))
    part = np.s_[top : round(y + side * 0.6), left : round(x + side * 0.6)]
    old, new = (cv2.cvtColor(picture[part], cv2.COLOR_BGR2GRAY) for picture in (before, now))
    start = points[:, :2] - np.array([left, top], np.float32)

    def track(source: cv2.typing.MatLike, goal: cv2.typing.MatLike, at: Array) -> Array:
        moved = cv2.calcOpticalFlowPyrLK(source, goal, at, at.copy(), None, None, _WINDOW, _LEVELS)
        return cast(Array, moved[0])

    there = track(old, new, start)
    if np.linalg.norm(track(new, old, there) - start, axis=1).mean() > _MOST_MISS:
        return None
    return points + np.pad(there - start, ((0, 0), (0, 1)))
