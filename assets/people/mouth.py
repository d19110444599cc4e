"""What parted lips show: the upper teeth stay with the skull, and the rest goes with the jaw."""

import numpy as np

from assets.people import marks as m
from assets.people.pixels import X, Y, inside, over, pulled, ramp, under
from assets.people.smiles import TEETH_AT
from models.movements import Movement, Pose
from models.points import Array

_THROAT, _TONGUE = np.float32([28, 28, 46]), np.float32([78, 76, 112])
_BITE = 0.045  # eye spans from where the lips meet down to the upper teeth's edge
_ARCH = 0.0016  # how fast the row of teeth curves away


def with_mouth(skin: Array, teeth: Array, rest: Array, posed: Array, pose: Pose) -> Array:
    upper, lower = (m.through(posed[list(lip)], 60) for lip in (m.MOUTH_TOP, m.MOUTH_BOTTOM))
    gap = (lower - upper)[30, 1] - (rest[m.MOUTH_BOTTOM[3], 1] - rest[m.MOUTH_TOP[3], 1])
    if gap < 1:
        return skin
    x, seam = rest[m.MOUTH_TOP[3]]
    drop, smile = pose.get(Movement.JAW_DROP, 0), pose.get(Movement.LIP_CORNERS_UP, 0)
    sneer, bared = pose.get(Movement.NOSE_WRINKLE, 0), pose.get(Movement.LIPS_STRETCHED, 0)
    bite = seam + m.SPAN * (_BITE - 0.02 * drop - 0.05 * sneer - 0.008 * bared)
    aside = np.abs(X - x) / (np.ptp(upper[:, 0]) / 2)

    floor = lower[30, 1]
    tongue = ramp(np.hypot(aside / 0.75, (Y - floor) / (gap * 0.45 + 1)), 1.1, 0.3)
    mouth = over(np.zeros_like(skin) + _THROAT, _TONGUE, tongue * min(1, drop * 1.5))

    def row(edge: float, way: float, width: float, arch: float) -> tuple[Array, Array]:
        past, across = (Y - edge) * way + arch * (X - x) ** 2, (X - x) / width
        sources = np.dstack([across + TEETH_AT[0], past - _ARCH * across**2 + TEETH_AT[1]])
        return pulled(teeth, sources.astype(np.float32)), ramp(past, 2, -0.5)

    # Stretched lips bare the lower teeth. In an open mouth only their tips show.
    picture, mask = row(floor - 5 * bared - 3 * drop, -1, 0.85, _ARCH * (bared * 0.4 - drop * 2))
    mouth = over(mouth, picture * (0.55 + 0.15 * bared), mask * min(1, 2 * (bared + drop + sneer)))
    picture, mask = row(bite, 1, 1, _ARCH * (smile - 1.2 * sneer - 0.8 * bared + 0.6 * drop))
    mouth = over(mouth, picture * (0.92 + 0.12 * smile), mask)
    shade = (1 - 0.5 * ramp(under(upper), 4.5, -0.5)) * ramp(aside, 1.25, 0.25 + 0.3 * smile)
    opening = inside(np.concatenate([upper, lower[::-1]]), 0.9)
    # Toward the corners the lips stay together, and their wet inside shows, not a black point.
    opening *= ramp(aside, 1, 0.8)
    return over(skin, over(np.zeros_like(skin) + _THROAT, mouth, shade), opening)
