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
from models.training.missed import with_missed_movements
from models.training.mixing import Donor
from models.training.shapes import average_face, class_weights, resting
from models.training.turning import Turner

FACES, EMPTIES = 116, 12  # in each batch

# The few London photos are the only ones that show what a chin and neck look like.
_SHARES = {"ferplus": 0.45, "portraits": 0.28, "london": 0.06, "turned": 0.12, "nodded": 0.09}
_SHARP_TURNED = {"ferplus": 1, "portraits": 6, "london": 30}  # chances of being turned
_TURNED_HEADS, _NODDED_HEADS = 16_000, 10_000
_NOD = 30  # degrees either way
_LARGEST_CROP = 128  # pixels; a larger face would alias on its way down to the network's size
_TEACHER_YAW = 45  # degrees; past this the teacher reports too little
_BALANCE_FROM, _MOST_BALANCE = 20, 3.0
_MOST_FOR_LIPS = 5.0
_FOR_POSED = 2.5
_MIXED_TURN = 22  # degrees; only faces within it are mixed with others
_GRAFTS, _MORPHS = 0.4, 0.35  # shares of those faces
_OFFERED = 12  # faces, of which the most alike is morphed with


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
    votes: Array  # (faces, 3, 7): for the upper half, the lower half and the whole


def _prepared(sample: sources.Sample, label: Array) -> Face:
    picture, source = sample.picture, sample.name.split("/")[0]
    if picture.ndim == 3:
        picture = cast(Picture, cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY))
    side = round(len(picture) * _LARGEST_CROP / Crop.around(label[:POINT_COUNT]).side)
    if side < len(picture):
        label = (label + 0.5) * np.float32(side / len(picture)) - 0.5
        picture = cast(Picture, cv2.resize(picture, (side, side), interpolation=cv2.INTER_AREA))
    # The sharp sets are all neutral or happy; with their labels, sharp would come to mean that.
    return Face(source, picture, label, sample.taught * (source == "ferplus"))


def _amounts(movement: Movement, shapes: Array) -> Array:
    return np.array([measure(shape[:, :2])[MOVEMENTS.index(movement)] for shape in shapes])


def _lip_rarity(shapes: Array) -> Array:
    """Full lips are rare in the data, and would be marked too thin."""
    thinness = _amounts(Movement.LIPS_PRESSED, shapes)
    unusual = (thinness - thinness.mean()) ** 2 / thinness.var()
    return np.clip(unusual, 1, _MOST_FOR_LIPS)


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
        rarity *= [(_FOR_POSED if sample.posed else 1) / sample.copies for sample in samples]
        self._gaps = _amounts(Movement.LIPS_APART, heads.apply(points))
        self.faces = [
            face._replace(label=with_missed_movements(face.label, face.votes, self.template))
            for face in self.faces
        ]
        frontal, turner = np.hypot(yaws, pitches) < _MIXED_TURN, Turner(labels[::10], self.template)
        made = self._turned(turner, yaws) + self._nodded(turner, rarity * frontal * votes.any(1))
        self.faces += made
        self._frontal = np.pad(frontal, (0, len(made)))
        self._chances = np.concatenate([rarity * turn, np.ones(len(made))])
        self._sources = np.array([face.source for face in self.faces])
        for source, share in _SHARES.items():
            chosen = self._sources == source
            self._chances[chosen] *= share / self._chances[chosen].sum()
        donors = self._chances * (self._frontal & (self._sources == "ferplus"))
        self._donor_chances = donors / donors.sum()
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

    def _nodded(self, turn: Turner, chances: Array) -> list[Face]:
        """These keep their votes. In photos a lowered head mostly goes with sadness or anger."""
        rng, made = np.random.default_rng(1), []
        chosen = rng.choice(len(chances), _NODDED_HEADS, p=chances / chances.sum())
        for index in sources.progress(chosen, "Nodding heads"):
            _, picture, label, votes = self.faces[index]
            behind = room.backdrop(self.scenes, _LARGEST_CROP, rng)
            angles = rng.normal(0, _NOD / 3), _NOD * (rng.beta(0.6, 0.6) * 2 - 1)
            made.append(Face("nodded", *turn(picture, label, *angles, behind), votes))
        return made

    def _mix(self, index: int, offered: Sequence[int], rng: room.Rng) -> tuple[Donor | None, Array]:
        """What is mixed into this face, and the votes for its two halves and for the whole."""
        own, odds = self.faces[index].votes, rng.random() if self._frontal[index] else 1
        if odds < _GRAFTS:
            giver, upper = self.faces[offered[0]], odds < _GRAFTS / 2
            halves = (giver.votes, own) if upper else (own, giver.votes)
            donor = Donor(giver.picture, giver.label[:POINT_COUNT], upper, not upper)
            return donor, np.stack([*halves, own * 0])
        if odds < _GRAFTS + _MORPHS and own.any():
            # Teeth smear unless both mouths are open alike.
            unlike = abs(self._gaps[offered] - self._gaps[index])
            unlike -= [self.faces[other].votes @ own for other in offered]
            giver, share = self.faces[offered[unlike.argmin()]], rng.uniform(0.25, 0.6)
            donor = Donor(giver.picture, giver.label[:POINT_COUNT], share, share)
            return donor, np.stack([own + (giver.votes - own) * share] * 3)
        return None, np.stack([own] * 3)

    def __getitem__(self, number: int) -> Batch:
        rng = np.random.default_rng(number)
        chosen = rng.choice(len(self.faces), FACES, p=self._chances)
        faces = [self.faces[index] for index in chosen]
        shown = [(face.picture, face.label[:POINT_COUNT], self.scenes, rng) for face in faces]
        offered = rng.choice(len(self.faces), (FACES, _OFFERED), p=self._donor_chances)
        pairs = zip(chosen.tolist(), offered.tolist(), strict=True)
        mixes = (self._mix(index, others, rng) for index, others in pairs)
        donors, votes = zip(*mixes, strict=True)
        views = [face_view(*given, donor) for given, donor in zip(shown, donors, strict=True)]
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
            np.stack(votes) * np.array([view.unchanged for view in views])[:, None, None],
        )
