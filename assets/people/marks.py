"""The London Set's 189 points by name. A pair is (picture's left, picture's right)."""

import numpy as np
from scipy.interpolate import CubicSpline

from models.points import Array

SIDE = 640
SPAN = SIDE / 3.3  # pixels between the outer eye corners
EYES = (SIDE / 2, SIDE * 0.5)

COUNT = 189
PUPILS = (0, 1)
IRISES = (tuple(range(2, 10)), tuple(range(10, 18)))
UPPER_LIDS = ((18, 19, 20, 21, 22), (23, 24, 25, 26, 27))  # every line runs left to right
LOWER_LIDS = ((18, 28, 29, 30, 22), (23, 31, 32, 33, 27))
OUTER_CORNERS = (18, 27)
LIP_TOP = (87, 88, 89, 90, 91, 92, 93)
MOUTH_TOP = (87, 94, 95, 96, 97, 98, 93)
MOUTH_BOTTOM = (87, 99, 100, 101, 102, 103, 93)
LIP_BOTTOM = (87, 104, 105, 106, 107, 108, 93)
JAW = (109, 110, 111, *range(125, 134), 114, 113, 112)
HAIRLINE = tuple(range(134, 145))
EARS = (tuple(range(115, 120)), tuple(range(120, 125)))  # each rim from the top down
NECK_SIDES = ((111, 125, 126, 127, 145), (114, 133, 132, 131, 157))  # down the jaw, then the neck
CHIN = 129
ROUGH = tuple(range(146, 157))  # somewhere round the head, and not on its edge
NECK = (145, 157, 183, 184)

# What the movements pull at, each part from the middle of the face outward.
PARTS: dict[str, tuple[tuple[int, int], ...]] = {
    "brow": ((76, 77), (75, 78), (74, 79), (73, 80), (72, 81), (71, 82)),
    "under_brow": ((84, 85), (83, 86)),
    "lid_fold": ((38, 39), (37, 40), (36, 41), (35, 42), (34, 43)),
    "upper_lid": ((22, 23), (21, 24), (20, 25), (19, 26), (18, 27)),
    "lower_lid": ((30, 31), (29, 32), (28, 33)),
    "under_eye": ((46, 47), (45, 48), (44, 49)),
    "cheek": ((166, 169), (165, 168)),
    "nose_side": ((50, 56), (52, 58), (54, 60)),
    "nose_base": ((55, 55), (64, 69), (62, 67), (61, 66)),
    "fold": ((158, 161), (159, 162), (160, 163)),
    "lip_top": ((90, 90), (89, 91), (88, 92)),
    "mouth_top": ((96, 96), (95, 97), (94, 98)),
    "corner": ((87, 93),),
    "mouth_bottom": ((101, 101), (100, 102), (99, 103)),
    "lip_bottom": ((106, 106), (105, 107), (104, 108)),
    "chin": ((175, 175),),
    "jaw": ((129, 129), (128, 130), (127, 131), (126, 132), (125, 133)),
}
STILL = (*range(109, 125), *HAIRLINE)


def through(points: Array, count: int) -> Array:
    """So many points on a smooth line through these."""
    line = CubicSpline(np.linspace(0, 1, len(points)), points, bc_type="natural")
    return np.asarray(line(np.linspace(0, 1, count)), np.float32)


def multi_pie(marks: Array) -> Array:
    """The game's 68 points."""

    def mean(*groups: tuple[int, ...]) -> Array:
        return np.array([marks[list(group)].mean(axis=0) for group in groups])

    def eye(side: int) -> Array:
        upper, lower = (through(marks[list(lids[side])], 4) for lids in (UPPER_LIDS, LOWER_LIDS))
        return np.concatenate([upper, lower[2:0:-1]])

    def lip(line: tuple[int, ...]) -> Array:
        return through(marks[list(line)], 17)[[4, 8, 12]]

    left_brow = mean((71, 72), (73, 83), (74, 84), (75, 76))
    right_brow = mean((77, 78), (79, 85), (80, 86), (81, 82))
    return np.concatenate([
        through(marks[list(JAW)], 17), through(left_brow, 5), through(right_brow, 5),
        through(mean((50, 56), (54, 60, 54, 60, 55)), 4),
        mean((63,), (64, 55), (55,), (69, 55), (68,)), eye(0), eye(1),
        marks[list(LIP_TOP)], marks[list(LIP_BOTTOM[-2:0:-1])],
        marks[[87]], lip(MOUTH_TOP), marks[[93]], lip(MOUTH_BOTTOM)[::-1],
    ])  # fmt: skip
