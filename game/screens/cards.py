"""What stands in for a trial's face, or beside it."""

from functools import partial

from engine import theme
from engine.box import Box
from engine.language import _
from engine.widgets import Drawing, Label, Widget, panel
from game.characters.look import Look
from game.screens.parts import (
    face_card,
)
from game.screens.words import WORDS
from game.symbols.faces import draw_face_symbol
from models.expressions import Expression
from models.movements import Pose


def named_card(card: Box, target: Expression, *, with_symbol: bool) -> list[Widget]:
    words = card.inset(14)
    widgets: list[Widget] = [panel(card, theme.PAPER)]
    if with_symbol:
        words, picture = words.cut_bottom(words.height * 0.42)
        paint = partial(draw_face_symbol, expression=target)
        widgets.append(Drawing(picture.at_most(170, 170), paint, ()))
    return [*widgets, Label(words, _(WORDS[target].name), min(84, card.width / 6), theme.NIGHT)]


def corner_card(card: Box, look: Look, pose: Pose) -> list[Widget]:
    """A character models the face, in the corner of a picture that cannot."""
    side = min(card[2:]) * 0.32
    corner = Box(card.right - side - 8, card.bottom - side - 8, side, side)
    return [panel(corner.inset(-4), theme.SUN), face_card(corner, look, pose)]
