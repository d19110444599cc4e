"""Taking a child's resting face."""

from typing import NamedTuple

from game.rules.examples import middle_shape
from models.expressions import Expression
from models.movements import Movement
from models.points import Array
from models.verdict import Verdict

SECONDS = 3.0

_MOST_SECONDS = 9.0
_CALMEST_SECONDS = 0.6
_LIPS_CLOSED, _EYES_OPEN = 0.35, 0.65
_AHEAD = 15  # degrees
_PLAIN, _NO_SMILE = 0.25, 0.85  # scores: the least for neutral, and in the end the most for happy


class _Frame(NamedTuple):
    doubts: int
    stir: float
    usable: bool
    shape: Array


def _rated(verdict: Verdict, shape: Array, yaw: float) -> _Frame:
    lips, lids = verdict.movements[Movement.LIPS_APART], verdict.movements[Movement.EYES_CLOSED]
    plain = verdict.scores[Expression.NEUTRAL]
    doubts = lips > _LIPS_CLOSED, lids > _EYES_OPEN, abs(yaw) > _AHEAD, plain < _PLAIN
    stir = lips + lids + abs(yaw) / _AHEAD / 2 - plain
    # Some faces rest with the lips apart, or look stern. None rests in a grin, or asleep.
    usable = verdict.scores[Expression.HAPPY] < _NO_SMILE and lips < 1 and lids < 1
    return _Frame(sum(doubts) + len(doubts) * (not usable), stir, usable, shape)


class RestingFaceTaker:
    """Keeps the calmest frames, so that a grin, a word, a blink or a glance spoils nothing.

    The verdicts must be made without a resting face.
    """

    def __init__(self) -> None:
        self.seconds = 0.0  # for which the face has been seen
        self.finished = False
        self.shape: Array | None = None  # stays None if the face never rested
        self._frames: list[_Frame] = []

    def see(self, verdict: Verdict, shape: Array, yaw: float, dt: float) -> None:
        if self.finished or not verdict.clear:
            return
        self.seconds += dt
        self._frames.append(_rated(verdict, shape, yaw))
        if self.seconds < SECONDS:
            return
        self._frames.sort(key=lambda frame: frame[:2])
        calmest = self._frames[: round(len(self._frames) * _CALMEST_SECONDS / self.seconds) + 1]
        out_of_time = self.seconds >= _MOST_SECONDS
        if not calmest[-1].doubts or (out_of_time and calmest[-1].usable):
            self.shape = middle_shape([frame.shape for frame in calmest])
        self.finished = out_of_time or self.shape is not None
