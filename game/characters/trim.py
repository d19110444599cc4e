"""The gold, gems and stars that the gifts share."""

import math

from engine.canvas import Canvas, Path
from engine.colour import WHITE, Colour
from game.characters.palette import Tones
from game.characters.shapes import OUTLINE, inked


def tones(codes: str) -> Tones:
    """From four colours: base, shade, light and line."""
    return Tones(*map(Colour.hex, codes.split()))


GOLD = tones("#ffcd38 #e8991c #fff0a8 #6b3a10")
RED = tones("#dc2f45 #a01c40 #ff7f7a #4d0f28")
BLUE = tones("#2f6fe4 #2249ad #86b8ff #161f55")
CREAM = tones("#fffaf0 #dcd9e8 #ffffff #161f55")
SHADOW = Colour.hex("#1b103038")


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.48) -> Path:
    corners = []
    for index in range(2 * points):
        reach, angle = radius * (waist if index % 2 else 1), index * math.pi / points
        corners.append((x + reach * math.sin(angle), y - reach * math.cos(angle)))
    return Path().polyline(corners).close()


def shaded(canvas: Canvas, shape: Path, material: Tones, shade: Path, shine: Path) -> None:
    """An outlined shape, with its shade and shine kept inside it."""
    canvas.fill(shape, material.base)
    with canvas.clipped(shape):
        canvas.fill(shade, material.shade)
        canvas.fill(shine, material.light)
    canvas.stroke(shape, material.line, OUTLINE)


def bead(canvas: Canvas, x: float, y: float, radius: float, material: Tones) -> None:
    inked(canvas, Path().oval(x, y, radius), material.shade, material.line, 6)
    canvas.fill(Path().oval(x - radius * 0.1, y - radius * 0.12, radius * 0.68), material.base)
    canvas.fill(Path().oval(x - radius * 0.3, y - radius * 0.32, radius * 0.22), WHITE)
