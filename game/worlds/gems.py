"""Each world's emblem: a star, a berry, an acorn, a cut stone, a crystal or a shell, 40 across."""

from engine.canvas import Canvas, Path
from engine.colour import WHITE, Colour
from game.characters.palette import NAVY
from game.characters.shapes import symmetric, traced
from game.rules.worlds import World
from game.worlds.coast_props import RIBS, SHELL
from game.worlds.paints import PAINTS, disc, outlined, shade, star, tint

ACORN = symmetric("M0 -6L13 -6C15 8 8 15 3 17L0 20")
ACORN_CUP = symmetric("M0 -20L2 -20L2.5 -15Q16 -14 17 -4Q17 0 0 0")


def draw_gem(canvas: Canvas, world: World) -> None:
    """Centred on the origin. It is not cached, so it may be turned and scaled freely."""
    colour = PAINTS[world].gem
    match world:
        case World.SPACE:
            shape = star(0, 1.5, 20, 10.5)
            canvas.fill(shape, Colour.hex("#f5a92e"))
            canvas.fill(star(-0.5, 0.5, 15.5, 8), colour)
            canvas.fill(disc(-3, -3, 2.6), WHITE)
        case World.MEADOW:
            shape = symmetric("M0 -12C24 -19 21 10 0 19")
            canvas.fill(shape, colour)
            seeds = Path()
            for x, y in ((-9, -1), (0, 1), (9, -1), (-4.5, 8), (4.5, 8)):
                seeds.oval(x, y, 1.3, 1.9)
            canvas.fill(seeds, Colour.hex("#fff3c4"))
        case World.FOREST:
            shape = ACORN
            canvas.fill(shape, colour)
            canvas.fill(traced("M7 -6L13 -6C15 8 8 15 0 19Q9 8 7 -6Z"), shade(colour, 0.16))
            canvas.stroke(traced("M-8 4Q-7 8 -4 11"), tint(colour, 0.75), 2.8)
        case World.DESERT:
            shape = symmetric("M0 -15L10 -15L19 -4L0 18")
            canvas.fill(shape, colour)
            canvas.fill(traced("M7 -4L19 -4L0 18Z"), shade(colour))
            canvas.fill(traced("M-10 -15L10 -15L19 -4L-19 -4Z"), tint(colour))
            canvas.fill(traced("M0 -15L7 -4L-7 -4Z"), tint(colour, 0.8))
        case World.ICE:
            shape = symmetric("M0 -19L16.5 -9.5L16.5 9.5L0 19")
            canvas.fill(shape, colour)
            canvas.fill(traced("M16.5 -9.5L16.5 9.5L0 19L-16.5 9.5Z"), shade(colour))
            canvas.stroke(traced("M0 -11L0 11M-9.5 -5.5L9.5 5.5M-9.5 5.5L9.5 -5.5"), WHITE, 2.8)
        case World.COAST:
            shape = SHELL
            canvas.fill(shape, colour)
            canvas.fill(symmetric("M0 -17Q5 -19 8 -14L2 12L0 12"), tint(colour, 0.55))
            canvas.stroke(RIBS, Colour.hex("#e0688f"), 1.6)
    canvas.stroke(shape, NAVY, 2.8)
    if world == World.MEADOW:
        leaves = symmetric("M0 -19L4 -15L13 -16L8 -11L8 -6L3 -9L0 -5")
        outlined(canvas, leaves, PAINTS[world].turf, 2.2)
    elif world == World.FOREST:
        outlined(canvas, ACORN_CUP, Colour.hex("#9a623c"), 2.6)
        scales = traced("M-11 -7Q-8 -3 -4 -7Q0 -3 4 -7Q8 -3 11 -7")
        canvas.stroke(scales, Colour.hex("#d29c68"), 1.6)
