"""Brings a pose to life: morphs and blinks. Time moves only by the step passed in."""

import random
from types import MappingProxyType

from engine.easing import ease_in_out
from models.movements import Movement, Pose

MORPH_SECONDS = 0.45
BLINK_SECONDS = 0.2
BLINK_GAP_SECONDS = (2.5, 5.5)

_REST: Pose = MappingProxyType({})


class Actor:
    def __init__(self, rng: random.Random, pose: Pose = _REST) -> None:
        self._rng = rng
        self._start = self._goal = dict(pose)
        self._progress = 1.0
        self._until_blink = rng.uniform(*BLINK_GAP_SECONDS)  # below zero during a blink

    def show(self, pose: Pose) -> None:
        """Morph to this pose from wherever the face is. Asking again changes nothing."""
        if pose != self._goal:
            self._start, self._goal, self._progress = self._morphed(), dict(pose), 0.0

    def update(self, dt: float) -> None:
        self._progress = min(1.0, self._progress + dt / MORPH_SECONDS)
        self._until_blink -= dt
        if self._until_blink <= -BLINK_SECONDS:
            self._until_blink = self._rng.uniform(*BLINK_GAP_SECONDS)

    @property
    def settled(self) -> bool:
        """Whether the morph is over. Blinks do not count."""
        return self._progress >= 1

    @property
    def pose(self) -> Pose:
        pose = self._morphed()
        if self._until_blink < 0:
            phase = -self._until_blink / BLINK_SECONDS
            # Lids fall faster than they rise, and rest shut for an instant.
            blink = ease_in_out(min(1.0, phase / 0.35, (1 - phase) / 0.5))
            closed = pose.get(Movement.EYES_CLOSED, 0.0)
            pose[Movement.EYES_CLOSED] = closed + (1 - closed) * blink
        return pose

    def _morphed(self) -> dict[Movement, float]:
        if self.settled:
            return dict(self._goal)
        share = ease_in_out(self._progress)
        return {
            movement: self._start.get(movement, 0.0) * (1 - share)
            + self._goal.get(movement, 0.0) * share
            for movement in self._start | self._goal
        }
