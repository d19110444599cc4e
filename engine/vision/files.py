"""Photos and videos as frames. Files are opened by their content, never by their name."""

import math
import warnings
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, NamedTuple, cast

import numpy as np
import pi_heif
from PIL import Image, ImageOps, ImageSequence, UnidentifiedImageError

from engine.vision.flaws import MOST_PIXELS, Flaw, FlawError, SourceError
from engine.vision.opencv import cv2
from models.cutting import Picture

_PHOTO_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "AVIF", "GIF", "BMP", "TIFF", "PPM")
_ANIMATED_FORMATS = ("GIF", "WEBP", "PNG")  # a phone's JPEG or HEIC has extra frames too
_USUAL_FPS = 30.0
_LEAST_SHARE_PLAYED = 0.8


class Frame(NamedTuple):
    picture: Picture
    seconds: float


def file_frames(path: Path) -> Generator[Frame]:
    """Every frame, upright and in colour. A photo has one."""
    with _opened(path) as file:
        image = _open_image(file)
        file.seek(0)
        yield from _video_frames(file, path) if image is None else _image_frames(image)


class Still:
    """A photo, of which no more pixels are handled than are asked for."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._image: Image.Image | None = None
        self._drafted = False  # a JPEG can be decoded smaller, which is much faster
        self.profile: bytes | None = None  # the ICC profile that the colours are in

    def picture(self, enough: int) -> Picture:
        """With at least `enough` pixels along its longer side, if the photo has them."""
        with _opened(self._path) as file:
            image = self._image
            if image is None or (self._drafted and max(image.size) < enough):
                image = self._image = self._decoded(file, enough)
            factor = max(image.size) // enough
            return _pixels(image.reduce(factor) if factor > 1 else image)

    def _decoded(self, file: IO[bytes], enough: int) -> Image.Image:
        image = _open_image(file)
        if image is None:
            raise FlawError(Flaw.NOT_A_PHOTO, self._path)
        size, share = image.size, enough / max(image.size)
        image.draft(None, (math.ceil(size[0] * share), math.ceil(size[1] * share)))
        self._drafted, self.profile = image.size != size, image.info.get("icc_profile")
        return _upright(image)


@contextmanager
def _opened(path: Path) -> Iterator[IO[bytes]]:
    try:
        if path.is_dir():
            path.iterdir()  # to say so, if permission is denied
        if path.exists() and not path.is_file():
            raise FlawError(Flaw.NOT_A_FILE, path)
        with path.open("rb") as file:
            if not file.read(1):
                raise FlawError(Flaw.EMPTY, path)
            yield file
    except (FileNotFoundError, NotADirectoryError) as error:
        raise FlawError(Flaw.MISSING, path) from error
    except PermissionError as error:
        raise FlawError(Flaw.FORBIDDEN, path) from error
    except Image.DecompressionBombError as error:
        raise FlawError(Flaw.TOO_LARGE, path) from error
    except (OSError, ValueError, SyntaxError, EOFError, IndexError, cv2.error) as error:
        raise FlawError(Flaw.DAMAGED, path) from error


def _open_image(file: IO[bytes]) -> Image.Image | None:
    pi_heif.register_heif_opener()
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(file, formats=_PHOTO_FORMATS)
    except UnidentifiedImageError:
        return None
    if image.width * image.height > MOST_PIXELS:
        raise Image.DecompressionBombError
    return image


def _upright(image: Image.Image) -> Image.Image:
    """Decoded, turned as its EXIF data says, and in RGB."""
    with warnings.catch_warnings(action="ignore"):  # odd EXIF or palettes do no harm
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # Pillow would clip 16-bit grey to white
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        if image.has_transparency_data:  # what lies under clear pixels was meant to be gone
            white = Image.new("RGBA", image.size, "white")
            image = Image.alpha_composite(white, image.convert("RGBA"))
        return image if image.mode == "RGB" else image.convert("RGB")


def _pixels(rgb: Image.Image) -> Picture:
    return cast(Picture, cv2.cvtColor(np.asarray(rgb), cv2.COLOR_RGB2BGR))


def _image_frames(image: Image.Image) -> Iterator[Frame]:
    seconds, animated = 0.0, image.format in _ANIMATED_FORMATS
    for page in map(Image.Image.copy, ImageSequence.Iterator(image)) if animated else [image]:
        yield Frame(_pixels(_upright(page)), seconds)
        seconds += page.info.get("duration", 0) / 1000 or 1 / _USUAL_FPS


def _video_frames(file: IO[bytes], path: Path) -> Iterator[Frame]:
    video = cv2.VideoCapture(cast(Any, file), cv2.CAP_FFMPEG, [])
    try:
        fps = video.get(cv2.CAP_PROP_FPS)
        step = 1 / (fps if fps > 0 else _USUAL_FPS)
        promised = video.get(cv2.CAP_PROP_FRAME_COUNT) * step
        seconds, count = -step, 0
        while (read := video.read())[0]:
            stamp = video.get(cv2.CAP_PROP_POS_MSEC) / 1000
            seconds, count = stamp if stamp > seconds else seconds + step, count + 1
            yield Frame(cast(Picture, read[1]), seconds)
    finally:
        video.release()
    if not count:
        raise SourceError(f"{path} is damaged, or is not a photo or video.")
    if seconds + 2 * step < promised * _LEAST_SHARE_PLAYED:
        raise SourceError(f"{path} is damaged: it breaks off after {count} frames.")
