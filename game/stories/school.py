"""Props for the stories at school."""

from engine.box import Box
from engine.canvas import Path
from engine.colour import WHITE
from game.characters.palette import NAVY
from game.characters.shapes import SIDES, symmetric
from game.stories.pen import (
    BLUE,
    BROWN,
    COAL,
    GLASS,
    GREEN,
    PINK,
    RED,
    SLATE,
    STEEL,
    TEAL,
    VIOLET,
    YELLOW,
    Pen,
)


def trophy(pen: Pen) -> None:
    pen.shadow(0, 140)
    with pen.at(58, 0):
        for flip in SIDES:
            with pen.at(flip=flip):
                pen.rod("M52 -204 C106 -214 92 -136 36 -128", YELLOW, 8)
        pen.solid(symmetric("M0 -222 L60 -222 Q62 -120 12 -102 Q6 -60 34 -44 L0 -44"), YELLOW)
        pen.block(-66, -232, 132, 16, YELLOW)
        pen.block(-48, -46, 96, 46, BROWN)
        pen.sign("1", 0, -140, 72, NAVY)
    with pen.at(-84, 0):
        pen.rod("M-30 -72 L-54 -50 M30 -72 L54 -98 M0 -146 L0 -168", STEEL, 7)
        pen.ball(0, -174, 9, RED)
        pen.block(-34, -88, 68, 66, TEAL, 10)
        pen.ball(0, -58, 12, YELLOW)
        pen.block(-40, -148, 80, 56, STEEL, 14)
        for x in (-17, 17):
            pen.solid(Path().oval(x, -122, 12), WHITE, 0)
            pen.eye(x, -122, 5)
            pen.wheel(x * 1.4, -14, 17)
    for x, y, radius in ((-34, -250, 16), (50, -274, 20), (122, -262, 13)):
        pen.star(x, y, radius)


def camera(pen: Pen) -> None:
    pen.rod("M0 -110 L-70 14 M0 -110 L70 14 M0 -110 L0 0", SLATE, 9)
    pen.block(-24, -128, 48, 26, COAL)
    pen.block(-84, -250, 30, 16, RED)
    pen.solid("M-42 -234 L-28 -264 L28 -264 L42 -234 Z", SLATE, 4)
    pen.block(-104, -238, 208, 120, COAL, 18)
    pen.solid(Path().rounded(Box(-104, -208, 208, 62), 2), TEAL, 0)
    pen.ball(0, -176, 54, STEEL)
    pen.ball(0, -176, 39, BLUE.mix(NAVY, 0.4))
    pen.dot(0, -176, 18, NAVY)
    pen.dot(-13, -190, 8, WHITE)
    pen.star(84, -240, 50)
    pen.dot(84, -240, 15, WHITE)


def foam(pen: Pen) -> None:
    pen.shadow(0, 100)
    pen.solid(symmetric("M0 -150 L22 -150 L22 -108 L78 -18 Q86 4 60 4 L0 4"), GLASS)
    pen.solid(symmetric("M0 -68 L47 -68 L78 -18 Q86 4 60 4 L0 4"), VIOLET)
    for x, y, radius in ((-24, -24, 8), (14, -42, 6), (34, -18, 5), (0, -92, 7), (4, -122, 5)):
        pen.dot(x, y, radius, WHITE)
    pen.puff(
        PINK,
        (0, -166, 24),
        (0, -204, 36),
        (-40, -240, 38),
        (40, -244, 40),
        (0, -272, 38),
        (-80, -222, 24),
        (82, -222, 24),
    )
    pen.block(-30, -156, 60, 14, GLASS)
    pen.gleam("M-58 -248 Q-52 -264 -38 -264 M-16 -286 Q-6 -298 8 -296")
    for x, y, radius in ((-116, -178, 11), (120, -180, 13), (-92, -286, 10), (104, -288, 9)):
        pen.ball(x, y, radius, PINK)
    pen.line("M-46 -150 L-70 -176 M46 -150 L70 -176", SLATE, 4)
    with pen.at(116, 0):
        pen.block(-12, -96, 24, 94, GLASS, 12)
        pen.block(-12, -52, 24, 50, GREEN, 12)
        pen.block(-26, -8, 52, 14, BROWN)
        pen.block(-17, -100, 34, 10, GLASS)


PROPS = {"trophy": trophy, "camera": camera, "foam": foam}
