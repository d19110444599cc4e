"""How a strand has gone over time."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from game.reports.counts import Count, Counts
from game.reports.strands import SERIES, Strand, Support
from models.expressions import Expression

# More would leave no room for each point's count, which is longer for a class.
PUPIL_POINTS, CLASS_POINTS = 10, 7


class Trend(NamedTuple):
    step: int  # days in each point
    starts: Sequence[date]
    series: Mapping[Support, Sequence[Count]]  # a count for each start

    def place(self, index: int) -> float:
        """Of a point, from 0 to 1 across the plot."""
        return (index + 0.5) / len(self.starts)

    def points(self, support: Support) -> list[tuple[float, float]]:
        """Across and up, from 0 to 1. A period without trials has no point, not a 0."""
        counts = enumerate(self.series[support])
        return [(self.place(index), c.right / c.trials) for index, c in counts if c.trials]


def trend_of(
    counts: Counts, strand: Strand, expression: Expression | None = None, most: int = PUPIL_POINTS
) -> Trend:
    """All trends of the same counts share their periods. There must be a trial."""
    days = counts.days()
    first, last, step = days[0], days[-1], 1
    if (last - first).days >= most:
        first -= timedelta(first.weekday())
        step = 7 * ((last - first).days // (7 * most) + 1)
    starts = [first + timedelta(day) for day in range(0, (last - first).days + 1, step)]
    return Trend(step, starts, {s: counts.periods(strand, s, expression, starts) for s in SERIES})
