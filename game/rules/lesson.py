"""One pupil's way through one level."""

import random
from collections import Counter
from collections.abc import Sequence

from game.rules.levels import Level, Round, Task
from game.rules.stories import Story
from game.rules.trials import Result, Trial
from models.expressions import Expression

_SHUFFLES = 20
_STORY_ANSWERS = 3


def _triples(order: list[Expression]) -> int:
    return sum(a == b == c for a, b, c in zip(order, order[1:], order[2:], strict=False))


def _varied(deck: tuple[Expression, ...], rng: random.Random) -> list[Expression]:
    """Shuffled so that no face comes three times running, where the deck allows."""
    orders = (rng.sample(deck, len(deck)) for _ in range(_SHUFFLES))
    return min(orders, key=_triples)


def _story(round_: Round, target: Expression, told: Counter[Story]) -> Story:
    """None is told twice while another has the same usual face."""
    story = min(told, key=lambda s: (s.fits[0] is not target, told[s], s.hides != round_.hides))
    told[story] += 1
    return story


def deal(round_: Round, rng: random.Random, stories: Sequence[Story] = ()) -> list[Trial]:
    """Copy and Run keep the written order. A right answer takes each place equally."""
    task, trials = round_.task, list[Trial]()
    targets = list(round_.show) if task in (Task.COPY, Task.RUN) else _varied(round_.show, rng)
    if task in (Task.COPY, Task.BUILD, Task.FACTORY):
        chutes = tuple(round_.names) if task is Task.FACTORY else ()
        return [Trial(round_, target, chutes, place) for place, target in enumerate(targets)]
    answers = _STORY_ANSWERS if task is Task.STORY else round_.answers
    first = rng.randrange(answers)
    told = Counter(dict.fromkeys(rng.sample(stories, len(stories)), 0))
    places = [(first + index) % answers for index in range(len(targets))]
    rng.shuffle(places)
    for target, place in zip(targets, places, strict=True):
        story = _story(round_, target, told) if task is Task.STORY else None
        if story:
            choices = [*story.fits[1:2], *rng.sample(story.unfit, len(story.unfit))][: answers - 1]
            rng.shuffle(choices)
        else:
            choices = rng.sample([name for name in round_.names if name != target], answers - 1)
        choices.insert(place, target)
        trials.append(Trial(round_, target, tuple(choices), len(trials), story))
    return trials


class Lesson:
    def __init__(self, level: Level, rng: random.Random, stories: Sequence[Story] = ()) -> None:
        self.level = level
        self.trials = [trial for round_ in level.rounds for trial in deal(round_, rng, stories)]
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
