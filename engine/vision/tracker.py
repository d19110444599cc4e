"""Follows faces from frame to frame, and judges each. The game and `analyze` both run this."""

import math
from dataclasses import dataclass
from itertools import count

from engine.box import Box
from engine.vision.files import Frame
from engine.vision.messages import Face
from engine.vision.steady import Steadier
from models.cutting import Picture
from models.detector import FAR, NEAR, FaceDetector
from models.geometry import Crop, fit_head, mean_face
from models.judge import Judge
from models.mesh import FaceMesh
from models.points import JAW
from models.verdict import OwnFace

_LOOK_FOR_MORE_EVERY = 0.3  # seconds
_ID_KEPT_FOR = 2.0  # a face that comes back to its place within this time is the same face
_LEAST_CROP = 24  # pixels


@dataclass
class _Track:
    id: int
    crop: Crop
    steadier: Steadier
    seen: float


class Tracker:
    """The next crop comes from the last landmarks; the detectors run only for a missing face."""

    def __init__(self, most_faces: int = 1) -> None:
        self._most_faces = most_faces
        self._detectors = FaceDetector(NEAR), FaceDetector(FAR)
        self._mesh = FaceMesh()
        self._judge = Judge()
        self.restart(OwnFace())

    def restart(self, own: OwnFace) -> None:
        """Forget every face, ready for another photo or video."""
        self.own = own
        self._tracks: list[_Track] = []
        self._lost: list[_Track] = []
        self._ids = count()
        self._searched = -math.inf

    def __call__(self, frame: Frame) -> tuple[Face, ...]:
        """The faces in this frame, largest first."""
        self._follow(frame)
        due = frame.seconds - self._searched >= _LOOK_FOR_MORE_EVERY
        if not self._tracks or (due and len(self._tracks) < self._most_faces):
            self._search(frame)
        faces = (self._read(track, frame.picture) for track in self._tracks)
        return tuple(sorted(faces, key=lambda face: -face.box.width * face.box.height))

    def _taken(self, crop: Crop) -> bool:
        return any(crop.same_face(track.crop) for track in self._tracks)

    def _follow(self, frame: Frame) -> None:
        followed, self._tracks = self._tracks, []
        self._lost = [track for track in self._lost if frame.seconds - track.seen < _ID_KEPT_FOR]
        for track in followed:
            points = self._mesh(frame.picture, track.crop)
            crop = None if points is None else Crop.around(points)
            if points is None or crop is None or crop.side < _LEAST_CROP or self._taken(crop):
                self._lost.append(track)
                continue
            track.crop, track.seen = crop, frame.seconds
            track.steadier.add(points, frame.seconds, crop.side)
            self._tracks.append(track)

    def _search(self, frame: Frame) -> None:
        self._searched = frame.seconds
        for detect in self._detectors:
            for crop in detect(frame.picture):
                if not self._taken(crop):
                    self._adopt(crop, frame)
                if len(self._tracks) == self._most_faces:
                    return

    def _adopt(self, crop: Crop, frame: Frame) -> None:
        points = self._mesh.settle(frame.picture, crop)
        if points is None or self._taken(crop := Crop.around(points)):
            return
        before = next((track for track in self._lost if track.crop.same_face(crop)), None)
        self._lost = [track for track in self._lost if track is not before]
        face_id = next(self._ids) if before is None else before.id
        self._tracks.append(_Track(face_id, crop, Steadier(points, frame.seconds), frame.seconds))

    def _read(self, track: _Track, picture: Picture) -> Face:
        points = track.steadier.points
        head = fit_head(points, mean_face().points)
        shape, landmarks = head.apply(points)[:, :2], points[:, :2]
        left, top = landmarks.min(axis=0).tolist()
        right, bottom = landmarks.max(axis=0).tolist()
        box = Box(left, top, right - left, bottom - top)
        features = landmarks[len(JAW) :]
        in_view = features.min() >= 0 and (features.max(axis=0) < picture.shape[1::-1]).all()
        clear = bool(in_view) and head.facing
        return Face(track.id, box, landmarks, head.yaw, shape, self._judge(shape, self.own, clear))
