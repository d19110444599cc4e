"""Right answers and trials, by strand, support, expression and day."""

import sys
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from itertools import chain
from statistics import median
from typing import NamedTuple

from game.records.store import Pupil, Records
from game.reports.strands import STRAND_SQL, SUPPORT_SQL, Strand, Support
from models.expressions import EXPRESSIONS, Expression

# SQLite gathers the trials into a few lists, since a Python step for each would be slow.
_GROUPS = f"""SELECT strand, support, target, hit, face_set, group_concat(day), group_concat(ms)
    FROM (SELECT {STRAND_SQL} AS strand, {SUPPORT_SQL} AS support, target, face_set,
        outcome = 'correct' AS hit, substr(played_at, 1, 10) AS day, response_ms AS ms
        FROM trials WHERE pupil_id = ?)
    GROUP BY 1, 2, 3, 4, 5"""


class Count(NamedTuple):
    right: int = 0
    trials: int = 0

    @property
    def percent(self) -> int:
        """Rounding never makes it 0 or 100."""
        nearest = (200 * self.right + self.trials) // (2 * self.trials)
        return min(99, max(1, nearest)) if 0 < self.right < self.trials else nearest


class Counts:
    """Of one pupil, or of several that are added one by one."""

    def __init__(self) -> None:
        # The ISO day of each trial, by strand, support, target and whether it was right.
        self._played: dict[tuple[str, str, str, bool], list[str]] = defaultdict(list)
        self._days: set[str] = set()
        self._face_sets = Counter[tuple[str, bool]]()
        self._times: dict[str, list[int]] = defaultdict(list)

    @staticmethod
    def of(records: Records, pupil: Pupil) -> Counts:
        counts = Counts()
        rows = records.database.execute(_GROUPS, (pupil.id,))
        for strand, support, target, right, face_set, days, times in rows:
            days = list(map(sys.intern, days.split(",")))
            counts._played[strand, support, target, right] += days
            counts._days.update(days)
            if (strand, support) == (Strand.NAMING, Support.INDEPENDENT):
                counts._face_sets[face_set, right] += len(days)
                if right:
                    counts._times[target] += map(int, times.split(","))
        return counts

    def add(self, other: Counts) -> None:
        self._days |= other._days
        self._face_sets.update(other._face_sets)
        for target, times in other._times.items():
            self._times[target] += times
        for key, days in other._played.items():
            self._played[key] += days

    def days(self) -> list[date]:
        """Those with a trial, in order."""
        return list(map(date.fromisoformat, sorted(self._days)))

    def _lists(
        self, strand: Strand, support: Support, expression: Expression | None, right: bool
    ) -> list[list[str]]:
        names = (expression,) if expression else EXPRESSIONS
        return [self._played.get((strand, support, name, right), []) for name in names]

    def total(
        self, strand: Strand, support: Support, expression: Expression | None = None
    ) -> Count:
        right, wrong = (
            sum(map(len, self._lists(strand, support, expression, right)))
            for right in (True, False)
        )
        return Count(right, right + wrong)

    def periods(
        self,
        strand: Strand,
        support: Support,
        expression: Expression | None,
        starts: Sequence[date],
    ) -> list[Count]:
        """Each runs from its start to the next, and the last has no end."""
        firsts = [start.isoformat() for start in starts]
        right, trials = [0] * len(starts), [0] * len(starts)
        for hit in (True, False):
            played = Counter(chain.from_iterable(self._lists(strand, support, expression, hit)))
            for day, count in played.items():
                if (period := bisect_right(firsts, day) - 1) >= 0:
                    right[period] += count * hit
                    trials[period] += count
        return list(map(Count, right, trials, strict=True))

    def trials(self, strand: Strand, expression: Expression | None = None) -> int:
        return sum(self.total(strand, support, expression).trials for support in Support)

    def named_in(self, face_set: str) -> Count:
        """Independent naming only."""
        right = self._face_sets[face_set, True]
        return Count(right, right + self._face_sets[face_set, False])

    def seconds(self, expression: Expression) -> float | None:
        """The median time to name it, rightly and independently."""
        times = self._times.get(expression)
        return median(times) / 1000 if times else None


def made_together(records: Records, pupils: Sequence[Pupil]) -> dict[Expression, Count]:
    """In the Together game, which keeps results only for a whole class."""
    ids = list({pupil.class_id for pupil in pupils})
    rows = records.database.execute(
        "SELECT target, sum(made), sum(players) FROM group_results "
        f"WHERE class_id IN ({', '.join('?' * len(ids))}) GROUP BY target",
        ids,
    )
    found = {target: Count(made, players) for target, made, players in rows if players}
    return {name: found[name] for name in EXPRESSIONS if name in found}
