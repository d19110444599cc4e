"""What crosses between the game and the vision process. Imports neither pygame nor cv2."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.box import Box
from engine.vision.flaws import Flaw
from models.expressions import Expression
from models.points import Array
from models.verdict import OwnFace, Verdict

# A camera's number, or a file to play in its place.
CameraChoice = int | Path


@dataclass(frozen=True, eq=False)
class Face:
    """One face in one frame. `box` and the (68, 2) `landmarks` are in pixels of that frame."""

    id: int
    box: Box
    landmarks: Array
    yaw: float
    shape: Array
    verdict: Verdict


@dataclass(frozen=True)
class Reading:
    """Worker to game: one frame's result. Its pixels are in the preview ring."""

    frame: int
    captured: float  # time.perf_counter(), which all processes share
    size: tuple[int, int]  # width and height of the frame
    brightness: float  # mean grey level, 0 to 255
    faces: tuple[Face, ...]


class Fault(Enum):
    NO_CAMERA = auto()  # missing, busy, forbidden or unplugged: OpenCV cannot tell these apart
    BLANK = auto()  # covered, infrared or virtual
    WORKER = auto()  # crashed or frozen
    MODELS = auto()  # trying again will not help


@dataclass(frozen=True)
class Trouble:
    """Worker to game, repeated for as long as it lasts."""

    fault: Fault
    detail: str


@dataclass(frozen=True)
class Watch:
    """Game to worker: judge against this person from now on, and toward this target."""

    own: OwnFace
    aim: Expression | None
    places: tuple[OwnFace, ...] = ()  # of several people, side by side across the picture


# A photo's file, or a camera frame's BGRA pixels.
PhotoSource = Path | NDArray[np.uint8]


@dataclass(frozen=True, eq=False)
class Portrait:
    """One face, cut out of a photo."""

    digest: str  # the same whenever this face of this photo is read, under any name
    picture: bytes  # a square JPEG without metadata
    landmarks: Array  # (68, 2), as shares of its side
    suggested: Expression


@dataclass(frozen=True)
class Finding:
    """Photo reader to game: the faces from left to right, or why there is none."""

    path: Path | None
    portraits: tuple[Portrait, ...] = ()
    flaw: Flaw | None = None

    @staticmethod
    def flawed(flaw: Flaw, source: PhotoSource) -> Finding:
        return Finding(source if isinstance(source, Path) else None, flaw=flaw)
