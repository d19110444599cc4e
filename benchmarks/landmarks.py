"""How well the points are placed, and the expression named, by group and by light."""

import csv
import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from benchmarks.common import Setup, in_photo, noisy, table, with_trait
from engine.vision.messages import Face
from engine.vision.opencv import cv2
from engine.vision.tracker import Tracker
from models.cutting import Picture
from models.expressions import EXPRESSIONS
from models.points import OUTER_EYE_CORNERS, Array
from models.training import room, sources

# Ours, and the point of the London Set's template that marks the same place.
SAME_POINTS = {
    2: 186, 4: 125, 8: 129, 12: 133, 14: 188,
    18: 72, 19: 73, 20: 74, 21: 75, 22: 78, 23: 79, 24: 80, 25: 81,
    33: 55,
    36: 18, 37: 19, 39: 22, 41: 28, 42: 23, 44: 26, 45: 27, 46: 33,
    48: 87, 50: 89, 51: 90, 52: 91, 54: 93, 55: 108, 57: 106, 59: 104, 62: 96, 66: 101,
}  # fmt: skip

_SHRINK = 0.6  # brings a London face to about 180 px, as a webcam gives it


def _dim(light: Array, _points: Array) -> Array:
    return light * np.float32(0.2)


def _side(light: Array, points: Array) -> Array:
    across = (np.arange(len(light), dtype=np.float32) - points[30, 0]) / np.ptp(points[:, 0])
    return light * room.side_light(across * 12, 0.85)[:, None]


def _back(light: Array, points: Array) -> Array:
    head = room.head_mask(points, light.shape[:2], 1.25, 9)[..., None]
    return room.back_light(light, head, 0.25, 0.08)


_LIGHTS: dict[str, Callable[[Array, Array], Array]] = {
    "Webcam": lambda light, _points: light, "Dim": _dim, "Side": _side, "Back": _back,
}  # fmt: skip


def _error(points: Array, truth: Array) -> float:
    """The mean distance over the points that `truth` has, in outer eye distances."""
    distances = np.linalg.norm(points[:, :2] - truth, axis=1)
    return float(np.nanmean(distances)) / math.dist(*truth[OUTER_EYE_CORNERS, :])


def _publishers_points(setup: Setup) -> dict[str, Array]:
    ours = {str(theirs): index for index, theirs in SAME_POINTS.items()}
    points: dict[str, Array] = defaultdict(lambda: np.full((68, 2), np.nan, np.float32))
    with (setup.data / "london" / "neutral_points.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if row["point"] in ours:
                sitter = f"london/neutral/{row['face_id']}.jpg"
                points[sitter][ours[row["point"]]] = float(row["x"]), float(row["y"])
    return dict(points)


def _named(face: Face | None, sample: sources.Sample) -> bool:
    return face is not None and face.verdict.expression is EXPRESSIONS[sample.votes.argmax()]


def _mean(values: Sequence[float], digits: int) -> str:
    return f"{np.mean(values):.{digits}%}"


def _in_each_light(
    tracker: Tracker, picture: Picture, points: Array, rng: np.random.Generator
) -> Iterator[tuple[str, Face | None]]:
    small = cv2.resize(picture, None, fx=_SHRINK, fy=_SHRINK, interpolation=cv2.INTER_AREA)
    for name, lit in _LIGHTS.items():
        light = lit(small.astype(np.float32) / np.float32(255), points * np.float32(_SHRINK))
        filmed = room.compressed(noisy(light * np.float32(255), 3, rng), 75)
        if face := in_photo(tracker, filmed):
            face = replace(face, landmarks=(face.landmarks + 0.5) / _SHRINK - 0.5)
        yield name, face


def london(setup: Setup) -> None:
    """A face that is not found counts as misnamed, and as an error of 100%."""
    tracker, truths, rng = Tracker(), _publishers_points(setup), np.random.default_rng(0)
    errors: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    named: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for sample in (sample for sample in setup.london if sample.votes.any()):
        taught = setup.teacher.points(sample.picture, sample.rough_crop)
        faces = {"Robo-Smile": in_photo(tracker, sample.picture)}
        faces.update(_in_each_light(tracker, sample.picture, taught, rng))
        for group in ("all", sample.group):
            for name, face in faces.items():
                named[group][name].append(_named(face, sample))
            if (truth := truths.get(sample.name)) is not None:
                errors[group]["Teacher"].append(_error(taught, truth))
                for name, face in faces.items():
                    errors[group][name].append(_error(face.landmarks, truth) if face else 1)
    for title, groups, digits in (("Landmark error", errors, 2), ("Named right", named, 0)):
        rows = (
            (group, len(by["Dim"]), *(_mean(values, digits) for values in by.values()))
            for group, by in groups.items()
        )
        table(f"{title}, London Set", ("Group", "Photos", *groups["all"]), rows)


def glasses_and_beards(setup: Setup) -> None:
    tracker, rows = Tracker(), []
    every = [s for s in sources.portraits(setup.data) if s.held_out and s.votes.any()]
    for name in ("all", "glasses", "beard"):
        samples = every if name == "all" else with_trait(name, every)
        faces = [in_photo(tracker, sample.picture) for sample in samples]
        pairs = list(zip(faces, samples, strict=True))
        errors = [
            _error(face.landmarks, setup.teacher.points(sample.picture, sample.rough_crop)[:, :2])
            for face, sample in pairs
            if face
        ]
        right = _mean([_named(face, sample) for face, sample in pairs], 0)
        rows.append((name, len(samples), len(errors), _mean(errors, 2), right))
    table("Portraits", ("", "Photos", "Found", "Distance from the teacher", "Named right"), rows)
