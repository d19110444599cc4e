"""The 68 Multi-PIE landmarks by name, and the pattern lines that join them.

Left and right are as seen in the picture. Coordinates have x to the right and y down.
"""

from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]

POINT_COUNT = 68

JAW = tuple(range(17))  # left ear, round the chin, to right ear
LEFT_BROW = (17, 18, 19, 20, 21)  # outer end to inner end
RIGHT_BROW = (22, 23, 24, 25, 26)  # inner end to outer end
NOSE_BRIDGE = (27, 28, 29, 30)  # top to tip
NOSE_BASE = (31, 32, 33, 34, 35)
LEFT_EYE = (36, 37, 38, 39, 40, 41)  # each eye and lip runs clockwise from its left corner
RIGHT_EYE = (42, 43, 44, 45, 46, 47)
OUTER_LIPS = tuple(range(48, 60))
INNER_LIPS = tuple(range(60, 68))

CHIN = (7, 8, 9)
INNER_BROWS = (21, 22)
OUTER_BROWS = (18, 25)
INNER_EYE_CORNERS = (39, 42)
OUTER_EYE_CORNERS = (36, 45)
UPPER_LIDS = (37, 38, 43, 44)
LOWER_LIDS = (40, 41, 46, 47)
NOSE_WINGS = (31, 35)
LIP_CORNERS = (48, 54)
UPPER_LIP_TOP = (50, 51, 52)
UPPER_LIP_BOTTOM = (61, 62, 63)
LOWER_LIP_TOP = (65, 66, 67)
LOWER_LIP_BOTTOM = (56, 57, 58)

# Points that expressions hardly move: they give the head's position and turn.
RIGID = (0, 1, 2, 14, 15, 16, 27, 28, 29, 30, 33, 36, 39, 42, 45)

# True for the points above the tip of the nose.
UPPER_HALF = np.isin(
    range(POINT_COUNT), (0, 1, 15, 16, *LEFT_BROW, *RIGHT_BROW, 27, 28, 29, *LEFT_EYE, *RIGHT_EYE)
)

# MIRRORED[i] is the point that takes the place of i when the picture is flipped.
MIRRORED = (
    *range(16, -1, -1), *range(26, 16, -1), 27, 28, 29, 30, *range(35, 30, -1),
    45, 44, 43, 42, 47, 46, 39, 38, 37, 36, 41, 40,
    *range(54, 47, -1), *range(59, 54, -1), *range(64, 59, -1), 67, 66, 65,
)  # fmt: skip


class Region(StrEnum):
    """A part of the face that a lesson can point at."""

    BROWS = "brows"
    EYES = "eyes"
    NOSE = "nose"
    MOUTH = "mouth"


class Line(NamedTuple):
    """One smooth, open stroke of the pattern."""

    region: Region
    points: tuple[int, ...]


PATTERN = (
    Line(Region.BROWS, LEFT_BROW),
    Line(Region.BROWS, RIGHT_BROW),
    Line(Region.EYES, (36, 37, 38, 39)),
    Line(Region.EYES, (39, 40, 41, 36)),
    Line(Region.EYES, (42, 43, 44, 45)),
    Line(Region.EYES, (45, 46, 47, 42)),
    Line(Region.NOSE, NOSE_BRIDGE),
    Line(Region.NOSE, NOSE_BASE),
    Line(Region.MOUTH, (48, 61, 62, 63, 54)),
    Line(Region.MOUTH, (54, 65, 66, 67, 48)),
)
