"""Which faces the landmark network is shown, and how often."""

from collections.abc import Sequence
from typing import NamedTuple, cast

import cv2
import numpy as np

from models.cutting import Picture
from models.geometry import Crop, fit_head
from models.measure import MOVEMENTS, measure
from models.mesh import grey_levels
from models.movements import Movement
from models.points import POINT_COUNT, Array
from models.training import room, sources
from models.training.augment import empty_view, face_view
from models.training.shapes import average_face, class_weights, resting
from models.training.turning import Turner

FACES, EMPTIES = 116, 12  # in each batch

# The few London photos are the only ones that show what a chin and neck look like.
_SHARES = {"ferplus": 0.49, "portraits": 0.31, "london": 0.06, "turned": 0.14}
_SHARP_TURNED = {"ferplus": 1, "portraits": 6, "london": 30}  # chances of being turned
_TURNED_HEADS = 16_000
_LARGEST_CROP = 128  # pixels; a larger face would alias on its way down to the network's size
_TEACHER_YAW = 45  # degrees; past this the teacher reports too little
_BALANCE_FROM, _MOST_BALANCE = 20, 3.0
_MOST_FOR_LIPS = 5.0


class Face(NamedTuple):
    source: str
    picture: Picture
    label: Array  # the 68 points, and for a photo the teacher's vertices after them
    votes: Array


class Batch(NamedTuple):
    views: Array  # of the faces, and then of the empties; the rest is for the faces alone
    points: Array
    weights: Array
    pose: Array  # yaw and pitch
    pose_known: Array
    votes: Array


def _prepared(sample: sources.Sample, label: Array) -> Face:
    picture, source = sample.picture, sample.name.split("/")[0]
    if picture.ndim == 3:
        picture = cast(Picture, cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY))
    side = round(len(picture) * _LARGEST_CROP / Crop.around(label[:POINT_COUNT]).side)
    if side < len(picture):
        label = cast(Array, (label + 0.5) * np.float32(side / len(picture)) - 0.5)
        picture = cast(Picture, cv2.resize(picture, (side, side), interpolation=cv2.INTER_AREA))
    # The sharp sets are all neutral or happy; with their labels, sharp would come to mean that.
    return Face(source, picture, label, sample.votes * (source == "ferplus"))


def _lip_rarity(shapes: Array) -> Array:
    """Full lips are rare in the data, and would be marked too thin."""
    pressed = MOVEMENTS.index(Movement.LIPS_PRESSED)
    thinness = np.array([measure(shape[:, :2])[pressed] for shape in shapes])
    unusual = (thinness - thinness.mean()) ** 2 / thinness.var()
    return cast(Array, np.clip(unusual, 1, _MOST_FOR_LIPS))


class Batches:
    """Batch n is always the same, so that a run can be taken up where it stopped."""

    def __init__(self, samples: Sequence[sources.Sample], labels: Array) -> None:
        self.scenes = sources.scenes()
        self.faces = [_prepared(*pair) for pair in zip(samples, labels, strict=True)]
        votes = np.stack([face.votes for face in self.faces])
        points = labels[:, :POINT_COUNT]
        self.template = average_face(points[resting(votes)])
        heads = fit_head(points, self.template)
        yaws, pitches = heads.angles.T
        # Rare expressions, rare lips and turned heads are drawn more often.
        rarity = np.maximum(votes @ np.sqrt(class_weights(votes)), 0.3)
        rarity *= _lip_rarity(heads.apply(points))
        turn = np.clip(np.hypot(yaws, pitches) / _BALANCE_FROM, 1, _MOST_BALANCE)
        self.faces += self._turned(Turner(labels[::10], self.template), yaws)
        self._chances = np.concatenate([rarity * turn, np.ones(_TURNED_HEADS)])
        self._sources = np.array([face.source for face in self.faces])
        for source, share in _SHARES.items():
            chosen = self._sources == source
            self._chances[chosen] *= share / self._chances[chosen].sum()
        votes = votes * self._chances[: len(votes), None]
        self.balance = np.sqrt(class_weights(votes)).astype(np.float32)

    def _turned(self, turn: Turner, yaws: Array) -> list[Face]:
        rng, made = np.random.default_rng(0), []
        # A face that is turned already shows the cheek and ear that a profile needs.
        chances = np.array([_SHARP_TURNED[face.source] for face in self.faces]) * (8 + abs(yaws))
        chosen = rng.choice(len(chances), _TURNED_HEADS, p=chances / chances.sum())
        for index in sources.progress(chosen, "Turning heads"):
            _, picture, label, votes = self.faces[index]
            yaw, pitch = rng.uniform(max(30, abs(yaws[index])), 95), rng.normal(0, 10)
            if rng.random() < 0.2:
                yaw, pitch = abs(yaws[index]) + rng.uniform(0, 20), rng.uniform(-40, 40)
            behind = room.backdrop(self.scenes, _LARGEST_CROP, rng)
            turned = turn(picture, label, np.copysign(yaw, yaws[index]), pitch, behind)
            made.append(Face("turned", *turned, votes * 0))
        return made

    def __getitem__(self, number: int) -> Batch:
        rng = np.random.default_rng(number)
        chosen = rng.choice(len(self.faces), FACES, p=self._chances)
        faces = [self.faces[index] for index in chosen]
        shown = [(face.picture, face.label[:POINT_COUNT], self.scenes, rng) for face in faces]
        views = [face_view(*arguments) for arguments in shown]
        pictures = [view.picture for view in views] + [empty_view(*a) for a in shown[:EMPTIES]]
        points = np.stack([view.points for view in views])
        pose = fit_head(points, self.template).angles
        known = (self._sources[chosen] == "turned") | (abs(pose[:, 0]) < _TEACHER_YAW)
        return Batch(
            np.stack([cv2.LUT(picture, grey_levels(picture)) for picture in pictures]),
            points,
            np.stack([view.weights for view in views]),
            pose,
            known.astype(np.float32),
            np.stack([f.votes * view.unchanged for f, view in zip(faces, views, strict=True)]),
        )
