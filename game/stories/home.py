"""Props for the stories at home."""

from engine.box import Box
from engine.canvas import Path
from engine.colour import WHITE
from game.characters.palette import NAVY
from game.characters.shapes import SIDES, traced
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
    STEEL,
    TAN,
    TEAL,
    VIOLET,
    YELLOW,
    Pen,
)


def socks(pen: Pen) -> None:
    pen.shadow(0, 110)
    sock = traced(
        "M-26 0 L-26 -104 Q-28 -138 4 -140 L62 -140 C96 -138 96 -92 62 -90 L26 -86 L26 0 Z"
    )
    for x, y, turn in ((-14, -268, 14), (64, -252, -4)):
        with pen.at(x, y, turn=180 + turn):
            pen.solid(sock, STEEL)
            with pen.canvas.clipped(sock):
                for stripe in (-42, -68):
                    pen.patch(Box(-30, stripe, 60, 12), BROWN)
                pen.dot(-22, -134, 28, BROWN)
                pen.dot(88, -115, 28, BROWN)
            pen.line(sock)
            pen.block(-30, -16, 60, 22, BROWN)
    pen.block(-66, -92, 170, 96, RED, 4)
    pen.block(4, -92, 30, 96, YELLOW, 1)
    with pen.at(-92, -62, turn=-70):
        for flip in SIDES:
            with pen.at(flip=flip):
                pen.solid("M0 -14 C10 -66 66 -34 0 -14 Z", YELLOW, 3)
        pen.block(-72, -14, 144, 28, RED, 4)
        pen.block(-12, -14, 24, 28, YELLOW, 1)


def scribble(pen: Pen) -> None:
    pen.rod("M-76 4 L-20 -280 M76 4 L20 -280", BROWN, 11)
    pen.block(-120, -262, 240, 184, WHITE, 4)
    pen.patch(Box(-108, -250, 216, 158), GLASS)
    pen.dot(72, -220, 21, YELLOW)
    pen.flat("M-108 -110 L-50 -222 L-4 -150 L24 -186 L90 -110 Z", VIOLET)
    pen.flat("M-50 -222 L-30 -191 L-48 -198 L-66 -191 Z", WHITE)
    pen.flat("M-108 -130 Q-40 -150 10 -126 Q60 -146 108 -134 L108 -92 L-108 -92 Z", GREEN)
    pen.line(
        "M-92 -200 L30 -238 L-84 -150 L66 -206 L-60 -112 C120 -220 110 -90 20 -130"
        "C-60 -180 20 -230 40 -160 Q50 -100 96 -116",
        RED,
        7,
    )
    pen.block(-132, -82, 264, 16, TAN)
    with pen.at(0, 4, turn=-12):
        pen.solid("M-36 -10 L-64 0 L-36 10 Z", RED, 0)
        pen.block(-38, -13, 94, 26, RED, 4)
        pen.block(-20, -13, 56, 26, CREAM, 1)


def storm(pen: Pen) -> None:
    pen.block(-122, -292, 244, 226, WHITE, 8)
    pen.solid(Path().rounded(Box(-108, -278, 216, 198), 4), COAL, 0)
    for x, y in ((-78, -170), (-56, -130), (-84, -112), (56, -168), (80, -138), (52, -112)):
        with pen.at(x, y):
            pen.line("M0 0 L-7 20", BLUE.mix(GLASS, 0.5), 4)
    pen.solid("M-8 -206 L-34 -138 L-4 -142 L-20 -86 L40 -164 L10 -160 L32 -206 Z", YELLOW, 4)
    pen.puff(STEEL, (-56, -214, 26), (-18, -232, 36), (28, -228, 32), (60, -212, 24), (4, -210, 22))
    for flip in SIDES:
        with pen.at(flip=flip):
            pen.solid("M84 -300 Q88 -210 122 -160 Q106 -110 108 -60 L146 -60 L146 -300 Z", TEAL)
            pen.rod("M122 -160 L146 -160", YELLOW, 6)
    pen.rod("M-150 -302 L150 -302", TAN)


def party(pen: Pen) -> None:
    pen.line("M-160 -330 Q0 -270 170 -330", NAVY, 2.5)
    for index, colour in enumerate((RED, YELLOW, TEAL, VIOLET, ORANGE)):
        place = index - 2
        with pen.at(place * 54, -300 - place**2 * 3.3, turn=-place * 7):
            pen.solid("M-20 0 L20 0 L0 40 Z", colour, 0)
    for x, y, colour in ((-108, -196, BLUE), (112, -204, RED), (118, -136, YELLOW)):
        pen.line(Path().move(x, y).quad(x - 14, -70, x, 0), SLATE, 2.5)
        pen.solid(
            Path().polyline(((x, y + 34), (x - 7, y + 48), (x + 7, y + 48))).close(), colour, 0
        )
        pen.ball(x, y, 32, colour, 39)
    pen.ball(0, 0, 106, WHITE, 16)
    for half, top, height in ((86, -72, 72), (60, -128, 56)):
        pen.block(-half, top, 2 * half, height, PINK, 10)
        drips = [(x, top + 10, 13.0) for x in range(12 - half, half, (2 * half - 24) // 6)]
        pen.puff(CREAM, *drips)
    for x, colour in ((-30, TEAL), (0, VIOLET), (30, GREEN)):
        pen.block(x - 6, -170, 12, 40, colour, 3)
        with pen.at(x, -176):
            pen.solid("M0 -24 C20 4 -20 4 0 -24 Z", YELLOW, 0)
    for x, y, colour in (
        (-54, -226, RED),
        (40, -232, TEAL),
        (-8, -232, ORANGE),
        (-96, -104, GREEN),
    ):
        pen.dot(x, y, 6, colour)


def laundry(pen: Pen) -> None:
    pen.shadow(0, 120)
    pen.block(-100, -228, 200, 230, WHITE, 16)
    pen.line("M-100 -180 L100 -180")
    pen.block(-84, -214, 56, 22, STEEL)
    pen.ball(66, -203, 14, SLATE)
    pen.dot(8, -203, 5, GREEN)
    pen.dot(28, -203, 5, ORANGE)
    pen.ball(0, -90, 74, STEEL)
    pen.solid(Path().oval(0, -90, 56), GLASS, 0)
    with pen.canvas.clipped(Path().oval(0, -90, 54)):
        pen.ball(-18, -90, 26, RED, 20)
        pen.ball(22, -82, 24, YELLOW, 22)
        pen.flat("M-60 -84 Q-30 -64 0 -80 Q30 -94 60 -76 L60 -30 L-60 -30 Z", BLUE.faded(0.85))
    pen.gleam("M-40 -110 Q-30 -130 -10 -134")
    for index, colour in enumerate((TEAL, PINK, YELLOW)):
        pen.block(-78 + index * 3, -247 - index * 19, 90, 19, colour, 9)
    pen.block(48, -298, 20, 14, WHITE, 3)
    pen.block(36, -286, 44, 58, VIOLET, 12)
    for x, y, radius in ((124, -200, 13), (132, -240, 9), (-126, -170, 11)):
        pen.ball(x, y, radius, GLASS)


PROPS = {"socks": socks, "scribble": scribble, "storm": storm, "party": party, "laundry": laundry}
