"""The pictures of a first-then board."""

from collections.abc import Callable

from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import WHITE
from game.characters.palette import NAVY
from game.characters.shapes import SIDES, symmetric
from game.rules.preferences import Then
from game.stories.games import football
from game.stories.pen import (
    BLUE,
    BROWN,
    CREAM,
    GLASS,
    GREEN,
    ORANGE,
    PINK,
    RED,
    SLATE,
    STEEL,
    TAN,
    TEAL,
    VIOLET,
    YELLOW,
    Pen,
)
from game.symbols import draw_symbol
from game.symbols.faces import SKIN, head
from game.worlds.paints import disc, shade, slab, tint


def draw_then_symbol(canvas: Canvas, box: Box, then: Then) -> None:
    draw_symbol(canvas, box, ("then symbol", then), _PICTURES[then])


def _rest(pen: Pen) -> None:
    bag = (
        "M-30 -40 C-4 -42 4 -8 26 0 C48 6 58 20 56 38 C54 58 26 62 -6 62"
        "C-44 62 -66 56 -66 26 C-66 -4 -60 -38 -30 -40 Z"
    )
    pen.solid(bag, VIOLET, 4)
    pen.flat("M-52 -4 C-46 42 14 46 44 22 L0 0 Z", shade(VIOLET, 0.35))
    pen.line("M-44 34 Q-48 44 -42 53 M-8 44 Q-10 50 -8 55", shade(VIOLET, 0.55), 2.5)
    with pen.at(-33, -31, turn=-22):
        pen.solid(symmetric("M0 -22 Q16 -22 27 -25 Q30 0 27 22 Q16 20 0 20"), PINK, 3)
    pen.rod("M0 16 L32 2 L52 28", shade(BLUE), 13)
    pen.rod("M53 33 L61 28", WHITE, 8)
    pen.rod("M-4 22 L26 17 L39 46", BLUE, 14)
    pen.rod("M39 52 L51 48", WHITE, 9)
    pen.rod("M-22 -2 L-7 17", TEAL, 27)
    pen.rod("M-27 2 Q-30 24 -8 17", TEAL, 8)
    pen.solid(disc(-4, 15, 6.5), SKIN, 0)
    with pen.at(-27, -27, turn=-16):
        head(pen, disc(0, 0, 21), 3)
        pen.line("M-12 -2 Q-8 3 -4 -2 M4 -2 Q8 3 12 -2 M-4 10 Q0 13 4 10", NAVY, 2.6)


def _arcade(pen: Pen) -> None:
    pen.rod("M0 -26 C0 -50 22 -32 26 -54", STEEL, 3)
    for x in (-48, 22):
        pen.solid(slab(x, -35, 26, 16, 6), SLATE, 0)
    shell = symmetric("M0 -26 L34 -28 C56 -28 61 -10 66 26 C70 54 46 60 36 42 Q29 28 20 28 L0 28")
    pen.solid(shell, TEAL, 4)
    with pen.at(-34, 0):
        pen.solid(symmetric("M0 -16 L6 -16 L6 -6 L16 -6 L16 6 L6 6 L6 16 L0 16"), WHITE, 0)
    for x, y, colour in ((34, -12, YELLOW), (46, 0, RED), (34, 12, WHITE), (22, 0, VIOLET)):
        pen.dot(x, y, 8, NAVY)
        pen.dot(x, y, 5.5, colour)
    pen.line("M-8 -13 L-4 -13 M4 -13 L8 -13", NAVY, 4)


def _snack(pen: Pen) -> None:
    pen.solid("M8 -36 L60 -36 L54 42 Q54 48 48 48 L20 48 Q14 48 14 42 Z", GLASS, 0)
    pen.rod("M34 0 L40 -54 L58 -62", PINK, 4)
    pen.flat("M13 -20 L55 -20 L50 43 L18 43 Z", ORANGE)
    pen.line("M46 -12 L44 14", tint(ORANGE, 0.6), 4)
    pen.line("M8 -36 L60 -36")
    pen.rod("M-28 -10 Q-28 -24 -34 -32", BROWN, 3)
    pen.solid("M-27 -22 Q-24 -42 -2 -38 Q-6 -18 -27 -22 Z", GREEN, 2)
    with pen.at(-28, 20):
        pen.solid(symmetric("M0 -28 C20 -42 40 -26 38 0 C36 26 18 44 0 35"), RED, 4)
    pen.line("M-54 14 Q-54 3 -45 0", WHITE.faded(0.7), 5)
    pen.solid(disc(28, 42, 23), TAN, 3)
    for x, y in ((19, 33), (34, 30), (28, 43), (17, 48), (40, 44), (30, 55)):
        pen.dot(x, y, 3.2, shade(BROWN, 0.4))


def _outside(pen: Pen) -> None:
    view = slab(-66, -66, 132, 132, 26)
    pen.flat(view, GLASS)
    with pen.canvas.clipped(view):
        for turn in range(0, 360, 45):
            with pen.at(37, -37, turn=turn):
                pen.line("M0 -17.5 L0 -21.5", ORANGE)
        pen.solid(disc(37, -37, 12), YELLOW, 0)
        pen.solid(disc(50, 62, 62, 42), tint(GREEN), 0)
        pen.solid(disc(-24, 74, 90, 42), GREEN, 0)
    pen.line(view)
    pen.solid("M-29 0 L-15 0 Q-16 34 -10 46 Q-22 50 -34 46 Q-28 34 -29 0 Z", BROWN, 2)
    pen.puff(GREEN, (-22, -32, 19), (-40, -12, 17), (-4, -12, 17), (-22, -4, 18))
    for x, y in ((-27, -33), (-8, -15), (-38, -9)):
        pen.dot(x, y, 4, RED)
    for x, y in ((12, 51), (40, 35)):
        with pen.at(x, y):
            for turn in range(0, 360, 72):
                with pen.at(turn=turn):
                    pen.dot(0, -4.5, 3.2, WHITE)
            pen.dot(0, 0, 2.8, ORANGE)


def _toys(pen: Pen) -> None:
    for x, y, colour in ((-66, 39, BLUE), (-61, 14, YELLOW), (-66, -11, GREEN), (-61, -36, ORANGE)):
        for stud in (5, 25):
            pen.solid(slab(x + stud, y - 7, 12, 10, 2), tint(colour, 0.25), 0)
        pen.solid(slab(x, y, 42, 25, 3), colour, 2.5)
    football(pen, 22, -31, 0.8)
    car = (
        "M-22 54 Q-28 54 -28 47 L-28 38 Q-28 28 -16 27 Q-10 4 10 4 L20 4 Q34 4 44 27"
        "Q66 29 66 44 Q66 54 60 54 Z"
    )
    pen.solid(car, RED, 3)
    pen.solid("M-6 28 Q-2 12 12 12 L12 28 Z M18 12 Q28 12 34 28 L18 28 Z", GLASS, 0)
    pen.dot(59, 39, 3.5, YELLOW)
    for x in (-5, 43):
        pen.solid(disc(x, 54, 12), SLATE, 0)
        pen.dot(x, 54, 5, WHITE)


def _book(pen: Pen) -> None:
    with pen.at(turn=-7):
        pen.solid("M-46 -44 L42 -44 L42 34 Q38 46 46 60 L-32 60 Q-46 60 -46 46 Z", BLUE, 0)
        pen.solid("M-30 36 L42 36 Q38 45 42 54 L-30 54 C-42 54 -42 36 -30 36 Z", CREAM, 0)
        pen.line("M-28 45 L32 45", TAN, 2)
        pen.solid(
            "M-32 -60 L42 -60 Q46 -60 46 -56 L46 32 Q46 36 42 36 L-32 36 "
            "Q-46 36 -46 48 L-46 -46 Q-46 -60 -32 -60 Z",
            BLUE,
            3,
        )
        pen.line("M-30 -60 L-30 36", NAVY, 3)
        pen.solid(slab(-16, -46, 48, 17, 4), CREAM, 0)
        pen.line("M-7 -37.5 L23 -37.5", SLATE, 3)
        pen.star(8, 4, 22)
        pen.solid("M-18 44 L-4 44 L-4 64 L-11 60 L-18 64 Z", RED, 0)


def _music(pen: Pen) -> None:
    pen.rod("M-52 16 C-62 -84 62 -84 52 16", RED, 9)
    for flip in SIDES:
        with pen.at(flip=flip), pen.at(48, 31, turn=8):
            pen.solid(slab(-4, -21, 21, 44, 10), RED, 3)
            pen.solid(slab(-13, -28, 17, 58, 8), STEEL, 2)
    notes = (
        "M-12 -22 L24 -32 L24 14 C24 28 2 31 2 19 C2 11 11 8 17 10 L17 -16 L-5 -10 L-5 24"
        "C-5 38 -27 41 -27 29 C-27 21 -18 18 -12 20 Z"
    )
    pen.solid(notes, TEAL, 0)


def _drawing(pen: Pen) -> None:
    with pen.at(-11, 0, turn=-6):
        pen.solid(slab(-49, -59, 96, 118, 5), WHITE, 0)
        for radius, colour in ((34, RED), (26, YELLOW), (18, BLUE)):
            pen.line(
                Path().arc(Box(-2 - radius, -8 - radius, 2 * radius, 2 * radius), 180, 180),
                colour,
                6.5,
            )
        pen.line("M-36 38 Q-26 14 -22 30 Q-19 48 -9 31 Q-2 20 2 32 Q5 42 14 41", GREEN, 5)
    with pen.at(8, 39, turn=33):
        pen.solid(slab(-10, -96, 20, 22, 6), PINK, 0)
        pen.solid(slab(-10, -80, 20, 58), GREEN, 0)
        pen.line("M-3 -76 L-3 -24", tint(GREEN), 4)
        pen.solid(slab(-10, -84, 20, 9), STEEL, 0)
        pen.solid("M-10 -23 L10 -23 L0 0 Z", CREAM, 0)
        pen.solid("M-4 -9 L4 -9 L0 0 Z", GREEN, 0)


_PICTURES: dict[Then, Callable[[Pen], None]] = {
    Then.REST: _rest,
    Then.ARCADE: _arcade,
    Then.SNACK: _snack,
    Then.OUTSIDE: _outside,
    Then.TOYS: _toys,
    Then.BOOK: _book,
    Then.MUSIC: _music,
    Then.DRAWING: _drawing,
}
