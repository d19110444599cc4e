"""What is known of a person's face, and what the game concludes about one frame of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from models.expressions import Expression
from models.movements import Pose
from models.points import Array


@dataclass(frozen=True, eq=False)
class OwnFace:
    """One person's shapes: the resting face, and their own examples of other expressions."""

    rest: Array | None = None
    examples: tuple[tuple[Expression, Array], ...] = ()

    @staticmethod
    def from_examples(shapes: Sequence[tuple[Expression, Array]]) -> "OwnFace":
        neutral = [shape for name, shape in shapes if name is Expression.NEUTRAL]
        return OwnFace(
            np.median(neutral, axis=0) if neutral else None,
            tuple((name, shape) for name, shape in shapes if name is not Expression.NEUTRAL),
        )


@dataclass(frozen=True)
class Verdict:
    scores: Mapping[Expression, float]  # they add up to 1
    matches: tuple[Expression, ...]  # the targets that this frame would be accepted for
    movements: Pose
    clear: bool  # False where the face is turned away or partly out of view; nothing matches then

    @property
    def expression(self) -> Expression:
        return max(self.scores, key=self.scores.__getitem__)
