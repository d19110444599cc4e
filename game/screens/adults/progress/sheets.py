"""What the pages of trends hold."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.language import _
from game.reports import wording
from game.reports.counts import Counts
from game.reports.strands import OWN_WORK, Strand
from game.reports.trend import PUPIL_POINTS, Trend, trend_of
from game.rules.mastery import Pair
from models.expressions import Expression

Table = Sequence[tuple[str, str]]


class Sheet(NamedTuple):
    heading: str
    content: Trend | Table
    notes: Sequence[str] = ()


def _notes(
    strand: Strand, counts: Counts, expression: Expression | None, pairs: Sequence[Pair]
) -> list[str]:
    if strand in (Strand.CAMERA, Strand.STORY_CAMERA):
        return [_("The camera can be wrong.")]
    if strand in (Strand.ADULT, Strand.STORY_ADULT):
        return [_("An adult confirms only faces that count.")]
    if strand is not Strand.NAMING:
        return []
    seconds = counts.seconds(expression) if expression else None
    timed = [f"{_('Usual time')}: {wording.seconds(seconds)}"] if seconds else []
    return [*timed, *(wording.mixes_up(pair) for pair in pairs if expression in (*pair, None))]


def sheets_of(
    counts: Counts,
    expression: Expression | None = None,
    pairs: Sequence[Pair] = (),
    points: int = PUPIL_POINTS,
) -> list[Sheet]:
    """A plot for each strand that was played, then what is counted apart."""
    if not any(counts.trials(strand, expression) for strand in Strand):
        return []
    plots = [
        Sheet(
            _(wording.STRAND_NAMES[strand]),
            trend_of(counts, strand, expression, points),
            _notes(strand, counts, expression, pairs),
        )
        for strand in OWN_WORK
        if counts.trials(strand, expression)
    ]
    return [*plots, Sheet(_("Counted apart"), wording.apart(counts, expression))]
