"""The steps by which a face gets to each expression. The coach's hints are chosen from these."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from models.expressions import Expression
from models.movements import Movement
from models.points import Region

_M = Movement
_REGIONS = {
    Region.BROWS: (_M.INNER_BROW_UP, _M.OUTER_BROW_UP, _M.BROWS_TOGETHER, _M.BROWS_DOWN),
    Region.EYES: (_M.EYES_WIDE, _M.CHEEKS_UP, _M.LIDS_TIGHT, _M.EYES_CLOSED),
    Region.NOSE: (_M.NOSE_WRINKLE, _M.NOSTRILS_WIDE),
}


class Part(StrEnum):
    """What the coach shows as matched, or not yet. The nose goes with the mouth."""

    BROWS = "brows"
    EYES = "eyes"
    MOUTH = "mouth"


class Step(NamedTuple):
    """Make a movement up to an amount, or undo it down to one."""

    movement: Movement
    amount: float
    undo: bool = False

    @property
    def region(self) -> Region:
        return next((r for r, moves in _REGIONS.items() if self.movement in moves), Region.MOUTH)

    @property
    def part(self) -> Part:
        return Part.MOUTH if self.region is Region.NOSE else Part(self.region)

    def done(self, moved: float) -> float:
        """1 where the face has just made this step, from how far the movement has gone."""
        return 1 + self.amount - moved if self.undo else moved / self.amount


def _undo(movement: Movement, amount: float = 0.5) -> Step:
    return Step(movement, amount, undo=True)


_OPEN_EYES = _undo(_M.EYES_CLOSED, 0.65)

# The most telling first. At least half of the posed training faces reach each amount.
STEPS: Mapping[Expression, tuple[Step, ...]] = {
    Expression.HAPPY: (
        Step(_M.LIP_CORNERS_UP, 0.6), Step(_M.CHEEKS_UP, 0.2), _undo(_M.BROWS_TOGETHER),
    ),
    Expression.SAD: (
        Step(_M.LIP_CORNERS_DOWN, 0.4), Step(_M.INNER_BROW_UP, 0.3), Step(_M.BROWS_TOGETHER, 0.25),
        _undo(_M.LIPS_APART), _OPEN_EYES,
    ),
    Expression.ANGRY: (
        Step(_M.BROWS_TOGETHER, 0.5), Step(_M.BROWS_DOWN, 0.5), Step(_M.LIPS_PRESSED, 0.15),
        _undo(_M.LIP_CORNERS_UP), _OPEN_EYES,
    ),
    Expression.FEARFUL: (
        Step(_M.EYES_WIDE, 0.5), Step(_M.INNER_BROW_UP, 0.5), Step(_M.LIPS_STRETCHED, 0.2),
        Step(_M.BROWS_TOGETHER, 0.2), _undo(_M.LIP_CORNERS_UP),
    ),
    Expression.SURPRISED: (
        Step(_M.JAW_DROP, 0.4), Step(_M.OUTER_BROW_UP, 0.6), Step(_M.EYES_WIDE, 0.5),
        _undo(_M.LIPS_STRETCHED, 0.3), _undo(_M.BROWS_TOGETHER, 0.3),
    ),
    Expression.DISGUSTED: (
        Step(_M.NOSE_WRINKLE, 0.6), Step(_M.UPPER_LIP_UP, 0.3), Step(_M.LIDS_TIGHT, 0.4),
        Step(_M.BROWS_DOWN, 0.3), _undo(_M.LIP_CORNERS_UP),
    ),
    Expression.NEUTRAL: (
        _undo(_M.LIP_CORNERS_UP, 0.3), _undo(_M.LIPS_APART, 0.4), _undo(_M.LIP_CORNERS_DOWN, 0.4),
        _undo(_M.BROWS_TOGETHER, 0.4), _undo(_M.INNER_BROW_UP, 0.4), _undo(_M.EYES_WIDE),
    ),
}  # fmt: skip
