"""The lantern of Robo Run, about the point of the ground at its middle."""

from functools import partial

from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import WHITE, Colour, Radial
from game.characters.palette import NAVY
from game.characters.shapes import symmetric, traced
from game.rules.worlds import World
from game.worlds.forest_props import CAP, CREAM, RED, SPOTS
from game.worlds.paints import (
    GOLD,
    IRON,
    LINE,
    PAINTS,
    disc,
    outlined,
    slab,
    solid,
    tint,
)

_GLOW = Colour.hex("#ffd96a")
_FADE_STEPS = 24
_FLAME = symmetric("M0 -15C4 -7 10 -2 10 6Q9 16 0 16")


def draw_lamp(canvas: Canvas, world: World, opened: float) -> None:
    """A lantern on a post, whose glow swells as it lights."""
    step = round(opened * _FADE_STEPS)
    with canvas.placed(0, -128):
        if step > 0:
            radius = 30 + 32 * step / _FADE_STEPS
            glow = partial(_glow, radius=radius, strength=step / _FADE_STEPS)
            canvas.layer(("glow", step), Box.around((0, 0), 2 * radius, 2 * radius), glow)
        glass = Colour.hex("#59639c").mix(_GLOW, opened)
        canvas.fill(_glass(world), glass)
        canvas.fill(_FLAME, Colour.hex("#7c86b8").mix(WHITE, opened))
    canvas.layer(("lamp", world), Box(-40, -190, 80, 196), partial(_lamp, world=world))


def _glass(world: World) -> Path:
    match world:
        case World.SPACE:
            return disc(0, 0, 28)
        case World.MEADOW:
            return symmetric("M0 -26L26 -26L17 26L0 26")
        case World.FOREST:
            return symmetric("M0 -26L22 -26Q32 14 12 26L0 26")
        case World.DESERT:
            return symmetric("M0 -26L14 -26Q44 2 14 26L0 26")
        case World.ICE:
            return symmetric("M0 -26L16 -26L29 0L16 26L0 26")
        case World.COAST:
            return slab(-22, -26, 44, 52, 6)


def _glow(canvas: Canvas, radius: float, strength: float) -> None:
    stops = ((0.3, _GLOW.faded(0.9 * strength)), (1, _GLOW.faded(0)))
    canvas.fill(disc(0, 0, radius), Radial((0, 0), radius, stops))


def _lamp(canvas: Canvas, world: World) -> None:
    paints = PAINTS[world]
    with canvas.placed(0, -128):
        canvas.stroke(_glass(world), NAVY, LINE)
    solid(canvas, slab(-6, -100, 12, 90), tint(IRON, 0.25), 3)
    solid(canvas, symmetric("M0 -38L9 -38Q10 -16 20 -10L0 -10"), paints.trim, 4)
    solid(canvas, slab(-27, -13, 54, 16, 6), paints.stone, 3)
    solid(canvas, slab(-11, -80, 22, 9, 4), GOLD, 2)
    solid(canvas, symmetric("M0 -106L21 -106Q20 -93 0 -92"), paints.trim, 3)
    if world == World.FOREST:
        with canvas.placed(0, -153, 1.25):
            outlined(canvas, CAP, RED, LINE / 1.25)
            canvas.fill(SPOTS, CREAM)
        return
    if world == World.COAST:
        # A lighthouse's gallery rail.
        canvas.stroke(
            traced("M-20 -103L-30 -105L-30 -114L-22 -114M20 -103L30 -105L30 -114L22 -114"), NAVY, 3
        )
    outlined(canvas, disc(0, -180, 6.5), GOLD, 3)
    roof = WHITE if world == World.ICE else paints.trim
    solid(canvas, symmetric("M0 -175Q16 -174 31 -156Q34 -149 26 -149L0 -149"), roof, 4)
