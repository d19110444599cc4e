"""The rig: where a pose puts the face's landmarks.

The portrait is a square of 1000 units, with x = 0 on its centre line and y = 0 at its top.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.box import Box
from engine.colour import Point
from models.movements import Movement, Pose

FRAME = Box(-500, 0, 1000, 1000)
EYE_CENTRE = (130.0, 484.0)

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
_BROW = _Part(((60, 394), (98, 383), (138, 378), (178, 381), (214, 396)), {
    _M.INNER_BROW_UP:  ((0, -56), (0, -34), (0, -9), (0, 5), (0, 7)),
    _M.OUTER_BROW_UP:  ((4, -4), (2, -36), (2, -64), (3, -70), (4, -56)),
    _M.BROWS_TOGETHER: ((-22, 2), (-19, 8), (-14, 7), (-9, 3), (-5, -2)),
    _M.BROWS_DOWN:     ((0, 58), (0, 48), (0, 31), (0, 11), (0, -12)),
    _M.NOSE_WRINKLE:   ((-12, 36), (-9, 45), (-6, 42), (-4, 35), (-2, 28)),
    _M.LIP_CORNERS_UP: ((0, -6), (0, -12), (0, -14), (0, -11), (0, -4)),
})
_UPPER_LID = _Part(((68, 494), (98, 453), (162, 450), (198, 486)), {
    _M.EYES_WIDE:      (_O, (-4, -33), (5, -32), (1, -2)),
    _M.INNER_BROW_UP:  (_O, (0, -1), (-2, 13), (0, 6)),
    _M.OUTER_BROW_UP:  (_O, _O, (2, -14), (0, -6)),
    _M.BROWS_DOWN:     (_O, (6, 30), (0, 14), (0, -4)),
    _M.LIDS_TIGHT:     (_O, (0, 8), (0, 8), _O),
    _M.CHEEKS_UP:      (_O, (0, 1), (0, 3), (1, 3)),
    _M.NOSE_WRINKLE:   ((0, -4), (2, 19), (0, 20), _O),
})
_LOWER_LID = _Part(((100, 517), (166, 515)), {
    _M.EYES_WIDE:      ((-3, 8), (2, 8)),
    _M.LIDS_TIGHT:     ((0, -20), (0, -19)),
    _M.BROWS_DOWN:     ((0, -11), (0, -11)),
    _M.CHEEKS_UP:      ((0, -21), (0, -22)),
    _M.NOSE_WRINKLE:   ((0, -27), (0, -24)),
})
_NOSE_BRIDGE = _Part(((0, 474), (0, 512), (0, 550), (0, 588)), {
    _M.NOSE_WRINKLE:   (_O, (0, -5), (0, -11), (0, -18)),
})
_NOSE_BASE = _Part(((0, 624), (23, 617), (45, 610)), {
    _M.NOSE_WRINKLE:   ((0, -18), (3, -25), (8, -36)),
    _M.NOSTRILS_WIDE:  (_O, (7, -2), (14, -5)),
    _M.UPPER_LIP_UP:   ((0, -3), (1, -4), (2, -5)),
    _M.LIP_CORNERS_UP: ((0, -2), (2, -3), (5, -5)),
})
# The inner edge of each lip; the upper one ends at the lip corner.
_UPPER_LIP = _Part(((0, 708), (44, 707), (82, 706)), {
    _M.LIP_CORNERS_UP:   ((0, -12), (34, -20), (52, -44)),
    _M.LIP_CORNERS_DOWN: ((0, -4), (8, 6), (6, 42)),
    _M.UPPER_LIP_UP:     ((0, -34), (10, -40), (8, 14)),
    _M.NOSE_WRINKLE:     ((0, -12), (0, -12), (0, -2)),
    _M.CHIN_UP:          ((0, -12), (0, -9), _O),
    _M.LIPS_STRETCHED:   ((0, -6), (40, -1), (52, 42)),
    _M.LIPS_PRESSED:     ((0, 2), (-2, 5), (-6, 16)),
    _M.LIPS_APART:       ((0, -9), (0, -8), _O),
    _M.JAW_DROP:         ((0, -12), (-3, 4), (-24, 44)),
})
_LOWER_LIP = _Part(((0, 708), (44, 707)), {
    _M.LIP_CORNERS_UP:   ((0, 8), (36, -7)),
    _M.LIP_CORNERS_DOWN: ((0, -4), (8, 6)),
    _M.UPPER_LIP_UP:     ((0, -6), (6, -2)),
    _M.CHIN_UP:          ((0, -12), (0, -9)),
    _M.LIPS_STRETCHED:   ((0, 4), (46, 20)),
    _M.LIPS_PRESSED:     ((0, 2), (-2, 5)),
    _M.LIPS_APART:       ((0, 26), (2, 22)),
    _M.JAW_DROP:         ((0, 86), (-4, 74)),
})
_JAW = _Part(
    ((0, 864), (64, 855), (124, 829), (176, 790), (218, 738), (248, 677), (266, 610), (275, 540),
     (277, 470)), {
    _M.JAW_DROP:  ((0, 50), (-2, 49), (-6, 44), (-8, 36), (-8, 26), (-6, 15), (-3, 6), _O, _O),
    _M.CHIN_UP:   ((0, -10), (0, -8), (0, -3), _O, _O, _O, _O, _O, _O),
    _M.CHEEKS_UP: ((0, 6), (0, 5), (1, 3), (3, 1), (6, 0), (8, -2), (6, -2), (2, 0), _O),
})
# fmt: on

_BROW_CLEARANCE = 19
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
        x, y = self.mouth_top[-1]
        return [
            *self.jaw, *_mirrored(self.brow), *self.brow, *self.nose_bridge, *self.nose_base,
            *_mirrored(upper), *_mirrored(lower[::-1]), *upper, *lower[::-1],
            *self.upper_lip_top, *self.lower_lip_bottom[-2:0:-1],
            (2 - x, y), *self.mouth_top[1:4], (x - 2, y), *self.mouth_bottom[3:0:-1],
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
    top, bottom = _mouth(amounts, chin=jaw[0][1])
    upper_lip, lower_lip = _lips(amounts, top, bottom)
    return Face(
        amounts, _whole(jaw), brow, upper_lid, lower_lid, fold,
        _NOSE_BRIDGE.posed(amounts), _whole(_NOSE_BASE.posed(amounts)),
        _whole(upper_lip), _whole(top), _whole(bottom), _whole(lower_lip),
    )  # fmt: skip


def _lids(amounts: Pose) -> tuple[list[Point], list[Point], list[Point]]:
    """The upper lid as if open, the upper lid, and the lower lid."""
    fold = _UPPER_LID.posed(amounts)
    upper, lower = fold[:], [fold[0], *_LOWER_LID.posed(amounts), fold[3]]
    closed = amounts[_M.EYES_CLOSED]
    for index in (1, 2):
        # However many movements narrow an eye, only closing it shuts it.
        x, y = lower[index][0], max(lower[index][1], fold[index][1] + 14, 482)
        shut = x, y - (y - fold[index][1]) * 0.14
        upper[index] = _towards(fold[index], shut, closed)
        lower[index] = _towards((x, y), shut, closed)
    return fold, upper, lower


def _mouth(amounts: Pose, chin: float) -> tuple[list[Point], list[Point]]:
    top, bottom = _UPPER_LIP.posed(amounts), _LOWER_LIP.posed(amounts)
    # Parted lips open much further in a smile.
    grin = amounts[_M.LIP_CORNERS_UP] * min(1.0, amounts[_M.LIPS_APART] * 1.5)
    grin *= 1 - amounts[_M.JAW_DROP]
    shut = amounts[_M.LIPS_PRESSED] * (1 - amounts[_M.JAW_DROP] / 2)
    for index, drop in enumerate((34, 26)):
        x, y = bottom[index]
        y = max(top[index][1], min(y + drop * grin, chin - _LOWEST_LIP))
        # Lips that meet must follow one curve.
        bottom[index] = _towards(top[index], (x, y), min(1.0, (y - top[index][1]) / 12))
        top[index], bottom[index] = (
            _towards(top[index], bottom[index], shut / 2),
            _towards(bottom[index], top[index], shut / 2),
        )
    # Two movements that each widen the mouth must not take it off the face.
    squeeze = min(1.0, 146 / top[2][0])
    top = [(x * squeeze, y) for x, y in top]
    return top, [*((x * squeeze, y) for x, y in bottom), top[2]]


def _lips(amounts: Pose, top: list[Point], bottom: list[Point]) -> tuple[list[Point], list[Point]]:
    """The outer edges, laid round the mouth's opening."""
    taut = max(amounts[_M.LIP_CORNERS_UP], amounts[_M.LIPS_STRETCHED], amounts[_M.JAW_DROP])
    fullness = (1 - 0.3 * taut) * (1 - 0.7 * amounts[_M.LIPS_PRESSED])
    upper, lower = 19 * fullness, (28 + 12 * amounts[_M.CHIN_UP]) * fullness
    spread = 8 * amounts[_M.JAW_DROP]

    def edge(inner: list[Point], thickness: float, middle: float) -> list[Point]:
        (_, y), (side_x, side_y), corner = inner
        return [
            (0, y + thickness * middle),
            (side_x * 0.5, y + (side_y - y) * 0.22 + thickness * (1.4 - middle / 2)),
            (side_x * 1.08 + spread, side_y + thickness * 0.68),
            corner,
        ]

    return edge(top, -upper, 0.76), edge(bottom, lower, 0.97)


def _towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _mirrored(points: list[Point]) -> list[Point]:
    return [(-x, y) for x, y in reversed(points)]


def _whole(half: list[Point]) -> list[Point]:
    return [*_mirrored(half[1:]), *half]
