"""What every trial has while it is being played: a clock, help, and a way out."""

from abc import ABC, abstractmethod

from game.rules.trials import Prompt, Result, Trial


class Attempt(ABC):
    """`result` is set once, when the trial ends; nothing changes after that."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.prompt = Prompt.LINES if trial.lines else Prompt.NONE
        self.hints = 0
        self.seconds = 0.0
        self.result: Result | None = None

    def wait(self, dt: float) -> None:
        if not self.result:
            self.seconds += dt

    def hint(self) -> None:
        """Asking costs nothing, but is recorded."""
        if not self.result:
            self.prompt = Prompt.HINT
            self.hints += 1

    def time_up(self) -> None:
        """Only where the child has asked for speed."""
        self.move_on()

    @abstractmethod
    def move_on(self) -> None:
        """The child chose to leave this face."""
