"""What crosses between the game and the vision process. Imports neither pygame nor cv2."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from engine.box import Box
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
