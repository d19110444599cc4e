"""The stickers of the forest."""

from engine.colour import WHITE, Colour
from game.characters.palette import NAVY
from game.characters.shapes import SIDES, flicks, symmetric, traced
from game.rules.rewards import Sticker
from game.stickers.markings import marked
from game.stories.pen import (
    BROWN,
    COAL,
    CREAM,
    GREEN,
    ORANGE,
    PINK,
    RED,
    TAN,
    TEAL,
    YELLOW,
    Pen,
)
from game.worlds.paints import disc, shade, slab, tint

_FOX = Colour.hex("#f9803a")
_FAWN = Colour.hex("#d48f52")
_BARK = Colour.hex("#7d4c35")


def fox(pen: Pen) -> None:
    tail = traced("M0 84 C56 100 92 62 86 20 Q84 -6 66 -24 C66 0 38 8 36 36 Q34 54 6 56 Z")
    with marked(pen, tail, _FOX):
        pen.flat("M40 8 L54 26 L60 14 L72 30 L76 16 L92 26 L92 -30 L50 -30 Z", CREAM)
    with pen.at(-22):
        pen.solid(symmetric("M0 -10 L22 -6 Q32 20 32 38 C52 48 50 84 34 86 L0 86"), _FOX)
        pen.flat(symmetric("M0 0 L20 2 Q22 30 0 50"), CREAM)
        for side in SIDES:
            with pen.at(flip=side):
                pen.line("M22 48 L19 70")
                pen.solid("M2 68 Q10 62 19 68 C28 80 24 87 12 87 C0 87 0 80 2 68 Z", COAL, 0)
                pen.solid("M12 -58 Q26 -82 46 -88 Q54 -62 44 -40 Z", _FOX, 0)
                pen.flat("M24 -58 Q30 -72 41 -77 Q45 -62 40 -50 Z", COAL)
        pen.line("M0 54 Q2 62 2 70 M0 54 Q-2 62 -2 70")
        head = symmetric("M0 -64 C30 -64 46 -50 50 -34 L64 -20 Q40 0 20 4 Q8 14 0 14")
        with marked(pen, head, _FOX, 5):
            pen.flat(symmetric("M0 2 L7 -2 C12 -26 40 -28 66 -22 L40 20 L0 20"), CREAM)
        pen.eye(-22, -30, 6)
        pen.eye(22, -30, 6)
        pen.dot(0, 0, 8, NAVY, 6)


def owl(pen: Pen) -> None:
    pen.rod("M-74 78 L76 74", _BARK, 10)
    pen.solid("M62 70 Q60 42 88 38 Q92 66 62 70 Z", GREEN, 0)
    pen.solid(symmetric("M0 -68 Q22 -70 32 -66 L58 -86 Q62 -66 54 -50 C72 10 60 72 0 72"), BROWN)
    pen.dot(0, 30, 36, CREAM, 38)
    for x, y in ((-18, 22), (0, 22), (18, 22), (-9, 37), (9, 37), (0, 52)):
        with pen.at(x, y):
            pen.line("M-5 0 Q0 8 5 0", TAN)
    pen.flat(symmetric("M0 -46 C20 -70 56 -56 53 -26 C50 4 16 8 0 -2"), TAN)
    for side in SIDES:
        with pen.at(flip=side):
            pen.solid("M56 -8 C76 12 70 44 48 62 C32 44 34 8 56 -8 Z", _BARK, 4)
            pen.line("M50 18 Q48 30 51 40 M59 16 Q60 26 58 34", TAN, 2.5)
            pen.rod("M13 70 L12 78 M22 69 L23 78", ORANGE, 5)
            pen.solid(disc(25, -28, 20), YELLOW, 0)
    pen.eye(-24, -28, 11)
    pen.eye(24, -28, 11)
    pen.solid(symmetric("M0 -22 Q8 -20 9 -14 L0 4"), ORANGE, 0)


def mushroom(pen: Pen) -> None:
    pen.solid(disc(-4, 4, 74, 17), TAN, 0)
    pen.solid("M-22 0 L14 0 Q16 40 26 66 C30 90 -40 90 -36 66 Q-24 40 -22 0 Z", CREAM)
    pen.solid("M-24 24 L16 24 L24 40 Q10 46 -4 40 Q-18 46 -32 40 Z", WHITE, 0)
    cap = traced("M-86 -8 C-80 -108 72 -108 78 -8 C78 14 40 4 -4 4 C-48 4 -86 14 -86 -8 Z")
    with marked(pen, cap, RED, 9):
        for x, y, radius in (
            (-42, -44, 14),
            (8, -62, 11),
            (42, -28, 15),
            (-8, -22, 11),
            (-72, -14, 10),
            (52, -62, 9),
            (-28, -78, 8),
        ):
            pen.dot(x, y, radius, CREAM, radius * 0.85)
    pen.solid("M52 58 L66 58 L68 84 L48 84 Z", CREAM, 0)
    pen.solid("M34 58 C36 22 84 24 86 60 Q60 68 34 58 Z", ORANGE, 4)
    pen.dot(52, 46, 5, CREAM)
    pen.dot(69, 50, 4, CREAM)
    pen.solid(
        "M-62 87 L-72 60 L-54 72 L-50 52 L-38 74 L-26 68 L-20 80 Q30 74 76 82 L78 87 Z", GREEN, 0
    )


def acorn(pen: Pen) -> None:
    with pen.at(-2, -48, turn=-76):
        leaf = "M0 -84 C14 -82 16 -70 10 -62 C30 -68 32 -48 16 -40 C34 -40 30 -20 12 -18 Q16 -4 0 0"
        pen.solid(symmetric(leaf), GREEN, 4)
        pen.line("M0 0 L0 -66 M-14 -52 L0 -40 L14 -52 M-14 -30 L0 -20 L14 -30", width=2.5)
    with pen.at(16, 6, turn=-14):
        pen.rod("M0 -52 Q-2 -72 10 -82", _BARK, 10)
        pen.solid(symmetric("M0 -14 L50 -14 C56 40 30 66 8 74 L0 84"), TAN, 9)
        pen.gleam("M-34 14 Q-32 36 -20 48")
        with marked(pen, symmetric("M0 -58 C40 -58 62 -36 62 -12 C62 4 30 2 0 2"), BROWN):
            for row in range(3):
                for x in range(-60 + row % 2 * 10, 61, 20):
                    with pen.at(x, -46 + row * 15):
                        pen.line("M-10 0 Q0 16 10 0", shade(_BARK), 3)


def hedgehog(pen: Pen) -> None:
    for x in (-40, 26):
        pen.solid(disc(x, 60, 15, 9), TAN, 0)
    pen.solid(
        "M-64 20 L24 -22 C50 -18 56 8 82 14 C80 44 40 60 0 60 Q-60 62 -64 20 Z", tint(TAN, 0.5)
    )
    pen.solid(
        "M46 -12 L56 -36 L38 -36 L42 -58 L20 -50 L14 -72 L-4 -56 L-18 -74 L-28 -54 L-50 -64"
        " L-50 -42 L-74 -44 L-66 -22 L-88 -16 L-74 0 L-90 14 L-72 22 L-82 42 L-60 40 L-60 58"
        " L-40 48 L-28 58 L-18 44 L0 48 L-2 30 C4 0 20 -14 46 -12 Z",
        _BARK,
    )
    pen.flat(
        flicks(
            "16 -26 12 -36 6 -46 6, -6 -18 -12 -30 -22 -42 6, -28 -18 -38 -28 -48 -32 6,"
            " -14 4 -24 -4 -36 -6 6, -42 4 -54 0 -66 -2 6, -16 26 -28 22 -40 22 6,"
            " -44 30 -52 30 -62 28 5, 32 -22 32 -30 30 -38 4"
        ),
        TAN,
    )
    pen.solid(disc(16, -2, 10), tint(TAN, 0.5), 0)
    pen.dot(17, -1, 5, PINK)
    pen.eye(46, 12, 6)
    pen.eye(81, 15, 8)
    pen.dot(34, 28, 7, PINK.faded(0.7), 5)
    pen.line("M50 32 Q57 38 65 32", width=3)


def tent(pen: Pen) -> None:
    with pen.at(52, -6):
        pen.solid(
            symmetric("M0 -78 L20 -46 L12 -46 L28 -18 L18 -18 L36 14 L6 14 L6 50 L0 50"),
            GREEN.mix(COAL, 0.25),
            5,
        )
    pen.solid(slab(-90, 58, 180, 18, 9), GREEN, 0)
    pen.line("M-26 -44 L-26 -80")
    pen.solid("M-26 -80 L2 -71 L-26 -60 Z", TEAL, 0)
    pen.solid("M-26 -48 Q6 -34 36 -34 Q54 20 84 56 L30 64 L-26 40 Z", RED, 5)
    pen.line("M6 -36 Q26 20 58 57", width=2.5)
    pen.solid("M-26 -48 Q-46 20 -84 64 L34 64 Q-6 20 -26 -48 Z", ORANGE, 5)
    with pen.at(-26):
        pen.solid("M0 -16 L30 64 L-30 64 Z", COAL, 0)
        for side in SIDES:
            with pen.at(flip=side):
                pen.solid("M0 -16 Q14 26 36 44 L26 64 Q6 36 0 -16 Z", YELLOW, 0)
    pen.star(-64, -40, 14)


def deer(pen: Pen) -> None:
    pen.solid(symmetric("M0 20 L24 20 Q26 54 42 70 Q20 88 0 88"), _FAWN)
    pen.flat(symmetric("M0 40 L15 48 Q16 70 0 82"), CREAM)
    for side in SIDES:
        with pen.at(flip=side):
            pen.rod(
                "M14 -22 C22 -46 58 -44 64 -82 M26 -38 Q16 -54 20 -68 M44 -50 Q36 -66 40 -84"
                " M52 -57 Q70 -54 80 -64",
                tint(TAN, 0.5),
                7,
            )
            pen.solid("M28 -10 Q50 -36 80 -24 Q68 10 32 6 Z", _FAWN, 4)
            pen.flat("M40 -5 Q52 -22 69 -19 Q60 -2 40 -5 Z", PINK)
    head = symmetric("M0 -30 C32 -30 42 -8 37 14 C32 30 24 34 19 48 Q14 60 0 60")
    with marked(pen, head, _FAWN, 5):
        pen.dot(0, 50, 20, CREAM, 21)
    for x in (-19, 19):
        pen.eye(x, 11, 7)
    for x, y in ((0, -18), (-9, -11), (9, -11)):
        pen.dot(x, y, 3, CREAM)
    pen.flat(symmetric("M0 34 C16 34 10 47 0 48"), NAVY)
    pen.line("M0 46 L0 52", width=3)


def campfire(pen: Pen) -> None:
    pen.solid(
        "M0 56 C-66 56 -68 -4 -46 -40 Q-42 -24 -32 -20 C-36 -52 -8 -60 -4 -89"
        " C26 -72 30 -48 26 -30 Q40 -36 42 -54 C72 -10 68 56 0 56 Z",
        RED,
        5,
    )
    pen.flat(
        "M0 54 C-46 54 -48 16 -40 -6 Q-32 4 -22 4 C-26 -26 -4 -34 2 -56"
        " C18 -36 14 -18 14 -4 Q32 -6 40 -20 C52 16 44 54 0 54 Z",
        ORANGE,
    )
    pen.flat("M0 54 C-32 52 -26 26 -16 16 L-8 22 Q-10 2 2 -14 C6 12 40 48 0 54 Z", YELLOW)
    for side in SIDES:
        with pen.at(0, 58, flip=side), pen.at(turn=13):
            pen.block(-72, -13, 144, 26, BROWN, 10)
            pen.line("M-52 -3 L-20 -3 M0 4 L40 4", _BARK, 3)
            pen.solid(disc(66, 0, 11, 13), tint(TAN), 0)
            pen.line(disc(66, 0, 4, 5), BROWN, 2.5)


DRAWINGS = {
    Sticker.FOX: fox,
    Sticker.OWL: owl,
    Sticker.MUSHROOM: mushroom,
    Sticker.ACORN: acorn,
    Sticker.HEDGEHOG: hedgehog,
    Sticker.TENT: tent,
    Sticker.DEER: deer,
    Sticker.CAMPFIRE: campfire,
}
