"""The gleam of a paint, which sets it apart from a plain colour."""

from engine.canvas import Canvas, Path
from engine.colour import WHITE, Linear
from game.characters.look import Look
from game.characters.palette import PAINTS
from game.characters.trim import GOLD, star
from game.rules.rewards import Gift

Glints = tuple[tuple[float, float, float], ...]  # x, y and radius


def draw_finish(canvas: Canvas, look: Look, shape: Path, glints: Glints = ()) -> None:
    """Polish a shape that is already filled with the look's paint, if it has one."""
    if look.paint not in PAINTS:
        return
    paint, is_night = PAINTS[look.paint], look.paint == Gift.MIDNIGHT
    bright, dim = paint.light.faded(0.4 if is_night else 0.9), paint.shade.faded(0.75)
    clear = paint.base.faded(0)
    bands = (dim, clear, bright, clear, dim, clear, bright, clear, dim, clear, bright, clear, dim)
    stops = tuple((index / (len(bands) - 1), colour) for index, colour in enumerate(bands))
    canvas.fill(shape, Linear((-440, 160), (420, 1100), stops))
    for x, y, radius in glints:
        canvas.fill(star(x, y, radius, 4, 0.3), GOLD.light if is_night else WHITE)
