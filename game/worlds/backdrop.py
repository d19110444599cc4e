"""The still, dim background behind a level's screens."""

from engine.box import Box
from engine.canvas import Canvas
from engine.colour import Colour
from game.rules.worlds import World
from game.screens.scenery import draw_sky
from game.worlds.land import PERIOD, paint_far, paint_near
from game.worlds.paints import GROUND, slab, wash
from game.worlds.sky import draw_aurora, draw_stars

# The sky's top and bottom, then the veil over everything, which caps how light any of it can be.
_DUSKS = {
    World.MEADOW: ("#001060", "#c8ffe8", "#082c34d0"),
    World.DESERT: ("#000060", "#ffb060", "#38162ecc"),
    World.ICE: ("#000020", "#3c9cff", "#0c2250d0"),
}


def draw_backdrop(canvas: Canvas, whole: Box, world: World) -> None:
    """White text has a contrast of 7:1 or more on every part of it."""
    if world == World.SPACE:
        draw_sky(canvas, whole)
        return

    def paint(sheet: Canvas) -> None:
        top, bottom, veil = map(Colour.hex, _DUSKS[world])
        size = max(whole.width / PERIOD, whole.height / 560)
        wash(sheet, whole.inset(-2), top, bottom)
        with sheet.placed(whole.x, whole.y, size):
            draw_stars(sheet, whole.width / size, 1)
            if world == World.ICE:
                draw_aurora(sheet, whole.width / size, 0.55)
        with sheet.placed(whole.x, whole.bottom - GROUND * size, size):
            paint_far(sheet, world)
            paint_near(sheet, world)
        sheet.fill(slab(*whole.inset(-2)), veil)

    canvas.layer(("backdrop", world), whole, paint, opaque=True)
