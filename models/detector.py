"""Finding faces in a whole picture."""

import math
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from models.cutting import Picture, cut_out
from models.geometry import FOLDER, Crop
from models.network import Network


class Reach(NamedTuple):
    """One BlazeFace network."""

    file: str
    size: int
    grids: tuple[tuple[int, int], ...]  # (pixels to a cell, anchors in the middle of each cell)


NEAR = Reach("detector_near.tflite", 128, ((8, 2), (16, 6)))
FAR = Reach("detector_far.tflite", 192, ((4, 1),))

_CROP_MARGIN = 1.5


class FaceDetector:
    def __init__(self, reach: Reach, folder: Path = FOLDER) -> None:
        self._size = reach.size
        self._network = Network(folder / reach.file, (reach.size, reach.size, 3))
        self._anchors = [
            (x - reach.size / 2, y - reach.size / 2)
            for stride, count in reach.grids
            for y in range(stride // 2, reach.size, stride)
            for x in range(stride // 2, reach.size, stride)
            for _ in range(count)
        ]

    def __call__(self, picture: Picture) -> list[Crop]:
        """A crop for each face, in pixels of the colour picture, largest first."""
        height, width = picture.shape[:2]
        view = Crop(width / 2, height / 2, max(width, height), 0)
        cut = cut_out(picture, view, self._size, border=cv2.BORDER_CONSTANT)
        rgb = cv2.cvtColor(cut, cv2.COLOR_BGR2RGB).astype(np.float32)
        boxes, logits = self._network(rgb / np.float32(127.5) - np.float32(1))
        boxes = boxes.reshape(len(self._anchors), -1)
        step = view.side / self._size
        faces: list[Crop] = []
        for index in sorted(np.flatnonzero(logits > 0), key=lambda i: -logits[i]):
            dx, dy, box_width, box_height, x0, y0, x1, y1 = boxes[index, :8].tolist()
            x, y = self._anchors[index]
            face = Crop(
                view.x + (x + dx) * step,
                view.y + (y + dy) * step,
                max(box_width, box_height) * step * _CROP_MARGIN,
                math.atan2(y1 - y0, x1 - x0),  # the first two key points are the eyes
            )
            if face.side > 0 and not any(face.same_face(surer) for surer in faces):
                faces.append(face)
        return sorted(faces, key=lambda face: -face.side)
