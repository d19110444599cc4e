"""The stickers of the coast."""

from engine.canvas import Path
from engine.colour import WHITE, Colour
from game.characters.palette import NAVY
from game.characters.shapes import SIDES, symmetric, traced
from game.rules.rewards import Sticker
from game.stickers.markings import marked
from game.stories.pen import (
    BLUE,
    BROWN,
    COAL,
    CREAM,
    GLASS,
    ORANGE,
    PINK,
    RED,
    SLATE,
    TEAL,
    VIOLET,
    YELLOW,
    Pen,
)
from game.worlds.paints import disc, shade, slab, star, tint

_CORAL = Colour.hex("#ff8560")


def crab(pen: Pen) -> None:
    for side in SIDES:
        with pen.at(flip=side):
            pen.rod("M46 24 L72 22 L85 38 M44 38 L66 42 L74 60 M34 48 L50 58 L52 74", _CORAL, 7)
            pen.rod("M40 12 Q66 4 66 -22 M18 -4 L20 -24", _CORAL, 9)
            pen.solid(
                "M64 -14 C34 -18 32 -58 50 -72 Q52 -52 62 -44 Q72 -56 68 -78 C98 -62 94 -16 64 -14"
                " Z",
                RED,
                5,
            )
    pen.solid(symmetric("M0 -10 C36 -10 58 6 58 24 C56 48 28 60 0 60"), RED)
    for x in (-20, 20):
        pen.solid(disc(x, -27, 13), WHITE, 0)
        pen.eye(x, -26, 6)
        pen.dot(x * 1.7, 26, 7, tint(RED), 5)
    pen.line("M-15 24 Q0 40 15 24", width=4)


def shell(pen: Pen) -> None:
    pen.solid("M-34 48 L34 48 L38 76 Q0 86 -38 76 Z", _CORAL, 4)
    for turn, size, colour in (
        (45, 0.82, PINK),
        (30, 0.93, tint(_CORAL, 0.6)),
        (15, 1.0, PINK),
        (0, 1.03, tint(_CORAL, 0.6)),
    ):
        length = 128 * size
        rib = Path().move(-3, 0).line(-19 * size, -length)
        rib.cubic(-18 * size, -length - 24, 18 * size, -length - 24, 19 * size, -length)
        rib.line(3, 0).close()
        for lean in sorted({turn, -turn}):
            with pen.at(0, 68, turn=lean * 0.92):
                pen.solid(rib, colour, 4)
    pen.ball(0, 60, 18, WHITE)


def lighthouse(pen: Pen) -> None:
    for side in SIDES:
        with pen.at(flip=side):
            pen.solid("M14 -50 L80 -72 Q90 -46 80 -22 L14 -42 Z", tint(YELLOW, 0.35), 0)
    with marked(pen, traced("M-19 -28 L19 -28 L32 74 L-32 74 Z"), WHITE):
        pen.flat("M-40 0 L40 -20 L40 2 L-40 22 Z M-40 44 L40 24 L40 46 L-40 66 Z", RED)
    pen.solid(slab(-16, -62, 32, 32), YELLOW, 0)
    pen.dot(0, -48, 8, WHITE)
    pen.solid(disc(0, -84, 5), YELLOW, 0)
    pen.solid("M-24 -61 Q-14 -78 0 -81 Q14 -78 24 -61 Z", RED, 3)
    pen.solid(slab(-28, -34, 56, 10, 4), COAL, 0)
    pen.solid(slab(-5, -6, 10, 16, 5), GLASS, 0)
    pen.solid(slab(-9, 48, 18, 32, 9), COAL, 0)
    pen.solid("M-60 86 L-50 64 L-30 60 L-18 72 L16 72 L32 56 L52 64 L62 86 Z", SLATE, 4)
    pen.rod("M-70 83 Q-56 74 -42 83 Q-28 88 -14 81 Q0 76 14 82 Q28 88 42 81 Q56 76 70 83", TEAL, 7)


def whale(pen: Pen) -> None:
    with pen.at(-30, -26):
        pen.solid(
            symmetric("M0 -32 C8 -62 42 -58 38 -34 C34 -26 26 -28 22 -32 Q8 -30 5 4 L0 4"), GLASS, 3
        )
    body = traced(
        "M-89 22 C-90 -20 -54 -30 -24 -28 C18 -26 26 16 46 14 Q58 10 56 -12"
        " C38 -14 30 -30 32 -46 Q54 -46 62 -30 Q70 -46 89 -46 C92 -28 86 -16 74 -12"
        " C80 40 42 72 -20 72 C-62 72 -88 56 -89 22 Z"
    )
    with marked(pen, body, BLUE):
        pen.flat("M-92 30 Q-60 44 -32 36 Q0 58 44 56 L20 80 L-90 80 Z", GLASS)
        pen.line("M-76 46 Q-50 56 -26 50 M-62 59 Q-36 66 -10 60", tint(BLUE, 0.3), 2.5)
        pen.line("M-92 30 Q-60 44 -34 35 L-30 30")
    pen.solid("M-12 42 C-10 64 6 80 26 80 Q26 56 12 38", BLUE, 0)
    pen.eye(-38, 14, 6.5)
    for x, y, radius in ((-14, -12, 4), (-2, -6, 3), (-13, -1, 2.5)):
        pen.dot(x, y, radius, tint(BLUE, 0.55))


def sailboat(pen: Pen) -> None:
    pen.solid("M-2 -88 L-30 -80 L-2 -70 Z", YELLOW, 0)
    with marked(pen, traced("M4 -74 Q62 -34 72 28 L4 28 Z"), WHITE):
        pen.line("M0 -16 L70 -22", TEAL, 12)
        pen.line("M0 8 L76 2", BLUE, 12)
    pen.solid("M-8 -58 Q-54 -22 -72 28 Q-40 20 -8 28 Q-16 -14 -8 -58 Z", ORANGE, 5)
    pen.rod("M0 -85 L0 40", BROWN, 4)
    with marked(pen, traced("M-82 36 Q0 44 80 38 Q72 66 54 76 L-50 76 Q-72 62 -82 36 Z"), RED, 5):
        pen.line("M-82 40 Q0 48 80 42", WHITE, 7)
    for x in (-28, 0, 28):
        pen.dot(x, 57, 4, CREAM)
    pen.solid(
        "M-86 70 Q-72 76 -58 64 Q-44 78 -29 66 Q-14 78 0 66 Q14 78 29 66 Q44 78 58 64"
        " Q72 76 86 70 Q84 88 62 88 L-62 88 Q-84 88 -86 70 Z",
        BLUE,
        3,
    )


def octopus(pen: Pen) -> None:
    arms = (
        ("M24 2 C54 22 86 6 78 -20 Q74 -30 66 -26", shade(VIOLET, 0.2), 13),
        ("M18 20 C30 54 46 72 62 68", shade(VIOLET, 0.2), 13),
        ("M24 12 C38 40 70 54 80 34 Q82 28 78 24", VIOLET, 15),
        ("M10 14 C18 36 6 56 14 72 Q22 84 34 78", VIOLET, 14),
    )
    for arm, colour, width in arms:
        for side in SIDES:
            with pen.at(flip=side):
                pen.rod(arm, colour, width)
    pen.solid("M-33 22 C-34 4 -52 -8 -52 -38 C-52 -104 52 -104 52 -38 C52 -8 34 4 33 22", VIOLET, 0)
    pen.dot(0, 20, 31, VIOLET, 11)
    pen.gleam("M-39 -46 Q-36 -66 -18 -74")
    for side in SIDES:
        with pen.at(flip=side):
            for x, y in (
                (42, 34),
                (53, 40),
                (65, 42),
                (12, 46),
                (11, 58),
                (14, 70),
                (58, 10),
                (70, 4),
            ):
                pen.dot(x, y, 2.8, tint(PINK))
    for x, y, radius in ((22, -66, 6), (35, -54, 4), (21, -52, 3)):
        pen.dot(x, y, radius, tint(VIOLET))
    for x in (-20, 20):
        pen.eye(x, -20, 8.5)
        pen.dot(x * 1.5, -5, 6, PINK, 4)
    pen.line("M-10 -3 Q0 8 10 -3")


def starfish(pen: Pen) -> None:
    half = (
        "M0 -88 C14 -88 14 -46 26 -36 C40 -28 80 -40 84 -27 C88 -14 48 -1 42 14"
        " C40 30 63 63 52 71 C40 80 16 45 0 44"
    )
    with pen.at(0, 3, turn=-10):
        pen.solid(symmetric(half), _CORAL, 6)
        for turn in range(0, 360, 72):
            with pen.at(turn=turn):
                for y, radius in ((-19, 5.5), (-36, 5), (-52, 4), (-66, 3), (-77, 2)):
                    pen.dot(0, y, radius, CREAM)
                for x, y in ((-11, -40), (11, -40), (15, -21)):
                    pen.dot(x, y, 2.2, shade(RED, 0.15))
        pen.dot(0, 0, 7, YELLOW)


def treasure(pen: Pen) -> None:
    pen.solid("M-64 -4 L-74 -50 C-74 -88 74 -88 74 -50 L64 -4 Z", YELLOW, 4)
    pen.solid("M-54 -4 L-62 -48 C-60 -74 60 -74 62 -48 L54 -4 Z", shade(BROWN, 0.45), 0)
    pen.puff(
        YELLOW, (-46, 2, 18), (-24, -12, 20), (4, -20, 22), (30, -8, 20), (48, 4, 16), (0, 6, 22)
    )
    for x, y in ((-44, -2), (-4, -26), (12, -4), (46, 0), (-8, -2)):
        pen.line(disc(x, y, 8, 5), ORANGE, 2.5)
    for x, y, turn, colour in ((-28, -20, -18, RED), (30, -24, 16, TEAL)):
        with pen.at(x, y, turn=turn):
            pen.solid("M-9 -11 L9 -11 L16 -2 L0 16 L-16 -2 Z", colour, 0)
            pen.flat("M-7 -9 L7 -9 L5 -2 L0 10 L-5 -2 Z", tint(colour, 0.55))
    pen.block(-70, 14, 140, 64, BROWN)
    pen.line("M-66 42 L66 42 M-66 60 L66 60", shade(BROWN, 0.45), 2.5)
    for x in (-72, 54):
        pen.solid(slab(x, 14, 18, 66, 4), YELLOW, 0)
        for y in (38, 54, 70):
            pen.dot(x + 9, y, 2.5, BROWN)
    pen.block(-76, 10, 152, 15, YELLOW, 5)
    pen.solid(symmetric("M0 16 L16 16 L16 42 Q12 56 0 58"), YELLOW, 3)
    pen.dot(0, 32, 5.5, NAVY)
    pen.line("M0 34 L0 44", width=5)
    pen.flat(star(2, -52, 12, 3.5, 4), WHITE)


DRAWINGS = {
    Sticker.CRAB: crab,
    Sticker.SHELL: shell,
    Sticker.LIGHTHOUSE: lighthouse,
    Sticker.WHALE: whale,
    Sticker.SAILBOAT: sailboat,
    Sticker.OCTOPUS: octopus,
    Sticker.STARFISH: starfish,
    Sticker.TREASURE: treasure,
}
