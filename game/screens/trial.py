"""The frame that every trial shares, so that Break, Help and Skip are always in one place."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from engine import theme
from engine.box import Box
from engine.canvas import Canvas, Path
from engine.easing import approach
from engine.language import _
from engine.scenes import Scene
from engine.stage import Stage
from engine.widgets import Button, Drawing, Label, Widget
from game.characters.actor import Actor
from game.characters.look import Look
from game.rules.attempt import Attempt
from game.rules.lesson import Lesson
from game.rules.photos import Photo
from game.rules.trials import Prompt, Result
from game.screens import icons
from game.screens.parts import (
    WELL_DONE,
    Action,
    Kit,
    break_button,
    caption,
    face_card,
    go_button,
    header,
    score_badge,
    sparkles,
)
from game.screens.photo_card import photo_card
from game.screens.words import WORDS, Cue
from models.movements import pose_of
from models.steps import Step

MIDDLE = 84  # between the two halves of the screen


@dataclass(frozen=True)
class TrialHooks:
    ended: Callable[[Result], None]  # called at once, before any praise is shown
    go_on: Action
    take_break: Action


class TrialScreen[AttemptType: Attempt](Scene):
    _starts_on_help = False  # the focus

    def __init__(
        self, kit: Kit, lesson: Lesson, attempt: AttemptType, shown: Look | Photo, hooks: TrialHooks
    ) -> None:
        super().__init__()
        self.attempt = attempt
        self._kit, self._lesson, self._shown, self._hooks = kit, lesson, shown, hooks
        self._place = len(lesson.results)
        self._actor = Actor(kit.rng)
        self._actor.show(pose_of(attempt.trial.target, attempt.trial.round.strength))
        self._lines = 0.0
        self._since_end: float | None = None
        self._shown_score = float(lesson.score)

    @abstractmethod
    def _title(self) -> str: ...

    @abstractmethod
    def _other_half(self, stage: Stage, middle: Box, half: Box, spare: Box) -> list[Widget]:
        """The task's own side. `spare` is room for one more button, beside Skip."""

    def _skip_button(self, box: Box) -> Button:
        return Button("skip", box, self._move_on, _("Skip"), icon=icons.skip, tone=theme.QUIET)

    @property
    def _hint(self) -> Step | None:
        """The movement that the coach is asking for."""
        return None

    @property
    def _cue(self) -> Cue | None:
        cues = WORDS[self.attempt.trial.target].cues
        wanted = self.attempt.hints and not self.attempt.result
        return cues[(self.attempt.hints - 1) % len(cues)] if wanted else None

    def update(self, dt: float) -> None:
        self.attempt.wait(dt)
        self._actor.update(dt)
        lines = 1 if self.attempt.prompt is Prompt.HINT else self.attempt.trial.lines
        self._lines = approach(self._lines, lines, dt, 0.2)
        self._shown_score = approach(self._shown_score, self._lesson.score, dt, 0.15)
        if self._since_end is not None:
            self._since_end += dt

    def back(self) -> None:
        self._hooks.take_break()

    def interrupt(self) -> None:
        self.back()

    def _settle(self) -> None:
        """Call after anything that may have ended the attempt."""
        result = self.attempt.result
        if result and self._since_end is None:
            self._since_end = 0.0
            self._hooks.ended(result)
            self.focus.reset()
            if result.points:
                self._kit.speaker.play(WELL_DONE)
            else:
                self._hooks.go_on()

    def _move_on(self) -> None:
        self.attempt.move_on()
        self._settle()

    def widgets(self, stage: Stage) -> list[Widget]:
        corner, title, score, body = header(stage)
        footer, body = body.cut_bottom(stage.button_height, theme.GAP)
        half, body = body.cut_left((body.width - MIDDLE) / 2)
        middle, other_half = body.cut_left(MIDDLE)
        help_box, footer = footer.cut_left(corner.width, theme.GAP)
        way_on, footer = footer.cut_right(stage.grown(210), theme.GAP)
        spare, schedule = footer.cut_right(stage.grown(250), theme.GAP)
        ended, quiet = self.attempt.result is not None, theme.QUIET
        return [
            Label(title, self._title(), theme.TITLE),
            *score_badge(score, round(self._shown_score)),
            Drawing(schedule, self._draw_schedule, (len(self._lesson.results),)),
            *self._character(stage, half),
            *self._other_half(stage, middle, other_half, spare),
            Button(
                "help", help_box, self.attempt.hint, _("Help"),
                icon=icons.bulb, tone=theme.SPENT if ended else quiet, key="h", enabled=not ended,
                first=self._starts_on_help,
            ),
            go_button("next", way_on, self._hooks.go_on, _("Next"))
            if ended
            else self._skip_button(way_on),
            break_button(corner, self.back),
        ]  # fmt: skip

    def _character(self, stage: Stage, half: Box) -> list[Widget]:
        strip, card = captioned(stage, half)
        cue, lines = self._cue, round(self._lines, 1)
        lit = cue.region if cue else None
        widgets: list[Widget] = [
            photo_card(card, self._shown, lit=lit, lines=lines, hint=self._hint)
            if isinstance(self._shown, Photo)
            else face_card(card, self._shown, self._actor.pose, lit=lit, lines=lines)
        ]
        if self._since_end is not None:
            name = _(WORDS[self.attempt.trial.target].name)
            widgets += [sparkles(card, self._since_end), *caption(strip, name, colour=theme.MINT)]
        elif cue:
            widgets += caption(strip, _(cue.text), colour=theme.SUN)
        else:
            widgets += caption(strip, _("Look at the eyebrows, eyes and mouth"))
        return widgets

    def _draw_schedule(self, canvas: Canvas, box: Box) -> None:
        """One bead for each trial: ticked when over, and ringed while it is played."""
        count = len(self._lesson.trials)
        beads = box.cut_left(min(box.width, count * 46))[0].row(count, 0)
        for index, cell in enumerate(beads):
            bead = cell.square().inset(min(7, cell.width * 0.12))
            circle = Path().oval(*bead.centre, bead.width / 2)
            if index < len(self._lesson.results):
                canvas.fill(circle, theme.MINT)
                icons.tick(canvas, bead.inset(bead.width * 0.2), theme.NIGHT)
            elif index == self._place:
                canvas.stroke(circle, theme.SUN, bead.width * 0.14)
                canvas.fill(Path().oval(*bead.centre, bead.width / 5), theme.SUN)
            else:
                canvas.fill(Path().oval(*bead.centre, bead.width / 3), theme.DIM)


def captioned(stage: Stage, half: Box) -> tuple[Box, Box]:
    """A strip for a caption, and the card above it."""
    lines = 1 if stage.text_scale == 1 else 1.6
    return half.cut_bottom(stage.line(theme.BODY) * lines + 20, 10)
