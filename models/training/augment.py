"""One network input from one training face, different every time."""

import math
from collections.abc import Sequence
from typing import NamedTuple, cast

import cv2
import numpy as np

from models.cutting import Picture
from models.geometry import Crop, mirrored
from models.mesh import SIZE
from models.points import Array
from models.training import props, room
from models.training.mixing import Donor, mixed
from models.training.room import Rng

_PIXELS = np.arange(SIZE, dtype=np.float32)
_GRID = np.stack(np.meshgrid(_PIXELS, _PIXELS))
_MOVING = np.array(
    [17, 19, 21, 21, 22, 22, 24, 26, 31, 35, 48, 48, 51, 51, 54, 54, 57, 57, 8, 3, 13]
)
_FLIP = np.array([-1, 1, 1], np.float32)
_UNSEEN_WEIGHT = 0.07  # of a point past the photo's edge, where the teacher guesses a short chin


class View(NamedTuple):
    picture: Picture
    points: Array  # in pixels of the view
    weights: Array  # how far each point can be trusted
    unchanged: bool  # it still shows the expression that it was labelled with


def _trust(picture: Picture, points: Array) -> Array:
    seen = ((points[:, :2] >= 0) & (points[:, :2] < len(picture))).all(axis=1)
    return np.where(seen, np.float32(1), np.float32(_UNSEEN_WEIGHT))


def _cut(
    picture: Picture, points: Array, crop: Crop, scenes: Sequence[Picture], rng: Rng
) -> tuple[Picture, Array]:
    """The crop, a little stretched and perhaps mirrored, so that no face is learnt by heart."""
    stretch, shear = rng.normal(0, (0.035, 0.02)).tolist()
    flip = rng.random() < 0.5
    bend = np.array([[(1 + stretch) * (-1 if flip else 1), shear], [0, 1 - stretch]], np.float32)
    linear = crop.matrix(SIZE)[:, :2] @ bend
    matrix = np.column_stack([linear, (crop.x, crop.y) - linear.sum(axis=1) * SIZE / 2])
    flags, size = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, (SIZE, SIZE)
    # Most photos end close to the face, so what lies past their edge must mean nothing.
    if (border := rng.random()) < 0.4:
        around = room.backdrop(scenes, SIZE, rng)
        view = cv2.warpAffine(picture, matrix, size, around, flags, cv2.BORDER_TRANSPARENT)
    else:
        view = cv2.warpAffine(picture, matrix, size, None, flags, cv2.BORDER_REPLICATE)
    if border > 0.95:  # the edge of the camera's picture
        line = int(rng.integers(SIZE * 3 // 4, SIZE))
        turned = np.rot90(view, int(rng.integers(4)))
        turned[line:] = turned[line - 1]
    back = cv2.invertAffineTransform(matrix).astype(np.float32)
    target = points * np.float32(SIZE / crop.side)
    target[:, :2] = points[:, :2] @ back[:, :2].T + back[:, 2]
    target[:, 2] -= target[:, 2].mean()
    return cast(Picture, view), mirrored(target) * _FLIP if flip else target


def _pulled(view: Picture, points: Array, rng: Rng) -> tuple[Picture, Array]:
    """Drags a few features about, so that each point must follow its own and not the usual face."""
    centres = points[rng.choice(_MOVING, 5), :2]
    reach = rng.uniform(4.5, 9, (5, 1)).astype(np.float32)
    pull = rng.normal(0, (0.16, 0.24), (5, 2)).clip(-0.45, 0.45).astype(np.float32) * reach

    def falloff(positions: Array, axis: int) -> Array:
        return np.exp(-0.5 * ((positions - centres[:, axis, None]) / reach) ** 2)

    columns, rows = falloff(_PIXELS, 0), falloff(_PIXELS, 1)
    across, down = _GRID - (rows.T * pull.T[:, None]) @ columns
    moved = points.copy()
    for _ in range(4):
        shift = (falloff(moved[:, 0], 0) * falloff(moved[:, 1], 1)).T @ pull
        moved[:, :2] = points[:, :2] + shift
    made = cv2.remap(view, across, down, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    return cast(Picture, made), moved


def face_view(
    picture: Picture, points: Array, scenes: Sequence[Picture], rng: Rng, donor: Donor | None = None
) -> View:
    odds = rng.random(7).tolist()
    exact = Crop.around(points)
    # Mostly the last frame's crop; sometimes a detector's, or one after a quick movement.
    slip = rng.normal(0, (0.022, 0.022, 0.04, 0.05)) * (3.5 if odds[0] < 0.2 else 1)
    right, down, grow, turn = slip.clip(-0.4, 0.4).tolist()
    view, target = _cut(
        picture, points, exact.moved(right, down, math.exp(grow), turn), scenes, rng
    )
    weights = _trust(picture, points)
    if donor:
        view, target = mixed(view, target, donor)
        weights += (_trust(donor.picture, donor.points) - weights) * donor.shares
    if pulled := odds[1] < 0.2:
        view, target = _pulled(view, target, rng)
    if odds[2] < 0.1:
        view = props.with_glasses(view, target, rng)
    if covered := odds[3] < 0.08:
        view = props.with_hand(view, rng, rng.uniform(0.15, 0.5))
    # Only the small faces show all seven expressions, so sharpness must not tell the sets apart.
    if exact.side > SIZE * 0.9:
        view = room.shrunk(view, rng.uniform(0.4, 0.9)) if odds[4] < 0.45 else view
    elif odds[4] < 0.6:
        soft, gain = cv2.GaussianBlur(view, (0, 0), 1.0), 2.5 * odds[5]
        view = cast(Picture, cv2.addWeighted(view, 1 + gain, soft, -gain, 0))
    return View(room.filmed(view, target, rng), target, weights, not (pulled or covered))


def empty_view(picture: Picture, points: Array, scenes: Sequence[Picture], rng: Rng) -> Picture:
    """A view with no usable face: a room, a face under a hand, or a crop that has slid off one."""
    crop, kind, angle = Crop.around(points), rng.random(), rng.uniform(0, math.tau)
    if kind < 0.2:
        slip = rng.uniform(0.55, 0.9)
        crop = crop.moved(slip * math.cos(angle), slip * math.sin(angle), rng.uniform(0.5, 1))
    elif kind < 0.3:
        crop = crop.moved(rng.normal(0, 0.2), rng.normal(0, 0.2), rng.uniform(0.2, 0.42), angle)
    elif kind < 0.36:
        crop = crop.moved(turn=rng.uniform(1.9, math.tau - 1.9))
    view, target = _cut(picture, points, crop, scenes, rng)
    if kind >= 0.42:
        thing = room.backdrop(scenes, SIZE, rng)
        # Some keep the head's outline, or a round thing on a neck would pass for a face.
        inside = room.head_mask(target, view.shape, rng.uniform(0.9, 1.2), 5)
        view = (
            thing
            if kind < 0.85
            else cast(Picture, cv2.blendLinear(thing, view, inside, 1 - inside))
        )
        turn = cv2.getRotationMatrix2D((SIZE / 2, SIZE / 2), rng.normal(0, 20), 1)
        view = cast(
            Picture, cv2.warpAffine(view, turn, view.shape, borderMode=cv2.BORDER_REPLICATE)
        )
    elif kind >= 0.36:
        view = props.with_hand(view, rng, rng.uniform(0.9, 1))
    return room.filmed(view, target, rng)
