"""The first screen: who is playing?"""

import random
from collections.abc import Callable, Sequence
from functools import partial

from engine import theme
from engine.box import Box
from engine.canvas import Canvas, Path
from engine.language import _
from engine.scenes import Scene
from engine.stage import Stage
from engine.text import draw_text
from engine.widgets import Button, Drawing, Label, Widget
from game.characters.actor import Actor
from game.characters.look import Look
from game.records.store import Pupil
from game.screens import icons
from game.screens.heading import repeat_button
from game.screens.parts import FRIENDLY, Action, face_card, go_button, name_card, stack
from models.expressions import Expression
from models.movements import pose_of

_POSES = (FRIENDLY, pose_of(Expression.HAPPY), pose_of(Expression.SURPRISED, 0.8), FRIENDLY)
_POSE_SECONDS = 3.0
_PUPILS_ON_A_PAGE = 6


def _draw_logo(canvas: Canvas, box: Box) -> None:
    word = box.cut_top(100)[0]
    draw_text(canvas, "Robo-Smile", word.moved(0, 5), 84, theme.PANEL)
    draw_text(canvas, "Robo-Smile", word, 84, theme.SUN)
    x, y = word.centre[0], word.bottom - 2
    canvas.stroke(Path().move(x - 110, y).quad(x, y + 36, x + 110, y), theme.MINT, 9)


class HomeScreen(Scene):
    def __init__(
        self,
        pupils: Sequence[Pupil],
        rng: random.Random,
        *,
        still: bool,
        choose: Callable[[Pupil], None],
        add: Action,
        settings: Action,
        quit_game: Action,
    ) -> None:
        super().__init__()
        self._pupils, self._still = pupils, still
        self._choose, self._add, self._settings, self._quit = choose, add, settings, quit_game
        self._actor = Actor(rng, FRIENDLY)
        self._seconds = 0.0
        self._first_shown = 0

    def update(self, dt: float) -> None:
        self._seconds += 0 if self._still else dt
        self._actor.show(_POSES[int(self._seconds / _POSE_SECONDS) % len(_POSES)])
        self._actor.update(dt)

    def widgets(self, stage: Stage) -> list[Widget]:
        mascot, side = stage.box.cut_left(stage.box.width * 0.44, theme.GAP * 2)
        logo, card = mascot.cut_top(140, theme.GAP)
        strip, side = side.cut_top(stage.button_height, theme.GAP)
        corner, strip = strip.cut_right(stage.grown(200), theme.GAP)
        settings = strip.cut_right(min(strip.width, stage.grown(250)))[0]
        repeat = Box(card.right - 60, logo.y, 0, stage.button_height)
        return [
            Drawing(logo.cut_right(70)[1], _draw_logo, ()),
            face_card(card.square(), Look(), self._actor.pose),
            *(self._chooser(side, stage) if self._pupils else self._welcome(side, stage)),
            repeat_button(self, repeat),
            Button(
                "settings", settings, self._settings, _("Settings"),
                icon=icons.sliders, tone=theme.QUIET,
            ),
            Button("quit", corner, self._quit, _("Quit"), icon=icons.power, tone=theme.QUIET),
        ]  # fmt: skip

    def _welcome(self, box: Box, stage: Stage) -> list[Widget]:
        words, rest = box.at_most(box.width, stage.grown(340)).cut_top(stage.grown(200))
        greeting = _("Let's play with faces!")
        return [
            Label(words, greeting, theme.TITLE, spoken=True),
            go_button("play", stack(rest, stage, 1)[0], self._add, _("Play")),
        ]

    def _chooser(self, box: Box, stage: Stage) -> list[Widget]:
        title, box = box.cut_top(stage.line(theme.HEADING) + 20, theme.GAP)
        footer, box = box.cut_bottom(stage.button_height, theme.GAP * 1.5)
        shown = self._pupils[self._first_shown :][:_PUPILS_ON_A_PAGE]
        widgets: list[Widget] = [Label(title, _("Who is playing?"), theme.HEADING, spoken=True)]
        columns = min(3, len(shown))
        cells = box.at_most(columns * 290, 340 if len(shown) <= 3 else box.height)
        for index, cell in enumerate(cells.grid(len(shown), columns, theme.GAP)):
            choose = partial(self._choose, shown[index])
            widgets.append(name_card(f"pupil {index}", cell, choose, shown[index], stage))
        crowded = len(self._pupils) > _PUPILS_ON_A_PAGE
        places = footer.row(2, theme.GAP) if crowded else [footer.at_most(stage.grown(300), 999)]
        widgets.append(Button("new", places[0], self._add, _("New player"), icon=icons.plus))
        if crowded:
            widgets.append(Button("more", places[1], self._turn, _("More"), icon=icons.right))
        return widgets

    def _turn(self) -> None:
        following = self._first_shown + _PUPILS_ON_A_PAGE
        self._first_shown = following if following < len(self._pupils) else 0
