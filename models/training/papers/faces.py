"""From a labelled photo to everything that the methods read, by the shipped detector and mesh."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from models.cutting import Picture, cut_out
from models.detector import FAR, NEAR, FaceDetector, whole
from models.expressions import EXPRESSIONS, Expression
from models.geometry import Crop, mean_face
from models.judge import Judge
from models.mesh import FaceMesh
from models.points import NOSE_BRIDGE, OUTER_EYE_CORNERS, Array
from models.verdict import OwnFace

Labels = NDArray[np.intp]  # places in EXPRESSIONS

NOSE_TIP = NOSE_BRIDGE[-1]
BOX = 200  # pixels across a registered face
EYE_DISTANCE = 100
_LEAST_EYE_SPAN = 0.25  # of the crop's side; about 0.5 from the front
_VIEWS = ((NEAR, 1.0), (NEAR, 1.6), (FAR, 1.0))  # the second is for a face that fills the picture


class Photo(NamedTuple):
    load: Callable[[], Picture | None]
    expression: Expression
    person: str  # empty where it is not known


class Marked(NamedTuple):
    points: Array  # (68, 2), in pixels of the picture
    shape: Array  # with the head's turn taken out, as the judge wants it
    registered: Picture  # grey, eyes level and EYE_DISTANCE apart, nose tip in the middle
    registered_points: Array


class Face(NamedTuple):
    marked: Marked
    expression: Expression
    person: str


def labels(faces: Sequence[Face]) -> Labels:
    return np.array([EXPRESSIONS.index(face.expression) for face in faces])


def points_of(faces: Sequence[Face]) -> Array:
    return np.stack([face.marked.points for face in faces])


def judged(judge: Judge, faces: Sequence[Face]) -> Labels:
    """What the game names each face, knowing nothing of the person."""
    verdicts = (judge(face.marked.shape, OwnFace()) for face in faces)
    return np.array([EXPRESSIONS.index(verdict.expression) for verdict in verdicts])


def register(picture: Picture, points: Array) -> tuple[Picture, Array]:
    """The tutorial's face box, and the points in its pixels."""
    across, down = np.diff(points[list(OUTER_EYE_CORNERS)], axis=0)[0].tolist()
    x, y = points[NOSE_TIP].tolist()
    crop = Crop(x, y, math.hypot(across, down) * BOX / EYE_DISTANCE, math.atan2(down, across))
    back = np.asarray(cv2.invertAffineTransform(crop.matrix(BOX)), np.float32)
    return cut_out(picture, crop, BOX, grey=True), points @ back[:, :2].T + back[:, 2]


def _in_profile(points: Array, crop: Crop) -> bool:
    """A profile's yaw can read low, and one such face, scaled by its eyes, would swamp the rest."""
    return math.dist(*points[list(OUTER_EYE_CORNERS), :2]) < _LEAST_EYE_SPAN * crop.side


class Marker:
    def __init__(self) -> None:
        self._detectors = {reach: FaceDetector(reach) for reach in (NEAR, FAR)}
        self._mesh = FaceMesh()
        self.tried = self.missed = 0

    def __call__(self, picture: Picture) -> Marked | None:
        """The largest face that is turned to the camera: both papers keep to frontal views."""
        colour = np.dstack([picture] * 3) if picture.ndim == 2 else picture
        for reach, grow in _VIEWS:
            for found in self._detectors[reach](colour, whole(colour).moved(grow=grow)):
                marks, crop = self._mesh.settle(picture, found.crop, thorough=True)
                if marks.presence > 0 and marks.facing and not _in_profile(marks.points, crop):
                    points = self._mesh.averaged(picture, crop)
                    flat = points[:, :2]
                    return Marked(flat, mean_face().shape_of(points), *register(picture, flat))
        return None

    def faces(self, photos: Iterable[Photo]) -> Iterator[Face]:
        """Leaves out, and counts, the photos that are damaged or show no such face."""
        for photo in photos:
            self.tried += 1
            if (picture := photo.load()) is not None and (marked := self(picture)):
                yield Face(marked, photo.expression, photo.person)
            else:
                self.missed += 1
