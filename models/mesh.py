"""The 68 landmarks of one face."""

from pathlib import Path
from typing import cast

import cv2
import numpy as np

from models.cutting import Picture, cut_out
from models.geometry import FOLDER, Crop
from models.network import Network
from models.points import POINT_COUNT, Array

MESH_FILE = "mesh.tflite"
SIZE = 192

_FACE_AREA = (slice(SIZE // 4, SIZE * 3 // 4),) * 2
_MEAN, _SPREAD = 0.55, 0.15
_LEAST_SPREAD = 4.0  # grey levels; keeps the noise of a blank wall from being blown up


def standardised(grey: Picture) -> Array:
    """The network's input: every face equally bright, whatever the room and the skin."""
    mean, spread = cv2.meanStdDev(grey[_FACE_AREA])
    gain = _SPREAD / max(float(spread[0, 0]), _LEAST_SPREAD)
    shift = _MEAN - float(mean[0, 0]) * gain
    levels = np.clip(np.arange(256, dtype=np.float32) * gain + shift, 0, 1)
    return cast(Array, cv2.LUT(grey, levels))


class FaceMesh:
    def __init__(self, folder: Path = FOLDER) -> None:
        self._network = Network(folder / MESH_FILE, (SIZE, SIZE, 1))

    def __call__(self, picture: Picture, crop: Crop) -> Array | None:
        """(68, 3) points in pixels of the picture, or None where the crop holds no face."""
        cut = cut_out(picture, crop, SIZE)
        if cut.ndim == 3:
            cut = cast(Picture, cv2.cvtColor(cut, cv2.COLOR_BGR2GRAY))
        points, presence = self._network(standardised(cut))
        if presence[0] < 0:
            return None
        return crop.to_picture(points.reshape(POINT_COUNT, 3), SIZE)

    def settle(self, picture: Picture, rough: Crop) -> Array | None:
        """The same from a rough crop, such as a detector's: a second look corrects the first."""
        points = self(picture, rough)
        return None if points is None else self(picture, Crop.around(points))
