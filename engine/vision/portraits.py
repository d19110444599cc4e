"""Finds the faces in a photo, and cuts each one out."""

import hashlib
import io
import math
from contextlib import suppress
from pathlib import Path
from typing import cast

import numpy as np
from PIL import Image, ImageCms

from engine.vision.files import Frame, Still
from engine.vision.flaws import Flaw, FlawError
from engine.vision.messages import Face, Finding, PhotoSource, Portrait
from engine.vision.opencv import cv2
from engine.vision.tracker import Tracker
from models.cutting import Picture, cut_out
from models.geometry import Crop
from models.points import Array
from models.verdict import OwnFace

MOST_FACES = 48

# Pixels along the longer side. The close look is only for photos with no face near the camera.
_QUICK_LOOK, _CLOSE_LOOK = 800, 2000
_NEAR_FACE = 70  # pixels across, in the quick look
_SIDES = (320, 640)  # the least and most pixels of a portrait
_SHARP = 480
_LEAST_FACE = 44  # pixels across
_MOST_YAW = 55
_GROW, _LEAST_GROW, _LIFT = 1.6, 1.05, 0.17  # from the crop round the landmarks to the whole head
_NATURAL_TILT = math.radians(20)
_QUALITY = 90
_PADDING = (228, 228, 228)


def _framing(landmarks: Array, width: int, height: int) -> Crop:
    """The whole head, inside the picture as far as the face allows."""
    face = Crop.around(landmarks)
    head = face.moved(down=-_LIFT, grow=_GROW)
    if abs(face.roll) > _NATURAL_TILT:
        return head
    side = max(min(head.side, width - 1, height - 1), face.side * _LEAST_GROW)
    slack = (side - face.side) / 2

    def placed(wanted: float, middle: float, length: int) -> float:
        wanted = min(max(wanted, middle - slack), middle + slack)
        low, high = sorted((side / 2, length - 1 - side / 2))
        return min(max(wanted, low), high)

    return Crop(placed(head.x, face.x, width), placed(head.y, face.y, height), side, 0)


def _encoded(picture: Picture, crop: Crop, profile: bytes | None) -> bytes:
    size = round(min(max(crop.side, _SIDES[0]), _SIDES[1]))
    cut = cut_out(picture, crop, size, border=cv2.BORDER_CONSTANT, padding=_PADDING)
    image = Image.fromarray(cv2.cvtColor(cut, cv2.COLOR_BGR2RGB))
    if profile:  # a phone's wide colours would look faded without it
        with suppress(ImageCms.PyCMSError):  # it is damaged, or is for grey or for ink
            srgb = ImageCms.createProfile("sRGB")
            ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, inPlace=True)
    image.save(saved := io.BytesIO(), "JPEG", quality=_QUALITY)
    return saved.getvalue()


class PortraitFinder:
    def __init__(self) -> None:
        self._tracker = Tracker(MOST_FACES)

    def __call__(self, source: PhotoSource) -> Finding:
        try:
            return Finding(source if isinstance(source, Path) else None, self._portraits(source))
        except FlawError as error:
            return Finding.flawed(error.flaw, source)

    def _faces(self, picture: Picture, longest: int) -> tuple[list[Face], int]:
        """From left to right, and the width of the picture that they are measured in."""
        if (shrink := longest / max(picture.shape)) < 1:
            size = [math.ceil(length * shrink) for length in picture.shape[1::-1]]
            picture = cast(Picture, cv2.resize(picture, size))
        self._tracker.restart(OwnFace())
        faces = self._tracker(Frame(picture, 0))
        return sorted(faces, key=lambda face: face.box.centre[0]), picture.shape[1]

    def _portraits(self, source: PhotoSource) -> tuple[Portrait, ...]:
        still = Still(source) if isinstance(source, Path) else None

        def picture(enough: int) -> Picture:
            if still:
                return still.picture(enough)
            return np.ascontiguousarray(np.asarray(source)[..., :3])

        first = picture(_QUICK_LOOK)
        faces, seen_at = self._faces(first, _QUICK_LOOK)
        if (
            not any(face.box.width >= _NEAR_FACE for face in faces)
            and max(first.shape) >= _QUICK_LOOK
        ):
            faces, seen_at = self._faces(picture(_CLOSE_LOOK), _CLOSE_LOOK)
        if not faces:
            raise FlawError(Flaw.NO_FACE, source)
        if not (faces := [face for face in faces if abs(face.yaw) <= _MOST_YAW]):
            raise FlawError(Flaw.TURNED_FACE, source)
        least = min(Crop.around(face.landmarks).side for face in faces) * _GROW
        sharp = picture(math.ceil(max(first.shape) * _SHARP / least * seen_at / first.shape[1]))
        (height, width), photo = sharp.shape[:2], hashlib.sha256(first.data).hexdigest()
        zoom, portraits = width / seen_at, []
        for place, face in enumerate(faces):
            if face.box.width * zoom >= _LEAST_FACE:
                points = (face.landmarks + 0.5) * zoom - 0.5
                crop = _framing(points, width, height)
                back = cv2.invertAffineTransform(crop.matrix(1))
                shares = (points @ back[:, :2].T + back[:, 2]).astype(np.float32)
                jpeg = _encoded(sharp, crop, still.profile if still else None)
                portraits.append(
                    Portrait(f"{photo}-{place}", jpeg, shares, face.verdict.expression)
                )
        if not portraits:
            raise FlawError(Flaw.SMALL_FACE, source)
        return tuple(portraits)
