"""Copies of photos and videos with the pattern lines drawn on, for `analyze --draw`."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from engine.vision.files import Frame
from engine.vision.flaws import SourceError
from engine.vision.messages import Face
from engine.vision.opencv import cv2
from models.cutting import Picture
from models.points import PATTERN

_BLUE, _WHITE = (255, 99, 20), (255, 255, 255)
_SUBPIXEL_BITS = 4


def annotated(picture: Picture, faces: Sequence[Face]) -> Picture:
    picture = picture.copy()
    for face in faces:
        points = np.round(face.landmarks * 2**_SUBPIXEL_BITS).astype(np.int32)
        lines = [points[list(line.points)] for line in PATTERN]
        width = max(1, round(face.box.width / 110))
        size = max(0.4, face.box.width / 280)
        corner = round(face.box.x), min(round(face.box.bottom + size * 30), len(picture) - 4)
        text, font = f"{face.id}: {face.verdict.expression}", cv2.FONT_HERSHEY_SIMPLEX
        (text_width, height), below = cv2.getTextSize(text, font, size, width)
        tag = corner[0] - 3, corner[1] - height - 3, text_width + 6, height + below + 4
        cv2.rectangle(picture, tag, _WHITE, cv2.FILLED)
        cv2.putText(picture, text, corner, font, size, _BLUE, width, cv2.LINE_AA)
        for colour, thickness in ((_WHITE, width * 2), (_BLUE, width)):
            cv2.polylines(picture, lines, False, colour, thickness, cv2.LINE_AA, _SUBPIXEL_BITS)
    return picture


class _Copy:
    """Stays a picture until a second frame makes it a video."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch  # OpenCV cannot be trusted with the user's own file names
        self._first: Frame | None = None
        self._video: cv2.VideoWriter | None = None

    def add(self, frame: Frame, faces: Sequence[Face]) -> None:
        picture = annotated(frame.picture, faces)
        if self._first is None:
            self._first = frame._replace(picture=picture)
            return
        height, width = self._first.picture.shape[:2]
        if self._video is None:
            fps = round(min(120, max(1, 1 / (frame.seconds - self._first.seconds))), 2)
            codec = cv2.VideoWriter.fourcc(*"mp4v")
            self._video = cv2.VideoWriter(str(self._scratch / "a.mp4"), codec, fps, (width, height))
            self._video.write(self._first.picture)
        self._video.write(cv2.resize(picture, (width, height)))

    def finish(self) -> Path | None:
        if self._video is not None:
            self._video.release()
            return self._scratch / "a.mp4"
        if self._first is None:
            return None
        (self._scratch / "a.jpg").write_bytes(
            cv2.imencode(".jpg", self._first.picture)[1].tobytes()
        )
        return self._scratch / "a.jpg"


class Annotator:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise SourceError(f"The folder {folder} cannot be made: {error.strerror}.") from error

    @contextmanager
    def copy_of(self, source: Path) -> Iterator[Callable[[Frame, Sequence[Face]], None]]:
        """Saves the frames added, under the source's name. No file is ever overwritten."""
        with TemporaryDirectory() as scratch:
            copy = _Copy(Path(scratch))
            try:
                yield copy.add
            finally:
                self._keep(copy, source)

    def _keep(self, copy: _Copy, source: Path) -> None:
        try:
            if made := copy.finish():
                stems = (source.stem + (f"-{n}" if n > 1 else "") for n in count(1))
                paths = (self._folder / (stem + made.suffix) for stem in stems)
                shutil.move(made, next(path for path in paths if not path.exists()))
        except OSError as error:
            raise SourceError(
                f"The drawing of {source} cannot be saved: {error.strerror}."
            ) from error
