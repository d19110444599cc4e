"""The bridge of Robo Run, about the point of the ground at its middle."""

from functools import partial

from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import Colour, Linear
from game.characters.palette import NAVY
from game.characters.shapes import traced
from game.rules.worlds import World
from game.worlds.paints import (
    PAINTS,
    disc,
    outlined,
    rod,
    shade,
    slab,
    solid,
    tint,
    wash,
)

_WATER = {
    World.MEADOW: Colour.hex("#45b4f0"),
    World.FOREST: Colour.hex("#3aa5a8"),
    World.ICE: Colour.hex("#2f6fd0"),
    World.COAST: Colour.hex("#2fb4d8"),
}


def draw_bridge(canvas: Canvas, world: World, opened: float) -> None:
    """A gap in the ground, and the deck that rises to close it."""
    canvas.layer(("gap", world), Box(-114, 0, 228, 92), partial(_gap, world=world))
    with canvas.clipped(Box(-130, -60, 260, 152)), canvas.placed(0, 86 * (1 - opened)):
        canvas.layer(("deck", world), Box(-106, -44, 212, 136), partial(_deck, world=world))
    canvas.layer(("banks", world), Box(-130, -56, 260, 148), partial(_banks, world=world))


def _gap(canvas: Canvas, world: World) -> None:
    soil = PAINTS[world].soil
    wash(canvas, Box(-110, -2, 220, 96), soil.mix(NAVY, 0.5), soil.mix(NAVY, 0.9))
    crags = "M-110 -2L-74 -2L-68 22L-78 40L-62 92L-110 92ZM110 -2L78 -2L68 30L74 48L58 92L110 92Z"
    canvas.fill(traced(crags), soil.mix(NAVY, 0.42))


def _deck(canvas: Canvas, world: World) -> None:
    paints = PAINTS[world]
    rod(canvas, traced("M-62 20L62 88M62 20L-62 88"), shade(paints.trim, 0.4), 5)
    for x in (-62, 62):
        outlined(canvas, slab(x - 7, 12, 14, 90), shade(paints.trim))
    rod(canvas, traced("M-84 -28Q-42 -12 0 -28Q42 -12 84 -28"), tint(paints.trim, 0.6), 2.5)
    for x in (-84, 0, 84):
        outlined(canvas, slab(x - 5, -36, 10, 42, 5), paints.trim, 3)
    for x in range(-102, 102, 34):
        solid(canvas, slab(x, 0, 34, 20, 4), paints.trim, 3)
        canvas.fill(disc(x + 16, 9, 2.2), tint(paints.trim, 0.7))


def _banks(canvas: Canvas, world: World) -> None:
    """In front of the deck: the water or mist that hides it, and the piers."""
    paints = PAINTS[world]
    water = _WATER.get(world, paints.soil.mix(NAVY, 0.86))
    surface = Path().move(-110, 94).line(-110, 38)
    for x in range(-110, 110, 44):
        surface.quad(x + 22, 52, x + 44, 38)
    surface.line(110, 94).close()
    if world in _WATER:
        canvas.fill(surface, water)
        canvas.stroke(surface, tint(water, 0.7), 4)
        ripples = traced("M-70 64L-42 64M-8 76L26 76M44 61L68 61M-56 82L-44 82")
        canvas.stroke(ripples, tint(water, 0.35), 3.5)
        if world == World.FOREST:
            for x, y in ((-26, 62), (62, 77)):
                with canvas.placed(x, y):
                    pad = traced("M0 0L16 -3C8 -10 -18 -8 -18 0C-18 8 12 9 17 3Z")
                    canvas.fill(pad, tint(paints.turf, 0.25))
    else:
        stops = ((0, water.faded(0)), (1, water))
        canvas.fill(slab(-110, 22, 220, 72), Linear((0, 22), (0, 70), stops))
    for x in (-113, 113):
        for y in (60, 30, 0):
            solid(canvas, slab(x - 14, y, 28, 34 if y == 60 else 30, 5), paints.stone, 4)
