"""Builds smile.mp4: `python -m assets.demo.make_clip LONDON_FOLDER`.

The face is the average of many sitters of the London Set, so that no real person is shown.
"""

import csv
import math
from collections.abc import Sequence
from pathlib import Path
from typing import cast

import numpy as np
import typer

from assets import DEMO_CLIP
from engine.vision.files import file_frames
from engine.vision.opencv import cv2
from engine.vision.tracker import Tracker
from models.geometry import Crop
from models.movements import Movement
from models.points import (
    JAW,
    LEFT_BROW,
    LEFT_EYE,
    OUTER_EYE_CORNERS,
    POINT_COUNT,
    RIGHT_BROW,
    RIGHT_EYE,
    Array,
)
from models.training.turning import triangles_of
from models.verdict import OwnFace

_SITTERS = 16
_WIDTH, _HEIGHT, _FPS = 640, 480, 30
_SIDE = 640
_SIDE_IN_EYE_SPANS = 4.3
# (seconds, how far the smile has gone); the clip ends as it begins, so that it loops.
_SCRIPT = ((0, 0), (3.2, 0), (3.7, 1), (6.2, 1), (6.7, 0), (7, 0))


def _with_surround(landmarks: Array) -> Array:
    """The landmarks, a ring that carries the hair along with them, and the picture's edge."""
    middle = landmarks.mean(axis=0)
    outline = landmarks[[*JAW[::2], *LEFT_BROW[::2], *RIGHT_BROW[::2]]]
    ring = middle + (outline - middle) * np.array([1.45] * 9 + [2.3] * 6)[:, None]
    stops = (0, _SIDE / 2, _SIDE - 1)
    edge = [(x, y) for x in stops for y in stops if (x, y) != (stops[1], stops[1])]
    return np.concatenate([landmarks, ring.clip(2, _SIDE - 3), edge]).astype(np.float32)


def _warped(picture: Array, start: Array, end: Array, triangles: Sequence[list[int]]) -> Array:
    owner = np.zeros((_SIDE, _SIDE), np.int32)
    maps = [np.eye(2, 3)]
    for triangle in triangles:
        cv2.fillConvexPoly(owner, np.round(end[triangle]).astype(np.int32), (len(maps),))
        maps.append(np.asarray(cv2.getAffineTransform(end[triangle], start[triangle])))
    y, x = np.mgrid[:_SIDE, :_SIDE]
    sources = np.einsum("yxij,yxj->yxi", np.array(maps)[owner], np.dstack([x, y, np.ones_like(x)]))
    across, down = sources.astype(np.float32).transpose(2, 0, 1)
    return cast(
        Array, cv2.remap(picture, across, down, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    )


def _average(paths: Sequence[Path]) -> tuple[Array, Array]:
    tracker, pictures, shapes = Tracker(), [], []
    for path in paths:
        (frame,) = file_frames(path)
        tracker.restart(OwnFace())
        landmarks = tracker(frame)[0].landmarks
        # Every head is first set upright, with the eyes in one place.
        x, y = landmarks[[*LEFT_EYE, *RIGHT_EYE]].mean(axis=0)
        span = math.dist(*landmarks[list(OUTER_EYE_CORNERS)])
        view = Crop(x, y, span * _SIDE_IN_EYE_SPANS, Crop.around(landmarks).roll)
        matrix = cv2.invertAffineTransform(view.matrix(_SIDE))
        picture = cv2.warpAffine(
            frame.picture, matrix, (_SIDE, _SIDE), borderMode=cv2.BORDER_REPLICATE
        )
        pictures.append(picture.astype(np.float32))
        shapes.append(_with_surround(landmarks @ matrix[:, :2].T + matrix[:, 2]))
    mean = np.mean(shapes, axis=0)
    triangles = triangles_of(mean)
    warped = [_warped(p, s, mean, triangles) for p, s in zip(pictures, shapes, strict=True)]
    # The mean gives smooth skin, but a haze of hair; the median gives the hair an edge.
    face = np.zeros((_SIDE, _SIDE), np.float32)
    cv2.fillConvexPoly(face, cv2.convexHull(mean[:POINT_COUNT]).astype(np.int32), (1,))
    inside = cv2.GaussianBlur(face, (0, 0), 10)[..., None]
    hair = cv2.GaussianBlur(np.median(warped, axis=0), (0, 0), 1.5)
    return np.mean(warped, axis=0) * inside + hair * (1 - inside), mean


def make(london: Path) -> None:
    with (london / "people.csv").open(newline="", encoding="utf-8") as file:
        smilers = [row["face_id"] for row in csv.DictReader(file) if row["clear_smile"] == "True"]
    tracker = Tracker()

    def openness(sitter: str) -> float:
        tracker.restart(OwnFace())
        (frame,) = file_frames(london / "smiling" / f"{sitter}.jpg")
        return tracker(frame)[0].verdict.movements[Movement.LIPS_APART]

    # Smiles that all show teeth average to sharp teeth.
    sitters = sorted(smilers, key=openness)[-_SITTERS:]
    (rest, rest_shape), (smile, smile_shape) = (
        _average([london / folder / f"{sitter}.jpg" for sitter in sitters])
        for folder in ("neutral", "smiling")
    )
    triangles = triangles_of(smile_shape)
    video = cv2.VideoWriter(
        str(DEMO_CLIP), cv2.VideoWriter.fourcc(*"mp4v"), _FPS, (_WIDTH, _HEIGHT)
    )
    times, amounts = zip(*_SCRIPT, strict=True)
    for number in range(round(times[-1] * _FPS)):
        share = float(np.interp(number / _FPS, times, amounts))
        share = share * share * (3 - 2 * share)
        shape = (rest_shape + (smile_shape - rest_shape) * share).astype(np.float32)
        picture = _warped(rest, rest_shape, shape, triangles) * (1 - share)
        picture += _warped(smile, smile_shape, shape, triangles) * share
        sway = math.sin(math.tau * number / _FPS / times[-1])
        matrix = cv2.getRotationMatrix2D((_SIDE / 2, _SIDE), 1.5 * sway, 1)
        matrix[1, 2] -= 100
        view = cv2.warpAffine(picture, matrix, (_WIDTH, _HEIGHT), borderMode=cv2.BORDER_REPLICATE)
        video.write(view.clip(0, 255).astype(np.uint8))
    video.release()


if __name__ == "__main__":
    typer.run(make)
