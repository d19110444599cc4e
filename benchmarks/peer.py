"""Runs a peer over frames. It is started in the peers' own environment, and imports none of ours.

Arguments: mediapipe or dlib, its model file, a .npy file of RGB frames, and the .npz to write.
"""

import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np

_Reader = Callable[[Any, int], Any]  # from a frame and its number, to the peer's own result
_Points = Callable[[Any], list[tuple[float, float]]]  # from that result, to pixels


def _mediapipe(model: str, width: int, height: int) -> tuple[_Reader, _Points]:
    import mediapipe

    vision = mediapipe.tasks.vision
    options = vision.FaceLandmarkerOptions(
        mediapipe.tasks.BaseOptions(model), vision.RunningMode.VIDEO, output_face_blendshapes=True
    )
    landmarker = vision.FaceLandmarker.create_from_options(options)
    return (
        lambda rgb, number: landmarker.detect_for_video(
            mediapipe.Image(mediapipe.ImageFormat.SRGB, rgb), number * 1000 // 30
        ),
        lambda found: [(p.x * width, p.y * height) for face in found.face_landmarks for p in face],
    )


def _dlib(model: str, _width: int, _height: int) -> tuple[_Reader, _Points]:
    import dlib

    detect, mark = dlib.get_frontal_face_detector(), dlib.shape_predictor(model)
    return (
        lambda rgb, _number: [mark(rgb, box) for box in detect(rgb)[:1]],
        lambda found: [(point.x, point.y) for face in found for point in face.parts()],
    )


def main(name: str, model: str, frames_file: str, out: str) -> None:
    frames = np.load(frames_file)
    read, points_of = {"mediapipe": _mediapipe, "dlib": _dlib}[name](model, *frames.shape[2:0:-1])
    start = time.process_time()  # of all its threads
    results = [read(frame, number) for number, frame in enumerate(frames)]
    seconds = time.process_time() - start
    marked = [points_of(result) for result in results]
    points = np.full((len(frames), max(map(len, marked)), 2), np.nan)
    for row, found in zip(points, marked, strict=True):
        row[: len(found)] = np.reshape(found, (-1, 2))
    np.savez(out, seconds=seconds, points=points)


if __name__ == "__main__":
    main(*sys.argv[1:])
