"""The London sitters' photos, each set upright with the eyes in one place."""

import csv
import math
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np

from assets.people.marks import CHIN, EYES, OUTER_CORNERS, SIDE, SPAN
from engine.vision.files import file_frames
from engine.vision.opencv import cv2
from models.cutting import Picture
from models.geometry import Crop
from models.points import OUTER_EYE_CORNERS, Array
from models.training.teacher import Teacher

_ROUGH_CROP = Crop(450, 540, 405, 0)
_EYE_LINE_TO_CHIN = 1.3  # eye spans, on average


class Marked(NamedTuple):
    picture: Array
    points: Array


def _upright(picture: Picture, points: Array, corners: tuple[int, int], chin: int) -> Marked:
    left, right = points[list(corners)]
    middle, (across, down) = (left + right) / 2, right - left
    # Sized by its length too, so that no long face loses its chin.
    span = (math.hypot(across, down) + math.dist(middle, points[chin]) / _EYE_LINE_TO_CHIN) / 2
    matrix = cv2.getRotationMatrix2D(
        middle.tolist(), math.degrees(math.atan2(down, across)), SPAN / span
    )
    matrix[:, 2] += EYES - middle
    placed = cv2.warpAffine(
        picture, matrix, (SIDE, SIDE), None, cv2.INTER_CUBIC, cv2.BORDER_REPLICATE
    )
    moved = points @ matrix[:, :2].T + matrix[:, 2]
    return Marked(cast(Array, placed.astype(np.float32)), moved.astype(np.float32))


class Sitters:
    def __init__(self, data: Path, work: Path) -> None:
        self._folder, self._teacher = data / "london", Teacher(data, work)
        self._marks = defaultdict(list)
        with (self._folder / "neutral_points.csv").open(newline="", encoding="utf-8") as file:
            for row in csv.DictReader(file):
                self._marks[row["face_id"]].append((float(row["x"]), float(row["y"])))

    def _photo(self, pose: str, sitter: str) -> Picture:
        (frame,) = file_frames(self._folder / pose / f"{sitter}.jpg")
        return frame.picture

    def resting(self, sitter: str) -> Marked:
        """With the publisher's 189 points."""
        marks = np.array(self._marks[sitter], np.float32)
        return _upright(self._photo("neutral", sitter), marks, OUTER_CORNERS, CHIN)

    def meshed(self, pose: str, sitter: str) -> Marked:
        """With 68 points from the large face mesh, since no smile has the publisher's."""
        photo = self._photo(pose, sitter)
        return _upright(
            photo, self._teacher.points(photo, _ROUGH_CROP)[:, :2], OUTER_EYE_CORNERS, 8
        )
