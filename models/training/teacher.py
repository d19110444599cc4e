"""Landmark labels from Google's large face mesh."""

import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import cast

import cv2
import numpy as np

from models.cutting import Picture, cut_out
from models.geometry import Crop
from models.network import Network
from models.points import POINT_COUNT, Array
from models.training.sources import Sample, progress

# The vertices of Google's mesh that stand for the 68 Multi-PIE points.
MESH_VERTICES = (
    127, 234, 93, 132, 58, 136, 149, 148, 152, 377, 378, 365, 288, 361, 323, 454, 356,
    70, 63, 105, 66, 107, 336, 296, 334, 293, 300,
    168, 197, 5, 4, 98, 97, 2, 326, 327,
    33, 160, 158, 133, 153, 144, 362, 385, 387, 263, 373, 380,
    61, 40, 37, 0, 267, 270, 291, 321, 314, 17, 84, 91,
    78, 81, 13, 311, 308, 402, 14, 178,
)  # fmt: skip

_SIZE = 256
_MEMBER = "face_landmarks_detector.tflite"


class Teacher:
    def __init__(self, data: Path, work: Path) -> None:
        with zipfile.ZipFile(data / "teacher" / "face_landmarker.task") as task:
            self._network = Network(Path(task.extract(_MEMBER, work)), (_SIZE, _SIZE, 3))

    def __call__(self, picture: Picture, crop: Crop) -> Array:
        """(68, 3) points in pixels of the picture; NaN where it sees no face."""
        to_rgb = cv2.COLOR_BGR2RGB if picture.ndim == 3 else cv2.COLOR_GRAY2RGB
        for _ in range(2):  # the second look is from the crop that the first one found
            rgb = cv2.cvtColor(cut_out(picture, crop, _SIZE), to_rgb).astype(np.float32)
            mesh, presence, _tongue = self._network(rgb / np.float32(255))
            points = crop.to_picture(mesh.reshape(-1, 3)[MESH_VERTICES, :], _SIZE)
            crop = Crop.around(points)
        return points if presence[0] > 0 else np.full((POINT_COUNT, 3), np.nan, np.float32)


def labels(samples: Sequence[Sample], data: Path, work: Path) -> Array:
    """The teacher's points for each sample, worked out once."""
    saved = work / "teacher_points.npy"
    if not saved.exists():
        teacher = Teacher(data, work)
        points = [teacher(s.picture, s.rough_crop) for s in progress(samples, "Labelling")]
        np.save(saved, np.stack(points))
    return cast(Array, np.load(saved))
