"""Props for the stories about animals."""

from engine.canvas import Path
from engine.colour import WHITE
from game.characters.palette import NAVY
from game.characters.shapes import SIDES, symmetric
from game.stories.pen import (
    BROWN,
    COAL,
    CREAM,
    GREEN,
    PINK,
    RED,
    SLATE,
    SLIME,
    TAN,
    VIOLET,
    YELLOW,
    Pen,
)


def puppy(pen: Pen) -> None:
    pen.shadow(0, 110)
    pen.solid("M55 -25 Q135 -30 128 -118 Q104 -72 55 -66 Z", BROWN)
    pen.line("M138 -132 Q152 -108 146 -84", NAVY, 3)
    for x in (-56, 56):
        pen.ball(x, -38, 33, TAN, 38)
        pen.ball(x * 1.3, -10, 25, CREAM, 14)
    pen.solid(symmetric("M0 -150 L42 -150 Q72 -70 52 -10 L0 -10"), TAN)
    pen.dot(0, -85, 26, CREAM, 42)
    for flip in SIDES:
        with pen.at(flip=flip):
            pen.solid("M8 -70 L8 -8 L44 -8 L46 -70", TAN, 0)
            pen.ball(27, -7, 24, CREAM, 15)
            pen.line("M20 -4 L20 6 M34 -4 L34 6", NAVY, 2.5)
    pen.rod("M-44 -134 Q0 -108 44 -134", RED, 11)
    pen.ball(0, -107, 11, YELLOW)
    with pen.at(0, -195, turn=-8):
        pen.ball(0, 0, 74, TAN, 66)
        pen.flat("M-8 -60 L8 -60 L20 10 L-20 10 Z", CREAM)
        pen.dot(0, 27, 40, CREAM, 30)
        pen.solid("M-12 34 L-12 50 Q0 68 12 50 L12 34 L0 28 Z", PINK, 0)
        pen.line("M-26 29 Q-10 44 0 26 Q10 44 26 29 M0 14 L0 26")
        pen.dot(0, 11, 14, NAVY, 10)
        pen.dot(-4, 7, 4, WHITE, 2)
        for flip in SIDES:
            with pen.at(flip=flip):
                pen.solid("M40 -58 C90 -70 118 0 98 32 C70 52 56 -5 40 -58 Z", BROWN)
        pen.eye(-31, -10, 10)
        pen.eye(31, -10, 10)


def rabbit(pen: Pen) -> None:
    pen.shadow(0, 90)
    pen.solid("M-68 -105 L-60 -8 Q0 12 60 -8 L68 -105 Z", COAL)
    pen.solid("M-67 -90 L-64 -56 Q0 -36 64 -56 L67 -90 Z", RED, 4)
    pen.ball(0, -105, 102, COAL, 26)
    pen.dot(0, -108, 64, NAVY, 14)
    for turn in (-13, 15):
        with pen.at(turn * 1.5, -190, turn=turn):
            pen.ball(0, -56, 20, WHITE, 60)
            pen.dot(0, -54, 9, PINK, 40)
    pen.ball(0, -154, 56, WHITE, 50)
    for flip in SIDES:
        with pen.at(flip=flip):
            pen.ball(42, -103, 17, WHITE, 13)
            pen.dot(34, -143, 9, PINK.faded(0.6), 6)
            pen.line("M42 -148 L76 -155 M42 -140 L74 -134 M0 -144 Q4 -130 14 -137", NAVY, 2.5)
    pen.solid("M-7 -151 L7 -151 L0 -143 Z", PINK, 0)
    pen.eye(-21, -163)
    pen.eye(21, -163)
    for x, y, radius in ((-100, -200, 20), (104, -230, 24), (-82, -268, 13), (118, -165, 13)):
        pen.star(x, y, radius)
    pen.rod("M88 14 L132 -50", COAL, 8)
    pen.line("M122 -35 L132 -50", WHITE, 8)


def spider(pen: Pen) -> None:
    with pen.at(20, -348):
        for turn in range(-75, 76, 30):
            with pen.at(turn=turn):
                pen.line("M0 0 L0 135", SLATE, 2)
                for reach in (45, 80, 115) if turn > -75 else ():
                    web = (
                        Path()
                        .move(0, reach)
                        .quad(reach / 4.5, reach * 0.8, reach / 2, reach * 0.87)
                    )
                    pen.line(web, SLATE, 2)
    pen.line("M20 -348 L20 -170", SLATE, 3)
    pen.shadow(20, 70)
    with pen.at(20, -125):
        for flip in SIDES:
            with pen.at(flip=flip):
                pen.rod("M25 -14 Q70 -92 102 -46 M30 0 Q92 -46 118 0", COAL, 5)
                pen.rod("M30 12 Q92 -4 104 50 M25 24 Q72 28 68 80", COAL, 5)
        pen.ball(0, -22, 48, VIOLET.mix(COAL, 0.5), 52)
        pen.ball(0, 24, 37, VIOLET.mix(COAL, 0.25), 32)
        for x in (-14, 14):
            pen.solid(Path().oval(x, 20, 12), WHITE, 0)
            pen.eye(x - 3, 21, 6)
        pen.line("M-8 41 Q0 46 8 41", NAVY, 3)


def apple(pen: Pen) -> None:
    pen.shadow(0, 100)
    pen.rod("M4 -165 Q2 -205 18 -225", BROWN, 9)
    pen.solid("M14 -200 Q40 -250 92 -226 Q66 -180 14 -200 Z", GREEN, 5)
    pen.solid(
        "M4 -172 C60 -212 124 -170 114 -95 C106 -25 62 16 4 -2 C-40 14 -72 -8 -88 -40"
        "Q-72 -52 -84 -68 Q-66 -90 -86 -110 Q-76 -134 -96 -148 C-78 -192 -30 -196 4 -172 Z",
        RED,
        10,
    )
    pen.solid(
        "M-96 -148 Q-76 -134 -86 -110 Q-66 -90 -84 -68 Q-72 -52 -88 -40 Q-56 -14 -36 -46"
        "Q0 -52 -12 -88 Q4 -124 -34 -134 Q-56 -172 -96 -148 Z",
        CREAM,
        4,
    )
    pen.gleam("M56 -164 Q88 -156 92 -122")
    pen.dot(-42, -90, 19, BROWN)
    pen.rod("M-42 -90 C-130 -80 -70 -170 -112 -200", SLIME, 22)
    pen.line("M-66 -102 L-62 -82 M-84 -114 L-100 -102 M-85 -140 L-105 -139", GREEN, 3)
    pen.ball(-114, -206, 24, SLIME)
    pen.eye(-124, -210, 4.5)
    pen.eye(-106, -211, 4.5)
    pen.line("M-121 -198 Q-114 -193 -107 -199", NAVY, 2.5)


PROPS = {"puppy": puppy, "rabbit": rabbit, "spider": spider, "apple": apple}
