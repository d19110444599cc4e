"""Backgrounds. They are pale and have no outlines, so that the props stand out.

The origin is where the props stand, and each is wide enough for the widest picture.
"""

from collections.abc import Callable

from engine.box import Box
from engine.colour import WHITE, Colour
from game.stories.pen import BLUE, CREAM, GREEN, ORANGE, PINK, RED, TAN, TEAL, YELLOW, Pen

_hex = Colour.hex
_LEFT, _RIGHT, _TOP = -900, 500, -350
_SKY = _hex("#c6ebff")


def _from(pen: Pen, y: float, colour: Colour) -> None:
    """Paints everything below this height."""
    pen.patch(Box(_LEFT, y, _RIGHT - _LEFT, 500), colour)


def _sky(pen: Pen, colour: Colour = _SKY, cloud: Colour = WHITE) -> None:
    _from(pen, _TOP, colour)
    for x, y in ((-610, -240), (-410, -300), (-165, -285), (135, -300), (250, -220)):
        pen.patch(Box(x - 50, y - 4, 104, 26), cloud, 13)
        pen.dot(x - 12, y - 4, 22, cloud)
        pen.dot(x + 18, y, 16, cloud)


def _hills(pen: Pen, far: Colour, near: Colour) -> None:
    for x, y, reach in ((-560, 120, 260), (-170, 90, 240), (210, 130, 250)):
        pen.dot(x, -20, reach, far, y)
    _from(pen, -44, near)
    for x, y in ((-560, 10), (-500, 34), (-130, 36), (20, 44), (125, 34), (220, 0)):
        with pen.at(x, y):
            pen.line("M-8 -8 L-4 0 M0 -12 L1 0 M10 -8 L6 0", near.mix(GREEN, 0.8), 3)


def _park(pen: Pen) -> None:
    _sky(pen)
    _hills(pen, _hex("#b5e6b4"), _hex("#92d980"))


def _rain(pen: Pen) -> None:
    _sky(pen, _hex("#aebfdc"), _hex("#c9d5ea"))
    _hills(pen, _hex("#93bdb0"), _hex("#7cbb8a"))
    for column, x in enumerate(range(_LEFT, _RIGHT, 44)):
        for y in range(_TOP + column * 37 % 80, 0, 80):
            with pen.at(x, y):
                pen.line("M0 0 L-6 18", WHITE.faded(0.55), 3)


def _street(pen: Pen) -> None:
    _sky(pen)
    for index, x in enumerate(range(-750, _RIGHT, 130)):
        tint, top = (PINK, YELLOW, BLUE, ORANGE)[index % 4], -150 - index * 2 % 3 * 22
        with pen.at(x, top):
            pen.patch(Box(0, 0, 118, 200), tint.mix(_hex("#e6f3ff"), 0.72))
            pen.flat("M-8 1 L59 -42 L126 1 Z", tint.mix(_hex("#c0cdee"), 0.7))
            for dx, dy in ((20, 18), (70, 18), (20, 68), (70, 68)):
                pen.patch(Box(dx, dy, 28, 32), WHITE.faded(0.7), 5)
    _from(pen, -52, _hex("#e6e9f5"))
    _from(pen, -34, _hex("#aab3d2"))
    _from(pen, -28, _hex("#c3cae2"))


def _waves(pen: Pen, y: float) -> None:
    for index, x in enumerate(range(_LEFT, _RIGHT, 90)):
        with pen.at(x, y + index % 2 * 26):
            pen.line("M0 0 Q11 9 22 0 Q33 9 44 0", WHITE.faded(0.7), 3.5)


def _beach(pen: Pen) -> None:
    _sky(pen)
    _from(pen, -150, _hex("#6fd0f0"))
    _waves(pen, -130)
    for x in range(_LEFT, _RIGHT, 90):
        pen.dot(x, -68, 60, WHITE, 12)
    _from(pen, -66, _hex("#ffeab8"))


def _pool(pen: Pen) -> None:
    _sky(pen)
    for x in range(_LEFT, _RIGHT, 70):
        pen.dot(x, -66, 46, _hex("#b5e6b4"))
    _from(pen, -62, CREAM)
    _from(pen, -34, _hex("#39aee6"))
    _from(pen, -24, _hex("#62cdf5"))
    _waves(pen, 0)


def _room(pen: Pen, wall: Colour = CREAM, floor: Colour = TAN) -> None:
    _from(pen, _TOP, wall)
    for x in range(_LEFT, _RIGHT, 64):
        pen.patch(Box(x, _TOP, 30, 400), wall.mix(floor, 0.13))
    _from(pen, -56, wall.mix(WHITE, 0.6))
    _from(pen, -40, floor.mix(wall, 0.3))
    pen.dot(-10, 8, 190, TEAL.mix(wall, 0.45), 36)
    pen.dot(-10, 8, 168, TEAL.mix(wall, 0.65), 27)


def _night(pen: Pen) -> None:
    _room(pen, _hex("#8f97d8"), _hex("#5a64ad"))


def _table(pen: Pen, colour: Colour) -> None:
    _from(pen, -44, colour)
    _from(pen, 32, colour.mix(_hex("#a5663c"), 0.35))


def _dining_room(pen: Pen) -> None:
    _room(pen)
    _table(pen, _hex("#bfe3ff"))


def _kitchen(pen: Pen) -> None:
    _from(pen, _TOP, _hex("#f2fcf9"))
    for x in range(_LEFT, _RIGHT, 50):
        for y in range(-290, 0, 50):
            pen.patch(Box(x, y, 46, 46), _hex("#d6f3ec"), 6)
    for x in range(_LEFT, _RIGHT, 120):
        pen.patch(Box(x, -370, 116, 78), _hex("#9edbd5"), 8)
        pen.patch(Box(x + 42, -312, 32, 7), WHITE, 3)
    _table(pen, _hex("#f7d9a8"))


def _classroom(pen: Pen) -> None:
    _from(pen, _TOP, _hex("#e9e5ff"))
    pen.patch(Box(-470, -322, 360, 200), _hex("#e3c497"), 12)
    pen.patch(Box(-460, -312, 340, 180), _hex("#8cc7b2"), 6)
    pen.sign("7 + x", -180, -272, 30, WHITE)
    pen.line("M-446 -262 L-428 -298 L-406 -262 Z", WHITE, 3)
    _table(pen, _hex("#f3cf9c"))


def _stage(pen: Pen) -> None:
    _from(pen, _TOP, RED.mix(_hex("#8a3f86"), 0.5))
    for x in range(_LEFT, _RIGHT, 56):
        pen.patch(Box(x, _TOP, 32, 310), RED.mix(_hex("#b0508c"), 0.4), 16)
    _from(pen, -44, _hex("#c98d5c"))
    pen.flat("M-50 -350 L50 -350 L160 0 L-160 0 Z", CREAM.faded(0.55))
    pen.dot(0, 0, 160, _hex("#ffe9b8"), 32)


SETTINGS: dict[str, Callable[[Pen], None]] = {
    "beach": _beach,
    "classroom": _classroom,
    "dining-room": _dining_room,
    "kitchen": _kitchen,
    "night": _night,
    "park": _park,
    "pool": _pool,
    "rain": _rain,
    "room": _room,
    "stage": _stage,
    "street": _street,
}
