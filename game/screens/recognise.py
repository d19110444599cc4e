"""See a face, choose its name; and the buttons for any other choice of expression."""

from functools import partial

from engine import theme
from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import Point
from engine.language import _
from engine.stage import Stage
from engine.widgets import Button, Widget
from game.rules.recognise import Recognising
from game.screens import icons
from game.screens.parts import thumbnail, tick_badge
from game.screens.trial import TrialScreen
from game.screens.words import WORDS
from models.expressions import Expression
from models.movements import pose_of

_ONE_COLUMN_UP_TO = 4


class RecogniseScreen(TrialScreen[Recognising]):
    def _new_attempt(self) -> Recognising:
        return Recognising(self._trial)

    def _title(self) -> str:
        if self.attempt.result:
            return _("Yes, it is {face}!").format(face=_(WORDS[self._trial.target].face))
        return _("Let's look again") if self.attempt.missed else _("Which face is this?")

    def _other_half(self, stage: Stage, middle: Box, half: Box, spare: Box) -> list[Widget]:
        count = len(self._trial.choices)
        columns = 1 if count <= _ONE_COLUMN_UP_TO else 2
        rows = -(-count // columns)
        area = half._replace(x=half.x - middle.width / 2, width=half.width + middle.width / 2)
        cells = area.at_most(area.width, rows * 160).grid(count, columns, theme.GAP)
        return self._answers(cells, size=theme.TITLE if columns == 1 else theme.HEADING)

    def _controls(self, stage: Stage, body: Box, widgets: list[Widget]) -> list[Point]:
        answers = (w.box for w in widgets if isinstance(w, Button) and w.id in self._trial.choices)
        return [(box.right - min(70, box.width / 5), box.centre[1]) for box in answers]

    def _answers(
        self, cells: list[Box], *, size: float = theme.HEADING, pictured: bool = False
    ) -> list[Widget]:
        """Each is a name, or the child's character making that face."""
        attempt, widgets = self.attempt, list[Widget]()
        for number, (cell, answer) in enumerate(zip(cells, self._trial.choices, strict=True), 1):
            found = attempt.found is not None and answer in self._trial.right
            enabled = self.live and attempt.result is None and answer not in attempt.set_aside
            button = Button(
                answer.value, cell, partial(self._choose, answer), size=size,
                tone=theme.DONE if found else theme.PLAIN if enabled else theme.SPENT,
                key=str(number), enabled=enabled,
            )  # fmt: skip
            widgets.append(button)
            if pictured:
                button.picture, button.shows = (
                    partial(self._draw_face, answer, found or enabled),
                    (),
                )
                widgets += [tick_badge(cell)] if found else []
            else:
                button.text, button.icon = _(WORDS[answer].name), icons.tick if found else None
        return widgets

    def _draw_face(self, answer: Expression, bright: bool, canvas: Canvas, box: Box) -> None:
        thumbnail(self._play.visit.pupil.look, pose_of(answer))(canvas, box)
        if not bright:
            canvas.fill(Path().rounded(box, 20), theme.SPENT.face.faded(0.7))

    def _choose(self, answer: Expression) -> None:
        self.attempt.choose(answer)
        self._settle()
