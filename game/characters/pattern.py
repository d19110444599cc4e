"""The pattern lines, drawn alike on characters, photos and the child's own picture."""

import math
from collections.abc import Sequence

from engine.box import Box
from engine.canvas import Canvas
from engine.colour import WHITE, Colour
from game.characters.shapes import curve
from models.points import JAW, OUTER_EYE_CORNERS, PATTERN, Array, Region

_BLUE = Colour.hex("#1463ff")
_YELLOW = Colour.hex("#ffd23f")
_YELLOW_EDGE = Colour.hex("#3d2400")
_WIDTH = 0.02  # of the distance between the outer eye corners
_EDGE = 0.7  # of the width, both sides together
_LIT_WIDENING = 1.5
_THINNEST_PIXELS = 1.3
_SHAPE_HEIGHT = 2.1  # eye distances that fill a box


def draw_pattern(
    canvas: Canvas,
    points: Sequence[Sequence[float]],
    *,
    opacity: float = 1.0,
    lit: frozenset[Region] = frozenset(),
) -> None:
    """Join 68 landmarks, given in the canvas's present coordinates."""
    if opacity <= 0:
        return
    xy = [(float(point[0]), float(point[1])) for point in points]
    left, right = OUTER_EYE_CORNERS
    # A turned head brings the eyes together, but keeps its height.
    size = max(math.dist(xy[left], xy[right]), 0.8 * math.dist(xy[left], xy[JAW[8]]))
    # Rounded, because the canvas keeps one paint for each width.
    pixels = round(max(size * _WIDTH * canvas.scale, _THINNEST_PIXELS), 1)
    width = pixels / (canvas.scale or 1)
    strokes = [(curve([xy[i] for i in line.points]), line.region in lit) for line in PATTERN]
    for plain, bright, extra in ((WHITE, _YELLOW_EDGE, _EDGE), (_BLUE, _YELLOW, 0)):
        for path, is_lit in strokes:
            colour, widening = (bright, _LIT_WIDENING) if is_lit else (plain, 1)
            canvas.stroke(path, colour.faded(opacity), width * (widening + extra))


def draw_shape(shape: Array, canvas: Canvas, box: Box) -> None:
    """A stored face, as a mirror would show it: its lines and its jaw are all that there is."""
    size = min(box.width, box.height) / _SHAPE_HEIGHT
    middle = (shape.min(axis=0) + shape.max(axis=0)) / 2
    points = ((shape - middle) * (-size, size) + box.centre).tolist()
    canvas.stroke(curve([points[i] for i in JAW]), _BLUE.faded(0.35), round(size * _WIDTH + 1))
    draw_pattern(canvas, points)
