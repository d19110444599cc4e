"""Copy: make the face, and hold it."""

from dataclasses import replace
from functools import partial

from game.rules.attempt import READING, Attempt
from game.rules.coach import Coach
from game.rules.levels import Task
from game.rules.prompting import Prompting
from game.rules.trials import JudgedBy, Outcome, Prompt, Result, Trial
from models.expressions import EXPRESSIONS, Expression
from models.steps import Part
from models.verdict import Difficulty, Verdict

GOOD_TRY_AFTER = 10.0  # seconds

_MODEL_AFTER = 2.0  # seconds of the first hint, in which its part is only lit
_DRAIN = 0.6  # of the speed at which the meter fills
_NEARLY = 0.3  # the coach does not break in on a meter this full
_CONFIDENT, _STILL_CONFIDENT = 0.8, 0.6  # to begin naming another expression, and to go on
_NAME_AFTER = 0.5  # seconds for which another expression must last before it is named
_NAME_TARGET_AFTER = 0.15
_KEEP_NAME_FOR = 0.3
_SEEN_SHARE = 0.5


def filled(meter: float, share: float, *, matched: bool) -> float:
    """The meter after this share of the hold."""
    return min(1.0, max(0.0, meter + share * (1 if matched else -_DRAIN)))


class Copying(Attempt):
    def __init__(
        self,
        trial: Trial,
        difficulty: Difficulty = Difficulty.NORMAL,
        prompting: Prompting | None = None,
    ) -> None:
        super().__init__(replace(trial, choices=()), prompting)
        self.difficulty = difficulty
        self.coach = Coach(trial.target, self._prompting.delay)
        if trial.story:
            self.coach.seconds = -READING
        self.meter = 0.0  # from 0 to 1
        self.looks_like: Expression | None = None
        self._candidate: Expression | None = None
        self._candidate_for = 0.0
        self._unconfirmed = 0.0
        self._seen_for = 0.0
        self._named_for = dict.fromkeys(EXPRESSIONS, 0.0)

    @property
    def good_try(self) -> bool:
        """Whether moving on now earns the full points."""
        return self.seconds >= GOOD_TRY_AFTER or self.coach.finished

    @property
    def matched(self) -> frozenset[Part]:
        """A face that is accepted matches in every part, however it was made."""
        accepted = self.looks_like in self.trial.right
        return frozenset(Part) if accepted else self.coach.matched

    def hint(self) -> None:
        super().hint()
        if self.coach.watching and not self.result:
            self.coach.next_hint()

    def hesitate(self, dt: float, allowance: float = 0) -> None:
        if not self.coach.watching:  # otherwise the coach keeps the time
            super().hesitate(dt)

    def listen(self, dt: float) -> None:
        if self.coach.seconds > 0 and not self.coach.hint:
            self.coach.seconds -= dt

    def see(self, verdict: Verdict | None, dt: float) -> None:
        """One camera frame, `dt` after the last. The meter waits while the face cannot be seen."""
        if self.result:
            return
        if verdict is None or not verdict.clear:
            self._name(None, dt)
            if self.trial.round.task is Task.RUN:  # its gates open even for a child out of view
                self.coach.wait(dt)
                self._follow_coach()
            return
        target = max(self.trial.right, key=partial(self._standing, verdict))
        self._seen_for += dt
        matched = verdict.accepts(target, self.difficulty)
        self.meter = filled(self.meter, dt / self.trial.round.hold, matched=matched)
        other = verdict.expression
        needed = _STILL_CONFIDENT if other is self._candidate else _CONFIDENT
        sure = other is not target and verdict.scores[other] >= needed
        self._name(target if matched else other if sure else None, dt)
        self.coach.see(verdict, dt, accepted=matched or self.meter > _NEARLY)
        if self.meter == 1:
            self._end(Outcome.CORRECT, JudgedBy.CAMERA, target)
        self._follow_coach()

    def _standing(self, verdict: Verdict, name: Expression) -> tuple[bool, float]:
        """Where resting is right but not the usual answer, doing nothing is not taken for it."""
        counts = name is not Expression.NEUTRAL or name is self.trial.target
        return (
            (verdict.accepts(name, self.difficulty), verdict.scores[name])
            if counts
            else (False, -1)
        )

    def _follow_coach(self) -> None:
        if self.coach.hints > 1 or (self.coach.hints and self._prompting.errorless):
            self._help_at_least(Prompt.OVERLAY)
        elif self.coach.hints:
            shown = self.coach.seconds >= _MODEL_AFTER
            self._help_at_least(Prompt.MODEL if shown else Prompt.REGION)
        if self.coach.finished:
            self.move_on()

    def _name(self, candidate: Expression | None, dt: float) -> None:
        self._candidate_for = self._candidate_for + dt if candidate is self._candidate else 0
        self._candidate = candidate
        wait = _NAME_TARGET_AFTER if candidate in self.trial.right else _NAME_AFTER
        if self._candidate_for >= wait:
            self.looks_like = candidate
        self._unconfirmed = 0 if candidate is self.looks_like else self._unconfirmed + dt
        if self._unconfirmed >= _KEEP_NAME_FOR:
            self.looks_like = None
        if self.looks_like is not None and self.looks_like not in self.trial.right:
            self._named_for[self.looks_like] += dt

    def that_counts(self) -> None:
        """An adult has seen the face."""
        self._end(Outcome.CORRECT, JudgedBy.ADULT, self.trial.target)

    def move_on(self) -> None:
        if self.good_try:
            self.time_up()
        else:
            self._end(Outcome.SKIPPED, JudgedBy.NOBODY, None)

    def time_up(self) -> None:
        if self._seen_for < self.seconds * _SEEN_SHARE:
            self._end(Outcome.TRIED, JudgedBy.COULD_NOT_SEE, None)
        else:
            # Resting between tries is the answer only where no other face was made.
            made = [name for name, seconds in self._named_for.items() if seconds]
            longest = max(
                made, key=lambda n: (n is not Expression.NEUTRAL, self._named_for[n]), default=None
            )
            self._end(Outcome.TRIED, JudgedBy.CAMERA, longest)

    def _end(self, outcome: Outcome, judged_by: JudgedBy, answer: Expression | None) -> None:
        if not self.result:
            self.result = Result(
                self.trial, outcome, judged_by, answer, self.prompt, self.seconds, self.difficulty
            )
            if outcome is Outcome.CORRECT:
                self.meter, self.looks_like = 1.0, answer
