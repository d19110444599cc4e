"""Choosing how children are taught and how they play: for everyone, or for one pupil."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from engine import theme
from engine.box import Box
from engine.language import N_, _
from engine.stage import Stage
from engine.widgets import Button, Widget
from game.records.store import Pupil
from game.rules.preferences import Preferences, SelfView, Teaching, Then
from game.screens import icons
from game.screens.adults.rows import ROWS, named_rows
from game.screens.page import Page
from game.screens.pager import PAGER_WIDTH, Pager
from game.screens.parts import Action, choice_buttons, tick_badge
from game.screens.words import THEN_NAMES
from game.symbols.schedule import draw_then_symbol


class Row(NamedTuple):
    field: str  # of Preferences
    name: str
    options: Sequence[tuple[str, object]]


def _numbers(pattern: str, *values: float) -> list[tuple[str, object]]:
    return [(pattern.format(value) if value else N_("Off"), value) for value in values]


_ON_OFF = ((N_("On"), True), (N_("Off"), False))
_VOLUMES = _numbers("{:.0%}", 0, 0.25, 0.5, 0.75, 1)

TEACHING = (
    Row(
        "teaching", N_("Prompts"),
        ((N_("Least to most"), Teaching.LEAST_TO_MOST), (N_("Errorless"), Teaching.ERRORLESS)),
    ),
    Row("delay", N_("Wait before a prompt"), _numbers("{} s", 3, 5, 8, 15, 30)),
    Row("mastery_percent", N_("Mastery: unprompted"), _numbers("{}%", 70, 80, 90, 100)),
    Row("mastery_sittings", N_("Mastery: sittings"), _numbers("{}", 1, 2, 3, 4, 5)),
    Row("copying", N_("Making faces"), ((N_("On"), True), (N_("Recognition only"), False))),
    Row("symbols", N_("Symbols beside names"), _ON_OFF),
    Row("first", N_("First: levels"), _numbers("{}", 0, 1, 2, 3, 5)),
    Row("then", N_("Then"), [(name, then) for then, name in THEN_NAMES.items()]),
)  # fmt: skip
ACCESS = (
    Row("switches", N_("Switch scanning"), ((N_("Off"), 0), (N_("One switch"), 1), (N_("Two"), 2))),
    Row("scan_seconds", N_("Time on each button"), _numbers("{} s", 1, 2, 3, 5, 8)),
    Row("guard_seconds", N_("Ignore a second press for"), _numbers("{} s", 0.25, 0.5, 1, 2)),
    Row("reduced_motion", N_("Reduced motion"), _ON_OFF),
    Row(
        "self_view", N_("Own picture"),
        (
            (N_("Video"), SelfView.VIDEO), (N_("Lines"), SelfView.LINES),
            (N_("Character"), SelfView.CHARACTER),
        ),
    ),
    Row("voice_volume", N_("Voice"), _VOLUMES),
    Row("effects_volume", N_("Chimes"), _VOLUMES),
    Row("music_volume", N_("Music"), _VOLUMES),
)  # fmt: skip


class PreferencesScreen(Page):
    """Set `pupil` and `now` to what it should show. With no pupil it is for everyone."""

    def __init__(
        self,
        title: str,
        rows: Sequence[Row],
        *,
        change: Callable[[str, object], None],
        reset: Action,
        choose_pupil: Action | None,
        back: Action,
    ) -> None:
        super().__init__(back)
        self.pupil: Pupil | None = None
        self.now = Preferences()
        self._name, self._rows, self._pager = title, rows, Pager(ROWS)
        self._change, self._reset, self._choose_pupil = change, reset, choose_pupil

    def _title(self) -> str:
        return self._name

    def _content(self, stage: Stage, body: Box, footer: Box) -> list[Widget]:
        rows = [row for _place, row in self._pager.shown(self._rows)]
        widgets, rooms = named_rows(stage, body, [_(row.name) for row in rows])
        for row, room in zip(rows, rooms, strict=True):
            options = [(_(text), value) for text, value in row.options]
            now, change = getattr(self.now, row.field), partial(self._change, row.field)
            if isinstance(now, Then):
                widgets += self._pictures(room, now)
            else:
                widgets += choice_buttons(row.field, room, options, now, change)
        pages, footer = footer.cut_left(PAGER_WIDTH, theme.GAP)
        reset, whose = footer.row(2, theme.GAP)
        widgets += self._pager.widgets(pages, len(self._rows))
        if self.pupil and any(row.field in self.pupil.preferences for row in self._rows):
            widgets.append(
                Button("reset", reset, self._reset, _("As for everyone"), icon=icons.again)
            )
        if self._choose_pupil:
            text = _("For: {name}").format(name=self.pupil.name if self.pupil else _("Everyone"))
            widgets.append(Button("for", whose, self._choose_pupil, text, icon=icons.people))
        return widgets

    def _pictures(self, room: Box, now: Then) -> list[Widget]:
        widgets: list[Widget] = []
        for cell, then in zip(room.row(len(Then), 10), Then, strict=True):
            widgets.append(
                Button(
                    f"then {then}", cell, partial(self._change, "then", then), shows=(),
                    picture=partial(draw_then_symbol, then=then), name=_(THEN_NAMES[then]),
                    tone=theme.DONE if then is now else theme.PLAIN,
                )
            )  # fmt: skip
            widgets += [tick_badge(cell)] if then is now else []
        return widgets
