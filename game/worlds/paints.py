"""Each world's colours, and the pens that all of its art shares."""

import math
from typing import NamedTuple

from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import WHITE, Colour, Linear
from game.characters.palette import NAVY
from game.characters.shapes import inked
from game.rules.worlds import World

GROUND = 410  # the ground's surface, in a view 500 high
LINE = 3.5
GOLD = Colour.hex("#ffd352")
STEEL = Colour.hex("#c5cfe8")
IRON = Colour.hex("#66739f")
_SHADOW = Colour.hex("#3a2a86")


class Paints(NamedTuple):
    zenith: Colour
    haze: Colour
    far: Colour
    near: Colour
    turf: Colour
    soil: Colour
    stone: Colour  # what gateposts and piers are built of
    trim: Colour  # bars, planks and banners
    gem: Colour


def _paints(codes: str) -> Paints:
    return Paints(*map(Colour.hex, codes.split()))


PAINTS = {
    World.SPACE: _paints("161a55 a56cd0 5c45ab 3f3590 b9a8f2 6a58ba d5dcf4 3fd8cc ffd352"),
    World.MEADOW: _paints("62c0f5 ddf6f4 93d2bd 86d078 62c552 a56c45 d9d2c6 e8a356 ff5f7e"),
    World.FOREST: _paints("a5d8a0 eef3bc 5da58c 35805e 74b04e 5f4640 b08560 f0b04c ffbe55"),
    World.DESERT: _paints("f79a7d ffe9b0 eba184 f3bd78 ffdc8f d68a50 ee9a62 2fbfb4 35d6b0"),
    World.ICE: _paints("3f63c0 cfe3fb 92aee6 d3e5fa ffffff 7fc0ec a9e4fa f2708f b58cff"),
    World.COAST: _paints("4fb4f5 f4fdff 2a8fd8 fdeec4 c08f62 f0d096 fdf8f0 f2604f ffa8c0"),
}


def shade(colour: Colour, depth: float = 0.22) -> Colour:
    return colour.mix(_SHADOW, depth)


def tint(colour: Colour, share: float = 0.4) -> Colour:
    return colour.mix(WHITE, share)


def slab(x: float, y: float, width: float, height: float, radius: float = 0) -> Path:
    return Path().rounded(Box(x, y, width, height), radius)


def disc(x: float, y: float, rx: float, ry: float | None = None) -> Path:
    return Path().oval(x, y, rx, ry)


def dash(ax: float, ay: float, bx: float, by: float) -> Path:
    return Path().move(ax, ay).line(bx, by)


def star(x: float, y: float, outer: float, inner: float, tips: int = 5) -> Path:
    corners = []
    for index in range(2 * tips):
        angle, reach = math.pi * index / tips, inner if index % 2 else outer
        corners.append((x + reach * math.sin(angle), y - reach * math.cos(angle)))
    return Path().polyline(corners).close()


def outlined(canvas: Canvas, path: Path, colour: Colour, width: float = LINE) -> None:
    inked(canvas, path, colour, NAVY, width)


def solid(canvas: Canvas, path: Path, colour: Colour, depth: float = 5) -> None:
    """Outlined, and shaded on its lower right. It clips to a path, so put it in a layer."""
    canvas.fill(path, shade(colour))
    with canvas.clipped(path), canvas.placed(-depth, -depth):
        canvas.fill(path, colour)
    canvas.stroke(path, NAVY, LINE)


def rod(canvas: Canvas, path: Path, colour: Colour, width: float) -> None:
    """A thick line with an outline."""
    canvas.stroke(path, NAVY, width + 2 * LINE)
    canvas.stroke(path, colour, width)


def wash(canvas: Canvas, box: Box, top: Colour, bottom: Colour) -> None:
    """A gradient down the box. One pixel wide and stretched, it costs a fraction of a full one."""
    strip = Canvas.blank(1, 256)
    strip.fill(slab(0, 0, 1, 256), Linear((0, 0), (0, 256), ((0, top), (1, bottom))))
    canvas.picture(strip.pixels, box)
