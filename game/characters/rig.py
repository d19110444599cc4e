"""The rig: where a pose puts the face's landmarks.

The portrait is a square of 1000 units, with x = 0 on its centre line and y = 0 at its top.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from engine.box import Box
from engine.colour import Point
from models.movements import Movement, Pose

FRAME = Box(-500, 0, 1000, 1000)
EYE_CENTRE = (130.0, 482.0)

_M = Movement
_Row = tuple[Point, ...]
_O = (0, 0)


@dataclass(frozen=True)
class _Part:
    """The right half of a feature at rest, from the centre outward, and what moves it how far."""

    rest: _Row
    moves: Mapping[Movement, _Row]

    def posed(self, amounts: Pose) -> list[Point]:
        points = list(self.rest)
        for movement, steps in self.moves.items():
            if amount := amounts[movement]:
                points = [
                    (x + dx * amount, y + dy * amount)
                    for (x, y), (dx, dy) in zip(points, steps, strict=True)
                ]
        return points


# fmt: off
_BROW = _Part(((66, 383), (103, 373), (141, 371), (179, 378), (213, 394)), {
    _M.INNER_BROW_UP:  ((0, -60), (0, -35), (0, -10), (0, 3), (0, 4)),
    _M.OUTER_BROW_UP:  ((6, -5), (1, -32), (1, -56), (3, -59), (5, -46)),
    _M.BROWS_TOGETHER: ((-23, -2), (-20, 10), (-14, 12), (-8, 7), (-3, -2)),
    _M.BROWS_DOWN:     ((-2, 70), (0, 50), (0, 28), (0, 7), (0, -16)),
    _M.NOSE_WRINKLE:   ((-16, 42), (-11, 52), (-7, 48), (-4, 37), (-2, 27)),
    _M.CHEEKS_UP:      ((2, -14), (0, -19), (0, -18), (0, -12), (0, -2)),
})
_UPPER_LID = _Part(((62, 497), (95, 447), (167, 445), (206, 492)), {
    _M.EYES_WIDE:      ((0, -4), (0, -30), (1, -29), (0, -2)),
    _M.INNER_BROW_UP:  (_O, (0, -2), (-2, 14), (0, 6)),
    _M.OUTER_BROW_UP:  (_O, _O, (2, -15), (0, -6)),
    _M.BROWS_DOWN:     (_O, (8, 33), (0, 15), (0, -8)),
    _M.LIDS_TIGHT:     (_O, (0, 8), (0, 8), _O),
    _M.CHEEKS_UP:      ((3, 10), (1, -1), (0, 1), (-1, 15)),
    _M.NOSE_WRINKLE:   ((0, -5), (3, 22), (0, 21), _O),
})
_LOWER_LID = _Part(((98, 524), (169, 523)), {
    _M.EYES_WIDE:      ((-2, 11), (2, 11)),
    _M.LIDS_TIGHT:     ((0, -22), (0, -21)),
    _M.BROWS_DOWN:     ((0, -12), (0, -13)),
    _M.CHEEKS_UP:      ((6, -21), (-4, -21)),
    _M.NOSE_WRINKLE:   ((0, -29), (0, -26)),
})
_NOSE_BRIDGE = _Part(((0, 474), (0, 512), (0, 550), (0, 588)), {
    _M.NOSE_WRINKLE:   (_O, (0, -5), (0, -11), (0, -18)),
})
_NOSE_BASE = _Part(((0, 624), (23, 617), (45, 610)), {
    _M.NOSE_WRINKLE:   ((0, -21), (3, -25), (9, -33)),
    _M.NOSTRILS_WIDE:  (_O, (7, -2), (14, -5)),
    _M.UPPER_LIP_UP:   ((0, -3), (1, -4), (2, -5)),
    _M.LIP_CORNERS_UP: ((0, -2), (2, -3), (5, -5)),
})
# The inner edge of each lip; the upper one ends at the lip corner.
_UPPER_LIP = _Part(((0, 708), (42, 707), (78, 704)), {
    _M.LIP_CORNERS_UP:   ((0, -10), (30, -18), (48, -42)),
    _M.LIP_CORNERS_DOWN: ((0, -4), (8, 6), (6, 42)),
    _M.UPPER_LIP_UP:     ((0, -36), (11, -35), (14, 14)),
    _M.NOSE_WRINKLE:     ((0, -12), (0, -12), (0, -2)),
    _M.CHIN_UP:          ((0, -12), (0, -9), _O),
    _M.LIPS_STRETCHED:   ((0, -12), (38, -4), (52, 46)),
    _M.LIPS_PRESSED:     ((0, 0), (-1, 5), (-2, 20)),
    _M.LIPS_APART:       ((0, -9), (0, -8), _O),
    _M.JAW_DROP:         ((0, -14), (-1, 4), (-17, 47)),
})
_LOWER_LIP = _Part(((0, 708), (42, 707)), {
    _M.LIP_CORNERS_UP:   ((0, 8), (34, -7)),
    _M.LIP_CORNERS_DOWN: ((0, -4), (8, 6)),
    _M.UPPER_LIP_UP:     ((0, -14), (12, -9)),
    _M.CHIN_UP:          ((0, -12), (0, -9)),
    _M.LIPS_STRETCHED:   ((0, 14), (44, 25)),
    _M.LIPS_PRESSED:     ((0, 0), (-1, 5)),
    _M.LIPS_APART:       ((0, 26), (2, 22)),
    _M.JAW_DROP:         ((0, 86), (-2, 72)),
})
_JAW = _Part(
    ((0, 854), (68, 846), (131, 822), (186, 785), (228, 735), (256, 675), (270, 609), (276, 540),
     (277, 470)), {
    _M.JAW_DROP:  ((0, 48), (0, 47), (-2, 43), (-4, 36), (-5, 26), (-4, 15), (-2, 6), _O, _O),
    _M.CHIN_UP:   ((0, -10), (0, -8), (0, -3), _O, _O, _O, _O, _O, _O),
    _M.CHEEKS_UP: ((0, 6), (0, 5), (1, 3), (3, 1), (6, 0), (8, -2), (6, -2), (2, 0), _O),
})
# fmt: on

_BROW_CLEARANCE = 19
_LIP_CURL = 0.1
_DEEPEST_DROOP = 56
_WIDEST_CORNER = 140
_NARROWEST_EYE = (480, 496)  # the lowest upper lid and the highest lower lid
_HIGHEST_LIP = 36  # below the nose
_LOWEST_LIP = 62  # above the chin


@dataclass(frozen=True)
class Face:
    """A posed face. Brow and lids are the right ones, inner end first; the rest run left to right.

    `amounts` holds every movement, kept between 0 and 1.
    """

    amounts: Pose
    jaw: list[Point]
    brow: list[Point]
    upper_lid: list[Point]
    lower_lid: list[Point]
    lid_fold: list[Point]  # where the upper lid lies when the eye is open
    nose_bridge: list[Point]
    nose_base: list[Point]
    upper_lip_top: list[Point]
    mouth_top: list[Point]
    mouth_bottom: list[Point]
    lower_lip_bottom: list[Point]

    def landmarks(self) -> list[Point]:
        """The 68 Multi-PIE points."""
        upper, lower = self.upper_lid, self.lower_lid[1:3]
        (left_x, left_y), *top, (right_x, right_y) = self.mouth_top
        return [
            *self.jaw, *_mirrored(self.brow), *self.brow, *self.nose_bridge, *self.nose_base,
            *_mirrored(upper), *_mirrored(lower[::-1]), *upper, *lower[::-1],
            *self.upper_lip_top, *self.lower_lip_bottom[-2:0:-1],
            (left_x + 2, left_y), *top, (right_x - 2, right_y), *self.mouth_bottom[3:0:-1],
        ]  # fmt: skip


def landmarks(pose: Pose) -> list[Point]:
    """The 68 Multi-PIE points of a pose, in the portrait's units."""
    return posed(pose).landmarks()


def posed(pose: Pose) -> Face:
    amounts = {movement: min(1.0, max(0.0, pose.get(movement, 0.0))) for movement in Movement}
    fold, upper_lid, lower_lid = _lids(amounts)
    brow = _BROW.posed(amounts)
    for index, (_, lid) in ((1, fold[1]), (2, fold[2]), (3, fold[2])):
        brow[index] = brow[index][0], min(brow[index][1], lid - _BROW_CLEARANCE)
    jaw = _JAW.posed(amounts)
    nose = _NOSE_BASE.posed(amounts)
    top, bottom = _mouth(amounts, nose=nose[0][1], chin=jaw[0][1])
    upper_lip, lower_lip = _lips(amounts, top, bottom)
    # A raised upper lip curls a little higher on one side, as it does on most faces.
    curl = _LIP_CURL * amounts[_M.UPPER_LIP_UP]
    mouth = [
        [(x, y - x * curl) for x, y in _whole(half)] for half in (upper_lip, top, bottom, lower_lip)
    ]
    return Face(
        amounts, _whole(jaw), brow, upper_lid, lower_lid, fold,
        _NOSE_BRIDGE.posed(amounts), _whole(nose), *mouth,
    )  # fmt: skip


def _lids(amounts: Pose) -> tuple[list[Point], list[Point], list[Point]]:
    """The upper lid as if open, the upper lid, and the lower lid."""
    fold = _UPPER_LID.posed(amounts)
    upper, lower = fold[:], [fold[0], *_LOWER_LID.posed(amounts), fold[3]]
    closed = amounts[_M.EYES_CLOSED]
    for index in (1, 2):
        # However many movements narrow an eye, only closing it shuts it.
        fold[index] = fold[index][0], min(fold[index][1], _NARROWEST_EYE[0])
        x, y = lower[index][0], max(lower[index][1], _NARROWEST_EYE[1])
        shut = x, y - (y - fold[index][1]) * 0.14
        upper[index] = _towards(fold[index], shut, closed)
        lower[index] = _towards((x, y), shut, closed)
    return fold, upper, lower


def _mouth(amounts: Pose, nose: float, chin: float) -> tuple[list[Point], list[Point]]:
    top, bottom = _UPPER_LIP.posed(amounts), _LOWER_LIP.posed(amounts)
    top = [(x, max(y, nose + _HIGHEST_LIP)) for x, y in top]
    # Parted lips open much further in a smile.
    grin = amounts[_M.LIP_CORNERS_UP] * min(1.0, amounts[_M.LIPS_APART] * 1.5)
    grin *= 1 - amounts[_M.JAW_DROP]
    shut = amounts[_M.LIPS_PRESSED] * (1 - amounts[_M.JAW_DROP] / 2)
    for index, drop in enumerate((42, 33)):
        x, y = bottom[index]
        y = max(top[index][1], min(y + drop * grin, chin - _LOWEST_LIP))
        # Lips that meet must follow one curve.
        bottom[index] = _towards(top[index], (x, y), min(1.0, (y - top[index][1]) / 12))
        top[index], bottom[index] = (
            _towards(top[index], bottom[index], shut / 2),
            _towards(bottom[index], top[index], shut / 2),
        )
    # Movements that each lower or widen the lip corners must not add up to take them off the face.
    excess = max(0.0, top[2][1] - (top[0][1] + bottom[0][1]) / 2 - _DEEPEST_DROOP)
    for lip, index, share in ((top, 2, 1.0), (top, 1, 0.3), (bottom, 1, 0.3)):
        lip[index] = lip[index][0], lip[index][1] - excess * share
    squeeze = min(1.0, _WIDEST_CORNER / top[2][0])
    top = [(x * squeeze, y) for x, y in top]
    return top, [*((x * squeeze, y) for x, y in bottom), top[2]]


def _lips(amounts: Pose, top: list[Point], bottom: list[Point]) -> tuple[list[Point], list[Point]]:
    """The outer edges, laid round the mouth's opening."""
    taut = max(amounts[_M.LIP_CORNERS_UP], amounts[_M.LIPS_STRETCHED], amounts[_M.JAW_DROP])
    fullness = (1 - 0.3 * taut) * (1 - 0.7 * amounts[_M.LIPS_PRESSED])
    upper, lower = 19 * fullness, (28 + 12 * amounts[_M.CHIN_UP]) * fullness
    bow = 0.78 + 0.22 * taut
    return _edge(top, -upper, bow), _edge(bottom, lower, 1)


def _edge(inner: list[Point], thickness: float, dip: float) -> list[Point]:
    """Half a lip's outer edge: the inner one in thirds, pushed outward."""
    centre, (x, y), corner = inner
    # The weights are those of the spline in `shapes.curve`, at a third and two thirds of the way.
    run, rise = corner[0] / 2, (corner[1] - centre[1]) / 2
    near = x * 0.815 - run * 0.148, centre[1] * 0.259 + y * 0.741 - rise * 0.148
    far = x * 0.889 + corner[0] * 0.111 + run * 0.222, y * 0.889 + corner[1] * 0.111 + rise * 0.222
    edge = [(0.0, centre[1] + thickness * dip)]
    for before, point, after, share in ((centre, near, far, 0.97), (near, far, corner, 0.68)):
        dx, dy = after[0] - before[0], after[1] - before[1]
        push = thickness * share / math.hypot(dx, dy)
        edge.append((point[0] - dy * push, point[1] + dx * push))
    return [*edge, corner]


def _towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _mirrored(points: list[Point]) -> list[Point]:
    return [(-x, y) for x, y in reversed(points)]


def _whole(half: list[Point]) -> list[Point]:
    return [*_mirrored(half[1:]), *half]
