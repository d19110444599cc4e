"""The third-party weights that training starts from, and the face pictures it reads."""

import csv
import hashlib
import json
import subprocess
import sys
import tomllib
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, cast

import cv2
import numpy as np
import skimage.data
from rich.console import Console
from rich.progress import track

from models.cutting import Picture
from models.expressions import EXPRESSIONS
from models.geometry import Crop
from models.points import Array

_MEDIAPIPE = "mediapipe==0.10.21"  # a release whose wheel holds both detectors
SHORT_RANGE_DETECTOR = "mediapipe/modules/face_detection/face_detection_short_range.tflite"
FULL_RANGE_DETECTOR = "mediapipe/modules/face_detection/face_detection_full_range_sparse.tflite"
_SHA256 = {
    SHORT_RANGE_DETECTOR: "bbff11cebd1eb27a1e004cae0b0e63ec8c551cbf34a4451148b4908b8db3eca8",
    FULL_RANGE_DETECTOR: "2c3728e6da56f21e21a320433396fb06d40d9088f2247c05e5635a688d45dfe1",
}
_ONE_PERSON_IN = 5  # of the portraits' people are kept for testing
_ONE_SITTER_IN = 3  # of the London sitters are trained on
# Photos without people that come with scikit-image, all CC0 or in the public domain.
_SCENES = (
    "brick", "cell", "chelsea", "clock", "coffee", "coins", "grass", "gravel", "hubble_deep_field",
    "retina", "rocket", "text",
)  # fmt: skip

_POSED_FILE = Path(__file__).with_name("posed.toml")
_POSED_LEAN = 0.7
TWINS_FILE = Path(__file__).with_name("twins.json")


def progress[Item](items: Iterable[Item], label: str) -> Iterable[Item]:
    return track(items, label, console=Console(stderr=True))


def google_weights(member: str, work: Path) -> bytes:
    """One model out of Google's wheel, which is downloaded but never installed or run."""
    if not any(work.glob("mediapipe-*.whl")):
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
        wheel = ["--only-binary=:all:", "--python-version=3.11", "--platform=manylinux_2_28_x86_64"]
        subprocess.run([*pip, *wheel, "--dest", str(work), _MEDIAPIPE], check=True)
    with zipfile.ZipFile(next(work.glob("mediapipe-*.whl"))) as archive:
        weights = archive.read(member)
    if hashlib.sha256(weights).hexdigest() != _SHA256[member]:
        raise ValueError(f"{member} is not the file that training was written for.")
    return weights


class Sample(NamedTuple):
    name: str
    picture: Picture
    votes: Array  # a share for each expression; all zero where there is no usable label
    held_out: bool
    person: str = ""
    group: str = ""
    gender: str = ""
    posed: str = ""  # the expression that it seems to hold on purpose; model-labelled
    copies: int = 1  # how many files show this photo

    @property
    def taught(self) -> Array:
        """The votes, leaning toward what a posed face was meant to be."""
        lean = _POSED_LEAN if self.posed else 0
        return self.votes * (1 - lean) + _one_vote(self.posed) * lean

    @property
    def rough_crop(self) -> Crop:
        """The grey sets are cut close to the face; the London photos show the shoulders."""
        side = self.picture.shape[0]
        return Crop(side / 2, side * 0.6, side * (1.05 if self.picture.ndim == 2 else 0.45), 0)


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def _decode(data: bytes, mode: int = cv2.IMREAD_GRAYSCALE) -> Picture:
    return cast(Picture, cv2.imdecode(np.frombuffer(data, np.uint8), mode))


def _one_vote(label: str) -> Array:
    return np.array([label == expression for expression in EXPRESSIONS], np.float32)


def posed_labels() -> dict[str, dict[str, list[int]]]:
    """For FER+ and each clip, the numbers of the files or frames that have each label."""
    return tomllib.loads(_POSED_FILE.read_text(encoding="utf-8"))


def ferplus(data: Path) -> Iterator[Sample]:
    """Without the test files that repeat a training photo, or an earlier test photo."""
    posed = {f"{n}.jpg": label for label, ns in posed_labels()["ferplus"].items() for n in ns}
    groups = ([f"{n}.jpg" for n in group] for group in json.loads(TWINS_FILE.read_bytes()))
    twins = {file: group for group in groups for file in group}
    rows = _rows(data / "ferplus" / "labels.csv")
    met = {row["file"] for row in rows if row["split"] != "test"}
    with zipfile.ZipFile(data / "ferplus" / "images.zip") as images:
        for row in rows:
            copies = twins.get(row["file"], [row["file"]])
            if row["split"] == "test" and met.intersection(copies):
                continue
            met.add(row["file"])
            votes = np.array([row[expression] for expression in EXPRESSIONS], np.float32)
            usable = votes.sum() > int(row["contempt"]) + int(row["unknown"])
            yield Sample(
                f"ferplus/{row['file']}",
                _decode(images.read(row["file"])),
                votes / votes.sum() if usable else votes * 0,
                row["split"] == "test",
                posed=next((posed[file] for file in copies if file in posed), ""),
                copies=len(copies),
            )


def portraits(data: Path) -> Iterator[Sample]:
    with zipfile.ZipFile(data / "portraits" / "images.zip") as images:
        for row in _rows(data / "portraits" / "labels.csv"):
            yield Sample(
                f"portraits/{row['file']}",
                _decode(images.read(row["file"])),
                _one_vote(row["emotion"]),
                int(row["person"]) % _ONE_PERSON_IN == 0,
                row["person"],
            )


def london(data: Path) -> Iterator[Sample]:
    """Colour, with hair, neck and shoulders. A faint smile has no label."""
    for row in _rows(data / "london" / "people.csv"):
        smile = "happy" if row["clear_smile"] == "True" else ""
        for folder, label in (("neutral", "neutral"), ("smiling", smile)):
            name = f"london/{folder}/{row['face_id']}.jpg"
            picture = _decode((data / name).read_bytes(), cv2.IMREAD_COLOR)
            held_out = int(row["face_id"]) % _ONE_SITTER_IN != 0
            sitter = row["face_id"], row["face_eth"], row["face_gender"]
            yield Sample(name, picture, _one_vote(label), held_out, *sitter)


def scenes() -> list[Picture]:
    """Grey photos that hold no human face."""
    photos = (getattr(skimage.data, name)() for name in _SCENES)
    return [
        cast(Picture, cv2.cvtColor(p, cv2.COLOR_RGB2GRAY) if p.ndim == 3 else p) for p in photos
    ]
