"""The stickers of the meadow."""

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
    GREEN,
    ORANGE,
    PINK,
    RED,
    SLATE,
    SLIME,
    TAN,
    TEAL,
    VIOLET,
    YELLOW,
    Pen,
)
from game.worlds.paints import disc, shade, slab, tint

_FUR = Colour.hex("#d9bfa8")


def butterfly(pen: Pen) -> None:
    for side in SIDES:
        with pen.at(0, 2, flip=side):
            pen.line("M2 -36 Q6 -64 20 -72")
            pen.dot(21, -73, 5, NAVY)
            pen.solid(
                "M4 4 C40 -4 76 12 70 44 C68 56 60 60 62 76 C52 80 48 68 40 68 C16 66 6 36 4 4 Z",
                VIOLET,
                5,
            )
            pen.flat("M12 14 C36 12 58 24 52 42 C44 60 18 50 12 14 Z", PINK)
            pen.dot(38, 35, 7, CREAM)
            pen.solid(
                "M4 -10 C18 -50 56 -78 82 -70 C96 -62 86 -38 80 -20 C74 10 36 14 4 6 Z", BLUE, 5
            )
            pen.flat(
                "M14 -8 C26 -38 52 -60 66 -55 C74 -48 66 -34 62 -20 C56 -2 34 0 14 -8 Z", GLASS
            )
            pen.line("M14 -8 L62 -46 M36 -25 L60 -22", BLUE, 3)
            for x, y, radius in (
                (79, -58, 4),
                (76, -43, 3.5),
                (72, -29, 3),
                (66, -13, 2.5),
                (60, 44, 3),
                (50, 57, 3),
            ):
                pen.dot(x, y, radius, WHITE)
    pen.solid(symmetric("M0 -26 C13 -24 11 44 0 52"), COAL, 0)
    pen.line("M-4 8 L4 8 M-4 20 L4 20 M-3 32 L3 32", SLATE, 3)
    pen.solid(disc(0, -30, 11), COAL, 0)


def ladybird(pen: Pen) -> None:
    with pen.at(0, -1, turn=22):
        for side in SIDES:
            with pen.at(flip=side):
                pen.line(
                    "M46 -18 L68 -28 L72 -42 M56 16 L76 16 L84 26 M44 50 L58 58 L58 69", width=7
                )
                pen.line("M10 -60 Q14 -78 26 -79", width=5)
                pen.dot(27, -79, 6, NAVY)
        pen.solid(disc(0, -38, 36, 31), COAL, 0)
        with marked(pen, disc(0, 20, 64, 62), RED, 9):
            for side in SIDES:
                with pen.at(flip=side):
                    for spot in ((30, -8, 11), (48, 26, 10), (19, 26, 8), (26, 57, 11)):
                        pen.dot(*spot, NAVY)
            pen.dot(0, -36, 15, NAVY)
            pen.line("M0 -40 L0 82")
        pen.gleam("M-52 4 Q-48 -12 -38 -21")
        for x in (-15, 15):
            pen.dot(x, -53, 8.5, WHITE)
            pen.eye(x, -54, 4.5)


def sunflower(pen: Pen) -> None:
    pen.rod("M0 20 L0 85", GREEN, 8)
    for side in SIDES:
        with pen.at(flip=side):
            pen.solid("M5 82 C12 50 44 44 70 52 C58 82 32 92 5 82 Z", GREEN, 4)
            pen.line("M8 80 Q28 68 48 62", width=2.5)
    petal = symmetric("M0 -67 C14 -56 16 -40 6 -26 L0 -26")
    for start, colour in ((15, ORANGE), (0, YELLOW)):
        for turn in range(start, 360, 30):
            with pen.at(0, -22, turn=turn):
                pen.flat(petal, colour)
                pen.line(petal, width=3)
                if not start:
                    pen.line("M0 -34 L0 -46", ORANGE, 2.5)
    pen.ball(0, -22, 32, BROWN)
    pen.dot(0, -22, 22, shade(BROWN, 0.4))
    for seed in range(1, 26):
        with pen.at(0, -22, turn=seed * 137.5):
            pen.dot(0, 3.8 * seed**0.5, 2, TAN)


def bee(pen: Pen) -> None:
    pen.solid("M-8 -10 C-60 -20 -78 -66 -52 -72 C-26 -76 -6 -44 -8 -10 Z", tint(BLUE, 0.55), 4)
    pen.solid("M-4 -10 C-36 -46 -26 -86 2 -82 C30 -76 22 -36 -4 -10 Z", GLASS, 4)
    pen.line("M-4 -20 L0 -60 M-22 -28 L-46 -56", WHITE, 3)
    pen.line("M-24 60 L-28 76 L-36 78 M-2 60 L-4 78 L-12 81 M18 54 L20 72 L12 76", width=5)
    pen.solid("M-68 18 L-90 32 L-66 38 Z", COAL, 0)
    with marked(pen, disc(-14, 22, 60, 44), YELLOW):
        pen.line("M-46 -24 Q-68 24 -46 70 M-14 -28 Q-36 24 -14 72 M16 -24 Q-4 24 16 70", COAL, 15)
    pen.line("M44 -20 Q40 -42 48 -52 M62 -18 Q66 -38 78 -42", width=4)
    pen.dot(49, -53, 6, NAVY)
    pen.dot(80, -43, 6, NAVY)
    pen.ball(50, 12, 36, YELLOW)
    pen.eye(44, 6, 6)
    pen.eye(70, 6, 6)
    pen.line("M50 23 Q58 30 66 23")
    pen.dot(35, 21, 6, ORANGE, 4)


def snail(pen: Pen) -> None:
    pen.rod("M56 -8 Q52 -30 44 -44 M68 -8 Q74 -28 76 -44", SLIME, 5)
    pen.solid(
        "M-90 66 Q-66 52 -50 40 L30 30 C38 16 32 -18 60 -18 C88 -18 88 10 82 32"
        " C76 60 60 70 34 70 Q-30 74 -90 66 Z",
        SLIME,
    )
    for x in (43, 77):
        pen.solid(disc(x, -50, 11), WHITE, 0)
        pen.eye(x + 1, -50, 5)
    pen.line("M56 10 Q65 19 74 9")
    with marked(pen, disc(-18, -6, 58), ORANGE):
        pen.line(
            "M-14 -4 C-26 12 -44 -10 -30 -26 C-10 -46 22 -26 18 0 C14 34 -34 44 -56 14", YELLOW, 8
        )
        pen.line(
            "M-20 -12 C-6 -22 6 -6 -2 8 C-14 28 -48 18 -46 -12 C-44 -50 8 -58 26 -24 Q40 6 18 40",
            width=4,
        )


def kite(pen: Pen) -> None:
    pen.line("M6 48 C-2 84 -48 82 -56 56 C-60 40 -60 24 -80 8", width=4)
    for x, y, turn, colour in ((-20, 73, 80, PINK), (-55, 56, -20, YELLOW), (-67, 22, -35, TEAL)):
        with pen.at(x, y, turn=turn):
            pen.solid("M-15 -10 Q-19 0 -15 10 L15 -10 Q19 0 15 10 Z", colour, 0)
    with pen.at(28, -38, turn=14):
        for side, top, bottom in ((False, YELLOW, BLUE), (True, RED, GREEN)):
            with pen.at(flip=side):
                pen.solid("M0 -48 Q26 -20 58 0 L0 0 Z", top, 4)
                pen.solid("M0 90 Q22 40 58 0 L0 0 Z", bottom, 5)
        pen.rod("M0 -46 L0 88 M-57 0 L57 0", CREAM, 3)


def rabbit(pen: Pen) -> None:
    pen.puff(WHITE, (-66, 56, 13), (-58, 46, 11), (-58, 66, 11))
    with pen.at(34, -28, 0.9, turn=8):
        pen.solid(symmetric("M0 -68 C18 -58 18 -20 7 4 L0 4"), shade(_FUR, 0.1), 0)
    pen.solid(
        "M16 0 C-30 -8 -60 24 -56 58 Q-54 86 -24 86 L46 86 C66 86 62 72 50 70 Q62 40 50 16 Z", _FUR
    )
    pen.flat("M22 24 L50 22 Q57 44 48 62 Q26 56 22 24 Z", CREAM)
    pen.line("M-22 36 C2 34 12 54 4 70 M28 60 L29 85")
    pen.solid("M-22 70 L6 70 C24 70 24 86 10 86 L-26 86", _FUR, 0)
    with pen.at(18, -26, turn=-24):
        pen.solid(symmetric("M0 -68 C22 -58 20 -20 8 4 L0 4"), _FUR, 4)
        pen.flat(symmetric("M0 -56 C10 -48 8 -24 0 -6"), PINK)
    pen.solid("M0 -6 C0 -44 52 -46 68 -14 C84 10 60 28 34 27 C12 26 0 12 0 -6 Z", _FUR, 5)
    pen.dot(58, 9, 12, CREAM, 10)
    pen.eye(42, -10)
    pen.dot(70, -1, 5.5, NAVY, 4.5)
    pen.line("M71 5 Q66 15 57 11", width=3)
    pen.dot(32, 8, 7, PINK.faded(0.7), 5)


def windmill(pen: Pen) -> None:
    with marked(pen, traced("M-22 -22 L22 -22 L40 80 L-40 80 Z"), RED):
        pen.line("M-40 30 L40 30", CREAM, 7)
    pen.solid("M-12 80 L-12 58 C-12 42 12 42 12 58 L12 80 Z", COAL, 0)
    pen.solid("M-28 -16 C-28 -62 28 -62 28 -16 Z", BLUE, 5)
    pen.solid("M-68 88 Q-56 70 -30 78 Q0 72 30 78 Q56 70 68 88 Z", GREEN, 0)
    for turn in range(45, 360, 90):
        with pen.at(0, -22, turn=turn):
            pen.solid(slab(0, -70, 25, 50, 2), CREAM, 0)
            pen.line("M12 -67 L12 -23 M3 -57 L22 -57 M3 -45 L22 -45 M3 -33 L22 -33", TAN, 2.5)
            pen.rod("M0 0 L0 -76", BROWN, 4)
    pen.solid(disc(0, -22, 9), YELLOW, 0)


DRAWINGS = {
    Sticker.BUTTERFLY: butterfly,
    Sticker.LADYBIRD: ladybird,
    Sticker.SUNFLOWER: sunflower,
    Sticker.BEE: bee,
    Sticker.SNAIL: snail,
    Sticker.KITE: kite,
    Sticker.RABBIT: rabbit,
    Sticker.WINDMILL: windmill,
}
