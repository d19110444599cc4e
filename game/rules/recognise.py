"""Recognise: see a face, choose its name."""

from dataclasses import replace

from game.rules.attempt import Attempt
from game.rules.trials import JudgedBy, Outcome, Result, Trial
from models.expressions import Expression


class Recognising(Attempt):
    """A wrong answer is set aside and brings a hint, so the trial can always end right."""

    def __init__(self, trial: Trial) -> None:
        super().__init__(trial)
        self.set_aside: set[Expression] = set()
        self._miss: Result | None = None

    def choose(self, answer: Expression) -> None:
        if self.result or answer in self.set_aside:
            return
        right = answer is self.trial.target
        outcome = Outcome.CORRECT if right else Outcome.INCORRECT
        first = self._miss or Result(
            self.trial, outcome, JudgedBy.GAME, answer, self.prompt, self.seconds
        )
        if right:
            self.result = replace(first, outcome=Outcome.CORRECTED) if self._miss else first
        else:
            self._miss = first
            self.set_aside.add(answer)
            self.hint()

    def move_on(self) -> None:
        skipped = Result(
            self.trial, Outcome.SKIPPED, JudgedBy.NOBODY, None, self.prompt, self.seconds
        )
        self.result = self.result or self._miss or skipped
