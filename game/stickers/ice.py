"""The stickers of the ice."""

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
    ORANGE,
    RED,
    STEEL,
    TAN,
    TEAL,
    YELLOW,
    Pen,
)
from game.worlds.paints import dash, disc, shade, slab, star, tint

_SNOW = Colour.hex("#f2f9ff")
_ICE = Colour.hex("#8fd8fa")
_SEAL = Colour.hex("#9fb2dc")


def _floe(pen: Pen) -> None:
    pen.solid("M-88 62 L88 62 L82 80 L40 87 L-44 87 L-82 80 Z", _ICE, 0)
    pen.solid("M-88 62 L-62 48 L64 48 L88 62 L42 73 L-46 73 Z", GLASS, 0)
    pen.line("M-46 73 L-44 87 M42 73 L40 87", width=2.5)


def penguin(pen: Pen) -> None:
    coat = COAL.mix(BLUE, 0.15)
    pen.solid("M-40 -16 C-66 -4 -78 24 -74 44 Q-52 36 -42 14 Z", coat, 0)
    pen.solid("M40 -10 Q62 -18 78 -42 C88 -14 68 14 44 22 Z", coat, 0)
    pen.solid(symmetric("M0 -88 C34 -88 44 -60 43 -32 C64 14 64 80 0 80"), coat)
    pen.flat(symmetric("M0 -54 C10 -76 36 -66 33 -40 Q32 -30 27 -22 C48 16 46 73 0 73"), WHITE)
    pen.flat("M31 -10 C48 26 42 73 0 73 C32 60 38 30 31 -10 Z", tint(STEEL))
    pen.flat("M-27 -21 Q0 -12 27 -21 Q20 6 0 8 Q-20 6 -27 -21 Z", tint(YELLOW, 0.35))
    for side in SIDES:
        with pen.at(flip=side):
            pen.solid("M8 86 C6 66 40 66 46 84 L34 88 L28 84 L20 89 Z", ORANGE, 0)
    pen.eye(-17, -47, 6)
    pen.eye(17, -47, 6)
    pen.solid(symmetric("M0 -41 Q9 -41 12 -35 L0 -23"), ORANGE, 0)


def snowflake(pen: Pen) -> None:
    arm = "M0 0 L0 -83 M-16 -74 L0 -60 L16 -74 M-20 -52 L0 -36 L20 -52"
    for colour, width in ((NAVY, 16), (_ICE, 9), (WHITE, 2.5)):
        for turn in range(0, 360, 60):
            with pen.at(turn=turn):
                pen.line(arm, colour, width)
    with pen.at(turn=30):
        pen.solid(star(0, 0, 30, 19, 6), BLUE, 0)
        pen.flat(star(0, 0, 18, 7, 6), WHITE)


def igloo(pen: Pen) -> None:
    pen.line("M-8 -46 L-8 -80")
    pen.solid("M-8 -80 L24 -71 L-8 -60 Z", RED, 0)
    pen.solid(slab(-90, 48, 180, 24, 12), _ICE, 4)
    with marked(pen, traced("M-82 54 C-86 -84 70 -84 68 54 Q-8 66 -82 54 Z"), _SNOW, 10):
        pen.line(
            "M-70 -30 Q-8 -14 60 -30 M-84 -4 Q-8 14 70 -4 M-86 24 Q-8 42 70 24 M-8 -48 L-8 -22"
            " M-32 -22 L-38 3 M18 -22 L22 3 M-60 2 L-64 28 M-10 5 L-10 32 M46 0 L48 28 M-38 32"
            " L-38 58",
            BLUE.mix(_ICE, 0.4),
            3,
        )
    pen.solid("M-4 64 C-8 -18 80 -18 78 62 Q36 68 -4 64 Z", _SNOW, 5)
    pen.line(
        "M1 34 L16 38 M16 11 L25 22 M38 4 L38 18 M59 11 L50 22 M73 34 L58 38",
        BLUE.mix(_ICE, 0.4),
        3,
    )
    pen.solid("M14 65 C12 2 62 2 60 64 Z", ORANGE, 0)
    pen.flat("M25 63 C24 24 50 24 49 63 Z", YELLOW)


def seal(pen: Pen) -> None:
    _floe(pen)
    pen.solid(
        "M-58 26 Q-86 16 -88 -12 Q-70 -12 -64 2 Q-60 -16 -42 -20 Q-38 6 -48 26 Z",
        shade(_SEAL, 0.12),
        0,
    )
    pen.solid("M48 36 Q70 42 78 60 Q54 66 38 52 Z", shade(_SEAL), 0)
    body = traced(
        "M-64 12 Q-44 26 -24 10 C-6 -2 -6 -16 -6 -34 C-6 -88 72 -88 72 -34"
        " C72 -20 66 -12 66 0 C70 44 44 64 4 64 C-36 64 -62 48 -64 12 Z"
    )
    with marked(pen, body, _SEAL):
        pen.dot(46, 30, 22, tint(_SEAL, 0.55), 34)
    for x, y, radius in ((-36, 32, 4), (-22, 24, 3), (-22, 38, 3), (-10, 14, 3.5)):
        pen.dot(x, y, radius, shade(_SEAL, 0.3))
    pen.solid("M2 34 Q2 54 -12 66 C8 74 26 58 26 36", _SEAL, 0)
    pen.eye(19, -42)
    pen.eye(53, -42)
    for x in (28, 44):
        pen.dot(x, -23, 11, WHITE, 9)
    pen.dot(36, -30, 7, NAVY, 5)
    pen.line("M26 -19 Q34 -15 36 -26 Q38 -15 46 -19", width=2.5)
    pen.line("M16 -25 L0 -27 M16 -20 L2 -14 M56 -25 L78 -28 M56 -20 L76 -15", width=2)


def sledge(pen: Pen) -> None:
    with pen.at(0, 2, turn=10):
        pen.rod("M-64 22 L48 22 C84 22 88 -36 62 -36 Q50 -36 52 -24", shade(RED), 7)
        pen.rod("M-40 -4 L-44 22 M28 -4 L32 22", BROWN, 7)
        pen.rod("M-56 12 L-62 50 M16 12 L22 50", TAN, 9)
        pen.rod("M-52 -22 L-56 -56 M-70 4 L-76 -36", BROWN, 6)
        pen.rod("M-78 -36 L-54 -58 M-75 -17 L-54 -38", TAN, 8)
        pen.solid("M-76 6 L46 6 L46 17 L-76 17 Z", BROWN, 0)
        pen.solid("M-52 -22 L62 -22 L46 6 L-76 6 Z", TAN, 3)
        pen.line("M-59 -13 L56 -13 M-67 -4 L51 -4", width=2.5)
        pen.rod("M-78 52 L32 52 C76 52 80 -12 50 -12 Q36 -12 38 2", RED, 9)
        pen.line("M-70 50 L30 50", tint(RED), 2.5)
    for x, y, size in ((-4, -52, 18), (32, -54, 13)):
        pen.solid(star(x, y, size, size / 2, 6), _ICE, 0)


def mitten(pen: Pen) -> None:
    with pen.at(4, 0, turn=14):
        wool = traced(
            "M-34 52 Q-42 34 -62 14 C-86 -12 -62 -34 -40 -8 L-40 -38 C-40 -104 54 -104 54 -38"
            " Q56 16 42 52 Z"
        )
        with marked(pen, wool, RED):
            pen.line(
                "M-42 -58 L-30 -66 L-18 -58 L-6 -66 L6 -58 L18 -66 L30 -58 L42 -66 L54 -58",
                WHITE,
                4,
            )
            pen.line("M-42 34 L-30 26 L-18 34 L-6 26 L6 34 L18 26 L30 34 L42 26 L54 34", WHITE, 4)
        for turn in range(0, 360, 60):
            with pen.at(7, -16, turn=turn):
                pen.line("M0 0 L0 -27 M-7 -23 L0 -16 L7 -23", WHITE, 4)
        pen.line("M-40 -8 L-37 4")
        pen.block(-42, 48, 92, 33, CREAM, 11)
        for x in range(-26, 40, 15):
            pen.line(dash(x, 56, x, 73), TAN, 3)


def snowman(pen: Pen) -> None:
    for side in SIDES:
        with pen.at(flip=side):
            pen.rod("M36 26 L78 -4 M64 6 L66 -12 M64 6 L82 10", BROWN, 4)
    pen.ball(0, 46, 50, _SNOW, 43)
    pen.ball(0, -22, 37, _SNOW, 33)
    pen.solid("M14 10 L30 6 L40 44 L22 48 Z", RED, 0)
    pen.line("M23 36 L35 33", YELLOW, 4)
    pen.solid("M-31 -2 Q0 12 31 -2 Q38 4 33 12 Q0 28 -33 12 Q-38 4 -31 -2 Z", RED, 3)
    with pen.at(-3, -50, turn=-8):
        pen.solid("M-22 0 L-25 -35 L25 -35 L22 0 Z", COAL, 4)
        pen.solid(slab(-23, -14, 46, 12), TEAL, 0)
        pen.solid(slab(-37, -4, 74, 10, 5), COAL, 0)
    pen.eye(-14, -31, 4.5)
    pen.eye(12, -33, 4.5)
    pen.line("M-14 -12 Q-2 0 12 -10", width=3)
    pen.solid("M-1 -26 L27 -21 L-1 -15 Q-7 -20 -1 -26 Z", ORANGE, 0)
    for y in (35, 52, 69):
        pen.dot(-2, y, 5, COAL)


def polar_bear(pen: Pen) -> None:
    fur = WHITE.mix(CREAM, 0.5)
    _floe(pen)
    pen.solid("M-48 10 L-22 10 L-24 44 Q-10 46 -12 58 L-42 58 Z", STEEL, 0)
    pen.solid("M20 0 L44 -4 L50 44 Q64 46 62 58 L34 58 Z", STEEL, 0)
    pen.solid(disc(-80, -12, 8), fur, 0)
    pen.solid(disc(52, -56, 8), STEEL, 0)
    pen.solid(
        "M-78 64 L-76 26 C-90 -18 -72 -54 -30 -52 Q-10 -50 4 -52 Q18 -52 28 -52"
        " C48 -60 62 -52 68 -40 L86 -32 C90 -16 76 -10 60 -10 Q42 -6 30 12 L24 50"
        " Q38 52 36 65 L0 65 L-4 26 Q-22 30 -42 24 L-52 50 Q-38 52 -40 64 Z",
        fur,
    )
    pen.solid("M26 -48 C16 -66 44 -72 43 -52", fur, 0)
    pen.dot(34, -54, 4, STEEL)
    pen.eye(56, -36, 4.5)
    pen.dot(84, -30, 7, NAVY, 5.5)
    pen.line(
        "M64 -21 Q72 -16 80 -19 M20 59 L20 64 M28 59 L28 64 M-56 58 L-56 63 M-48 58 L-48 63",
        width=2.5,
    )
    pen.line("M-42 24 Q-36 10 -40 -4 M-4 26 L-5 6", width=3)


DRAWINGS = {
    Sticker.PENGUIN: penguin,
    Sticker.SNOWFLAKE: snowflake,
    Sticker.IGLOO: igloo,
    Sticker.SEAL: seal,
    Sticker.SLEDGE: sledge,
    Sticker.MITTEN: mitten,
    Sticker.SNOWMAN: snowman,
    Sticker.POLAR_BEAR: polar_bear,
}
