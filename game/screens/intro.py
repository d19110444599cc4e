"""Before a level: what will happen, and in what order."""

import random
from collections.abc import Sequence
from itertools import groupby

from engine import theme
from engine.language import _
from engine.scenes import Scene
from engine.stage import Stage
from engine.widgets import Button, Label, Widget, panel
from game.characters.actor import Actor
from game.rules.levels import Level, Task
from game.rules.trials import Trial
from game.screens import icons
from game.screens.parts import FRIENDLY, Action, back_button, face_card, go_button, header, symbol
from game.screens.words import TASK_NAMES
from game.visit import Visit

_ICONS = {
    Task.RECOGNISE: icons.eye,
    Task.COPY: icons.smile,
    Task.RUN: icons.flag,
    Task.FACTORY: icons.funnel,
    Task.BUILD: icons.pencil,
    Task.STORY: icons.book,
}


class IntroScreen(Scene):
    def __init__(
        self,
        level: Level,
        trials: Sequence[Trial],
        visit: Visit,
        rng: random.Random,
        *,
        ready: Action,
        back: Action,
    ) -> None:
        super().__init__()
        self._level, self._visit, self._look = level, visit, visit.pupil.look
        self._ready, self._back = ready, back
        self._plan = [
            (task, len(list(run))) for task, run in groupby(trials, lambda trial: trial.round.task)
        ]
        self._actor = Actor(rng, FRIENDLY)

    def update(self, dt: float) -> None:
        self._actor.update(dt)

    def back(self) -> None:
        self._back()

    def widgets(self, stage: Stage) -> list[Widget]:
        corner, title, _end, body = header(stage)
        footer, body = body.cut_bottom(stage.button_height, theme.GAP)
        card, side = body.cut_left(body.width * 0.42, theme.GAP * 2)
        rows = len(self._plan)
        plan_height = min(side.height * 0.55, rows * (stage.button_height + 16 + theme.GAP))
        side = side.at_most(side.width, plan_height + stage.line(theme.HEADING) * 3)
        plan, goal = side.cut_bottom(plan_height, theme.GAP)
        widgets: list[Widget] = [
            Label(title, _(self._level.title), theme.TITLE),
            face_card(card, self._look, self._actor.pose),
            Label(goal, _(self._level.goal), theme.HEADING),
        ]
        for row, (task, count) in zip(plan.grid(rows, 1, theme.GAP), self._plan, strict=True):
            icon, text = _ICONS[task], TASK_NAMES[task]
            picture, words = row.inset(24, 4).cut_left(48, 20)
            number, words = words.cut_right(stage.grown(80))
            widgets += [
                panel(row),
                symbol(picture, icon, theme.SKY),
                Label(words, _(text), align="left"),
                Label(number, f"{count} \N{MULTIPLICATION SIGN}", theme.HEADING, theme.SUN),
            ]
        ready = go_button(
            "ready", footer.cut_right(stage.grown(260))[0], self._ready, _("I'm ready")
        )
        widgets.append(ready)
        if any(task in (Task.RUN, Task.FACTORY) for task, _count in self._plan):
            speedy = self._visit.speedy
            widgets.append(
                Button(
                    "speed", footer.cut_left(stage.grown(300))[0], self._switch_speed,
                    _("Speed: on") if speedy else _("Speed: off"),
                    icon=icons.bolt, tone=theme.DONE if speedy else theme.QUIET,
                )
            )  # fmt: skip
        return [*widgets, back_button(corner, self._back)]

    def _switch_speed(self) -> None:
        self._visit.speedy = not self._visit.speedy
