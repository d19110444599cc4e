"""Copy the character's face in the mirror."""

from engine import theme
from engine.box import Box
from engine.canvas import Canvas, Path
from engine.easing import approach
from engine.language import _
from engine.stage import Stage
from engine.widgets import Button, Drawing, Widget
from game.characters.look import Look
from game.rules.copying import Copying
from game.rules.lesson import Lesson
from game.rules.trials import Outcome
from game.screens import icons
from game.screens.mirror import Mirror
from game.screens.parts import Kit, caption
from game.screens.trial import TrialHooks, TrialScreen, captioned
from game.screens.words import WORDS

_LOOK_FIRST = 0.6  # seconds in which the character makes its face, and nothing is judged


class CopyScreen(TrialScreen[Copying]):
    def __init__(
        self, kit: Kit, lesson: Lesson, look: Look, hooks: TrialHooks, mirror: Mirror
    ) -> None:
        super().__init__(kit, lesson, Copying(lesson.upcoming), look, hooks)
        self.mirror = mirror
        self._shown_meter = 0.0

    def update(self, dt: float) -> None:
        super().update(dt)
        gap, face = self.mirror.update(), self.mirror.face
        if gap is not None and self.attempt.seconds >= _LOOK_FIRST:
            self.attempt.see(face.verdict if face else None, gap)
            self._settle()
        self._shown_meter = approach(self._shown_meter, self.attempt.meter, dt, 0.06)

    def _title(self) -> str:
        result = self.attempt.result
        if result:
            return _("You did it!") if result.outcome is Outcome.CORRECT else _("Good try!")
        return _("Make {face}").format(face=_(WORDS[self.attempt.trial.target].face))

    def _skip_button(self, box: Box) -> Button:
        button = super()._skip_button(box)
        if self.attempt.good_try:
            button.text, button.tone = _("I tried"), theme.PLAIN
        return button

    def _other_half(self, stage: Stage, middle: Box, half: Box, spare: Box) -> list[Widget]:
        strip, card = captioned(stage, half)
        cue, meter = self._cue, (round(self._shown_meter, 4), self.attempt.result)
        widgets: list[Widget] = [
            Drawing(middle.inset(16, 0), self._draw_meter, meter),
            *self.mirror.widgets(stage, card, cue.region if cue else None),
            *self._live_display(strip),
        ]
        if not self.attempt.result:
            widgets.append(
                Button(
                    "counts", spare, self._that_counts, _("That counts"), icon=icons.tick, key="a",
                    tone=theme.MAIN if self.mirror.unusable else theme.QUIET,
                )
            )  # fmt: skip
        return widgets

    def _live_display(self, strip: Box) -> list[Widget]:
        attempt, looks_like = self.attempt, self.attempt.looks_like
        if attempt.result:
            return caption(strip, _("Now rest your face"))
        if self.mirror.sight is None:
            return caption(strip, _("Your turn"))
        if advice := self.mirror.advice():
            return caption(strip, advice)
        if looks_like is None:
            return caption(strip, _("Your turn"))
        text = _("That looks like {face}").format(face=_(WORDS[looks_like].face))
        on_target = looks_like is attempt.trial.target
        return caption(strip, text, colour=theme.MINT if on_target else theme.PANEL)

    def _that_counts(self) -> None:
        self.attempt.that_counts()
        self._settle()

    def _draw_meter(self, canvas: Canvas, box: Box) -> None:
        star, tube = box.cut_top(box.width, 8)
        tube = tube.inset(6, 0)
        icons.star(canvas, star, theme.SUN if self.attempt.result else theme.DIM)
        canvas.fill(Path().rounded(tube, tube.width / 2), theme.DIM)
        canvas.fill(Path().rounded(tube.inset(3), tube.width / 2), theme.NIGHT)
        inside = tube.inset(7)
        level = inside.width + (inside.height - inside.width) * self._shown_meter
        canvas.fill(Path().rounded(inside.cut_bottom(level)[0], inside.width / 2), theme.MINT)
