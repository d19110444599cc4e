"""Props for the stories about games and sport."""

from engine.box import Box
from engine.canvas import Path
from engine.colour import WHITE
from game.characters.palette import NAVY
from game.characters.shapes import symmetric
from game.stories.pen import (
    BLUE,
    BROWN,
    COAL,
    CREAM,
    GREEN,
    RED,
    SLATE,
    TEAL,
    VIOLET,
    YELLOW,
    Pen,
)


def football(pen: Pen, x: float, y: float, scale: float = 1) -> None:
    patch = "M0 -15 L14 -5 L9 12 L-9 12 L-14 -5 Z"
    with pen.at(x, y, scale):
        pen.ball(0, 0, 42, WHITE)
        pen.flat(patch, NAVY)
        with pen.canvas.clipped(Path().oval(0, 0, 42)):
            for turn in range(0, 360, 72):
                with pen.at(turn=turn):
                    pen.line("M0 -14 L0 -30", NAVY, 2.5)
                    pen.flat("M0 -28 L16 -40 L0 -50 L-16 -40 Z", NAVY)


def goal(pen: Pen) -> None:
    pen.patch(Box(-130, -200, 264, 180), SLATE.faded(0.3))
    for x in range(-108, 130, 22):
        pen.line(Path().move(x, -200).line(x, -20), WHITE, 2.5)
    for y in range(-174, -19, 22):
        pen.line(Path().move(-130, y).line(134, y), WHITE, 2.5)
    pen.line("M-170 4 L170 4", WHITE, 6)
    pen.rod("M-130 0 L-130 -200 L134 -200 L134 0", WHITE, 11)
    pen.line("M-84 -20 Q-56 -70 -10 -94 M-44 -14 Q-26 -50 8 -68", YELLOW, 7)
    football(pen, 50, -122, 1.1)
    pen.block(-62, -292, 128, 62, COAL, 12)
    pen.sign("1 : 0", 2, -246, 42, YELLOW)


def unplugged(pen: Pen) -> None:
    pen.rod("M-100 -50 L-104 -24 M56 -50 L60 -24", BROWN, 8)
    pen.rod("M70 -170 C150 -190 70 -60 96 -40 Q112 -30 116 -80", COAL, 4)
    pen.block(-120, -96, 196, 48, BROWN)
    pen.block(-44, -118, 44, 22, SLATE, 2)
    pen.block(-136, -252, 220, 142, SLATE, 12)
    pen.patch(Box(-124, -240, 196, 116), NAVY, 6)
    pen.line("M-104 -190 L-72 -222 M-98 -172 L-56 -214", SLATE, 5)
    pen.block(96, -226, 50, 58, WHITE, 10)
    for x in (112, 130):
        pen.patch(Box(x - 3, -206, 6, 18), NAVY, 3)
    with pen.at(119, -96, turn=6):
        pen.rod("M-9 -20 L-9 -42 M9 -20 L9 -42", YELLOW, 3)
        pen.solid(symmetric("M0 -24 L22 -24 Q24 16 0 18"), RED, 4)
    with pen.at(-24, -2, 0.9, turn=-6):
        pad = symmetric("M0 -30 L42 -32 C78 -30 92 40 64 40 Q50 40 36 16 L0 16")
        pen.solid(pad, VIOLET, 5)
        pen.line("M-54 -6 L-30 -6 M-42 -18 L-42 6", WHITE, 8)
        for x, y, colour in ((32, -6, YELLOW), (54, -6, RED), (43, -17, TEAL), (43, 5, GREEN)):
            pen.dot(x, y, 6, colour)


def chess(pen: Pen) -> None:
    def corner(column: int, row: int) -> tuple[float, float]:
        return (column - 3) * (38 + row * 3.4), -64 + row * 25

    pen.block(-146, 8, 292, 16, BROWN, 4)
    for row in range(3):
        for column in range(6):
            corners = [corner(column + a, row + b) for a, b in ((0, 0), (1, 0), (1, 1), (0, 1))]
            pen.flat(Path().polyline(corners).close(), BROWN if (row + column) % 2 else CREAM)
    pen.line("M-114 -64 L114 -64 L145 11 L-145 11 Z")
    with pen.at(0, -40):
        pen.rod("M0 -186 L0 -224 M-13 -210 L13 -210", WHITE, 7)
        pen.solid(symmetric("M0 -190 Q44 -188 32 -166 L16 -128 Q12 -60 32 -16 L0 -16"), WHITE)
        pen.block(-30, -138, 60, 14, WHITE)
        pen.block(-38, -20, 76, 20, WHITE)
    with pen.at(84, -8):
        knight = (
            "M-30 -18 Q-30 -58 -2 -88 L-32 -76 Q-56 -78 -52 -98 L-16 -138 L-12 -160 L4 -144"
            "C56 -130 44 -60 32 -18 Z"
        )
        pen.solid(knight, COAL)
        pen.dot(-14, -118, 4, WHITE)
        pen.block(-38, -20, 76, 20, COAL)
    with pen.at(-88, -6):
        pen.solid(symmetric("M0 -74 L10 -74 Q10 -40 26 -16 L0 -16"), WHITE, 5)
        pen.block(-22, -78, 44, 12, WHITE)
        pen.ball(0, -96, 21, WHITE)
        pen.block(-32, -18, 64, 18, WHITE)


def cards(pen: Pen) -> None:
    suits = (
        ("M0 30 C16 30 6 12 5 10 C40 26 36 -8 0 -32", NAVY),
        ("M0 -32 L24 0 L0 32", RED),
        ("M0 30 C16 30 6 12 5 10 C36 28 40 -16 12 -9 C22 -26 8 -33 0 -33", NAVY),
        ("M0 -14 C14 -44 58 -12 0 30", RED),
    )
    for index, (suit, colour) in enumerate(suits):
        with pen.at(index * 14 - 21, -10, turn=index * 17 - 25):
            pen.block(-54, -214, 108, 166, WHITE, 12)
            pen.sign("A", -36, -182, 28, colour)
            with pen.at(-36, -164, 0.4):
                pen.flat(symmetric(suit), colour)
            with pen.at(0, -126):
                pen.flat(symmetric(suit), colour)
    for y in (0, -8, -16):
        with pen.at(0, y):
            pen.solid("M-40 -14 L50 -14 L66 20 L-56 20 Z", BLUE, 0)
    pen.line("M-30 -22 L42 -22 L51 -4 L-39 -4 Z", WHITE, 2.5)
    for x, y, radius in ((-104, -256, 17), (0, -272, 23), (104, -256, 17)):
        pen.star(x, y, radius)


PROPS = {"goal": goal, "unplugged": unplugged, "chess": chess, "cards": cards}
