"""The children in the stories."""

from game.characters.look import HairStyle, Kind, Look


def _child(skin: int, style: HairStyle, hair: int, *, glasses: bool = False) -> Look:
    return Look(Kind.HUMAN, skin_tone=skin, hair_style=style, hair_colour=hair, glasses=glasses)


CHILDREN = {
    "amira": _child(3, HairStyle.HEADSCARF, 2),
    "ben": _child(1, HairStyle.SHORT, 4, glasses=True),
    "finn": _child(0, HairStyle.CURLS, 3),
    "leo": _child(2, HairStyle.SHORT, 2),
    "mia": _child(0, HairStyle.LONG, 4),
    "nia": _child(6, HairStyle.BUNS, 1),
    "noah": _child(7, HairStyle.AFRO, 1),
    "omar": _child(4, HairStyle.CURLS, 1),
    "priya": _child(5, HairStyle.LONG, 1),
    "sam": _child(5, HairStyle.SHORT, 0, glasses=True),
    "yuki": _child(1, HairStyle.BOB, 1, glasses=True),
    "zoe": _child(3, HairStyle.BRAIDS, 0),
}
