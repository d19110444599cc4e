"""Right answers and trials, by strand, support, expression and day."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from statistics import median
from typing import NamedTuple

from game.records.store import Pupil, Records
from game.reports.strands import STRAND_SQL, SUPPORT_SQL, Strand, Support
from models.expressions import EXPRESSIONS, Expression

_TRIALS = f"""SELECT {STRAND_SQL}, {SUPPORT_SQL}, target, substr(played_at, 1, 10),
    outcome = 'correct', face_set, response_ms FROM trials WHERE pupil_id = ?"""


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
        # Keyed by the stored text, which equals the enums: converting each row is slow.
        self._days: dict[tuple[str, str, str], dict[str, list[int]]] = defaultdict(dict)
        self._face_sets = Counter[tuple[str, int]]()
        self._times: dict[str, list[int]] = defaultdict(list)

    @staticmethod
    def of(records: Records, pupil: Pupil) -> Counts:
        counts, named = Counts(), (Strand.NAMING.value, Support.INDEPENDENT.value)
        rows = records.database.execute(_TRIALS, (pupil.id,))
        for strand, support, target, day, right, face_set, ms in rows:
            tally = counts._days[strand, support, target].setdefault(day, [0, 0])
            tally[0] += right
            tally[1] += 1
            if (strand, support) == named:
                counts._face_sets[face_set, right] += 1
                if right:
                    counts._times[target].append(ms)
        return counts

    def add(self, other: Counts) -> None:
        self._face_sets.update(other._face_sets)
        for target, times in other._times.items():
            self._times[target] += times
        for key, days in other._days.items():
            own = self._days[key]
            for day, (right, trials) in days.items():
                tally = own.setdefault(day, [0, 0])
                tally[0] += right
                tally[1] += trials

    def days(self) -> list[date]:
        """Those with a trial, in order."""
        return [date.fromisoformat(day) for day in sorted(set().union(*self._days.values()))]

    def daily(
        self, strand: Strand, support: Support, expression: Expression | None = None
    ) -> Iterator[tuple[str, Sequence[int]]]:
        """An ISO day with its right answers and trials. A day comes once for each expression."""
        for name in (expression,) if expression else EXPRESSIONS:
            yield from self._days.get((strand, support, name), {}).items()

    def total(
        self,
        strand: Strand,
        support: Support,
        expression: Expression | None = None,
        since: date = date.min,
    ) -> Count:
        first = since.isoformat()
        tallies = [tally for day, tally in self.daily(strand, support, expression) if day >= first]
        return Count(*map(sum, zip(*tallies, strict=True)))

    def trials(self, strand: Strand, expression: Expression | None = None) -> int:
        return sum(self.total(strand, support, expression).trials for support in Support)

    def named_in(self, face_set: str) -> Count:
        """Independent naming only."""
        right = self._face_sets[face_set, 1]
        return Count(right, right + self._face_sets[face_set, 0])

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
