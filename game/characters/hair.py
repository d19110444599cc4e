"""Hair styles. Every hairline stays above the highest the brows can go."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from engine.canvas import Canvas
from game.characters import hair_combed, hair_curly, headscarf
from game.characters.look import HairStyle
from game.characters.palette import Palette

Painter = Callable[[Canvas, Palette], None]


def _nothing(canvas: Canvas, palette: Palette) -> None:
    pass


class Style(NamedTuple):
    """What is drawn over the head, behind the body, and between the two."""

    in_front: Painter
    behind: Painter = _nothing
    on_shoulders: Painter = _nothing


STYLES: Mapping[HairStyle, Style] = {
    HairStyle.SHORT: Style(hair_combed.short),
    HairStyle.BOB: Style(hair_combed.bob, hair_combed.bob_behind),
    HairStyle.LONG: Style(hair_combed.long, hair_combed.long_behind),
    HairStyle.AFRO: Style(hair_curly.afro, hair_curly.afro_behind),
    HairStyle.BRAIDS: Style(hair_combed.parted, hair_combed.nape, hair_combed.braids),
    HairStyle.HEADSCARF: Style(headscarf.hem, on_shoulders=headscarf.drape),
    HairStyle.CURLS: Style(hair_curly.curls),
    HairStyle.BUNS: Style(hair_combed.parted, hair_curly.buns),
}
