"""See a face, choose its name."""

from functools import partial

from engine import theme
from engine.box import Box
from engine.language import _
from engine.stage import Stage
from engine.widgets import Button, Widget
from game.rules.recognise import Recognising
from game.screens import icons
from game.screens.trial import TrialScreen
from game.screens.words import WORDS
from models.expressions import Expression

_ONE_COLUMN_UP_TO = 4


class RecogniseScreen(TrialScreen[Recognising]):
    def _title(self) -> str:
        if self.attempt.result:
            return _("Yes, it is {face}!").format(face=_(WORDS[self.attempt.trial.target].face))
        return _("Let's look again") if self.attempt.set_aside else _("Which face is this?")

    def _other_half(self, stage: Stage, middle: Box, half: Box, spare: Box) -> list[Widget]:
        attempt = self.attempt
        choices = attempt.trial.choices
        columns = 1 if len(choices) <= _ONE_COLUMN_UP_TO else 2
        rows = -(-len(choices) // columns)
        area = half._replace(x=half.x - middle.width / 2, width=half.width + middle.width / 2)
        cells = area.at_most(area.width, rows * 160).grid(len(choices), columns, theme.GAP)
        buttons: list[Widget] = []
        for number, (cell, answer) in enumerate(zip(cells, choices, strict=True), 1):
            found = attempt.result is not None and answer is attempt.trial.target
            enabled = attempt.result is None and answer not in attempt.set_aside
            buttons.append(
                Button(
                    answer.value,
                    cell,
                    partial(self._choose, answer),
                    _(WORDS[answer].name),
                    icon=icons.tick if found else None,
                    tone=theme.DONE if found else theme.PLAIN if enabled else theme.SPENT,
                    size=theme.TITLE if columns == 1 else theme.HEADING,
                    key=str(number),
                    enabled=enabled,
                )
            )
        return buttons

    def _choose(self, answer: Expression) -> None:
        self.attempt.choose(answer)
        self._settle()
