"""Catching a child's own version of an expression, to keep as an example."""

from collections import deque
from collections.abc import Sequence
from typing import Protocol

import numpy as np

from models.points import Array
from models.verdict import Verdict

SECONDS = 2.0
MOST_EXAMPLES = 4  # of each expression

_LEAST_SECONDS = 0.5  # a blink or a tic is shorter


class Seen(Protocol):
    @property
    def shape(self) -> Array: ...

    @property
    def verdict(self) -> Verdict: ...


def middle_shape(shapes: Sequence[Array]) -> Array:
    """The median. NumPy's own imports a module on first use, which drops four frames."""
    middle: Array = np.sort(shapes, axis=0)[len(shapes) // 2]
    return middle


class ExampleCatcher:
    """Remembers the last two seconds, since an adult presses a moment after seeing the face."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._frames: deque[tuple[float, float, Array]] = deque()

    def see(self, face: Seen | None, dt: float) -> None:
        self.seconds += dt
        if face and face.verdict.clear and face.verdict.stirred:
            self._frames.append((self.seconds, dt, face.shape))
        while self._frames and self._frames[0][0] < self.seconds - SECONDS:
            self._frames.popleft()

    @property
    def shape(self) -> Array | None:
        """None where the face was resting, or could not be seen."""
        if sum(dt for _, dt, _ in self._frames) < _LEAST_SECONDS:
            return None
        return middle_shape([shape for _, _, shape in self._frames])
