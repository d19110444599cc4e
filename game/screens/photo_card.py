"""A photo with the same lines, and the same lit part, as a character has."""

from collections.abc import Callable

from engine import theme
from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import WHITE
from engine.language import _
from engine.text import draw_block, fitted
from engine.widgets import Drawing
from game.characters.pattern import draw_pattern
from game.rules.photos import FaceSet, Photo
from game.screens.coaching import draw_arrows
from models.points import PATTERN, Array, Region
from models.steps import Step

_NOTE_SIZE = 18
_FRAME_MARGIN = 0.04  # of the photo's side


def draw_picture(
    canvas: Canvas, box: Box, id_: str, load: Callable[[], bytes], radius: float
) -> None:
    """Fills `box.square()`."""
    square = box.square()
    canvas.layer(("photo", id_, radius), square, lambda sheet: sheet.photo(load(), square, radius))


def draw_photo(canvas: Canvas, box: Box, photo: Photo, radius: float = theme.RADIUS) -> None:
    draw_picture(canvas, box, photo.id, photo.load, radius)


def _draw_note(canvas: Canvas, card: Box) -> None:
    block = fitted(_("Computer-made"), _NOTE_SIZE, card.width * 0.4, _NOTE_SIZE * 1.3)
    pill = Box(card.x + 10, card.bottom - 38, block.width + 20, 28)
    canvas.fill(Path().rounded(pill, 14), theme.PANEL)
    draw_block(canvas, block, pill, WHITE, "centre")


def _draw_frame(canvas: Canvas, points: Array, region: Region, margin: float) -> None:
    """A glow would stain the skin, so the part is framed."""
    part = points[[point for line in PATTERN if line.region is region for point in line.points]]
    (x, y), (right, bottom) = part.min(axis=0).tolist(), part.max(axis=0).tolist()
    frame = Path().rounded(Box(x, y, right - x, bottom - y).inset(-margin), margin * 1.2)
    canvas.stroke(frame, theme.NIGHT, 6)
    canvas.stroke(frame, theme.SUN, 3.5)


def photo_card(
    box: Box,
    photo: Photo,
    *,
    lit: Region | None = None,
    lines: float = 0,
    hint: Step | None = None,
    noted: bool = True,
) -> Drawing:
    def paint(canvas: Canvas, card: Box) -> None:
        square = card.square()
        if card.width > card.height + 1:
            canvas.fill(Path().rounded(card, theme.RADIUS), theme.PANEL)
        draw_photo(canvas, square, photo)
        points = photo.landmarks * square.width + square[:2]
        if lit and not hint:
            _draw_frame(canvas, points, lit, square.width * _FRAME_MARGIN)
        draw_pattern(canvas, points.tolist(), opacity=lines, lit=frozenset([lit] if lit else []))
        if hint:
            draw_arrows(canvas, points, hint)
        if noted and photo.face_set is FaceSet.COMPUTER_MADE:
            _draw_note(canvas, square)

    return Drawing(box, paint, (photo.id, lit, lines, hint))
