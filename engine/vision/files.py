"""Photos and videos as frames. Files are opened by their content, never by their name."""

import warnings
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple, cast

import numpy as np
import pi_heif
from PIL import Image, ImageOps, ImageSequence, UnidentifiedImageError

from engine.vision.opencv import cv2
from models.cutting import Picture

MOST_PIXELS = 100_000_000

_PHOTO_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "AVIF", "GIF", "BMP", "TIFF", "PPM")
_ANIMATED_FORMATS = ("GIF", "WEBP", "PNG")  # a phone's JPEG or HEIC has extra frames too
_USUAL_FPS = 30.0
_LEAST_SHARE_PLAYED = 0.8


class SourceError(Exception):
    """Frames cannot be had. The message is a sentence for the user."""


class Frame(NamedTuple):
    picture: Picture
    seconds: float


def file_frames(path: Path) -> Generator[Frame]:
    """Every frame, upright and in colour. A photo has one."""
    try:
        if path.exists() and not path.is_file():
            raise SourceError(f"{path} is not a photo or video file.")
        with path.open("rb") as file:
            if not file.read(1):
                raise SourceError(f"{path} is empty.")
            image = _open_image(file)
            file.seek(0)
            yield from _video_frames(file, path) if image is None else _image_frames(image)
    except FileNotFoundError as error:
        raise SourceError(f"{path} does not exist.") from error
    except PermissionError as error:
        raise SourceError(f"{path} cannot be read: permission is denied.") from error
    except Image.DecompressionBombError as error:
        raise SourceError(f"{path} has more than {MOST_PIXELS // 10**6} megapixels.") from error
    except (OSError, ValueError, SyntaxError, EOFError, IndexError, cv2.error) as error:
        raise SourceError(f"{path} is damaged and cannot be read.") from error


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


def _image_frames(image: Image.Image) -> Iterator[Frame]:
    seconds = 0.0
    for page in ImageSequence.Iterator(image) if image.format in _ANIMATED_FORMATS else [image]:
        with warnings.catch_warnings(action="ignore"):  # odd EXIF or palettes do no harm
            upright = ImageOps.exif_transpose(page)
            if upright.mode.startswith("I"):  # Pillow would clip 16-bit grey to white
                upright = Image.fromarray((np.asarray(upright) >> 8).astype(np.uint8))
            rgb = np.asarray(upright if upright.mode == "RGB" else upright.convert("RGB"))
        yield Frame(cast(Picture, cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR)), seconds)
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
