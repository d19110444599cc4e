"""The clear end of a level: its stars, its score, and what comes next."""

from functools import partial

from engine import theme
from engine.language import _
from engine.scenes import Scene
from engine.stage import Stage
from engine.widgets import Button, Drawing, Label, Widget
from game.characters.look import Look
from game.rules.lesson import Lesson
from game.rules.levels import Level
from game.rules.trials import stars_for
from game.screens import icons
from game.screens.parts import (
    FANFARE,
    Action,
    Kit,
    counter,
    draw_stars,
    go_button,
    header,
    score_badge,
    sparkles,
    still_card,
)
from models.expressions import Expression
from models.movements import pose_of

_EACH_STAR = 0.45  # seconds


class FinishScreen(Scene):
    def __init__(
        self,
        kit: Kit,
        lesson: Lesson,
        look: Look,
        following: Level | None,
        gems: int | None,
        *,
        again: Action,
        to_map: Action,
    ) -> None:
        super().__init__()
        self._lesson, self._look, self._following = lesson, look, following
        self._gems = gems  # None in a level that has none
        self._again, self._to_map = again, to_map
        self._stars = stars_for(lesson.results)
        self._seconds = 0.0
        kit.speaker.play(FANFARE)

    def update(self, dt: float) -> None:
        self._seconds += dt

    def back(self) -> None:
        self._to_map()

    def widgets(self, stage: Stage) -> list[Widget]:
        _start, title, _end, body = header(stage)
        footer, body = body.cut_bottom(stage.button_height, theme.GAP)
        card, side = body.cut_left(body.width * 0.42, theme.GAP * 2)
        stars, score, news = side.inset(0, 30 / stage.text_scale**2).grid(3, 1, theme.GAP)
        if self._following:
            text = _("Next level: {title}").format(title=_(self._following.title))
        else:
            text = _("You have reached the end of this trail!")
        way_on, footer = footer.cut_right(stage.grown(260), theme.GAP)
        count = 1 if self._gems is None else 2
        badges = score.at_most(stage.grown(190) * count, stage.button_height).row(count, theme.GAP)
        earned = min(self._stars, self._seconds / _EACH_STAR)
        return [
            Label(title, _("Level finished!"), theme.TITLE),
            still_card(card, self._look, pose_of(Expression.HAPPY)),
            sparkles(card, self._seconds),
            Drawing(stars.at_most(480, 999), partial(draw_stars, earned=earned), (earned,)),
            *score_badge(badges[0], self._lesson.score),
            *([] if self._gems is None else counter(badges[1], icons.gem, str(self._gems))),
            Label(news, text, theme.HEADING),
            Button(
                "again", footer.cut_left(stage.grown(260))[0], self._again, _("Play again"),
                icon=icons.again, tone=theme.QUIET,
            ),
            go_button("map", way_on, self._to_map, _("To the map")),
        ]  # fmt: skip
