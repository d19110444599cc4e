"""The stickers of space."""

from engine.box import Box
from engine.canvas import Path
from engine.colour import WHITE, Colour
from game.characters.shapes import SIDES, symmetric
from game.rules.rewards import Sticker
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
    STEEL,
    TAN,
    TEAL,
    VIOLET,
    YELLOW,
    Pen,
)
from game.worlds.paints import disc, shade, slab, tint

_SOLAR = Colour.hex("#3567dd")


def rocket(pen: Pen) -> None:
    hull = symmetric("M0 -112 C40 -80 42 -10 25 44 L0 44")
    with pen.at(2, -2, turn=45):
        pen.solid(symmetric("M0 50 L15 52 C30 76 12 92 0 114"), ORANGE, 0)
        pen.flat(symmetric("M0 54 L8 54 C16 70 7 80 0 92"), YELLOW)
        for side in SIDES:
            with pen.at(flip=side):
                pen.solid("M28 -8 C58 8 62 40 52 70 Q42 46 22 40 Z", RED, 5)
        pen.solid("M-18 42 L18 42 L21 57 L-21 57 Z", SLATE, 0)
        pen.solid(hull, WHITE)
        pen.solid("M0 -112 Q22 -94 28 -66 Q0 -75 -28 -66 Q-22 -94 0 -112 Z", RED, 5)
        pen.solid(disc(0, -34, 21), STEEL, 0)
        pen.ball(0, -34, 14, BLUE)
        pen.solid(symmetric("M0 8 C9 20 6 50 0 66"), RED, 0)


def moon(pen: Pen) -> None:
    pen.solid(
        "M10 -86 C-46 -86 -86 -46 -86 2 C-86 52 -46 87 0 87 C36 87 66 68 80 36"
        " C50 56 8 50 -12 20 C-34 -14 -22 -62 10 -86 Z",
        YELLOW,
        9,
    )
    for x, y, radius in ((-56, -18, 12), (-48, 36, 9), (-8, 62, 11), (-42, -52, 6), (-66, 14, 4)):
        pen.dot(x, y, radius, YELLOW.mix(BROWN, 0.5))
        pen.dot(x + radius * 0.18, y + radius * 0.18, radius * 0.76, YELLOW.mix(ORANGE, 0.5))
    with pen.at(24, 2, turn=-12):
        pen.star(0, 0, 30, GLASS)
    with pen.at(20, -46, turn=14):
        pen.star(0, 0, 17, PINK)
    pen.star(66, 10, 14, WHITE)


def satellite(pen: Pen) -> None:
    with pen.at(0, 0, turn=-40):
        pen.rod("M-40 0 L40 0", STEEL, 6)
        for x in (-98, 34):
            pen.solid(slab(x, -25, 64, 50, 3), _SOLAR, 0)
            with pen.at(x):
                pen.flat("M8 23 L34 -23 L50 -23 L24 23 Z", BLUE)
                pen.line("M21 -22 L21 22 M43 -22 L43 22 M3 0 L61 0", GLASS, 2.5)
        pen.rod("M0 -50 L0 -76", STEEL, 3)
        pen.solid(disc(0, -80, 7), RED, 0)
        pen.solid(slab(-14, -54, 28, 96, 5), SLATE, 0)
        pen.block(-24, -42, 48, 74, YELLOW, 9)
        pen.line("M-23 -24 L23 -24 M-23 16 L23 16")
        pen.solid(disc(0, -4, 10), TEAL, 0)
        pen.line("M-18 68 L0 88 L18 68")
        pen.solid("M-40 70 C-34 28 34 28 40 70 Z", WHITE, 6)
        pen.solid(disc(0, 89, 7), RED, 0)


def comet(pen: Pen) -> None:
    with pen.at(-38, 38, turn=45):
        pen.solid(
            "M-48 0 Q-52 -50 -42 -104 L-28 -74 L-20 -142 L-10 -112 L2 -172 L14 -108 L26 -136"
            " L30 -70 L44 -98 Q52 -50 48 0 C44 64 -44 64 -48 0 Z",
            VIOLET,
            5,
        )
        pen.flat(
            "M-40 0 L-35 -68 L-22 -48 L-16 -96 L-8 -76 L2 -128 L12 -70 L22 -92 L24 -44"
            " L36 -62 L40 0 C36 52 -36 52 -40 0 Z",
            TEAL,
        )
        pen.flat("M-30 -10 L-14 -60 L-7 -46 L2 -86 L10 -44 L17 -54 L30 -10 Z", GLASS)
    pen.ball(-38, 38, 34, YELLOW)
    for x, y, radius in ((-48, 28, 8), (-26, 44, 6), (-45, 52, 4), (-28, 22, 3.5)):
        pen.dot(x, y, radius, ORANGE)
    pen.star(-46, -32, 15)
    pen.star(36, 48, 13, PINK)


def astronaut(pen: Pen) -> None:
    with pen.at(0, 0, turn=10):
        pen.solid(slab(-42, -18, 84, 58, 10), SLATE, 0)
        pen.rod("M-14 40 Q-18 58 -28 68 M14 40 Q22 52 22 68", WHITE, 23)
        pen.rod("M-26 4 Q-50 10 -56 30 M26 4 Q58 4 64 -22", WHITE, 19)
        pen.solid("M-40 62 L-17 74 L-21 86 Q-40 88 -52 76 Q-52 66 -40 62 Z", ORANGE, 3)
        pen.solid("M9 68 L35 66 Q48 70 46 82 L10 84 Z", ORANGE, 3)
        pen.ball(-57, 35, 13, ORANGE)
        pen.ball(65, -30, 13, ORANGE)
        pen.block(-30, -14, 60, 64, WHITE, 16)
        pen.solid(slab(-17, 12, 34, 22, 5), BLUE, 0)
        pen.dot(-7, 23, 4.5, YELLOW)
        pen.dot(7, 23, 4.5, WHITE)
        pen.solid(slab(-52, -56, 104, 26, 8), ORANGE, 0)
        pen.ball(0, -44, 45, WHITE, 43)
        pen.solid(slab(-33, -68, 66, 50, 24), COAL, 0)
        pen.flat("M-26 -30 Q14 -28 29 -52 C34 -20 -10 -12 -26 -30 Z", VIOLET)
        pen.gleam("M-22 -46 Q-20 -57 -8 -58")


def rover(pen: Pen) -> None:
    pen.rod("M34 0 L34 -50 M-46 0 L-50 -34", STEEL, 7)
    with pen.at(-52, -40, turn=-25):
        pen.line("M0 0 L0 -26")
        pen.solid("M-28 -10 C-22 18 22 18 28 -10 Z", WHITE, 4)
        pen.solid(disc(0, -28, 5), RED, 0)
    pen.block(6, -82, 66, 38, WHITE, 11)
    for x in (26, 53):
        pen.solid(disc(x, -63, 10), BLUE, 0)
        pen.eye(x, -63, 5)
    pen.solid(slab(-26, -22, 44, 14, 3), _SOLAR, 0)
    pen.solid("M-74 -10 L58 -10 L78 8 L68 34 L-64 34 L-74 20 Z", ORANGE)
    pen.line("M-58 2 L-58 14 M-48 2 L-48 14 M-38 2 L-38 14")
    pen.solid(disc(56, 10, 7), YELLOW, 0)
    pen.rod("M-62 60 L-32 36 L0 60 M-32 36 L6 18 L48 34 L62 60", STEEL, 6)
    pen.solid(disc(6, 18, 8), SLATE, 0)
    for x in (-62, 0, 62):
        pen.solid(disc(x, 62, 23), COAL, 0)
        pen.line(disc(x, 62, 16), SLATE, 3)
        pen.solid(disc(x, 62, 9), STEEL, 0)


def telescope(pen: Pen) -> None:
    pen.rod("M0 16 L-42 83 M0 16 L42 83 M0 16 L0 83", TAN, 8)
    pen.solid(slab(-15, -8, 30, 34, 7), SLATE, 0)
    with pen.at(0, -22, turn=-27):
        pen.solid(slab(-90, -9, 30, 18, 3), YELLOW, 0)
        pen.solid(slab(-95, -13, 11, 26, 4), COAL, 0)
        pen.block(-68, -16, 40, 32, WHITE)
        pen.line("M-12 -34 L-12 -20 M8 -34 L8 -20", width=5)
        pen.solid(slab(-24, -41, 42, 12, 4), YELLOW, 0)
        pen.block(-36, -23, 96, 46, BLUE)
        pen.block(50, -29, 26, 58, YELLOW)
        pen.solid(disc(76, 0, 10, 29), GLASS, 0)
    pen.solid(disc(0, 12, 6), YELLOW, 0)
    pen.star(-54, -48, 18)
    pen.star(48, 8, 13, PINK)


def saturn(pen: Pen) -> None:
    globe = disc(0, 0, 58)
    with pen.at(turn=-32):
        pen.rod(disc(0, 0, 92, 26), VIOLET, 15)
        pen.line(disc(0, 0, 92, 26), tint(VIOLET, 0.6), 4)
        pen.solid(globe, YELLOW, 0)
        with pen.canvas.clipped(globe):
            pen.line("M-60 -42 Q0 -22 60 -42 M-60 38 Q0 60 60 38", ORANGE, 11)
            pen.line("M-60 -22 Q0 0 60 -22", CREAM, 7)
            pen.line("M-60 -6 Q0 16 60 -6", ORANGE, 5)
            pen.line(disc(-5, -14, 70), shade(ORANGE, 0.6).faded(0.3), 22)
        pen.line(globe)
        front = Path().arc(Box(-92, -26, 184, 52), 20, 140)
        pen.rod(front, VIOLET, 15)
        pen.line(Path().arc(Box(-92, -26, 184, 52), 0, 180), VIOLET, 15)
        pen.line(Path().arc(Box(-92, -26, 184, 52), -30, 240), tint(VIOLET, 0.6), 4)
    pen.star(-52, -60, 15, GLASS)
    pen.ball(54, 60, 12, TEAL)


DRAWINGS = {
    Sticker.ROCKET: rocket,
    Sticker.MOON: moon,
    Sticker.SATELLITE: satellite,
    Sticker.COMET: comet,
    Sticker.ASTRONAUT: astronaut,
    Sticker.ROVER: rover,
    Sticker.TELESCOPE: telescope,
    Sticker.SATURN: saturn,
}
