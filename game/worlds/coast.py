"""The coast: the sea, the beach, and the boardwalk that runs along it."""

import random
from functools import partial

from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import WHITE, Colour
from game.rules.worlds import World
from game.worlds import coast_props as props
from game.worlds.paints import GROUND, PAINTS, disc, shade, slab, tint, wash
from game.worlds.terrain import PERIOD, hills, row, stand, wavy

_hex = Colour.hex
_PAINTS = PAINTS[World.COAST]
_HORIZON = 262
_SHALLOWS = _hex("#74dcd8")
_BOATS = (
    (215, 280, 0.5, _hex("#ffc45c")),
    (400, 304, 0.85, props.CORAL),
    (955, 272, 0.38, props.CORAL),
    (1100, 298, 0.7, _hex("#ffc45c")),
)
_BEACH = (
    row(props.palm, (60, 1.05), (850, 0.8))
    + row(partial(props.palm, flip=True), (800, 1.0))
    + row(partial(props.hut, colour=_hex("#4fb4e6")), (330, 0.85))
    + row(partial(props.hut, colour=_hex("#f58ca4")), (400, 0.85))
    + row(partial(props.hut, colour=_hex("#4cc4a4")), (470, 0.85))
    + row(props.parasol, (1010, 0.85))
    + row(props.sandcastle, (640, 0.7))
    + row(props.marram, (92, 0.8), (270, 0.6), (770, 0.7), (885, 0.6), (1140, 0.75))
    + row(props.starfish, (190, 0.8), (700, 0.7))
    + row(props.shell, (560, 0.8), (935, 0.8))
)


def paint_far(canvas: Canvas) -> None:
    for x, width, height in ((220, 80, 24), (300, 56, 14), (1110, 70, 17)):
        isle = Path().move(x - width, _HORIZON + 1)
        isle.cubic(
            x - width / 3,
            _HORIZON - height * 1.5,
            x + width / 4,
            _HORIZON - height * 1.3,
            x + width,
            _HORIZON + 1,
        )
        canvas.fill(isle, _hex("#7fbfd0"))
    wash(canvas, Box(-12, _HORIZON, PERIOD + 24, 100), _PAINTS.far, _SHALLOWS)
    canvas.fill(slab(-12, _HORIZON + 99, PERIOD + 24, 50), _SHALLOWS)
    rng = random.Random(2)
    for index, x in enumerate(range(20, PERIOD - 20, 29)):
        depth = (index * 0.382 + rng.uniform(0, 0.1)) % 1
        with canvas.placed(x, _HORIZON + 8 + 72 * depth, 0.45 + 0.7 * depth):
            ripple = Path().move(-16, 0).quad(-7, 3, 0, -2).quad(7, 3, 16, 0)
            canvas.stroke(ripple, WHITE.faded(0.45), 2.2)
    with canvas.placed(660, 288):
        props.headland(canvas)
    for x, y, size, colour in _BOATS:
        with canvas.placed(x, y, size):
            props.boat(canvas, colour)


def paint_near(canvas: Canvas) -> None:
    shore = wavy(358, 5, 3, 4)
    swell, foam = wavy(-15, 2.5, 8, 1), wavy(-6, 1.6, 12, 0)
    hills(canvas, lambda x: shore(x) + swell(x) - 2, tint(_SHALLOWS, 0.75))
    hills(canvas, lambda x: shore(x) + swell(x), tint(_SHALLOWS, 0.35))
    hills(canvas, lambda x: shore(x) + foam(x), WHITE)
    hills(canvas, shore, _PAINTS.near.mix(_PAINTS.soil, 0.7))
    hills(canvas, lambda x: shore(x) - foam(x) + 2, _PAINTS.near)
    hills(canvas, wavy(400, 3, 5, 0.5), _PAINTS.near.mix(_PAINTS.soil, 0.4))
    stand(canvas, _BEACH, wavy(388, 3, 3, 4), 0)


def paint_boardwalk(canvas: Canvas) -> None:
    wood = _PAINTS.turf
    canvas.fill(slab(-12, GROUND, PERIOD + 24, 31), shade(_PAINTS.soil, 0.24))
    for x in range(0, PERIOD + 1, 120):
        canvas.fill(slab(x - 7, GROUND, 14, 42, 4), shade(wood, 0.3))
        canvas.fill(disc(x, GROUND + 43, 13, 4), _PAINTS.soil)
    canvas.fill(slab(-12, GROUND - 4, PERIOD + 24, 26), shade(wood, 0.3))
    for index, x in enumerate(range(-60, PERIOD + 60, 60)):
        canvas.fill(slab(x + 1, GROUND - 4, 58, 23, 3), tint(wood, index % 2 * 0.07))
        canvas.fill(disc(x + 8, GROUND + 11, 1.5).oval(x + 52, GROUND + 11, 1.5), shade(wood, 0.4))


def gulls(canvas: Canvas, width: float) -> None:
    wings = Path().move(-18, -2).quad(-8, -11, 0, 1).quad(8, -11, 18, -2)
    for share, y, size in ((0.2, 84, 0.9), (0.245, 106, 0.62), (0.72, 128, 0.75)):
        with canvas.placed(width * share, y, size, turn=-8):
            canvas.stroke(wings, WHITE, 3.2)
