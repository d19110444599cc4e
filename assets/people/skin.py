"""Moves the skin. The lips are two sheets, so that they can part without stretching."""

import numpy as np

from assets.people import marks as m
from assets.people.pixels import X, flow, pulled, ramp, under
from models.points import Array

_ALONG = 13  # points on each lid and lip


def _anchors(points: Array, lip: tuple[int, ...], other: tuple[int, ...]) -> Array:
    lines = [*m.UPPER_LIDS, *m.LOWER_LIDS, lip]
    left_out = {point for line in (*lines, other) for point in line[1:-1]}
    moving = {point for part in m.PARTS.values() for pair in part for point in pair}
    singles = points[sorted({*moving, *m.STILL} - left_out)]
    return np.concatenate(
        [singles, *(m.through(points[list(line)], _ALONG)[1:-1] for line in lines)]
    )


def stretched(picture: Array, rest: Array, posed: Array) -> Array:
    upper, lower = (
        flow(_anchors(rest, lip, other), _anchors(posed, lip, other), 0.5)
        for lip, other in (
            (m.MOUTH_TOP, m.MOUTH_BOTTOM),
            (m.MOUTH_BOTTOM, m.MOUTH_TOP),
        )
    )
    seam = m.through((posed[list(m.MOUTH_TOP)] + posed[list(m.MOUTH_BOTTOM)]) / 2, 40)
    aside = np.maximum(seam[0, 0] - X, X - seam[-1, 0]).clip(0) + 0.5
    below = ramp(under(seam), -aside, aside)[..., None]
    return pulled(picture, upper + (lower - upper) * below)
