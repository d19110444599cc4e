"""Hair that is drawn in coils."""

import math

from engine.canvas import Canvas, Path
from engine.colour import Point
from game.characters.hairline import SCALP, shade_forehead
from game.characters.palette import Palette
from game.characters.shapes import OUTLINE, SIDES, flick, inked, symmetric, traced


def _ring(centre: Point, rx: float, ry: float, start: float, end: float, count: int) -> list[Point]:
    """Points along an oval, in degrees clockwise from twelve o'clock, a little uneven."""
    step = (end - start) / count
    angles = [start + step * (i + 0.16 * math.sin(i * 2.4) * (i < count)) for i in range(count + 1)]
    return [
        (centre[0] + rx * math.sin(a), centre[1] - ry * math.cos(a))
        for a in map(math.radians, angles)
    ]


def _scalloped(points: list[Point], bulge: float = 0.36) -> Path:
    path = Path().move(*points[0])
    for (ax, ay), (bx, by) in zip(points, [*points[1:], points[0]], strict=True):
        dx, dy = (by - ay) * bulge, (ax - bx) * bulge
        run_x, run_y = (bx - ax) * 0.15, (by - ay) * 0.15
        path.cubic(ax + dx + run_x, ay + dy + run_y, bx + dx - run_x, by + dy - run_y, bx, by)
    return path.close()


def _coils(points: list[Point], size: float) -> Path:
    path = Path()
    for index, (x, y) in enumerate(points):
        turn = math.atan2(y - 420, x) + 0.7 * math.sin(index * 2.1)
        a, b, c = [
            (x + size * math.cos(turn + t), y + size * math.sin(turn + t)) for t in (-1.3, 0, 1.3)
        ]
        flick(path, a, b, c, size * 0.4)
    return path


def afro_behind(canvas: Canvas, palette: Palette) -> None:
    hair = palette.hair
    shape = _scalloped(_ring((0, 366), 412, 336, 0, 360, 26)[:-1], 0.26)
    inked(canvas, shape, hair.base, hair.line)
    canvas.fill(_scalloped(_ring((0, 570), 316, 110, 0, 360, 18)[:-1], 0.26), hair.shade)
    canvas.fill(_coils(_ring((0, 366), 366, 290, -100, 40, 9), 19), hair.light)
    canvas.fill(_coils(_ring((0, 366), 370, 290, 56, 120, 4), 19), hair.shade)


def afro(canvas: Canvas, palette: Palette) -> None:
    hair = palette.hair
    hairline = _ring((0, 450), 276, 258, 92, -92, 15)
    shape = _scalloped(
        [(-306, 300), (-190, 150), (0, 120), (190, 150), (306, 300), *hairline], 0.22
    )
    shade_forehead(canvas, palette, shape)
    with canvas.clipped(symmetric(SCALP)):
        canvas.stroke(shape, hair.line, OUTLINE * 2)
    canvas.fill(shape, hair.base)
    canvas.fill(_coils(_ring((0, 420), 320, 270, -72, 72, 9), 17), hair.shade)


def curls(canvas: Canvas, palette: Palette) -> None:
    hair = palette.hair
    for flip in SIDES:
        with canvas.placed(flip=flip):
            side = traced("M200 220 L296 240 Q306 380 275 496 L262 470 C262 370 250 290 200 220 Z")
            inked(canvas, side, hair.base.mix(palette.skin.base, 0.22), hair.line)
    crown = _ring((0, 250), 304, 208, -100, 100, 13)
    fringe = [(236, 262), (170, 222), (90, 204), (4, 200), (-84, 206), (-168, 222), (-238, 264)]
    shape = _scalloped([*crown, *fringe])
    shade_forehead(canvas, palette, shape)
    inked(canvas, shape, hair.base, hair.line)
    canvas.fill(_coils(_ring((0, 250), 250, 160, -74, 40, 6), 22), hair.light)
    canvas.fill(_coils(_ring((0, 290), 270, 128, -66, 76, 8), 21), hair.shade)


def buns(canvas: Canvas, palette: Palette) -> None:
    hair = palette.hair
    for flip in SIDES:
        with canvas.placed(flip=flip):
            bun = _scalloped(_ring((270, 142), 116, 112, 0, 360, 11)[:-1], 0.26)
            inked(canvas, bun, hair.base, hair.line)
            canvas.fill(_coils(_ring((270, 142), 72, 70, -40, 120, 3), 18), hair.light)
            band = traced("M176 110 Q262 130 298 226")
            canvas.stroke(band, hair.line, 46)
            canvas.stroke(band, palette.clothes.base, 32)
