"""Pieces that the progress screens share."""

from collections.abc import Callable
from functools import lru_cache, partial

from engine import theme
from engine.box import Box
from engine.canvas import text_width
from engine.language import _
from engine.widgets import Button, Label, Widget
from game.screens.page import Page

Save = Callable[[str], None]  # takes "html" or "csv"


@lru_cache(maxsize=256)
def shortened(text: str, size: float, width: float) -> str:
    """A long name loses its middle: its end may be what tells it from another."""
    shown, kept = text, len(text) // 2
    while kept > 1 and text_width(shown, size) > width:
        kept -= 1
        shown = f"{text[:kept]}\N{HORIZONTAL ELLIPSIS}{text[-kept:]}"
    return shown


def save_buttons(report: Box, table: Box, save: Save) -> list[Widget]:
    return [
        Button("html", report, partial(save, "html"), _("Save report")),
        Button("csv", table, partial(save, "csv"), _("Save table")),
    ]


class NamedPage(Page):
    """Its title holds a name, which may be of any length."""

    def _headed(self, box: Box, content: list[Widget]) -> list[Widget]:
        title = shortened(self._title(), theme.HEADING, box.width)
        return [Label(box, title, theme.TITLE), *content]
