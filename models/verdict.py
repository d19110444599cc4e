"""What is known of a person's face, and what the game concludes about one frame of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from models.expressions import EXPRESSIONS, Expression
from models.movements import Pose
from models.points import Array
from models.steps import Step


class Difficulty(StrEnum):
    GENTLE = "gentle"
    NORMAL = "normal"
    PRECISE = "precise"


# The score that a target needs at each difficulty. It need not be the best guess: the question is
# "is this the target?", and the bar is lowest where two expressions are most alike.
_NEEDED = {
    Expression.HAPPY: (0.25, 0.4, 0.8),
    Expression.SAD: (0.1, 0.2, 0.55),
    Expression.ANGRY: (0.12, 0.23, 0.5),
    Expression.FEARFUL: (0.08, 0.14, 0.5),
    Expression.SURPRISED: (0.12, 0.22, 0.65),
    Expression.DISGUSTED: (0.05, 0.1, 0.4),
    Expression.NEUTRAL: (0.25, 0.35, 0.6),
}
# From this neutral score on a face may well be resting, and is accepted as nothing else.
RESTING = 0.25


@dataclass(frozen=True, eq=False)
class OwnFace:
    """One person's shapes: the resting face, and their own examples of other expressions."""

    rest: Array | None = None
    examples: tuple[tuple[Expression, Array], ...] = ()

    @staticmethod
    def from_examples(shapes: Sequence[tuple[Expression, Array]]) -> OwnFace:
        neutral = [shape for name, shape in shapes if name is Expression.NEUTRAL]
        return OwnFace(
            np.median(neutral, axis=0) if neutral else None,
            tuple((name, shape) for name, shape in shapes if name is not Expression.NEUTRAL),
        )


class Progress(NamedTuple):
    """How one step toward a target stands."""

    done: float  # 0 where it is not begun, and 1 or more where it is made
    gain: float  # what going on with it would add to the target's log-odds


@dataclass(frozen=True)
class Verdict:
    scores: Mapping[Expression, float]  # they add up to 1
    movements: Pose
    clear: bool  # False where the face is turned away or partly out of view; nothing matches then
    stirred: bool = True  # False where it is too near rest to serve as an example
    aim: Expression | None = None  # the target, if the judge was told one
    steps: Mapping[Step, Progress] | None = None  # toward it

    @property
    def expression(self) -> Expression:
        return max(self.scores, key=self.scores.__getitem__)

    def accepts(self, target: Expression, difficulty: Difficulty = Difficulty.NORMAL) -> bool:
        needed = _NEEDED[target][tuple(Difficulty).index(difficulty)]
        moving = target is Expression.NEUTRAL or self.scores[Expression.NEUTRAL] < RESTING
        return self.clear and moving and self.scores[target] >= needed

    @property
    def matches(self) -> tuple[Expression, ...]:
        """The targets that this frame would be accepted for, at normal difficulty."""
        return tuple(filter(self.accepts, EXPRESSIONS))
