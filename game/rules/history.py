"""What a pupil has done so far, as teaching needs to know it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.levels import Task
from game.rules.trials import Outcome, Prompt, Result
from models.expressions import Expression


class Past(NamedTuple):
    sitting: str
    task: Task
    target: Expression
    chosen: bool  # the child picked from answers on the screen
    answer: Expression | None
    prompt: Prompt
    outcome: Outcome

    @staticmethod
    def of(result: Result, sitting: str = "") -> Past:
        trial = result.trial
        return Past(
            sitting, trial.round.task, trial.target, bool(trial.choices),
            result.answer, result.prompt, result.outcome,
        )  # fmt: skip

    @property
    def tests_recognition(self) -> bool:
        """No camera had a say, and just one answer was right."""
        return self.chosen and self.task is not Task.STORY


History = Sequence[Past]  # oldest first
