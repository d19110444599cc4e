"""Trials that the game judges by an answer: choosing a name, a face or a chute."""

from dataclasses import replace

from game.rules.attempt import Attempt
from game.rules.prompting import Prompting
from game.rules.trials import JudgedBy, Outcome, Prompt, Result, Trial
from models.expressions import Expression


class Answering(Attempt):
    """A wrong answer brings a hint and another go, so the trial can always end right."""

    def __init__(self, trial: Trial, prompting: Prompting | None = None) -> None:
        super().__init__(trial, prompting)
        self.found: Expression | None = None  # the answer that ended it
        self._miss: Result | None = None

    @property
    def missed(self) -> bool:
        return self._miss is not None

    def _answer(self, answer: Expression | None) -> None:
        if self.result:
            return
        right = answer in self.trial.right
        outcome = Outcome.CORRECT if right else Outcome.INCORRECT
        first = self._miss or Result(
            self.trial, outcome, JudgedBy.GAME, answer, self.prompt, self.seconds
        )
        if right or not self.helpable:
            self.found = answer
            self.result = replace(first, outcome=Outcome.CORRECTED) if self._miss else first
        else:
            self._miss = first
            self._step_in()

    def move_on(self) -> None:
        skipped = Result(
            self.trial, Outcome.SKIPPED, JudgedBy.NOBODY, None, self.prompt, self.seconds
        )
        self.result = self.result or self._miss or skipped


class Recognising(Answering):
    def __init__(self, trial: Trial, prompting: Prompting | None = None) -> None:
        super().__init__(trial, prompting)
        self._tried: set[Expression] = set()

    @property
    def set_aside(self) -> set[Expression]:
        """With the full help, no wrong answer is left to give."""
        wrong = {*self.trial.choices} - {*self.trial.right}
        return wrong if self.prompt is Prompt.OVERLAY else self._tried

    def choose(self, answer: Expression) -> None:
        if not self.result and answer not in self.set_aside:
            self._answer(answer)
            if not self.result:
                self._tried.add(answer)
