"""Props for the stories about food."""

from engine.canvas import Path
from engine.colour import WHITE
from game.characters.palette import NAVY
from game.characters.shapes import SIDES, symmetric, traced
from game.stories.pen import (
    BLUE,
    BROWN,
    COAL,
    CREAM,
    GLASS,
    GREEN,
    PINK,
    RED,
    SLATE,
    SLIME,
    STEEL,
    TAN,
    VIOLET,
    YELLOW,
    Pen,
)


def pizza(pen: Pen) -> None:
    pen.shadow(0, 130, 14)
    pen.ball(0, -72, 144, WHITE, 94)
    pen.ball(0, -78, 126, TAN, 80)
    pen.dot(0, -81, 109, RED, 66)
    pen.dot(0, -81, 102, YELLOW, 60)
    pen.line("M-106 -81 L106 -81 M-56 -136 L56 -26 M56 -136 L-56 -26", BROWN, 3)
    for x, y in ((-62, -102), (0, -120), (60, -102), (-60, -60), (0, -42), (62, -61)):
        pen.ball(x, y, 18, RED, 12)
        pen.dot(x * 0.42 + 3, y * 0.45 - 46, 7, GREEN, 4)
    pen.smell(0, -186, STEEL)


def ice_cream(pen: Pen) -> None:
    pen.shadow(0, 130, 10)
    pen.solid(
        "M-120 4 Q-130 -16 -84 -20 L70 -22 Q124 -18 108 2 Q96 14 56 14 Q20 32 -30 18"
        "Q-100 26 -120 4 Z",
        PINK,
        4,
    )
    pen.puff(PINK, (-10, -48, 54), (-54, -20, 24), (36, -20, 26))
    pen.gleam("M-48 -56 Q-42 -78 -26 -84")
    with pen.at(4, -92, turn=20):
        cone = traced("M-48 0 L0 -160 L48 0 Z")
        pen.solid(cone, TAN)
        with pen.canvas.clipped(cone):
            for y in range(-150, 40, 28):
                pen.line(Path().move(-50, y - 35).line(50, y + 35), BROWN, 2.5)
                pen.line(Path().move(50, y - 35).line(-50, y + 35), BROWN, 2.5)
        pen.line(cone)
        pen.block(-55, -10, 110, 22, TAN, 10)
    for x, y in ((-104, -62), (-84, -100), (96, -56), (124, -36)):
        pen.ball(x, y, 8, PINK)
    pen.line("M-40 -250 L-40 -170 M-70 -220 L-70 -160 M104 -230 L104 -150", SLATE, 4)


def onion(pen: Pen) -> None:
    pen.block(-142, -40, 284, 56, BROWN.mix(TAN, 0.5), 18)
    bulb = symmetric("M0 -196 L12 -204 C14 -160 76 -150 76 -86 C76 -40 36 -22 0 -22")
    purple = VIOLET.mix(RED, 0.4)
    with pen.at(-56, 0):
        pen.rod("M0 -196 Q-4 -226 -22 -244 M4 -196 Q8 -230 22 -252", GREEN, 6)
        pen.solid(bulb, purple)
        for flip in SIDES:
            with pen.at(flip=flip):
                pen.line(
                    "M6 -172 C60 -120 60 -60 20 -30 M2 -160 Q28 -90 6 -32",
                    purple.mix(NAVY, 0.35),
                    3,
                )
    with pen.at(62, 6, 0.78, turn=8):
        pen.solid(bulb, purple, 0)
        for size in (0.86, 0.62, 0.38):
            with pen.at(0, -84 * (1 - size), size):
                pen.flat(bulb, CREAM)
                pen.line(bulb, purple, 4 / size)
    with pen.at(0, -6, turn=-3):
        pen.solid("M40 -14 L-116 -14 Q-84 22 40 20 Z", STEEL, 4)
        pen.block(38, -16, 88, 24, COAL, 10)
    for x, y in ((24, -226), (76, -250), (116, -200)):
        with pen.at(x, y):
            pen.solid("M0 -22 C30 14 8 20 0 20 C-8 20 -30 14 0 -22 Z", BLUE.mix(GLASS, 0.5), 3)


def cookies(pen: Pen) -> None:
    pen.shadow(20, 110)
    pen.solid(
        "M-34 -196 L-34 -176 Q-66 -166 -66 -130 L-66 -28 Q-66 0 -36 0 L76 0"
        "Q106 0 106 -28 L106 -130 Q106 -166 74 -176 L74 -196 Z",
        GLASS,
    )
    pen.ball(20, -198, 62, GLASS, 15)
    pen.dot(20, -198, 48, STEEL, 7)
    pen.gleam("M-48 -126 L-48 -50")
    pen.block(-22, -142, 86, 84, WHITE, 12)
    pen.ball(21, -100, 31, TAN)
    for x, y in ((9, -112), (31, -114), (22, -98), (6, -91), (36, -88)):
        pen.dot(x, y, 4.5, BROWN.mix(NAVY, 0.4))
    with pen.at(-100, -58, turn=-68):
        pen.ball(0, -20, 13, RED)
        pen.block(-62, -12, 124, 24, RED, 10)
    for x, y in ((-30, -14), (14, -12), (30, -18), (66, -14), (-50, 18), (-16, 22), (118, 12)):
        with pen.at(x, y, turn=x * 5):
            pen.solid("M-7 4 L-3 -6 L7 -3 L5 6 Z", TAN, 0)


def fly(pen: Pen, x: float, y: float) -> None:
    with pen.at(x, y):
        pen.solid(Path().oval(-7, -11, 6, 10), WHITE, 0)
        pen.solid(Path().oval(7, -11, 6, 10), WHITE, 0)
        pen.dot(0, 0, 12, NAVY, 8)
        pen.dot(-12, -1, 6, NAVY)


def milk(pen: Pen) -> None:
    sour = SLIME.mix(CREAM, 0.55)
    pen.shadow(0, 130)
    pen.solid("M-10 0 L32 -14 L32 -160 L10 -198 L-10 -150 Z", STEEL, 0)
    pen.block(-112, -150, 102, 150, WHITE, 2)
    pen.solid("M-112 -150 L-90 -198 L10 -198 L-10 -150 Z", BLUE, 4)
    pen.block(-90, -212, 100, 14, WHITE, 2)
    pen.solid("M-112 0 L-112 -30 Q-86 -46 -60 -30 Q-36 -16 -10 -34 L-10 0 Z", BLUE, 0)
    with pen.at(-61, -92):
        for flip in SIDES:
            with pen.at(flip=flip):
                pen.solid("M10 -26 L22 -42 L21 -20 Z", YELLOW, 0)
                pen.dot(31, -15, 12, NAVY, 6)
        pen.solid(Path().oval(0, -2, 23, 27), WHITE, 0)
        pen.solid(Path().oval(0, 18, 25, 15), PINK, 0)
        for x, y in ((-10, -8), (10, -8), (-8, 18), (8, 18)):
            pen.dot(x, y, 3.5, NAVY)
    pen.solid("M44 -118 L54 8 L116 8 L126 -118 Z", GLASS, 4)
    pen.solid("M47 -84 Q66 -100 84 -86 Q104 -100 123 -86 L116 8 L54 8 Z", sour, 5)
    for x, y, radius in ((68, -66, 8), (100, -54, 10), (76, -26, 7), (100, -14, 5)):
        pen.dot(x, y, radius, SLIME.mix(GREEN, 0.5))
    pen.smell(88, -130)
    pen.smell(-40, -222)
    fly(pen, 70, -250)


PROPS = {"pizza": pizza, "ice-cream": ice_cream, "onion": onion, "cookies": cookies, "milk": milk}
