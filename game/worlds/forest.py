"""The forest, whose trees reach from the ground to `top`."""

import random
from functools import partial

from engine.canvas import Canvas, Path
from engine.colour import Colour, Linear
from game.characters.shapes import flick
from game.rules.worlds import World
from game.worlds import forest_props as props
from game.worlds.paints import PAINTS, disc
from game.worlds.terrain import LAPS, PERIOD, hills, row, stand, wavy

_hex = Colour.hex
_PAINTS = PAINTS[World.FOREST]
_LIGHT = _hex("#fff7c0")
_DEEP = _hex("#1f5c50")
_OWL_TREE = 1010

_BEHIND = row(partial(props.fern, colour=_hex("#2a7560")), (40, 1), (330, 1.1), (690, 0.9)) + row(
    partial(props.fern, colour=_hex("#2a7560")), (930, 1.15), (510, 0.8)
)
_FLOOR = (
    row(props.log, (770, 0.9))
    + row(partial(props.fern, colour=_hex("#62b565")), (205, 0.85), (630, 0.95), (1085, 0.8))
    + row(partial(props.toadstools, colour=props.RED), (85, 0.7), (450, 1.05), (935, 0.8))
    + row(partial(props.toadstools, colour=_hex("#eeab52")), (290, 0.55), (690, 0.5))
    + row(props.bluebells, (370, 0.8), (860, 0.75), (1165, 0.85))
)


def paint_far(canvas: Canvas, top: float = 0) -> None:
    """Two ranks of trees, the further one paler with mist."""
    mist = _PAINTS.far.mix(_PAINTS.haze, 0.55)
    places = (30, 125, 250, 335, 440, 560, 640, 765, 850, 975, 1060, 1140)
    _rank(canvas, places, 0.34, 318, top, mist)
    _canopy(canvas, top, 104, mist, seed=1)
    _thicket(canvas, 322, mist, seed=2)
    _rank(canvas, (75, 290, 400, 610, 810, 920, 1110), 0.56, 352, top, _PAINTS.far)
    _canopy(canvas, top, 62, _PAINTS.far, seed=3)
    stand(canvas, row(partial(props.deer, colour=_PAINTS.far), (695, 0.8)), lambda _: 344, 0)
    hills(canvas, wavy(346, 4, 3, 1), _PAINTS.far)
    fade = Linear(
        (0, top + 30),
        (0, 380),
        ((0, _LIGHT.faded(0)), (0.25, _LIGHT.faded(0.5)), (1, _LIGHT.faded(0))),
    )
    slant = (380 - top) * 0.42
    for x, width in ((230, 46), (300, 16), (640, 58), (725, 20), (1030, 38), (1090, 14)):
        for at in (x + lap for lap in LAPS):
            ray = [
                (at, top),
                (at + width * 0.6, top),
                (at + width * 1.7 - slant, 380),
                (at - slant, 380),
            ]
            canvas.fill(Path().polyline(ray).close(), fade)


def paint_near(canvas: Canvas, top: float = 0) -> None:
    """Few trunks, far apart: many would flicker as they pass."""
    floor = wavy(376, 6, 3, 4)
    _thicket(canvas, 378, _PAINTS.far.mix(_PAINTS.near, 0.55), seed=4)
    stand(canvas, _BEHIND, floor, 6)
    hills(canvas, floor, _PAINTS.near)
    for x in (270, 400, 680, 880, 1130):
        patches = disc(x, 390, 30, 3.5).oval(x + 44, 386, 9, 2)
        canvas.fill(patches, _PAINTS.near.mix(_LIGHT, 0.2))
    for x, size in ((140, 1.15), (560, 0.9), (_OWL_TREE, 1.25)):
        with canvas.placed(x, 384, size):
            props.trunk(canvas, (390 - top) / size)
    with canvas.placed(_OWL_TREE, 252, 1.25):
        props.owl(canvas)
    rng = random.Random(8)
    for x in range(40, PERIOD, 112):
        with canvas.placed(
            x, top + rng.uniform(26, 48), rng.uniform(0.6, 0.95), turn=rng.uniform(-14, 14)
        ):
            props.spray(canvas, _DEEP.mix(props.MOSS, rng.uniform(0.25, 0.75)))
    _canopy(canvas, top, 26, _DEEP.mix(props.MOSS, 0.34), seed=5, leafy=True)
    _canopy(canvas, top, -6, _DEEP, seed=6, leafy=True)
    stand(canvas, _FLOOR, floor, 18)
    hills(canvas, wavy(402, 3, 5, 0.5), _PAINTS.near.mix(_DEEP, 0.55))


def _rank(
    canvas: Canvas, places: tuple[int, ...], size: float, foot: float, top: float, colour: Colour
) -> None:
    for index, x in enumerate(places):
        girth = size * (0.8, 1.15, 0.95)[index % 3]
        for lap in LAPS:
            with canvas.placed(x + lap, foot, girth, flip=index % 2 == 1):
                height = (foot - top + 4) / girth
                canvas.fill(props.bole(height), colour)
                props.bough(canvas, 110 + 30 / size - height, colour, flip=False)


def _canopy(
    canvas: Canvas, top: float, depth: float, colour: Colour, *, seed: int, leafy: bool = False
) -> None:
    rng, hem = random.Random(seed), wavy(top + depth, 13, 3, seed)
    edge = [(x, hem(x)) for x in range(-12, PERIOD + 13, 12)]
    canvas.fill(Path().polyline([*edge, (PERIOD + 12, top - 40), (-12, top - 40)]).close(), colour)
    leaves = Path()
    for x in range(0, PERIOD, 40):
        y, radius = hem(x) + rng.uniform(-6, 6), rng.uniform(22, 34)
        for lap in LAPS if x < 60 or x > PERIOD - 60 else (0,):
            canvas.fill(disc(x + lap, y, radius, radius * 0.8), colour)
            for shift in (-9, 7) if leafy else ():
                at = x + lap + shift
                flick(leaves, (at, y), (at + shift / 2, y + 8), (at + shift * 1.2, y + 16), 7)
    canvas.fill(leaves, colour.mix(props.MOSS, 0.3))


def _thicket(canvas: Canvas, level: float, colour: Colour, *, seed: int) -> None:
    rng, crest = random.Random(seed), wavy(level, 9, 4, seed)
    hills(canvas, lambda x: crest(x) - 2, colour)
    for x in range(0, PERIOD, 30):
        radius = rng.uniform(19, 28)
        for lap in LAPS:
            canvas.fill(disc(x + lap, crest(x) + 4, radius), colour)
