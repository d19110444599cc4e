"""The child's character in a buggy."""

import math

from engine.box import Box
from engine.canvas import Canvas
from engine.colour import WHITE, Colour
from game.characters.look import Look
from game.characters.palette import NAVY
from game.characters.portrait import draw_still
from game.characters.shapes import traced
from game.worlds.paints import (
    GOLD,
    IRON,
    STEEL,
    disc,
    outlined,
    rod,
    shade,
    slab,
    solid,
    star,
    tint,
)
from models.movements import Pose

_PAINT = Colour.hex("#ff6b57")
_WHEEL = 26
_AXLES = (-56, 58)
# Rolling at full rate, the spokes would strobe.
_SPIN = 0.6
_BODY = (
    "M-84 -24Q-98 -24 -98 -40L-98 -68Q-98 -82 -84 -82L-72 -82Q-62 -70 -48 -70L30 -70"
    "Q42 -70 48 -78Q100 -78 100 -42Q100 -24 86 -24Z"
)


def draw_runner(canvas: Canvas, look: Look, pose: Pose, distance: float) -> None:
    """The origin is on the ground, under the middle of the buggy, which faces right."""
    canvas.fill(disc(0, 2, 94, 6), NAVY.faded(0.2))
    canvas.layer("buggy's seat", Box(-112, -142, 76, 76), _seat)
    draw_still(canvas, Box(-95, -236, 170, 170), look, pose)
    canvas.layer("buggy", Box(-110, -116, 222, 100), _body)
    for x in _AXLES:
        with canvas.placed(x, -_WHEEL):
            canvas.layer("tyre", Box(-28, -28, 56, 56), _tyre)
            with canvas.placed(turn=math.degrees(_SPIN * distance / _WHEEL) % 360):
                canvas.fill(_BOLTS, shade(GOLD, 0.55))


_BOLTS = disc(0, -9, 3).oval(7.8, 4.5, 3).oval(-7.8, 4.5, 3)


def _seat(canvas: Canvas) -> None:
    canvas.stroke(traced("M-88 -76Q-88 -100 -94 -118"), NAVY, 3.5)
    outlined(canvas, star(-95, -124, 12, 6.5), GOLD, 3)
    solid(canvas, slab(-76, -104, 34, 36, 12), IRON, 3)


def _body(canvas: Canvas) -> None:
    outlined(canvas, traced("M50 -76L50 -104Q51 -110 57 -106Q74 -94 80 -70Z"), tint(STEEL, 0.5), 3)
    canvas.fill(traced("M53 -78L53 -88L66 -94Q73 -84 76 -72Z"), Colour.hex("#a8e2fb"))
    body = traced(_BODY)
    canvas.fill(body, _PAINT)
    with canvas.clipped(body):
        canvas.fill(slab(-100, -36, 200, 20), shade(_PAINT))
        canvas.fill(slab(-100, -56, 200, 9), WHITE)
        for x in _AXLES:
            canvas.fill(disc(x, -_WHEEL, 33), shade(_PAINT, 0.55))
        outlined(canvas, disc(96, -58, 11, 12), GOLD, 3)
    canvas.stroke(traced("M-90 -68Q-90 -75 -80 -75M56 -71Q68 -70 76 -67"), tint(_PAINT, 0.5), 3)
    canvas.stroke(body, NAVY, 3.5)
    outlined(canvas, disc(1, -48, 15), WHITE, 3)
    outlined(canvas, star(1, -47.5, 10, 5), GOLD, 1.8)
    rod(canvas, traced("M-101 -29L-90 -29M92 -29L103 -29"), STEEL, 6)


def _tyre(canvas: Canvas) -> None:
    outlined(canvas, disc(0, 0, _WHEEL - 1.5), Colour.hex("#434d7c"))
    outlined(canvas, disc(0, 0, 15.5), GOLD, 3)
    canvas.fill(disc(0, 0, 3), NAVY)
