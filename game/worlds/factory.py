"""Face Factory's hall, conveyor and chutes."""

import math
from functools import partial

from engine import theme
from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import WHITE, Colour
from game.characters.palette import NAVY
from game.characters.shapes import traced
from game.rules.worlds import World
from game.worlds.land import paint_far, paint_near
from game.worlds.paints import (
    GOLD,
    GROUND,
    IRON,
    STEEL,
    dash,
    disc,
    outlined,
    shade,
    slab,
    solid,
    tint,
)
from game.worlds.sky import paint_sky

_hex = Colour.hex
# The wall, then the pipes.
_HALLS = {
    World.SPACE: (_hex("#5560b4"), _hex("#58c4cc")),
    World.MEADOW: (_hex("#58a596"), _hex("#f0c068")),
    World.FOREST: (_hex("#a8805c"), _hex("#8cc46c")),
    World.DESERT: (_hex("#c9856c"), _hex("#5cbdb4")),
    World.ICE: (_hex("#6c9fd6"), _hex("#eea0b8")),
    World.COAST: (_hex("#3fa3bf"), _hex("#f7917c")),
}
_CHUTES = tuple(
    _hex(code)
    for code in ("#ffb454", "#5fe0c0", "#ff9cc4", "#7fc8ff", "#c5adff", "#b3e36a", "#ff8672")
)
_HALL_HEIGHT = 330
_SLAT = 44
_LAMPS = 8


def draw_hall(canvas: Canvas, box: Box, world: World) -> None:
    def paint(sheet: Canvas) -> None:
        size = box.height / _HALL_HEIGHT
        with sheet.clipped(Path().rounded(box, theme.RADIUS)), sheet.placed(box.x, box.y, size):
            _hall(sheet, box.width / size, world)

    canvas.layer(("hall", world), box, paint)


def _hall(canvas: Canvas, width: float, world: World) -> None:
    wall, pipe = _HALLS[world]
    canvas.fill(slab(0, 0, width, _HALL_HEIGHT), wall)
    for row, y in enumerate(range(-10, 240, 50)):
        for x in range(-60 * (row % 2), math.ceil(width), 120):
            canvas.fill(slab(x + 2, y + 2, 116, 46, 7), tint(wall, 0.06))
    canvas.fill(slab(0, 240, width, 90), shade(wall, 0.24))
    canvas.fill(slab(0, 236, width, 9), tint(wall, 0.22))
    for x in range(20, math.ceil(width), 40):
        canvas.stroke(dash(x, 258, x, 330), shade(wall, 0.32), 4)
    with canvas.placed(width / 2):
        canvas.fill(traced("M-34 36L34 36L190 330L-190 330Z"), WHITE.faded(0.1))
    run = Path().move(42, 340).line(42, 48).quad(42, 20, 70, 20).line(width - 70, 20)
    _pipe(canvas, run.quad(width - 42, 20, width - 42, 48).line(width - 42, 340), pipe)
    with canvas.placed(width / 2):
        canvas.fill(disc(0, 37, 22, 9), tint(GOLD, 0.6))
        canvas.fill(traced("M-40 38Q-36 6 0 6Q36 6 40 38Z"), shade(wall, 0.45))
    for flip in (False, True):
        with canvas.placed(width * flip, flip=flip):
            _machinery(canvas, wall, pipe, width)
    if width > 800:
        _window(canvas, Box(96, 58, 170, 152), world, 400, wall)
        _window(canvas, Box(width - 266, 58, 170, 152), world, 830, wall)


def _machinery(canvas: Canvas, wall: Colour, pipe: Colour, width: float) -> None:
    """One end of the hall."""
    if width > 1100:
        _gear(canvas, 322, 100, 38, tint(wall, 0.26), wall)
        _gear(canvas, 356, 158, 26, shade(wall, 0.2), wall)
    for x in (110, 290):
        canvas.fill(slab(x, 6, 14, 28, 4), shade(pipe, 0.25))
    for y in (62, 214):
        canvas.fill(slab(28, y, 28, 14, 4), shade(pipe, 0.25))
    canvas.fill(disc(42, 140, 27), shade(pipe, 0.3))
    canvas.fill(disc(42, 140, 21), theme.PAPER)
    canvas.stroke(Path().arc(Box(28, 126, 28, 28), 160, 220), tint(wall, 0.3), 4)
    canvas.stroke(dash(42, 142, 50, 131), _hex("#f0604d"), 3.5)
    canvas.fill(disc(42, 142, 4), IRON)


def _pipe(canvas: Canvas, path: Path, colour: Colour) -> None:
    canvas.stroke(path, shade(colour, 0.18), 19)
    for offset, ink, width in ((-2, colour, 14), (-4, tint(colour), 3.5)):
        with canvas.placed(offset, offset):
            canvas.stroke(path, ink, width)


def _gear(canvas: Canvas, x: float, y: float, radius: float, colour: Colour, hole: Colour) -> None:
    teeth = round(radius / 4)
    for tooth in range(teeth):
        with canvas.placed(x, y, turn=360 * tooth / teeth + 10):
            canvas.fill(slab(-6, -radius - 3, 12, 16, 3), colour)
    canvas.fill(disc(x, y, radius - 6), colour)
    canvas.stroke(disc(x, y, radius * 0.52), colour.mix(hole, 0.6), 3)
    canvas.fill(disc(x, y, radius * 0.24), hole)


def _window(canvas: Canvas, box: Box, world: World, along: float, wall: Colour) -> None:
    pane, size = Path().rounded(box, 36), 0.62
    if world == World.COAST:
        # From further back, so that the whole lighthouse shows.
        size = 0.47
    with canvas.clipped(pane), canvas.placed(box.x, box.bottom - GROUND * size, size):
        paint_sky(canvas, 900, world)
        with canvas.placed(-along):
            paint_far(canvas, world)
            paint_near(canvas, world)
    canvas.stroke(pane, shade(wall, 0.35), 15)
    canvas.stroke(pane, tint(wall, 0.65), 9)
    canvas.fill(slab(box.x - 8, box.bottom - 3, box.width + 16, 13, 6), tint(wall, 0.75))


def draw_belt(canvas: Canvas, box: Box, travelled: float) -> None:
    """Its top moves to the right as `travelled` grows."""
    radius = box.height / 2
    count = max(2, round(box.width / 110))
    rollers = [radius + index * (box.width - box.height) / (count - 1) for index in range(count)]
    with canvas.placed(box.x, box.y):
        frame = partial(_belt, width=box.width, height=box.height, rollers=rollers)
        canvas.layer("belt", Box(0, 0, box.width, box.height), frame)
        for y, shift in ((3, travelled), (box.height - 8, -travelled)):
            x = radius + shift % _SLAT - _SLAT
            with canvas.clipped(Box(radius, y - 1, box.width - box.height, 7)):
                while x < box.width:
                    canvas.fill(slab(x, y, 14, 5), STEEL)
                    x += _SLAT
        angle, reach = travelled / radius, radius * 0.26
        dx, dy = reach * math.cos(angle), reach * math.sin(angle)
        for x in rollers:
            canvas.stroke(dash(x - dx, radius - dy, x + dx, radius + dy), NAVY, 3)


def _belt(canvas: Canvas, width: float, height: float, rollers: list[float]) -> None:
    whole, radius = Box(0, 0, width, height), height / 2
    canvas.fill(Path().rounded(whole, radius), NAVY)
    canvas.fill(Path().rounded(whole.inset(3), radius - 3), IRON)
    canvas.fill(Path().rounded(whole.inset(8), radius - 8), NAVY)
    canvas.fill(Path().rounded(whole.inset(10.5), radius - 10.5), _hex("#39427a"))
    for x in rollers:
        outlined(canvas, disc(x, radius, radius - 9), GOLD, 2.5)


def draw_chute(canvas: Canvas, box: Box, index: int, filled: int) -> None:
    """A funnel with a row of lamps, of which `filled` are lit."""
    colour, lit = _CHUTES[index % len(_CHUTES)], min(filled, _LAMPS)

    def paint(sheet: Canvas) -> None:
        size = box.height / 60
        with sheet.placed(box.centre[0], box.y, size):
            _chute(sheet, box.width / size / 2 - 2, colour, lit)

    canvas.layer(("chute", colour, lit), box, paint)


def _chute(canvas: Canvas, half: float, colour: Colour, lit: int) -> None:
    neck = half - min(30, half * 0.22)
    funnel = Path().move(6 - half, 18).quad(-neck, 34, -neck, 58).line(neck, 58)
    solid(canvas, funnel.quad(neck, 34, half - 6, 18).close(), colour, 5)
    outlined(canvas, slab(-half, 2, 2 * half, 21, 10.5), tint(colour, 0.45))
    canvas.fill(slab(10 - half, 7.5, 2 * half - 20, 9, 4.5), colour.mix(NAVY, 0.85))
    step = min(20, (2 * neck - 22) / _LAMPS)
    panel = Box.around((0, 39), step * _LAMPS + 6, step + 2)
    canvas.fill(Path().rounded(panel, panel.height / 2), colour.mix(NAVY, 0.8))
    for lamp in range(_LAMPS):
        x = (lamp - (_LAMPS - 1) / 2) * step
        if lamp < lit:
            canvas.fill(disc(x, 39, step * 0.38), GOLD)
            canvas.fill(disc(x - step * 0.08, 39 - step * 0.08, step * 0.18), tint(GOLD, 0.8))
        else:
            canvas.fill(disc(x, 39, step * 0.24), colour.mix(NAVY, 0.58))
