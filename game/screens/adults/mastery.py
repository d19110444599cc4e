"""What each pupil has mastered, what they mix up, and their last check-up."""

from collections.abc import Sequence
from functools import cache, partial

from engine import theme
from engine.box import Box
from engine.language import _
from engine.stage import Stage
from engine.widgets import Drawing, Label, Widget, panel
from game.records.store import Pupil, Records
from game.rules.mastery import confusions, sittings_met
from game.screens.page import Page
from game.screens.pager import PAGER_WIDTH, Pager
from game.screens.parts import Action, tick_badge
from game.screens.words import WORDS
from game.symbols.faces import draw_face_symbol
from models.expressions import EXPRESSIONS


class MasteryScreen(Page):
    def __init__(self, records: Records, pupils: Sequence[Pupil], *, back: Action) -> None:
        super().__init__(back)
        self._records, self._pupils, self._pager = records, pupils, Pager(1)
        self._facts = cache(self._read)

    def _title(self) -> str:
        return self._pager.shown(self._pupils)[0][1].name

    def _read(self, place: int) -> tuple[list[int], int, list[str]]:
        """Sittings met for each expression, those needed, and the lines below."""
        pupil = self._pupils[place]
        history, preferences = self._records.history(pupil), self._records.preferences(pupil)
        lines = [
            _("Sittings in a row with {percent}% unprompted").format(
                percent=preferences.mastery_percent
            )
        ]
        for pair in confusions(history)[:1]:
            one, other = (_(WORDS[name].name) for name in pair)
            lines.append(_("Mixes up: {one} and {other}").format(one=one, other=other))
        right, trials = self._records.last_check_up(pupil)
        if trials:
            lines.append(_("Last check-up: {right} of {all}").format(right=right, all=trials))
        met = [sittings_met(history, name, preferences) for name in EXPRESSIONS]
        return met, preferences.mastery_sittings, lines

    def _content(self, stage: Stage, body: Box, footer: Box) -> list[Widget]:
        met, needed, (rule, *notes) = self._facts(self._pager.shown(self._pupils)[0][0])
        top, body = body.cut_top(stage.line(theme.BODY), 8)
        pages, footer = footer.cut_left(PAGER_WIDTH, theme.GAP)
        widgets: list[Widget] = [Label(top, rule)]
        cells = body.grid(len(EXPRESSIONS), 4, 12)
        for cell, name, count in zip(cells, EXPRESSIONS, met, strict=True):
            words, rest = cell.inset(10, 6).cut_bottom(stage.line(theme.BODY))
            picture, number = rest.row(2, 6)
            widgets += [
                panel(cell),
                Drawing(picture, partial(draw_face_symbol, expression=name), ()),
                Label(number, f"{count} / {needed}", theme.HEADING),
                Label(words, _(WORDS[name].name)),
                *([tick_badge(cell)] if count == needed else []),
            ]
        for row, note in zip(footer.grid(2, 1, 0), notes, strict=False):
            widgets.append(Label(row, note, align="left"))
        return [*widgets, *self._pager.widgets(pages, len(self._pupils))]
