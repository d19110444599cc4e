"""Picture symbols, for children who do not read."""

from collections.abc import Callable, Hashable

from engine.box import Box
from engine.canvas import Canvas
from game.stories.pen import Pen

_SIDE = 140


def draw_symbol(canvas: Canvas, box: Box, key: Hashable, paint: Callable[[Pen], None]) -> None:
    """`paint` draws from -70 to 70 each way, and that fills the box's square."""
    square = box.square()

    def draw(sheet: Canvas) -> None:
        with sheet.placed(*square.centre, square.width / _SIDE):
            paint(Pen(sheet))

    canvas.layer(key, square, draw)
