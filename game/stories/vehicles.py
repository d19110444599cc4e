"""Props for the stories about vehicles and rides."""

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
    GLASS,
    RED,
    SLATE,
    STEEL,
    TAN,
    TEAL,
    VIOLET,
    YELLOW,
    Pen,
)


def _carton(pen: Pen, x: float, y: float) -> None:
    pen.block(x, y, 64, 52, TAN, 3)
    pen.block(x + 25, y, 14, 22, CREAM, 1)


def moving(pen: Pen) -> None:
    pen.shadow(0, 145, -10)
    pen.solid("M54 -156 L104 -156 L144 -96 L144 -34 L54 -34 Z", BLUE)
    pen.solid("M72 -140 L98 -140 L126 -98 L72 -98 Z", GLASS, 4)
    pen.block(-132, -214, 190, 180, WHITE, 10)
    pen.solid(Path().rounded(Box(-118, -200, 162, 140), 4), SLATE, 0)
    pen.rod("M14 -156 L14 -100", BROWN, 4)
    pen.solid("M0 -188 L28 -188 L38 -154 L-10 -154 Z", YELLOW, 3)
    pen.block(-104, -138, 112, 56, RED, 14)
    pen.block(-104, -94, 112, 32, RED)
    for x in (-114, -2):
        pen.block(x, -110, 22, 48, RED, 10)
    pen.wheel(-14, -30, 27)
    pen.wheel(100, -30, 27)
    for x, y in ((-144, -28), (-78, -24), (-136, -80)):
        _carton(pen, x, y)
    pen.rod("M10 -256 L110 -256 M88 -276 L110 -256 L88 -236", YELLOW, 10)


def bus(pen: Pen) -> None:
    pen.shadow(20, 130)
    pen.block(-84, -170, 232, 148, RED, 22)
    for x in (-16, 38, 92):
        pen.block(x, -148, 44, 52, GLASS)
    pen.block(-70, -148, 44, 116, GLASS)
    pen.line("M-48 -148 L-48 -32")
    pen.line("M-12 -76 L136 -76", CREAM, 7)
    pen.wheel(14, -22)
    pen.wheel(104, -22)
    pen.rod("M-112 14 L-112 -220", STEEL)
    pen.ball(-112, -240, 38, YELLOW)
    pen.patch(Box(-130, -260, 36, 36), NAVY, 6)
    pen.patch(Box(-126, -254, 28, 14), WHITE, 2)
    for x in (-123, -101):
        pen.dot(x, -222, 4.5, NAVY)
        pen.dot(x, -232, 3, YELLOW)


def train(pen: Pen) -> None:
    for x in range(-880, 500, 36):
        pen.block(x, 4, 22, 14, BROWN, 2)
    pen.rod("M-900 2 L500 2", STEEL, 5)
    pen.puff(WHITE, (-62, -222, 20), (-30, -250, 28), (12, -266, 32), (52, -262, 22))
    pen.solid("M-86 -130 L-98 -190 L-48 -190 L-60 -130 Z", COAL, 5)
    pen.ball(-6, -140, 19, YELLOW)
    pen.ball(-118, -96, 14, YELLOW)
    pen.block(-116, -140, 170, 86, TEAL, 28)
    pen.rod("M-50 -138 L-50 -58 M14 -138 L14 -58", YELLOW, 4)
    pen.block(42, -186, 94, 132, RED)
    pen.block(62, -166, 54, 48, GLASS)
    pen.block(30, -200, 118, 18, COAL)
    pen.solid("M-112 -58 L-146 -10 L-100 -10 L-100 -58 Z", RED, 4)
    pen.block(-116, -62, 256, 20, COAL)
    for x, radius in ((-66, 25), (-6, 25), (84, 40)):
        pen.wheel(x, -radius - 3, radius)
    pen.rod("M-66 -28 L-6 -28 L84 -36", YELLOW, 4)


def coaster(pen: Pen) -> None:
    track = "M-900 -20 L-170 -20 C-10 -10 -10 -250 110 -250 C170 -250 200 -60 330 -30"
    for x, y in (
        (-70, -56),
        (-20, -128),
        (30, -206),
        (80, -244),
        (130, -244),
        (180, -178),
        (230, -98),
    ):
        pen.rod(Path().move(x, y).line(x, 0), WHITE, 5)
    pen.line(
        "M-20 -6 L30 -70 L80 -6 L130 -70 L180 -6"
        "M30 -70 L80 -134 L130 -70 M30 -198 L80 -134 L130 -198",
        SLATE,
        3,
    )
    for x in range(-840, -100, 60):
        pen.rod(Path().move(x, -20).line(x, 0), WHITE, 5)
    pen.rod(track, RED, 13)
    pen.line(track, YELLOW, 3)
    for x, y, turn, colour in ((-62, -74, -46, BLUE), (-12, -150, -61, VIOLET)):
        with pen.at(x, y, turn=turn):
            pen.rod("M0 -46 L-14 -88 M14 -46 L32 -86", TAN, 6)
            pen.block(-6, -56, 28, 24, YELLOW)
            pen.ball(8, -68, 14, BROWN)
            pen.solid("M-42 -12 Q-44 -44 -16 -42 L24 -38 L26 -52 L40 -52 L40 -12 Z", colour, 5)
            pen.wheel(-22, -10, 10)
            pen.wheel(22, -10, 10)
    pen.line("M-28 -226 L-6 -264 M-6 -218 L14 -252", SLATE, 4)


def balloon(pen: Pen) -> None:
    pen.shadow(0, 60, 10)
    pen.line("M-34 -100 L-26 -50 M34 -100 L26 -50 M-10 -100 L-8 -50 M10 -100 L8 -50", NAVY, 3)
    pen.solid(symmetric("M0 -322 C150 -322 140 -180 36 -104 L0 -104"), RED)
    pen.solid(symmetric("M0 -322 C96 -322 84 -180 22 -104 L0 -104"), YELLOW)
    pen.solid(symmetric("M0 -322 C36 -322 30 -180 8 -104 L0 -104"), TEAL, 4)
    pen.block(-40, -108, 80, 16, VIOLET)
    pen.solid("M-34 -50 L-28 -6 L28 -6 L34 -50 Z", TAN, 5)
    pen.line("M-30 -34 L30 -34 M-28 -20 L28 -20 M-12 -46 L-11 -8 M12 -46 L11 -8", BROWN, 2.5)
    pen.block(-40, -58, 80, 13, BROWN)


PROPS = {"moving": moving, "bus": bus, "train": train, "coaster": coaster, "balloon": balloon}
