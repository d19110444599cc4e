"""Where hair or cloth meets the face."""

from engine.canvas import Canvas, Path
from game.characters.palette import Palette
from game.characters.shapes import symmetric

SCALP = "M0 150 C200 150 284 270 277 470 L274 540 L0 540"  # half of the head above the ears


def shade_forehead(canvas: Canvas, palette: Palette, covering: Path) -> None:
    """The shadow that the covering casts on the skin."""
    with canvas.clipped(symmetric(SCALP)), canvas.placed(0, 16):
        canvas.fill(covering, palette.skin.shade)
