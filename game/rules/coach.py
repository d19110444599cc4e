"""The coach: which parts of the face match, and the one hint that would help most."""

import math

from models.expressions import Expression
from models.steps import STEPS, Part, Step
from models.verdict import Progress, Verdict

HINT_LASTS = 7.0  # seconds in which the face was seen, as is the next
_HINT_LASTS_AT_LEAST = 3.0
_HINTS = 2

_LAG = 0.4  # seconds over which readings are evened out, so that a blink or a tic changes nothing
_STILL_MADE = 0.7  # a step that was made counts until it falls below this


class Coach:
    def __init__(self, target: Expression, first_hint_after: float) -> None:
        self._target, self._first_hint_after = target, first_hint_after
        self.hint: Step | None = None
        self.hints = 0
        self.finished = False  # the last hint has had its time
        self.seconds = 0.0  # since the hint, or the start
        self._steps: dict[Step, Progress] = {}
        self._made: set[Step] = set()
        self._was_made = False  # the hint asks for more of a step that was made already

    @property
    def watching(self) -> bool:
        return bool(self._steps)

    @property
    def matched(self) -> frozenset[Part]:
        if not self.watching:
            return frozenset()
        wanted = [step for step in self._steps if step not in self._made]
        if self.hint and self._was_made:
            wanted.append(self.hint)
        return frozenset(Part) - {step.part for step in wanted}

    def see(self, verdict: Verdict, dt: float, *, accepted: bool) -> None:
        """One clear frame. No hint comes, and none ends, while the face is being accepted."""
        if verdict.aim is self._target and verdict.steps:
            share = 1 - math.exp(-dt / _LAG)
            for step, now in verdict.steps.items():
                done, gain = self._steps.get(step, now)
                done += (min(now.done, 1.5) - done) * share
                self._steps[step] = Progress(done, gain + (now.gain - gain) * share)
                if done >= 1:
                    self._made.add(step)
                elif done < _STILL_MADE:
                    self._made.discard(step)
        self.wait(dt, accepted=accepted)

    def wait(self, dt: float, *, accepted: bool = False) -> None:
        self.seconds += dt
        if accepted or self.seconds < self._patience():
            return
        if self.hints < _HINTS:
            self.next_hint()
        else:
            self.finished = True

    def _patience(self) -> float:
        if self.hint is None:
            return self._first_hint_after
        followed = self.hint in self._made and not self._was_made and self.hints < _HINTS
        return _HINT_LASTS_AT_LEAST if followed else HINT_LASTS

    def next_hint(self) -> None:
        """Never the same twice running: a child may be unable to make that movement."""

        def worth(step: Step) -> tuple[bool, float]:
            gain = self._steps[step].gain if self.watching else 0
            return gain > 0 and step not in self._made, gain

        # Where nothing is there to undo, a hint to undo it would make no sense.
        others = [step for step in STEPS[self._target] if step != self.hint]
        sensible = [step for step in others if not (step.undo and step in self._made)]
        self.hint = max(sensible or others, key=worth)
        self._was_made = self.hint in self._made
        self.hints, self.seconds = self.hints + 1, 0.0
