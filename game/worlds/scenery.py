"""The landscape that Robo Run scrolls through."""

from functools import partial

from engine.box import Box
from engine.canvas import Canvas
from game.rules.worlds import World
from game.worlds.land import PERIOD, paint_far, paint_ground, paint_near
from game.worlds.paints import GROUND
from game.worlds.sky import paint_sky

# Each strip's painter, its speed against the ground's, and its top and bottom.
_STRIPS = (
    (paint_far, 0.12, 228, 394),
    (paint_near, 0.4, 244, GROUND + 2),
    (paint_ground, 1.0, GROUND, 502),
)


def draw_scenery(canvas: Canvas, width: float, world: World, distance: float) -> None:
    """Fill a view 500 high, whose left edge is `distance` along the ground."""
    sky = partial(paint_sky, width=width, world=world)
    canvas.layer(("run sky", world), Box(0, 0, width + 1, 360), sky, opaque=True)
    for paint, speed, top, bottom in _STRIPS:
        tile = Box(0, top, PERIOD, bottom - top)
        x = -(distance * speed % PERIOD)
        while x < width:
            with canvas.placed(x):
                draw = partial(paint, world=world)
                canvas.layer((paint, world), tile, draw, opaque=top == GROUND)
            x += PERIOD
