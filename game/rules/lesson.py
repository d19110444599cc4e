"""One pupil's way through one level."""

import random

from game.rules.levels import Level, Round, Task
from game.rules.trials import Result, Trial
from models.expressions import Expression

_SHUFFLES = 20


def _triples(order: list[Expression]) -> int:
    return sum(a == b == c for a, b, c in zip(order, order[1:], order[2:], strict=False))


def _varied(deck: tuple[Expression, ...], rng: random.Random) -> list[Expression]:
    """Shuffled so that no face comes three times running, where the deck allows."""
    orders = (rng.sample(deck, len(deck)) for _ in range(_SHUFFLES))
    return min(orders, key=_triples)


def deal(round_: Round, rng: random.Random) -> list[Trial]:
    """Copy keeps the written order. In Recognise the right answer takes each place equally."""
    if round_.task is Task.COPY:
        return [Trial(round_, target, (), place) for place, target in enumerate(round_.show)]
    targets = _varied(round_.show, rng)
    first = rng.randrange(round_.answers)
    places = [(first + index) % round_.answers for index in range(len(targets))]
    rng.shuffle(places)
    trials: list[Trial] = []
    for target, place in zip(targets, places, strict=True):
        choices = rng.sample([name for name in round_.names if name != target], round_.answers - 1)
        choices.insert(place, target)
        trials.append(Trial(round_, target, tuple(choices), len(trials)))
    return trials


class Lesson:
    def __init__(self, level: Level, rng: random.Random) -> None:
        self.level = level
        self.trials = [trial for round_ in level.rounds for trial in deal(round_, rng)]
        self.results: list[Result] = []

    @property
    def finished(self) -> bool:
        return len(self.results) == len(self.trials)

    @property
    def upcoming(self) -> Trial:
        return self.trials[len(self.results)]

    @property
    def score(self) -> int:
        return sum(result.points for result in self.results)
