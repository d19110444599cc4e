"""Landmark labels from Google's large face mesh."""

import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import cast

import cv2
import numpy as np

from models.cutting import Picture, cut_out
from models.detector import FaceDetector, whole
from models.geometry import Crop
from models.network import Network
from models.points import MIRRORED, Array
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
_VERTEX_COUNT = 468  # without the irises
# The teacher wants the face to fill two thirds of its input, forehead included.
_LIFT, _GROW = 0.064, 1.376
_MOST_DISAGREEMENT = 0.035  # of the crop's side, where the teacher doubts that it sees a face


class Teacher:
    def __init__(self, data: Path, work: Path) -> None:
        with zipfile.ZipFile(data / "teacher" / "face_landmarker.task") as task:
            self._network = Network(Path(task.extract(_MEMBER, work)), (_SIZE, _SIZE, 3))

    def look(self, picture: Picture, crop: Crop, *, flip: bool = False) -> tuple[Array, bool]:
        """Every vertex in pixels of the picture, and whether the teacher sees a face."""
        crop = crop.moved(down=-_LIFT, grow=_GROW)
        to_rgb = cv2.COLOR_BGR2RGB if picture.ndim == 3 else cv2.COLOR_GRAY2RGB
        rgb = cv2.cvtColor(cut_out(picture, crop, _SIZE), to_rgb).astype(np.float32)
        mesh, presence, _tongue = self._network((rgb[:, ::-1] if flip else rgb) / np.float32(255))
        vertices = mesh.reshape(-1, 3)[:_VERTEX_COUNT]
        if flip:
            vertices[:, 0] = _SIZE - 1 - vertices[:, 0]
        return crop.to_picture(vertices, _SIZE), bool(presence[0] > 0)

    def points(self, picture: Picture, rough: Crop) -> Array:
        """The 68 points as MediaPipe would give them: from the crop that a first look found."""
        for _ in range(2):
            points = self.look(picture, rough)[0][MESH_VERTICES, :]
            rough = Crop.around(points)
        return points

    def __call__(self, picture: Picture, rough: Crop) -> Array:
        """The 68 points and then every vertex, in 3D; NaN where they cannot be trusted.

        The teacher doubts many blurred, turned or screaming faces that it marks well, so those
        are kept where it marks the face and its mirror image alike.
        """
        crop = Crop.around(self.look(picture, rough)[0][MESH_VERTICES, :])
        vertices, sure = self.look(picture, crop)
        points = vertices[MESH_VERTICES, :]
        again = self.look(picture, crop, flip=True)[0][MESH_VERTICES, :][MIRRORED, :]
        apart = np.linalg.norm((points - again)[:, :2], axis=1).mean() / crop.side
        label = np.concatenate([(points + again) / 2, vertices])
        return label if apart < _MOST_DISAGREEMENT * (2 if sure else 1) else label * np.nan


def labels(samples: Sequence[Sample], data: Path, work: Path, detect: FaceDetector) -> Array:
    """The teacher's label for each sample, worked out once."""

    def rough_crop(sample: Sample) -> Crop:
        # The detector misses a face that fills the picture.
        margin = len(sample.picture) // 3 if sample.picture.ndim == 2 else 0
        picture = cast(
            Picture,
            cv2.copyMakeBorder(sample.picture, margin, margin, margin, margin, cv2.BORDER_CONSTANT),
        )
        if margin:
            picture = cast(Picture, cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR))
        found = next((face.crop for face in detect(picture, whole(picture))), None)
        return (
            found._replace(x=found.x - margin, y=found.y - margin) if found else sample.rough_crop
        )

    saved = work / "teacher_labels.npy"
    if not saved.exists():
        teacher = Teacher(data, work)
        found = [teacher(s.picture, rough_crop(s)) for s in progress(samples, "Labelling")]
        np.save(saved, np.stack(found))
    return cast(Array, np.load(saved))
