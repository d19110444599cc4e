"""Settings are laid out as rows: a name, and its choices."""

from collections.abc import Sequence

from engine import theme
from engine.box import Box
from engine.stage import Stage
from engine.widgets import Label, Widget, panel

ROWS = 4  # on a page


def named_rows(stage: Stage, body: Box, names: Sequence[str]) -> tuple[list[Widget], list[Box]]:
    """The names on their panels, and the room beside each."""
    area = body.at_most(body.width, ROWS * (stage.button_height + 52))
    widgets: list[Widget] = []
    rooms = []
    for box, name in zip(area.grid(ROWS, 1, 10), names, strict=False):
        words, room = box.inset(18, 4).cut_left(box.width * 0.29, theme.GAP)
        widgets += [panel(box), Label(words, name, align="left")]
        rooms.append(room.at_most(room.width, min(room.height - 8, stage.button_height + 8)))
    return widgets, rooms
