"""Stripes, spots and bibs, which stop at the edge of the shape that wears them."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.canvas import Path
from engine.colour import Colour
from game.stories.pen import Pen


@contextmanager
def marked(pen: Pen, shape: Path, colour: Colour, depth: float = 7) -> Iterator[None]:
    """A solid shape. What the block draws lies inside it, under its outline."""
    pen.solid(shape, colour, depth)
    with pen.canvas.clipped(shape):
        yield
    pen.line(shape)
