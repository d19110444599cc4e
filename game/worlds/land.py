"""The strips of land, from the horizon to the ground. Each repeats every `PERIOD` units."""

import random
from functools import partial

from engine.canvas import Canvas, Path
from engine.colour import Colour
from game.characters.shapes import flicks
from game.rules.worlds import World
from game.worlds import coast, coast_props, forest, props
from game.worlds.gems import ACORN, ACORN_CUP
from game.worlds.paints import GROUND, PAINTS, disc, shade, slab, star, tint
from game.worlds.terrain import PERIOD, Prop, Row, hills, row, stand, wavy

_AQUA = partial(props.crystals, colour=Colour.hex("#6fd0dc"))
_ROSE = partial(props.crystals, colour=Colour.hex("#d78fdc"))
_FROST = partial(props.crystals, colour=Colour.hex("#a5dcf7"))
_ROCK = partial(props.boulder, colour=Colour.hex("#d9946c"))
_CRATER = partial(props.crater, colour=PAINTS[World.SPACE].far)
_MESA = partial(props.mesa, colour=PAINTS[World.DESERT].far)
_PYRAMID = partial(props.pyramid, colour=Colour.hex("#eeb080"))
_PEAK = partial(props.peak, colour=PAINTS[World.ICE].far)


# These two are not hills with props on them.
_OWN_FAR: dict[World, Prop] = {World.FOREST: forest.paint_far, World.COAST: coast.paint_far}
_OWN_NEAR: dict[World, Prop] = {World.FOREST: forest.paint_near, World.COAST: coast.paint_near}
_FAR: dict[World, Row] = {
    World.SPACE: row(_CRATER, (130, 1.1), (290, 0.65), (660, 1.3), (980, 0.8)),
    World.MEADOW: row(props.windmill, (660, 0.7)),
    World.DESERT: row(_MESA, (150, 1), (960, 0.75)) + row(_PYRAMID, (690, 0.6), (570, 0.9)),
    World.ICE: row(_PEAK, (250, 0.6), (110, 0.8), (480, 0.72), (770, 0.55), (650, 0.8))
    + row(_PEAK, (1080, 0.55), (940, 0.7)),
}
_NEAR: dict[World, Row] = {
    World.SPACE: row(props.dome, (430, 0.9))
    + row(props.rocket, (540, 0.8))
    + row(_AQUA, (70, 0.7), (860, 0.8), (290, 0.4))
    + row(_ROSE, (115, 0.45), (720, 0.5), (1060, 0.65)),
    World.MEADOW: row(props.tree, (70, 0.9), (440, 0.7), (520, 0.95), (900, 0.85), (1100, 0.55))
    + row(props.bush, (120, 0.7), (700, 0.8), (950, 0.6))
    + row(props.flowers, (290, 0.8), (620, 0.7), (790, 0.8), (1020, 0.8)),
    World.DESERT: row(props.cactus, (70, 0.85), (450, 0.55), (520, 0.9), (920, 0.7))
    + row(_ROCK, (115, 0.6), (720, 0.9), (760, 0.5), (1080, 0.7)),
    World.ICE: row(props.fir, (60, 0.95), (120, 0.65), (450, 0.7), (510, 1), (980, 0.85))
    + row(props.igloo, (760, 0.85))
    + row(_FROST, (310, 0.5), (1090, 0.6)),
}


def paint_far(canvas: Canvas, world: World) -> None:
    if world in _OWN_FAR:
        _OWN_FAR[world](canvas)
        return
    paints = PAINTS[world]
    rolling = world == World.MEADOW
    ridge = wavy(318, 18, 3, 1) if rolling else wavy(346, 6, 3, 1)
    back = wavy(296, 24, 2, 3.4) if rolling else wavy(322, 14, 4, 3.4)
    hills(canvas, back, paints.far.mix(paints.haze, 0.5))
    stand(canvas, _FAR[world], ridge, 4)
    hills(canvas, ridge, paints.far)


def paint_near(canvas: Canvas, world: World) -> None:
    if world in _OWN_NEAR:
        _OWN_NEAR[world](canvas)
        return
    paints = PAINTS[world]
    ridge = wavy(374, 10, 3, 4)
    hills(canvas, lambda x: ridge(x) - 4, tint(paints.near, 0.2))
    hills(canvas, ridge, paints.near)
    stand(canvas, _NEAR[world], ridge, 10)
    hills(canvas, wavy(396, 5, 5, 0.5), paints.near.mix(shade(paints.far), 0.35))


def paint_ground(canvas: Canvas, world: World) -> None:
    paints, rng = PAINTS[world], random.Random(3)
    canvas.fill(slab(-12, GROUND - 4, PERIOD + 24, 100), paints.soil)
    hills(canvas, wavy(466, 4, 6, 0), shade(paints.soil, 0.1))
    hills(canvas, wavy(488, 3, 8, 2), shade(paints.soil, 0.2))
    for x in range(24, PERIOD, 60):
        with canvas.placed(x + rng.uniform(-12, 12), rng.uniform(452, 488), rng.uniform(0.6, 1.2)):
            _buried(canvas, world, x // 60)
    if world == World.FOREST:
        _roots(canvas)
    if world == World.COAST:
        coast.paint_boardwalk(canvas)
    else:
        for drop, colour in ((5, shade(paints.soil, 0.22)), (0, paints.turf)):
            with canvas.placed(0, drop):
                canvas.fill(_turf(world), colour)
    edge = shade(paints.turf, 0.12) if world == World.ICE else tint(paints.turf, 0.35)
    canvas.fill(slab(-12, GROUND - 4, PERIOD + 24, 8), edge)


def _buried(canvas: Canvas, world: World, index: int) -> None:
    soil = PAINTS[world].soil
    if world == World.SPACE:
        canvas.fill(disc(0, 2, 15, 6), tint(soil, 0.16))
        canvas.fill(disc(0, 0, 14, 5), shade(soil, 0.5))
    elif world == World.ICE:
        canvas.fill(star(0, 0, 8, 2.2, 4), tint(soil, 0.45))
    elif world == World.COAST and index % 2:
        (coast_props.starfish if index % 4 == 1 else coast_props.shell)(canvas)
    elif world == World.FOREST and index % 4 == 0:
        with canvas.placed(scale=0.45, turn=index * 23):
            canvas.fill(ACORN, soil.mix(PAINTS[world].gem, 0.5))
            canvas.fill(ACORN_CUP, tint(soil, 0.2))
    else:
        canvas.fill(disc(0, 1.5, 8, 5), shade(soil, 0.25))
        canvas.fill(disc(0, 0, 8, 4.5).oval(14, 4, 3, 2), tint(soil, 0.2))


def _roots(canvas: Canvas) -> None:
    roots = flicks(
        "-14 -30 4 16 44 46 11,0 6 -12 28 -34 38 5,12 22 16 42 8 60 4,20 28 42 28 60 20 3"
    )
    for index, x in enumerate(range(130, PERIOD, 240)):
        with canvas.placed(x, GROUND + 20, 1 - index % 3 * 0.14, flip=index % 2 == 1):
            canvas.fill(roots, PAINTS[World.FOREST].soil.mix(PAINTS[World.FOREST].stone, 0.4))


def _turf(world: World) -> Path:
    """The top of the ground, whose hem is scalloped, mossy, wavy or hung with icicles."""
    step = {World.MEADOW: 30, World.FOREST: 80, World.ICE: 40}.get(world, 100)
    y = GROUND + 18
    path = Path().move(-step, GROUND - 4).line(-step, y)
    for x in range(-step, PERIOD + step, step):
        if world == World.MEADOW:
            path.quad(x + step / 2, y + 16, x + step, y)
        elif world == World.FOREST:
            drip = y + 14 + x // step % 3 * 5
            path.quad(x + 12, y + 9, x + 24, y).cubic(x + 26, drip, x + 44, drip, x + 46, y + 2)
            path.quad(x + 62, y + 14, x + step, y)
        elif world == World.ICE:
            path.quad(x + 12, y + 10, x + 24, y).line(x + 31, y + 9 + x // step % 3 * 6)
            path.line(x + step, y)
        else:
            path.cubic(x + 40, y + 16, x + 60, y - 10, x + step, y)
    return path.line(PERIOD + step, GROUND - 4).close()
