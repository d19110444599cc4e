"""A level as one child plays it, and the presets that adults choose from."""

from collections.abc import Mapping
from itertools import cycle

from game.rules.levels import MOST_TRIALS, Round, Task
from game.rules.preferences import Preferences, Teaching
from models.verdict import Difficulty

FEWEST_EXPRESSIONS = 2

_Preset = Mapping[str, object]

GENTLE: _Preset = {
    "difficulty": Difficulty.GENTLE, "answers": 2, "strength": 1, "hold": 0.5, "length": 0.5,
    "teaching": Teaching.ERRORLESS, "delay": 8,
}  # fmt: skip
STANDARD: _Preset = {field: getattr(Preferences(), field) for field in GENTLE}
CHALLENGE: _Preset = {
    "difficulty": Difficulty.PRECISE, "answers": 5, "strength": 0.6, "hold": 2, "length": 1.5,
    "teaching": Teaching.LEAST_TO_MOST, "delay": 15,
}  # fmt: skip


def with_expressions(round_: Round, preferences: Preferences, answers: int = 0) -> Round:
    """Those that are turned off give way to others, the round's own first."""
    allowed, answers = preferences.expressions, answers or round_.answers
    kept = [name for name in round_.names if name in allowed]
    fewest = answers if round_.task in (Task.RECOGNISE, Task.RUN) else FEWEST_EXPRESSIONS
    names = list(dict.fromkeys([*kept, *allowed]))[: max(fewest, len(kept))]
    show = [name for name in round_.show if name in allowed]
    if round_.task is Task.FACTORY and len(show) < len(round_.show):
        show = names  # each chute stays right equally often
    elif len(show) < len(round_.show):
        others = cycle(sorted(names, key=show.count))
        show = [name if name in allowed else next(others) for name in round_.show]
    times = max(1, round(len(round_.deck) / len(show)))
    changes = {"show": tuple(show), "also": tuple(names), "answers": min(answers, len(names))}
    return round_.model_copy(update={**changes, "times": times})


def adapted(round_: Round, preferences: Preferences) -> Round:
    round_ = round_ if preferences.copying else round_.without_copying()
    round_ = with_expressions(round_, preferences, preferences.answers)
    # A factory grows and shrinks by a face for each chute.
    step = len(round_.names) if round_.task is Task.FACTORY else 1
    count = min(MOST_TRIALS, round(len(round_.deck) * preferences.length))
    count = max(step, count - count % step)
    source = round_.names if step > 1 and count != len(round_.deck) else round_.deck
    deck = round_.deck if preferences.length == 1 else (tuple(source) * MOST_TRIALS)[:count]
    return round_.model_copy(
        update={
            "show": deck,
            "times": 1,
            "practice": round(round_.practice * preferences.length),
            "strength": preferences.strength or round_.strength,
            "hold": preferences.hold or round_.hold,
        }
    )
