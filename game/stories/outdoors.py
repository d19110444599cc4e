"""Props for the stories out of doors."""

from engine.box import Box
from engine.canvas import Path
from engine.colour import WHITE
from game.characters.palette import NAVY
from game.stories.food import fly
from game.stories.games import football
from game.stories.pen import (
    BLUE,
    BROWN,
    COAL,
    GLASS,
    GREEN,
    ORANGE,
    PINK,
    RED,
    SLATE,
    STEEL,
    TAN,
    YELLOW,
    Pen,
)


def tent(pen: Pen) -> None:
    pen.dot(10, 12, 140, BLUE.mix(GLASS, 0.5), 22)
    pen.solid("M-40 -150 L76 -140 L142 -14 L40 0 Z", ORANGE.mix(RED, 0.4))
    pen.solid("M-40 -150 L44 0 L-126 0 Z", ORANGE)
    pen.solid("M-40 -112 Q-30 -44 2 0 L-82 0 Q-50 -44 -40 -112 Z", COAL, 0)
    pen.line("M-40 -150 L-150 -14 M76 -140 L152 -70", NAVY, 2.5)
    for x, y in (
        (-80, -190),
        (-36, -180),
        (8, -188),
        (50, -176),
        (92, -184),
        (-96, -140),
        (118, -146),
    ):
        with pen.at(x, y, 0.7):
            pen.solid("M0 -22 C30 14 8 20 0 20 C-8 20 -30 14 0 -22 Z", BLUE, 3)
    pen.puff(SLATE, (-74, -244, 30), (-30, -264, 44), (30, -262, 40), (76, -244, 30), (0, -240, 26))


def kite(pen: Pen) -> None:
    pen.shadow(20, 80)
    pen.solid("M-14 2 Q4 -60 -2 -150 L42 -150 Q36 -60 56 2 Z", BROWN)
    pen.puff(
        GREEN, (-54, -190, 52), (-20, -250, 54), (52, -254, 54), (92, -192, 52), (20, -176, 58)
    )
    pen.line("M-38 -150 C-40 -100 -120 -130 -96 -70 Q-80 -40 -116 -10", NAVY, 2.5)
    for x, y, colour in ((-62, -118, YELLOW), (-98, -90, RED), (-92, -48, BLUE)):
        with pen.at(x, y, turn=y):
            pen.solid("M-14 -9 L14 9 L14 -9 L-14 9 Z", colour, 0)
    with pen.at(-4, -238, turn=20):
        pen.solid("M0 -52 L54 0 L0 96 L-54 0 Z", RED, 0)
        pen.solid("M0 -52 L54 0 L-54 0 L0 96 Z", YELLOW, 0)
    pen.rod("M72 -196 L14 -190 M44 -193 L30 -212", BROWN, 5)
    pen.puff(GREEN, (68, -198, 20), (88, -186, 16))


def sandcastle(pen: Pen) -> None:
    sand = YELLOW.mix(TAN, 0.6)
    pen.shadow(0, 140)
    tower = "M-34 0 L-30 -110 L-38 -118 L-38 -148 L-22 -148 L-22 -134 L-8 -134 L-8 -148"
    tower += "L8 -148 L8 -134 L22 -134 L22 -148 L38 -148 L38 -118 L30 -110 L34 0 Z"
    pen.line("M-28 -200 L-28 -262")
    pen.solid("M-28 -262 L14 -248 L-28 -232 Z", RED, 0)
    for x, y in ((-28, -66), (-102, 0)):
        with pen.at(x, y):
            pen.solid(tower, sand)
            pen.patch(Box(-7, -100, 14, 26), BROWN, 7)
    pen.solid("M-70 0 L-70 -92 L10 -92 L24 -66 L44 -74 L56 -44 Q110 -44 140 0 Z", sand)
    pen.solid("M-48 0 L-48 -36 Q-26 -70 -4 -36 L-4 0 Z", BROWN, 0)
    with pen.at(116, -30, 0.7, turn=64):
        pen.solid(
            "M-32 20 L-38 -30 L-22 -30 L-22 -16 L-8 -16 L-8 -30 L8 -30 L8 -16 L22 -16"
            "L22 -30 L38 -30 L32 26 L10 14 L-8 28 Z",
            sand,
        )
    pen.line("M96 -166 L126 -230 M120 -150 L146 -204 M70 -172 L92 -220", SLATE, 4)
    football(pen, 76, -112, 0.95)
    for x, y in ((24, -140), (134, -92), (36, -176), (60, 16), (96, 20)):
        pen.ball(x, y, 7, sand)


def diving(pen: Pen) -> None:
    for y in range(-232, -40, 27):
        pen.rod(Path().move(72, y).line(122, y), STEEL, 5)
    pen.rod("M72 -42 L72 -290 Q97 -326 122 -290 L122 -42", WHITE, 8)
    pen.rod("M70 -190 L4 -250", STEEL)
    pen.block(-120, -264, 258, 18, RED, 9)
    for y in range(-228, -70, 26):
        pen.line(Path().move(-96, y).line(-96, y + 11), SLATE, 5)
    pen.line("M-110 -62 L-96 -44 L-82 -62", SLATE, 5)
    with pen.at(10, 12):
        pen.ball(0, 0, 56, WHITE, 25)
        pen.line("M-44 -6 L-32 -4 M44 6 L32 3 M10 -17 L8 -14 M-10 16 L-8 13", RED, 14)
        pen.solid(Path().oval(0, -2, 26, 9), BLUE, 0)


def wheelie_bin(pen: Pen) -> None:
    pen.shadow(0, 110)
    pen.puff(COAL, (-32, -158, 32), (20, -160, 34))
    with pen.at(-34, -186, turn=28):
        pen.rod("M-40 0 L40 0 M-14 -16 L-14 16 M4 -18 L4 18 M22 -14 L22 14", WHITE, 4)
        pen.solid("M-30 -24 Q-62 -20 -76 0 Q-62 20 -30 24 Z", STEEL, 3)
        pen.line("M-54 -10 L-46 -2 M-46 -10 L-54 -2", NAVY, 2.5)
    pen.solid("M-74 -140 L-60 0 L60 0 L74 -140 Z", SLATE)
    pen.line("M-36 -108 L-30 -24 M0 -108 L0 -24 M36 -108 L30 -24", COAL, 6)
    pen.block(-84, -152, 168, 22, SLATE)
    with pen.at(88, -150, turn=72):
        pen.block(-130, -14, 134, 18, SLATE)
    pen.wheel(58, -14, 22)
    with pen.at(-102, 8):
        pen.solid(
            "M-6 -46 L6 -46 Q10 -14 44 2 Q16 10 4 -10 Q6 12 -12 18 Q-16 0 -8 -12"
            "Q-22 4 -44 -2 Q-10 -18 -6 -46 Z",
            YELLOW,
            3,
        )
    pen.smell(-22, -226)
    fly(pen, 116, -216)
    fly(pen, -114, -130)


def gum(pen: Pen) -> None:
    pen.shadow(20, 110)
    pen.solid(
        "M10 6 Q0 -12 44 -14 Q72 -60 40 -126 L104 -140 Q76 -70 96 -14 Q140 -10 128 6Q70 24 10 6 Z",
        PINK,
        5,
    )
    pen.rod("M16 -104 Q34 -50 26 -8", PINK, 4)
    with pen.at(-4, -84, turn=-22):
        pen.block(32, -320, 82, 214, BLUE.mix(COAL, 0.4))
        pen.block(26, -134, 94, 26, BLUE.mix(GLASS, 0.4))
        pen.solid("M-124 -16 Q-126 -56 -70 -62 L22 -112 Q60 -84 112 -110 Q128 -60 122 -16 Z", RED)
        pen.solid("M-124 -16 Q-126 -56 -74 -62 Q-56 -44 -60 -16 Z", WHITE, 4)
        pen.rod("M-44 -74 L-32 -56 M-20 -87 L-8 -69 M4 -100 L16 -82", WHITE, 4)
        pen.star(74, -56, 18, WHITE)
        pen.block(-130, -22, 258, 26, WHITE, 12)


PROPS = {
    "tent": tent,
    "kite": kite,
    "sandcastle": sandcastle,
    "diving": diving,
    "bin": wheelie_bin,
    "gum": gum,
}
