"""The frame that every trial shares, so that Break, Help and Skip are always in one place."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine import theme
from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import Point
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
from game.rules.track import Track
from game.rules.trials import Prompt, Result
from game.screens import icons
from game.screens.hand import showing_hand
from game.screens.mirror import Mirror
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
from game.visit import Visit
from models.movements import Pose, pose_of
from models.steps import Step

MIDDLE = 84  # between the two halves of the screen


@dataclass(frozen=True)
class Play:
    """What the trials of one level share."""

    kit: Kit
    visit: Visit
    lesson: Lesson
    cast: Sequence[Look | Photo]  # who shows each trial's face
    mirror: Mirror
    tracks: dict[int, Track]  # of Robo Run, by the place of each round's first trial
    ended: Callable[[Result], None]  # called at once, before any praise is shown
    go_on: Action  # to the first trial that has no result
    take_break: Action
    retake: Action | None  # takes the resting face again; None without a camera


class TrialScreen[AttemptType: Attempt](Scene):
    _starts_on_help = False  # the focus
    _goes_on_by_itself = False

    def __init__(self, play: Play) -> None:
        super().__init__()
        self._play, self._lesson = play, play.lesson
        self._place = len(play.lesson.results)
        self._trial, self._shown = play.lesson.upcoming, play.cast[self._place]
        self.attempt = self._new_attempt()
        self._actor = Actor(play.kit.rng)
        self._seconds = self._lines = 0.0
        self._since_end: float | None = None
        self._shown_score = float(play.lesson.score)

    @abstractmethod
    def _new_attempt(self) -> AttemptType: ...

    @abstractmethod
    def _title(self) -> str: ...

    @abstractmethod
    def _other_half(self, stage: Stage, middle: Box, half: Box, spare: Box) -> list[Widget]:
        """The task's own side. `spare` is room for one more button, beside Skip."""

    def _controls(self, stage: Stage, body: Box, widgets: list[Widget]) -> list[Point]:
        """Where the hand goes, to show how a round is played. It must give no answer away."""
        return [(body.x + body.width * share, body.centre[1] + 60) for share in (0.4, 0.82)]

    def _skip_button(self, box: Box) -> Button:
        return Button("skip", box, self._move_on, _("Skip"), icon=icons.skip, tone=theme.QUIET)

    @property
    def live(self) -> bool:
        """Whether the question has been put."""
        return True

    @property
    def _asking(self) -> bool:
        return self.live and not self.attempt.result

    @property
    def _revealed(self) -> bool:
        """Whether there is a face to look at."""
        return True

    @property
    def _helped(self) -> bool:
        return self.attempt.prompt is Prompt.HINT or self.attempt.result is not None

    @property
    def _pose(self) -> Pose:
        return pose_of(self._trial.target, self._trial.round.strength)

    @property
    def _hint(self) -> Step | None:
        """The movement that the coach is asking for."""
        return None

    @property
    def _cue(self) -> Cue | None:
        cues = WORDS[self._trial.target].cues
        wanted = self.attempt.hints and not self.attempt.result
        return cues[(self.attempt.hints - 1) % len(cues)] if wanted else None

    def update(self, dt: float) -> None:
        if self.live:
            self._seconds += dt
            self.attempt.wait(dt)
        self._actor.show(self._pose if self.live and self._revealed else {})
        self._animate(dt)
        lines = 1 if self.attempt.prompt is Prompt.HINT else self._trial.lines
        self._lines = approach(self._lines, lines, dt, 0.2)
        self._shown_score = approach(self._shown_score, self._lesson.score, dt, 0.15)
        if self._since_end is not None:
            self._since_end += dt

    def _animate(self, dt: float) -> None:
        self._actor.update(dt)

    def back(self) -> None:
        self._play.take_break()

    def interrupt(self) -> None:
        self.back()

    def _settle(self) -> None:
        """Call after anything that may have ended the attempt."""
        result = self.attempt.result
        if result and self._since_end is None:
            self._since_end = 0.0
            self._play.ended(result)
            self.focus.reset()
            if result.points:
                self._play.kit.speaker.play(WELL_DONE)
            elif not self._goes_on_by_itself:
                self._play.go_on()

    def _move_on(self) -> None:
        self.attempt.move_on()
        self._settle()

    def widgets(self, stage: Stage) -> list[Widget]:
        corner, title, score, body = header(stage)
        footer, body = body.cut_bottom(stage.button_height, theme.GAP)
        help_box, footer = footer.cut_left(corner.width, theme.GAP)
        way_on, footer = footer.cut_right(stage.grown(210), theme.GAP)
        spare, schedule = footer.cut_right(stage.grown(250), theme.GAP)
        asking = self._asking
        onward = self._skip_button(way_on)
        if self.attempt.result and not self._goes_on_by_itself:
            onward = go_button("next", way_on, self._play.go_on, _("Next"))
        elif not asking:
            # It keeps the focus, or a second press would go to Break.
            onward = Button(
                "wait", way_on, lambda: None, _("Skip"), icon=icons.skip, tone=theme.SPENT
            )
        widgets: list[Widget] = [
            Label(title, self._title(), theme.TITLE),
            *score_badge(score, round(self._shown_score)),
            Drawing(schedule, self._draw_schedule, (len(self._lesson.results),)),
            *self._body(stage, body, spare),
            Button(
                "help", help_box, self.attempt.hint, _("Help"),
                icon=icons.bulb, tone=theme.QUIET if asking else theme.SPENT, key="h",
                enabled=asking, first=self._starts_on_help,
            ),
            onward,
            break_button(corner, self.back),
        ]  # fmt: skip
        if self._is_new and not self.attempt.result and not self.attempt.hints:
            widgets += showing_hand(self._controls(stage, body, widgets), self._hand_seconds)
        return widgets

    @property
    def _is_new(self) -> bool:
        """The first trial of its activity in this level."""
        task = self._trial.round.task
        return all(trial.round.task is not task for trial in self._lesson.trials[: self._place])

    @property
    def _hand_seconds(self) -> float:
        return self._seconds

    def _body(self, stage: Stage, body: Box, spare: Box) -> list[Widget]:
        half, body = body.cut_left((body.width - MIDDLE) / 2)
        middle, other_half = body.cut_left(MIDDLE)
        return [*self._model(stage, half), *self._other_half(stage, middle, other_half, spare)]

    def _model(self, stage: Stage, half: Box) -> list[Widget]:
        strip, card = captioned(stage, half)
        return [*self._card(card), *self._caption(strip)]

    def _card(self, card: Box) -> list[Widget]:
        if not self._revealed:
            name = _(WORDS[self._trial.target].name)
            return caption(card, name, colour=theme.PAPER, size=min(84, card.width / 6))
        lit, lines = self._cue.region if self._cue else None, round(self._lines, 1)
        widgets: list[Widget] = [
            photo_card(card, self._shown, lit=lit, lines=lines, hint=self._hint)
            if isinstance(self._shown, Photo)
            else face_card(card, self._shown, self._actor.pose, lit=lit, lines=lines)
        ]
        return widgets if self._since_end is None else [*widgets, sparkles(card, self._since_end)]

    def _caption(self, strip: Box) -> list[Widget]:
        if self._since_end is not None:
            return caption(strip, _(WORDS[self._trial.target].name), colour=theme.MINT)
        if cue := self._cue:
            return caption(strip, _(cue.text), colour=theme.SUN)
        if not self._revealed:
            return caption(strip, _("Help shows the face"))
        return caption(strip, _("Look at the eyebrows, eyes and mouth"))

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
