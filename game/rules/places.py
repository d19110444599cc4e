"""Together: who is in which place before the camera. Nobody is ever recognised by their face."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.copying import filled
from game.rules.preferences import Preferences
from models.expressions import Expression
from models.verdict import Verdict

MOST_PLACES = 4
MARGIN = 0.015  # of the picture's width, on each side of a place

_LOST_AFTER = 0.25  # seconds
_BACKGROUND = 0.6  # a face this much smaller than the child's is far behind them
_USUAL_HOLD = 1.0


class Seen(NamedTuple):
    """One face. `x` and `width` are shares of the picture's width, as the screen mirrors it."""

    track: int
    x: float
    width: float
    verdict: Verdict


class Place:
    """It scores only the face that the teacher has confirmed, and pauses at any doubt."""

    def __init__(self, number: int, count: int, preferences: Preferences) -> None:
        self.left, self.right = number / count + MARGIN, (number + 1) / count - MARGIN
        self._preferences = preferences
        self.face: Seen | None = None  # None while it is paused
        self.candidate: Seen | None = None  # the one face that could be confirmed now
        self.meter = 0.0
        self._missing_for = 0.0

    @property
    def made(self) -> bool:
        return self.meter == 1

    def confirm(self) -> None:
        self.face, self._missing_for = self.face or self.candidate, 0.0

    def that_counts(self) -> None:
        self.meter = 1

    def pause(self) -> None:
        self.face = self.candidate = None

    def _holds(self, face: Seen) -> bool:
        return self.left <= face.x <= self.right

    def _alone(self, face: Seen, faces: Sequence[Seen]) -> bool:
        return self._holds(face) and not any(
            self._holds(other) or abs(other.x - face.x) < (other.width + face.width) / 2
            for other in faces
            if other.track != face.track and other.width > face.width * _BACKGROUND
        )

    def see(self, faces: Sequence[Seen], target: Expression, dt: float) -> None:
        self.candidate = next((face for face in faces if self._alone(face, faces)), None)
        if self.face is None:
            return
        now = next((face for face in faces if face.track == self.face.track), None)
        if now is None:
            self._missing_for += dt
            if self._missing_for > _LOST_AFTER:
                self.face = None
        elif now is not self.candidate or abs(now.x - self.face.x) > now.width / 2:
            self.face = None
        else:
            self.face, self._missing_for = now, 0.0
            if now.verdict.clear and not self.made:
                matched = now.verdict.accepts(target, self._preferences.difficulty)
                hold = self._preferences.hold or _USUAL_HOLD
                self.meter = filled(self.meter, dt / hold, matched=matched)
