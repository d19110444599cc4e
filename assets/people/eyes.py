"""Eyeballs lie behind the lids, and keep their size and shape however those move."""

import numpy as np

from assets.people import marks as m
from assets.people.pixels import X, Y, inside, over, ramp, spread, under
from models.points import Array

_LID_SHADOW = 3.5  # pixels of the resting eye that its upper lid darkens


def _lids(points: Array, side: int) -> tuple[Array, Array]:
    upper, lower = (
        m.through(points[list(lids[side])], 30) for lids in (m.UPPER_LIDS, m.LOWER_LIDS)
    )
    return upper, lower


def _opening(upper: Array, lower: Array, softness: float) -> Array:
    return inside(np.concatenate([upper, lower[::-1]]), softness)


def _eyeball(picture: Array, rest: Array, side: int) -> Array:
    """The whole ball: what the lids hide is made from what they show."""
    upper, lower = _lids(rest, side)
    seen = ramp(_opening(upper, lower, 1), 0.7, 0.98) * ramp(
        under(upper), _LID_SHADOW - 1, _LID_SHADOW + 2
    )
    x, y = rest[m.PUPILS[side]]
    radius, distance = float(np.ptp(rest[list(m.IRISES[side]), 0])) / 2, np.hypot(X - x, Y - y)
    rings = np.arange(radius + 1)
    weights = [seen * (np.abs(distance - ring) < 0.7) * (y <= Y) + 1e-12 for ring in rings]
    colours = np.array([np.average(picture.reshape(-1, 3), 0, w.ravel()) for w in weights])
    iris = np.dstack([np.interp(distance, rings, c) for c in colours.T])
    iris *= (1 - 0.3 * ramp(distance, radius - 3, radius - 1))[..., None]
    light = picture.mean(axis=2)
    white = seen * ramp(distance, radius + 1.5, radius + 3)
    white *= light >= np.median(light[white > 0.5])
    ball = over(spread(picture, white), iris, ramp(distance, radius + 1, radius - 1))
    ball *= (1 - 0.2 * ramp(distance, radius, radius * 2.4))[..., None]  # it curves away
    return over(ball, picture, seen)


def with_eyes(skin: Array, picture: Array, rest: Array, posed: Array) -> Array:
    for side in (0, 1):
        upper, lower = _lids(posed, side)
        raised = (_lids(rest, side)[0] - upper)[:, 1].max()
        # A lid that is not raised uncovers nothing new.
        ball = _eyeball(picture, rest, side) if raised > 0.5 else picture
        shadow = (0.55 if raised > 0.5 else 0.25) * ramp(under(upper), 7, 0)
        skin = over(
            skin, ball * (1 - shadow)[..., None], ramp(_opening(upper, lower, 0.9), 0.35, 0.95)
        )
    return skin
