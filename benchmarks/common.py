"""What every benchmark is given, and how it reports."""

import math
import subprocess
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple, cast

import numpy as np

from engine.vision.files import Frame, file_frames
from engine.vision.messages import Face
from engine.vision.opencv import cv2
from engine.vision.tracker import Tracker
from models.cutting import Picture
from models.points import Array
from models.training import sources
from models.training.teacher import MESH_VERTICES, Teacher
from models.verdict import OwnFace

FPS = 30

_Z = 1.96
_HERE = Path(__file__).parent
_DLIB_MODEL = "shape_predictor_68_face_landmarks.dat"


class PeerRun(NamedTuple):
    seconds: float  # of CPU, for all the frames
    points: Array  # (frames, 68, 2); NaN where it found no face


@dataclass
class Setup:
    data: Path
    peers: Path  # a virtual environment
    floats: Path

    @cached_property
    def london(self) -> list[sources.Sample]:
        return [sample for sample in sources.london(self.data) if sample.held_out]

    @cached_property
    def teacher(self) -> Teacher:
        with TemporaryDirectory() as work:
            return Teacher(self.data, Path(work))

    def clip(self, name: str, most: int | None = None) -> list[Frame]:
        return list(islice(file_frames(self.data / "clips" / name), most))

    def peer(self, name: Literal["mediapipe", "dlib"], frames: Sequence[Frame]) -> PeerRun:
        """With no network, because MediaPipe reports its use to Google."""
        task = self.data / "teacher" / "face_landmarker.task"
        model = task if name == "mediapipe" else next(self.peers.rglob(_DLIB_MODEL))
        with TemporaryDirectory() as folder:
            given, taken = Path(folder) / "frames.npy", Path(folder) / "found.npz"
            np.save(given, np.stack([frame.picture[..., ::-1] for frame in frames]))
            offline = ["unshare", "--map-root-user", "--net", str(self.peers / "bin" / "python")]
            arguments = map(str, (_HERE / "peer.py", name, model, given, taken))
            done = subprocess.run([*offline, "-I", *arguments], capture_output=True, text=True)
            if done.returncode:
                raise SystemExit(f"{name} could not be run:\n{done.stderr}")
            with np.load(taken) as found:
                points = found["points"][:, MESH_VERTICES] if model is task else found["points"]
                return PeerRun(float(found["seconds"]), points)


def with_trait(trait: str, samples: Iterable[sources.Sample]) -> list[sources.Sample]:
    names = tomllib.loads((_HERE / "traits.toml").read_text(encoding="utf-8"))[trait]
    return [sample for sample in samples if sample.name in names]


def in_photo(tracker: Tracker, picture: Picture) -> Face | None:
    tracker.restart(OwnFace())
    colour = picture if picture.ndim == 3 else cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR)
    return next(iter(tracker(Frame(cast(Picture, colour), 0))), None)


def as_webcam(picture: Picture) -> Picture:
    """Scaled to fit 640x480, with its edges drawn out to fill it."""
    height, width = picture.shape[:2]
    scale = min(640 / width, 480 / height)
    fitted = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    down, across = 480 - fitted.shape[0], 640 - fitted.shape[1]
    edges = down // 2, down - down // 2, across // 2, across - across // 2
    return cast(Picture, cv2.copyMakeBorder(fitted, *edges, cv2.BORDER_REPLICATE))


def noisy(picture: Array | Picture, spread: float, rng: np.random.Generator) -> Picture:
    grain = rng.standard_normal(picture.shape, np.float32) * spread
    return cast(Picture, np.clip(picture + grain, 0, 255).round().astype(np.uint8))


def share(hits: Sequence[bool]) -> str:
    """With its 95% Wilson interval."""
    if not hits:
        return "none"
    count, rate = len(hits), sum(hits) / len(hits)
    middle = (rate + _Z**2 / (2 * count)) / (1 + _Z**2 / count)
    reach = _Z * math.sqrt(rate * (1 - rate) / count + (_Z / count / 2) ** 2) / (1 + _Z**2 / count)
    return f"{rate:.0%} ({max(0, middle - reach) * 100:.0f} to {(middle + reach) * 100:.0f})"


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n### {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
