"""Scenes that the data lacks, put together from real faces that were kept out of training."""

import math
from collections.abc import Iterator, Sequence
from typing import cast

import numpy as np

from benchmarks.common import FPS, Setup, as_webcam, in_photo, noisy
from engine.colour import Point
from engine.vision.files import Frame
from engine.vision.opencv import cv2
from engine.vision.tracker import Tracker
from models.cutting import Picture

SOLO_CLIPS = (
    "dim_webcam.mp4", "frown_and_turn.mp4", "glasses.mp4", "glasses_smile.mp4", "grin.mp4",
    "pulling_faces.mp4", "talking.mp4",
)  # fmt: skip
SEATS = ((190, 420), (500, 300), (790, 470), (1120, 250))

_CLASSROOM_FACE = 60  # pixels across
_SNAPSHOT_FACES = (36, 320)


def _room(setup: Setup, size: tuple[int, int]) -> Picture:
    """A real wall, map and lamp: the part of a clip that is beside its sitter."""
    picture = setup.clip("dim_webcam.mp4", 1)[0].picture
    return cast(Picture, cv2.resize(picture[:, : picture.shape[1] // 3], size))


def _paste(
    scene: Picture, picture: Picture, face: Point, at: Point, scale: float, roll: float
) -> None:
    small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    centre = face[0] * scale, face[1] * scale
    matrix = cv2.getRotationMatrix2D(centre, roll, 1)
    matrix[:, 2] += np.subtract(at, centre)
    cv2.warpAffine(small, matrix, scene.shape[1::-1], scene, borderMode=cv2.BORDER_TRANSPARENT)


def classroom(setup: Setup, clips: Sequence[str], count: int) -> list[Frame]:
    """A 1280x720 video with one clip playing at each of SEATS."""
    rng, room, tracker = np.random.default_rng(0), _room(setup, (1280, 720)), Tracker()
    scenes = [room.copy() for _ in range(count)]
    for name, seat in zip(clips, SEATS, strict=True):
        frames = setup.clip(name, count)
        if (face := in_photo(tracker, frames[0].picture)) is None:
            raise SystemExit(f"No face was found in {name}.")
        for scene, frame in zip(scenes, frames, strict=True):
            _paste(scene, frame.picture, face.box.centre, seat, _CLASSROOM_FACE / face.box.width, 0)
    return [Frame(noisy(scene, 2, rng), number / FPS) for number, scene in enumerate(scenes)]


def snapshots(setup: Setup) -> Iterator[tuple[Picture, Point, float]]:
    """1280x960 photos with one face anywhere in each, with that face's place and width."""
    rng, room = np.random.default_rng(0), _room(setup, (1280, 960))
    pictures = [sample.picture for sample in setup.london]
    pictures += [frame.picture for name in SOLO_CLIPS for frame in setup.clip(name, 1000)[::25]]
    tracker = Tracker()
    for picture in pictures:
        if (face := in_photo(tracker, as_webcam(picture))) is None:
            raise SystemExit("A face that fills its own photo was not found.")
        width = math.exp(rng.uniform(*np.log(_SNAPSHOT_FACES)))
        x, y = (rng.uniform(width * 0.7, side - width * 0.7) for side in (1280, 960))
        scene, scale = room.copy(), width / face.box.width
        _paste(scene, as_webcam(picture), face.box.centre, (x, y), scale, rng.normal(0, 10))
        yield noisy(scene, 2, rng), (x, y), width
