"""What real smiles lend to every person: their teeth, and the creases round them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from assets.people import marks as m
from assets.people.pixels import X, Y, blurred, flow, inside, pulled, ramp, spread
from assets.people.sitters import Marked
from engine.vision.opencv import cv2
from models.points import INNER_LIPS, JAW, LEFT_EYE, LIP_CORNERS, OUTER_LIPS, RIGHT_EYE, Array

TEETH_AT = (m.SIDE / 2, m.SIDE / 2)  # the middle of the upper teeth's biting edge
_GAP_GAIN = 1.8
_SMILE_WIDTH = 0.7 * m.SPAN


class Smiles(NamedTuple):
    teeth: Array  # a picture of the upper row and its gum
    shading: Array  # how much lighter the skin is than at rest
    points: Array  # the 68 that `shading` goes with


def _teeth(smile: Marked) -> Array:
    picture, points = smile
    mouth = ramp(inside(points[list(INNER_LIPS)], 1.5), 0.6, 0.95)
    left, right = points[list(LIP_CORNERS)]
    x, top, bottom = round((left[0] + right[0]) / 2), points[62, 1], points[66, 1]
    green = blurred(picture[..., 1], 0.8)[:, x - 14 : x + 14].mean(axis=1)
    start = round(top + (bottom - top) * 0.45)
    edge = start + np.argmin(np.diff(green)[start : round(bottom) + 2])
    zoom = np.linalg.norm(right - left) / _SMILE_WIDTH
    sources = np.dstack([(X - TEETH_AT[0]) * zoom + x, (Y - TEETH_AT[1]) * zoom + edge])
    return pulled(spread(picture, mouth), sources.astype(np.float32))


def smiles_of(resting: Sequence[Marked], smiling: Sequence[Marked]) -> Smiles:
    shape = np.mean([smile.points for smile in smiling], axis=0)

    def light(photo: Marked) -> Array:
        laid = pulled(photo.picture, flow(photo.points, shape, 20))
        return np.log(blurred(laid.mean(axis=2), 1.2).clip(8))

    change = np.mean([light(b) - light(a) for a, b in zip(resting, smiling, strict=True)], axis=0)
    skin = ramp(inside(shape[list(JAW)] - (0, 1), 7), 0.7, 1)
    for part in (OUTER_LIPS, LEFT_EYE, RIGHT_EYE):
        skin *= ramp(inside(shape[list(part)], 3), 0.5, 0.05)
    change -= np.average(change, weights=skin)
    teeth = np.mean([_teeth(smile) for smile in smiling], axis=0)
    # Averaging fades the gaps between the teeth, which run up and down.
    gaps = blurred(teeth, 0.6) - cv2.blur(teeth, (9, 1))
    return Smiles(teeth + gaps * _GAP_GAIN, change * skin, shape)
