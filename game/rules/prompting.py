"""How much help a trial starts with, and how soon more comes."""

from typing import NamedTuple

from game.rules.history import History, Past
from game.rules.levels import Task
from game.rules.preferences import Preferences, Teaching
from game.rules.trials import Outcome, Prompt
from models.expressions import Expression

_FADE_AFTER = 2  # trials in a row that went well with the same help
_SKILLS = {Task.BUILD: "building", Task.STORY: "stories", Task.COPY: "making"}


class Prompting(NamedTuple):
    start: Prompt = Prompt.NONE
    delay: float = Preferences().delay
    errorless: bool = False  # a slip, or a wait, brings the full help at once


def _skill(task: Task, chosen: bool) -> str:
    return _SKILLS.get(task, "naming" if chosen else "making")


def _went_well(past: Past) -> bool:
    """A try that the camera did not accept counts too: the camera may be wrong."""
    return past.outcome in (Outcome.CORRECT, Outcome.TRIED)


def _faded(trials: History) -> Prompt:
    prompt, run = Prompt.OVERLAY, 0
    for past in trials:
        if not _went_well(past):
            prompt, run = prompt.more, 0
        elif past.prompt.rung <= prompt.rung or past.outcome is Outcome.TRIED:
            run += 1
            if run == _FADE_AFTER:
                prompt, run = prompt.less, 0
        else:
            run = 0
    return prompt


def prompting_for(
    task: Task, target: Expression, history: History, preferences: Preferences, *, chosen: bool
) -> Prompting:
    """Errorless help fades for each expression and skill on its own."""
    if preferences.teaching is Teaching.LEAST_TO_MOST:
        return Prompting(delay=preferences.delay)
    skill = _skill(task, chosen)
    alike = [p for p in history if p.target is target and _skill(p.task, p.chosen) == skill]
    return Prompting(_faded(alike), preferences.delay, errorless=True)
