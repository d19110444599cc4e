"""Where in a picture to look for faces, and with which detector."""

import math
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import numpy as np

from models.cutting import Picture
from models.detector import FAR, NEAR, FaceDetector, Found, Reach, whole
from models.geometry import Crop

_TILE_SHARES = (0.57, 0.3)  # of the picture's longer side
_SMALLEST_TILE = 260  # pixels; a smaller one would find faces too small to read
_TILE_STEP = 0.8
_STEP_BACK = 1.6  # for a face that fills the picture
_AROUND = 2.2  # crops across the view round a place


@lru_cache(maxsize=4)
def _closer_views(height: int, width: int) -> list[tuple[Reach, Crop]]:
    """For the faces that are too large or too small to be seen in the whole picture."""
    longest = max(width, height)
    views = [(NEAR, Crop(width / 2, height / 2, longest * _STEP_BACK, 0))]
    for side in (longest * share for share in _TILE_SHARES):
        if side >= _SMALLEST_TILE:
            across, down = (_tile_centres(length, side) for length in (width, height))
            views += [(FAR, Crop(x, y, side, 0)) for y in down for x in across]
    return views


def _tile_centres(length: int, side: float) -> list[float]:
    count = math.ceil((length - side) / (side * _TILE_STEP)) + 1
    return np.linspace(side / 2, length - side / 2, count).tolist() if count > 1 else [length / 2]


class Search:
    def __init__(self, folder: Path) -> None:
        self._detectors = {reach: FaceDetector(reach, folder) for reach in (NEAR, FAR)}
        self._glances = 0

    def everywhere(self, picture: Picture) -> Iterator[Found]:
        """Large faces first. The work stops when no more are asked for."""
        wide = [(reach, whole(picture)) for reach in (NEAR, FAR)]
        for reach, view in wide + _closer_views(*picture.shape[:2]):
            yield from self._detectors[reach](picture, view)

    def glance(self, picture: Picture) -> list[Found]:
        """One view, in turn, so that no frame is slow. Two in three are of the whole picture."""
        turn, place = divmod(self._glances, 3)
        self._glances += 1
        closer = _closer_views(*picture.shape[:2])
        views = (NEAR, whole(picture)), (FAR, whole(picture)), closer[turn % len(closer)]
        reach, view = views[place]
        return self._detectors[reach](picture, view)

    def around(self, picture: Picture, place: Crop) -> list[Found]:
        return self._detectors[NEAR](picture, place.moved(grow=_AROUND))

    def restart(self) -> None:
        self._glances = 0
