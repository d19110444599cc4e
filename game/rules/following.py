"""A character that follows a face, and the expressions that have been found on the way."""

import math
from collections import deque

from models.expressions import Expression
from models.movements import Movement, Pose, pose_of
from models.verdict import Verdict

_LAG = 0.07  # seconds, as are the next three
_ECHO_AFTER = 0.7
_FOUND_AFTER = 0.6
_PRESS_LASTS = 2.5
_REMEMBERED = 3 * _ECHO_AFTER
_REST_MEMORY = 10.0
_STEPS = 20  # of a movement; finer ones cannot be seen, and would keep every face redrawing
_SURE = 0.7
_TREMBLE = 0.1  # smaller movements are the camera's noise
_BIGGER = 2.0


class Following:
    def __init__(self) -> None:
        self.seconds = 0.0
        self.found: set[Expression] = set()
        self.looks_like: Expression | None = None
        self._candidate: tuple[Expression | None, float] = (None, 0)  # and since when
        self._pressed: tuple[Expression, float] | None = None
        self._amounts = dict.fromkeys(Movement, 0.0)
        self._rest, self._rested = dict.fromkeys(Movement, 0.0), 0.0
        self._past: deque[tuple[float, Pose]] = deque([(0, {})])

    def press(self, expression: Expression) -> None:
        """The character shows it for a moment, which is also how to play with no camera."""
        self._pressed = expression, self.seconds + _PRESS_LASTS

    def see(self, verdict: Verdict | None, dt: float, *, bigger: bool = False) -> None:
        self.seconds += dt
        goal, name = dict[Movement, float](), None
        if verdict and verdict.clear:
            if verdict.scores[verdict.expression] >= _SURE:
                name = verdict.expression
            goal = self._beyond_rest(verdict, dt if name is Expression.NEUTRAL else 0)
        if self._pressed and self.seconds < self._pressed[1]:
            goal = dict(pose_of(self._pressed[0], 1 if bigger else 0.8))
            name = name if verdict else self._pressed[0]
        if name is not self._candidate[0]:
            self._candidate = name, self.seconds
        if self.seconds - self._candidate[1] >= _FOUND_AFTER:
            self.looks_like = name
            self.found |= {name} if name else set()
        for movement, amount in self._amounts.items():
            gain = _BIGGER if bigger and movement is not Movement.EYES_CLOSED else 1
            wanted = min(1.0, max(0.0, goal.get(movement, 0) * gain))
            self._amounts[movement] = wanted + (amount - wanted) * math.exp(-dt / _LAG)
        self._past.append(
            (self.seconds, {m: round(a * _STEPS) / _STEPS for m, a in self._amounts.items()})
        )
        while self._past[0][0] < self.seconds - _REMEMBERED:
            self._past.popleft()

    def _beyond_rest(self, verdict: Verdict, resting_for: float) -> dict[Movement, float]:
        """Every face has movements that it seems to make at rest. They are learnt on the way."""
        self._rested = min(_REST_MEMORY, self._rested + resting_for)
        beyond = {}
        for movement, amount in verdict.movements.items():
            if resting_for:
                self._rest[movement] += (amount - self._rest[movement]) * resting_for / self._rested
            floor = min(0.8, self._rest[movement] + _TREMBLE)
            beyond[movement] = (amount - floor) / (1 - floor)
        return beyond

    def pose(self, turn: int = 0) -> Pose:
        """Each later turn is an echo of the one before."""
        then = self.seconds - turn * _ECHO_AFTER
        return next((pose for at, pose in reversed(self._past) if at <= then), {})
