"""The stickers of the desert."""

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
    GREEN,
    ORANGE,
    PINK,
    RED,
    SLATE,
    SLIME,
    TAN,
    TEAL,
    YELLOW,
    Pen,
)
from game.worlds.paints import disc, shade, slab, star, tint

_SAND = Colour.hex("#ffdc8f")
_CLAY = Colour.hex("#e5784c")


def cactus(pen: Pen) -> None:
    plant = traced(
        "M-20 78 L-20 36 C-56 38 -68 20 -68 -2 L-68 -22 C-68 -42 -40 -42 -40 -22 L-40 -4"
        " Q-40 10 -20 10 L-20 -58 C-20 -88 22 -88 22 -58 L22 -6 Q42 -6 42 -20 L42 -42"
        " C42 -62 70 -62 70 -42 L70 -18 C70 6 56 20 22 20 L22 78 Z"
    )
    pen.solid(plant, GREEN)
    pen.line(
        "M-6 -62 L-6 70 M8 -62 L8 70 M-54 -22 L-54 0 Q-54 22 -26 23 M56 -42 L56 -18 Q56 6 28 7",
        shade(GREEN, 0.35),
        2.5,
    )
    pen.line(
        "M-20 -40 L-28 -45 M-20 -16 L-28 -20 M22 -34 L30 -39 M22 44 L30 40 M-20 54 L-28 50"
        " M-68 -10 L-76 -14 M-62 22 L-69 27 M70 -30 L78 -34 M66 2 L74 6",
        width=3,
    )
    pen.solid("M-66 87 Q-40 64 0 68 Q44 64 68 87 Z", _SAND, 4)
    pen.puff(PINK, (20, -81, 7), (29, -74, 7), (26, -64, 7), (14, -64, 7), (11, -74, 7))
    pen.solid(disc(20, -71, 5), YELLOW, 0)


def camel(pen: Pen) -> None:
    pen.rod("M-44 24 L-36 54 L-38 79 M8 24 L8 54 L4 79", shade(TAN), 10)
    pen.rod("M-68 -2 Q-82 6 -80 28", TAN, 4)
    pen.solid("M-80 24 Q-92 38 -82 48 Q-72 38 -80 24 Z", BROWN, 0)
    pen.solid("M42 -66 Q30 -74 34 -84 Q48 -82 50 -70 Z", TAN, 0)
    body = traced(
        "M-72 8 C-72 -14 -60 -14 -56 -32 C-50 -56 -32 -54 -26 -32 Q-22 -24 -18 -32"
        " C-12 -54 6 -54 12 -30 C18 -6 36 -8 36 -28 L36 -54 C36 -80 64 -78 72 -68"
        " C94 -68 94 -42 76 -42 L62 -42 C66 -4 56 18 32 30 L30 56 L30 76 Q40 78 38 86"
        " L17 86 L17 56 L12 36 Q-14 44 -42 34 L-54 56 L-54 76 Q-44 78 -46 86 L-67 86"
        " L-68 54 L-66 32 Q-72 22 -72 8 Z"
    )
    pen.solid(body, TAN, 5)
    pen.solid("M-42 -22 Q-22 -12 -2 -22 L2 20 L-46 20 Z", RED, 0)
    pen.line("M-41 11 L-3 11", YELLOW, 4)
    pen.flat("M-22 -11 L-13 -3 L-22 5 L-31 -3 Z", CREAM)
    for x in (-42, -22, -2):
        pen.solid(disc(x, 25, 4.5), TEAL, 0)
    pen.eye(57, -61, 4.5)
    pen.line("M72 -51 Q78 -48 86 -51 M79 -60 L81 -59", width=2.5)


def lizard(pen: Pen) -> None:
    with pen.at(4, -2, 0.96, turn=42):
        for side in SIDES:
            with pen.at(flip=side):
                for y, turn in ((-42, 20), (38, 140)):
                    with pen.at(43, y, turn=turn):
                        pen.rod("M-12 -7 L0 0 L0 -14 M0 0 L12 -7", ORANGE, 6)
                pen.rod("M8 -26 L32 -22 L43 -42 M6 20 L32 16 L43 38", TEAL, 11)
        body = traced(
            "M0 -96 C16 -94 30 -64 20 -52 Q12 -44 16 -34 C26 -10 22 18 14 38 C8 58 14 76 30 76"
            " C42 76 46 66 42 56 C62 66 54 94 28 94 C-4 94 -14 64 -14 40"
            " C-22 18 -26 -10 -16 -34 Q-12 -44 -20 -52 C-30 -64 -16 -94 0 -96 Z"
        )
        pen.solid(body, TEAL, 5)
        for x, y, radius in (
            (0, -44, 4),
            (0, -28, 6),
            (0, -9, 8),
            (0, 11, 7),
            (0, 30, 5.5),
            (-1, 47, 4.5),
            (2, 62, 4),
            (9, 76, 3),
        ):
            pen.dot(x, y, radius, YELLOW)
        for x in (-18, 18):
            pen.solid(disc(x, -70, 10), WHITE, 0)
            pen.eye(x, -71, 5)
        pen.dot(-4, -86, 1.6, NAVY)
        pen.dot(4, -86, 1.6, NAVY)


def pyramid(pen: Pen) -> None:
    pen.ball(48, -44, 32, ORANGE)
    with marked(pen, traced("M-8 -72 L88 48 L30 66 L-88 54 Z"), YELLOW, 0):
        pen.flat("M-8 -72 L92 48 L30 66 Z", TAN.mix(BROWN, 0.35))
        pen.line(
            "M-60 -24 L7 -18 L60 -30 M-70 2 L15 10 L70 -4 M-90 28 L22 38 L90 20 M-14 -44"
            " L-14 -21 M-26 -20 L-26 4 M-2 -18 L-2 8 M-42 6 L-42 30 M4 10 L4 35 M-62 32 L-62 56"
            " M34 -8 L38 4 M44 4 L50 30 M62 30 L68 54",
            BROWN,
            2.5,
        )
        pen.solid("M-8 -72 L14 -46 L0 -42 L-27 -44 Z", CREAM, 0)
        pen.line("M-8 -72 L30 66")
    pen.solid("M-34 62 L-31 28 L-13 29 L-10 64 Z", COAL, 0)
    pen.solid("M-88 54 Q-60 46 -30 58 Q4 66 40 56 Q66 46 88 48 C94 84 -94 86 -88 54 Z", _SAND, 4)


def palm(pen: Pen) -> None:
    trunk = traced("M-2 -36 Q-26 20 -22 76 L8 76 Q-4 20 14 -34 Z")
    with marked(pen, trunk, _CLAY.mix(TAN, 0.4), 5):
        pen.line("M-20 -6 L12 2 M-24 14 L10 20 M-26 34 L10 38 M-26 54 L10 56", BROWN, 3)
    pen.solid("M-66 87 Q-44 64 -6 68 Q36 64 60 87 Z", _SAND, 4)
    frond = "M0 0 C14 -38 66 -38 82 12 Q72 6 64 5 L58 -5 L55 4 L42 3 L36 -7 L32 3 Q14 2 0 0 Z"
    for turn, size, colour in (
        (46, 0.86, shade(GREEN)),
        (-42, 0.76, SLIME),
        (4, 1.0, GREEN),
    ):
        for side in SIDES:
            with pen.at(3, -35, size, flip=side), pen.at(turn=turn):
                pen.solid(frond, colour, 3 if size == 1 else 0)
    for x, y in ((-5, -30), (15, -29), (5, -18)):
        pen.ball(x, y, 10, BROWN)


def tortoise(pen: Pen) -> None:
    skin = tint(SLIME, 0.2)
    pen.solid("M-68 18 L-90 34 L-62 34 Z", skin, 0)
    for x in (-34, 6):
        pen.solid(slab(x, 26, 22, 30, 8), shade(skin), 0)
    pen.solid("M32 14 Q46 8 46 -14 C46 -46 88 -44 89 -16 C90 0 78 4 70 6 Q64 34 34 36 Z", skin, 5)
    for x in (-62, 18):
        with pen.at(x):
            pen.solid("M2 26 L26 26 Q30 46 28 62 L-2 62 Q-4 44 2 26 Z", skin, 4)
            pen.line("M9 56 L9 61 M18 56 L18 61", width=2.5)
    with marked(pen, traced("M-74 24 C-76 -86 48 -86 46 24 Z"), BROWN):
        for plate in (
            "M-28 -34 L0 -34 L10 -12 L0 10 L-28 10 L-38 -12 Z",
            "M-28 -42 L0 -42 L10 -64 L-38 -64 Z",
            "M7 -37 L17 -16 L50 -20 L24 -62 Z",
            "M-35 -37 L-45 -16 L-78 -20 L-52 -62 Z",
            "M17 -8 L8 12 L52 12 L50 -12 Z",
            "M-45 -8 L-36 12 L-80 12 L-78 -12 Z",
        ):
            pen.flat(plate, ORANGE.mix(TAN, 0.5))
        pen.flat("M-21 -23 L-7 -23 L-2 -12 L-7 -1 L-21 -1 L-26 -12 Z", _SAND)
    pen.solid(
        "M-74 16 Q-14 28 46 16 C56 18 54 30 46 32 Q-14 44 -74 32 C-82 30 -84 18 -74 16 Z", _SAND, 3
    )
    pen.eye(70, -21, 5.5)
    pen.line("M70 -7 Q78 -3 86 -9", width=3)


def compass(pen: Pen) -> None:
    pen.rod(disc(0, -72, 13), YELLOW, 5)
    pen.solid(slab(-11, -66, 22, 16, 4), ORANGE, 0)
    with pen.at(0, 17):
        pen.ball(0, 0, 72, YELLOW)
        pen.solid(disc(0, 0, 57), CREAM, 0)
        for turn in range(0, 360, 30):
            with pen.at(turn=turn):
                pen.line("M0 -51 L0 -46", SLATE, 3)
        pen.flat(star(0, 0, 34, 15, 8), TAN)
        pen.flat(star(0, 0, 52, 13, 4), SLATE)
        with pen.at(turn=40):
            for turn, colour in ((0, RED), (180, BLUE)):
                with pen.at(turn=turn), marked(pen, traced("M-13 0 L0 -52 L13 0 Z"), colour, 0):
                    pen.flat("M0 0 L0 -52 L13 0 Z", shade(colour))
        pen.solid(disc(0, 0, 7), YELLOW, 0)


def balloon(pen: Pen) -> None:
    pen.line("M-17 42 L-14 66 M17 42 L14 66 M0 42 L0 66", width=3)
    with marked(pen, symmetric("M0 -89 C44 -89 68 -60 68 -32 C68 0 34 20 20 42 L0 42"), RED):
        for stripe, colour in (
            ("M0 -89 C30 -89 46 -60 46 -32 C46 0 22 20 13 42 L0 42", YELLOW),
            ("M0 -89 C12 -86 18 -60 18 -32 C18 0 9 20 5 42 L0 42", TEAL),
        ):
            pen.flat(symmetric(stripe), colour)
            pen.line(symmetric(stripe), width=2.5)
    pen.gleam("M-56 -40 Q-54 -56 -44 -66")
    pen.solid(slab(-23, 37, 46, 11, 4), BLUE, 0)
    pen.solid("M-18 66 L18 66 L14 89 L-14 89 Z", TAN, 0)
    pen.line("M-6 70 L-5 86 M6 70 L5 86 M-14 79 L14 79", BROWN, 2)
    pen.solid(slab(-21, 62, 42, 9, 4), BROWN, 0)
    pen.puff(WHITE, (-76, 30, 11), (-60, 23, 15), (-46, 32, 9), (-60, 33, 9))
    pen.puff(WHITE, (50, 48, 9), (64, 41, 13), (77, 48, 9), (63, 49, 9))


DRAWINGS = {
    Sticker.CACTUS: cactus,
    Sticker.CAMEL: camel,
    Sticker.LIZARD: lizard,
    Sticker.PYRAMID: pyramid,
    Sticker.PALM: palm,
    Sticker.TORTOISE: tortoise,
    Sticker.COMPASS: compass,
    Sticker.BALLOON: balloon,
}
