"""The strips of land, from the horizon to the ground. Each repeats every `PERIOD` units."""

import math
import random
from collections.abc import Callable, Iterable
from functools import partial

from engine.canvas import Canvas, Path
from engine.colour import Colour
from game.rules.worlds import World
from game.worlds import props
from game.worlds.paints import GROUND, PAINTS, disc, shade, slab, star, tint

PERIOD = 1200

type Prop = Callable[[Canvas], None]
type Row = Iterable[tuple[Prop, float, float]]  # each with its x and its size
type Ridge = Callable[[float], float]

_AQUA = partial(props.crystals, colour=Colour.hex("#6fd0dc"))
_ROSE = partial(props.crystals, colour=Colour.hex("#d78fdc"))
_FROST = partial(props.crystals, colour=Colour.hex("#a5dcf7"))
_ROCK = partial(props.boulder, colour=Colour.hex("#d9946c"))
_CRATER = partial(props.crater, colour=PAINTS[World.SPACE].far)
_MESA = partial(props.mesa, colour=PAINTS[World.DESERT].far)
_PYRAMID = partial(props.pyramid, colour=Colour.hex("#eeb080"))
_PEAK = partial(props.peak, colour=PAINTS[World.ICE].far)


def _row(prop: Prop, *places: tuple[float, float]) -> list[tuple[Prop, float, float]]:
    return [(prop, x, size) for x, size in places]


_FAR: dict[World, Row] = {
    World.SPACE: _row(_CRATER, (130, 1.1), (290, 0.65), (660, 1.3), (980, 0.8)),
    World.MEADOW: _row(props.windmill, (660, 0.7)),
    World.DESERT: _row(_MESA, (150, 1), (960, 0.75)) + _row(_PYRAMID, (690, 0.6), (570, 0.9)),
    World.ICE: _row(_PEAK, (250, 0.6), (110, 0.8), (480, 0.72), (770, 0.55), (650, 0.8))
    + _row(_PEAK, (1080, 0.55), (940, 0.7)),
}
_NEAR: dict[World, Row] = {
    World.SPACE: _row(props.dome, (430, 0.9))
    + _row(props.rocket, (540, 0.8))
    + _row(_AQUA, (70, 0.7), (860, 0.8), (290, 0.4))
    + _row(_ROSE, (115, 0.45), (720, 0.5), (1060, 0.65)),
    World.MEADOW: _row(props.tree, (70, 0.9), (440, 0.7), (520, 0.95), (900, 0.85), (1100, 0.55))
    + _row(props.bush, (120, 0.7), (700, 0.8), (950, 0.6))
    + _row(props.flowers, (290, 0.8), (620, 0.7), (790, 0.8), (1020, 0.8)),
    World.DESERT: _row(props.cactus, (70, 0.85), (450, 0.55), (520, 0.9), (920, 0.7))
    + _row(_ROCK, (115, 0.6), (720, 0.9), (760, 0.5), (1080, 0.7)),
    World.ICE: _row(props.fir, (60, 0.95), (120, 0.65), (450, 0.7), (510, 1), (980, 0.85))
    + _row(props.igloo, (760, 0.85))
    + _row(_FROST, (310, 0.5), (1090, 0.6)),
}


def _ridge(level: float, height: float, waves: int, phase: float) -> Ridge:
    """Whole numbers of waves, so that the ends meet."""

    def y(x: float) -> float:
        angle = math.tau * x / PERIOD
        ripple = 0.4 * math.sin((2 * waves - 1) * angle + 2 * phase)
        return level + height * (math.sin(waves * angle + phase) + ripple)

    return y


def _hills(canvas: Canvas, ridge: Ridge, colour: Colour) -> None:
    crest = [(x, ridge(x)) for x in range(-12, PERIOD + 13, 6)]
    canvas.fill(Path().polyline([*crest, (PERIOD + 12, 510), (-12, 510)]).close(), colour)


def _stand(canvas: Canvas, row: Row, ridge: Ridge, sunk: float) -> None:
    for prop, x, size in row:
        for lap in (-PERIOD, 0, PERIOD):
            with canvas.placed(x + lap, ridge(x) + sunk, size):
                prop(canvas)


def paint_far(canvas: Canvas, world: World) -> None:
    paints = PAINTS[world]
    rolling = world == World.MEADOW
    ridge = _ridge(318, 18, 3, 1) if rolling else _ridge(346, 6, 3, 1)
    back = _ridge(296, 24, 2, 3.4) if rolling else _ridge(322, 14, 4, 3.4)
    _hills(canvas, back, paints.far.mix(paints.haze, 0.5))
    _stand(canvas, _FAR[world], ridge, 4)
    _hills(canvas, ridge, paints.far)


def paint_near(canvas: Canvas, world: World) -> None:
    paints = PAINTS[world]
    ridge = _ridge(374, 10, 3, 4)
    _hills(canvas, lambda x: ridge(x) - 4, tint(paints.near, 0.2))
    _hills(canvas, ridge, paints.near)
    _stand(canvas, _NEAR[world], ridge, 10)
    _hills(canvas, _ridge(396, 5, 5, 0.5), paints.near.mix(shade(paints.far), 0.35))


def paint_ground(canvas: Canvas, world: World) -> None:
    paints, rng = PAINTS[world], random.Random(3)
    canvas.fill(slab(-12, GROUND - 4, PERIOD + 24, 100), paints.soil)
    _hills(canvas, _ridge(466, 4, 6, 0), shade(paints.soil, 0.1))
    _hills(canvas, _ridge(488, 3, 8, 2), shade(paints.soil, 0.2))
    for x in range(30, PERIOD, 60):
        with canvas.placed(x + rng.uniform(-12, 12), rng.uniform(452, 488), rng.uniform(0.6, 1.2)):
            _buried(canvas, world)
    for drop, colour in ((5, shade(paints.soil, 0.22)), (0, paints.turf)):
        with canvas.placed(0, drop):
            canvas.fill(_turf(world), colour)
    edge = shade(paints.turf, 0.12) if world == World.ICE else tint(paints.turf, 0.35)
    canvas.fill(slab(-12, GROUND - 4, PERIOD + 24, 8), edge)


def _buried(canvas: Canvas, world: World) -> None:
    soil = PAINTS[world].soil
    if world == World.SPACE:
        canvas.fill(disc(0, 2, 15, 6), tint(soil, 0.16))
        canvas.fill(disc(0, 0, 14, 5), shade(soil, 0.5))
    elif world == World.ICE:
        canvas.fill(star(0, 0, 8, 2.2, 4), tint(soil, 0.45))
    else:
        canvas.fill(disc(0, 1.5, 8, 5), shade(soil, 0.25))
        canvas.fill(disc(0, 0, 8, 4.5).oval(14, 4, 3, 2), tint(soil, 0.2))


def _turf(world: World) -> Path:
    """The top of the ground, whose hem is scalloped, wavy or hung with icicles."""
    step = {World.MEADOW: 30, World.ICE: 40}.get(world, 100)
    y = GROUND + 18
    path = Path().move(-step, GROUND - 4).line(-step, y)
    for x in range(-step, PERIOD + step, step):
        if world == World.MEADOW:
            path.quad(x + step / 2, y + 16, x + step, y)
        elif world == World.ICE:
            path.quad(x + 12, y + 10, x + 24, y).line(x + 31, y + 9 + x // step % 3 * 6)
            path.line(x + step, y)
        else:
            path.cubic(x + 40, y + 16, x + 60, y - 10, x + step, y)
    return path.line(PERIOD + step, GROUND - 4).close()
