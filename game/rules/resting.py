"""Taking a child's resting face."""

import numpy as np

from models.expressions import Expression
from models.movements import Movement
from models.points import Array
from models.verdict import Verdict

SECONDS = 3.0

_MOST_SECONDS = 9.0
_CALMEST_SHARE = 0.2
_LIPS_CLOSED = 0.35
_NOT_SMILING = 0.6


def _stir(verdict: Verdict) -> float:
    """How much is going on. Sad and angry are left out: many faces look a little so at rest."""
    moving = (Movement.LIPS_APART, Movement.EYES_CLOSED)
    lively = (Expression.HAPPY, Expression.SURPRISED, Expression.DISGUSTED)
    return sum(verdict.movements[m] for m in moving) + sum(verdict.scores[e] for e in lively)


class RestingFaceTaker:
    """Keeps the calmest frames, so that a grin, a word or a blink spoils nothing.

    The verdicts must be made without a resting face.
    """

    def __init__(self) -> None:
        self.seconds = 0.0  # for which the face has been seen
        self.finished = False
        self.shape: Array | None = None  # stays None if the face never rested
        self._frames: list[tuple[float, Verdict, Array]] = []

    def see(self, verdict: Verdict, shape: Array, dt: float) -> None:
        if self.finished or not verdict.clear:
            return
        self.seconds += dt
        self._frames.append((_stir(verdict), verdict, shape))
        if self.seconds < SECONDS:
            return
        self._frames.sort(key=lambda frame: frame[0])
        calmest = self._frames[: max(1, round(len(self._frames) * _CALMEST_SHARE))]
        _, least_calm, _ = calmest[-1]
        signs = (
            least_calm.movements[Movement.LIPS_APART] < _LIPS_CLOSED,
            least_calm.scores[Expression.HAPPY] < _NOT_SMILING,
        )
        # Some faces rest with the lips apart, or with the corners up; in the end one sign will do.
        out_of_time = self.seconds >= _MOST_SECONDS
        if all(signs) or (out_of_time and any(signs)):
            # The median. NumPy's own imports a module on first use, which drops four frames.
            self.shape = np.sort([shape for _, _, shape in calmest], axis=0)[len(calmest) // 2]
        self.finished = out_of_time or self.shape is not None
