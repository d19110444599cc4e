"""What every trial has while it is being played: a clock, help, and a way out."""

from abc import ABC, abstractmethod

from game.rules.prompting import Prompting
from game.rules.trials import Prompt, Purpose, Result, Trial

READING = 8.0  # seconds for a story, before any wait for help begins


class Attempt(ABC):
    """`result` is set once, when the trial ends; nothing changes after that."""

    def __init__(self, trial: Trial, prompting: Prompting | None = None) -> None:
        self.trial, self._prompting = trial, prompting or Prompting()
        self.helpable = trial.purpose is not Purpose.CHECK_UP
        self.prompt = Prompt.LINES if trial.lines else Prompt.NONE
        if self.helpable and self._prompting.start.rung:
            self.prompt = self._prompting.start
        self.hints = min(1, self.prompt.rung)
        self.seconds = 0.0
        self.result: Result | None = None
        self._idle = -READING if trial.story else 0.0

    def wait(self, dt: float) -> None:
        if not self.result:
            self.seconds += dt

    def hesitate(self, dt: float, allowance: float = 0) -> None:
        """Time in which the child could have answered. `allowance` is added to the delay."""
        self._idle += dt
        if self._idle >= self._prompting.delay + allowance and self.prompt is not Prompt.OVERLAY:
            self._step_in()

    def listen(self, dt: float) -> None:  # noqa: B027  (most keep no other clock)
        """Time in which the instruction was being spoken."""

    def stir(self) -> None:
        """The child is on their way to an answer, so the wait begins again."""
        self._idle = min(0.0, self._idle)

    def hint(self) -> None:
        """One step more help. Asking costs nothing, but is recorded."""
        if self.helpable and not self.result:
            self.prompt, self._idle = self.prompt.more, 0.0
            self.hints += 1

    def _step_in(self) -> None:
        self.hint()
        if self._prompting.errorless:
            self._help_at_least(Prompt.OVERLAY)

    def _help_at_least(self, prompt: Prompt) -> None:
        if self.helpable and not self.result and prompt.rung > self.prompt.rung:
            self.prompt = prompt

    def time_up(self) -> None:
        """Only where the child has asked for speed."""
        self.move_on()

    @abstractmethod
    def move_on(self) -> None:
        """The child chose to leave this face."""
