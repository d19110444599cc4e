"""An emoticon for each expression. All are one colour, so that only the features differ."""

from collections.abc import Callable

from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import WHITE, Colour
from game.characters.palette import NAVY
from game.characters.shapes import SIDES, brush, symmetric, traced
from game.stories.pen import Pen
from game.symbols import draw_symbol
from game.worlds.paints import disc, slab
from models.expressions import Expression

SKIN = Colour.hex("#ffe58f")  # paler than a yellow button, so that it shows on one
CREASE = Colour.hex("#a8601c")
_SHADE = Colour.hex("#fbc55a")
_THROAT = Colour.hex("#5a1b3d")
_TONGUE = Colour.hex("#f7788a")
_RADIUS = 66
_NOSE = "M-5 9 Q0 14 5 9"


def draw_face_symbol(canvas: Canvas, box: Box, expression: Expression) -> None:
    def paint(pen: Pen) -> None:
        head(pen, disc(0, 0, _RADIUS))
        _FEATURES[expression](pen)

    draw_symbol(canvas, box, ("face symbol", expression), paint)


def head(pen: Pen, outline: Path, depth: float = 5) -> None:
    """Shaded warmly, since the pen's own violet shade turns yellow muddy."""
    pen.flat(outline, _SHADE)
    with pen.canvas.clipped(outline), pen.at(-depth * 0.7, -depth):
        pen.flat(outline, SKIN)
    pen.line(outline, NAVY, 4)


def _brows(pen: Pen, *points: tuple[float, float], width: float = 7) -> None:
    """The points run outward from the nose."""
    for flip in SIDES:
        with pen.at(flip=flip):
            pen.flat(brush(points, (width, width * 0.92, width * 0.62)), NAVY)


def _eyes(pen: Pen, outline: Path, y: float, pupil: float = 7) -> None:
    for flip in SIDES:
        with pen.at(flip=flip):
            pen.flat(outline, WHITE)
            with pen.canvas.clipped(outline), pen.at(23, y, flip=flip):
                pen.eye(0, 0, pupil)
            pen.line(outline, NAVY, 3)


def _mouth(pen: Pen, lips: Path, *inside: tuple[Path, Colour]) -> None:
    pen.flat(lips, _THROAT)
    with pen.canvas.clipped(lips):
        for shape, colour in inside:
            pen.flat(shape, colour)
    pen.line(lips, NAVY, 4)


def _both_sides(pen: Pen, right_half: str, colour: Colour = CREASE, width: float = 3.2) -> None:
    for flip in SIDES:
        with pen.at(flip=flip):
            pen.line(right_half, colour, width)


def _happy(pen: Pen) -> None:
    _brows(pen, (14, -33), (25, -36), (37, -31), width=6)
    _eyes(pen, traced("M11 -6 C10 -28 37 -28 36 -6 Q23 -10 11 -6 Z"), -13)
    pen.line("M-5 5 Q0 10 5 5", CREASE)
    lips = symmetric("M0 19 Q22 19 38 11 C36 36 20 49 0 49")
    _mouth(pen, lips, (disc(0, 50, 19, 12), _TONGUE), (disc(0, 10, 46, 19), WHITE))


def _sad(pen: Pen) -> None:
    _brows(pen, (11, -35), (25, -26), (43, -21))
    _eyes(pen, traced("M11 -15 Q24 -10 37 -7 C34 8 8 8 11 -15 Z"), -5)
    pen.line("M-5 12 Q0 17 5 12", CREASE)
    pen.line("M-25 43 C-15 23 15 23 25 43", NAVY, 6)
    pen.line("M-7 42 Q0 39 7 42", CREASE, 3.2)


def _angry(pen: Pen) -> None:
    _eyes(pen, traced("M11 -13 L36 -22 C42 4 10 7 11 -13 Z"), -10)
    _brows(pen, (10, -17), (25, -25), (43, -35), width=10)
    _both_sides(pen, "M4 -28 Q3 -33 5 -38")
    pen.line(_NOSE, CREASE)
    pen.line("M-22 39 Q0 29 22 39", NAVY, 8)
    _both_sides(pen, "M29 34 Q31 40 26 45 M0 44 Q5 44 9 46")


def _fearful(pen: Pen) -> None:
    _brows(pen, (8, -46), (20, -37), (40, -33))
    _eyes(pen, traced("M11 -22 Q24 -29 35 -20 C43 6 4 8 11 -22 Z"), -12, 5)
    pen.line(_NOSE, CREASE)
    lips = symmetric("M0 22 C16 22 31 23 37 32 C41 41 35 45 28 43 Q14 40 0 40")
    _mouth(pen, lips, (slab(-40, 18, 80, 11), WHITE), (disc(0, 47, 42, 13), WHITE))


def _surprised(pen: Pen) -> None:
    _brows(pen, (12, -42), (24, -48), (37, -39), width=6)
    _eyes(pen, disc(23, -14, 13, 15.5), -14, 6)
    pen.line("M-5 6 Q0 11 5 6", CREASE)
    _mouth(pen, disc(0, 37, 14, 17), (disc(0, 55, 12, 10), _TONGUE))


def _disgusted(pen: Pen) -> None:
    _brows(pen, (12, -28), (25, -34), (40, -37), width=6.5)
    _both_sides(pen, "M38 -24 Q28 -23 19 -17 Q29 -16 39 -11", NAVY, 5.5)
    _both_sides(pen, "M0 -20 Q4 -20 7 -17 M0 -12 Q6 -12 10 -8 M19 1 Q29 6 33 16")
    pen.line("M-8 0 Q0 7 8 0", CREASE)
    lips = traced("M-27 42 C-26 20 -16 11 -3 14 C10 17 23 19 28 37 Q29 43 22 41 Q0 36 -27 42 Z")
    _mouth(pen, lips, (disc(0, 43, 16, 11), _TONGUE), (disc(-4, 14, 36, 13), WHITE))


def _neutral(pen: Pen) -> None:
    _brows(pen, (13, -30), (25, -31), (37, -30), width=6)
    _eyes(pen, disc(23, -10, 12.5, 10.5), -11)
    pen.line(_NOSE, CREASE)
    pen.line("M-19 33 L19 33", NAVY, 5.5)


_FEATURES: dict[Expression, Callable[[Pen], None]] = {
    Expression.HAPPY: _happy,
    Expression.SAD: _sad,
    Expression.ANGRY: _angry,
    Expression.FEARFUL: _fearful,
    Expression.SURPRISED: _surprised,
    Expression.DISGUSTED: _disgusted,
    Expression.NEUTRAL: _neutral,
}
