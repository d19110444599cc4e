"""How a strand has gone over time."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from game.reports.counts import Count, Counts
from game.reports.strands import SERIES, Strand, Support
from models.expressions import Expression

MOST_POINTS = 10  # more would leave no room for each point's count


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


def trend_of(counts: Counts, strand: Strand, expression: Expression | None = None) -> Trend:
    """All trends of the same counts share their periods. There must be a trial."""
    days = counts.days()
    first, last, step = days[0], days[-1], 1
    if (last - first).days >= MOST_POINTS:
        first -= timedelta(first.weekday())
        step = 7 * ((last - first).days // (7 * MOST_POINTS) + 1)
    period = {day.isoformat(): (day - first).days // step for day in days}
    starts = [first + timedelta(step * index) for index in range(period[last.isoformat()] + 1)]
    series = {}
    for support in SERIES:
        right, trials = [0] * len(starts), [0] * len(starts)
        for day, tally in counts.daily(strand, support, expression):
            right[period[day]] += tally[0]
            trials[period[day]] += tally[1]
        series[support] = list(map(Count, right, trials, strict=True))
    return Trend(step, starts, series)
