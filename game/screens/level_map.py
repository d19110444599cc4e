"""The trail of levels."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise

from engine import theme
from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import WHITE, Point
from engine.language import _
from engine.scenes import Scene
from engine.stage import Stage
from engine.text import draw_text
from engine.widgets import Button, Drawing, Label, Widget
from game.characters.look import Look
from game.records.store import Pupil
from game.rules.levels import Level, unlocked
from game.screens import icons
from game.screens.parts import Action, back_button, draw_stars, header, score_badge, thumbnail
from game.screens.scenery import draw_planet

_ON_A_PAGE = 6
_PLANET = 138
_STARS = 36
_MARKER = 104
_DOTS_BETWEEN = 11


def _draw_trail(stops: Sequence[Point], reached: int, canvas: Canvas, _box: Box) -> None:
    for index, ((x0, y0), (x1, y1)) in enumerate(pairwise(stops)):
        dots = Path()
        for step in range(3, _DOTS_BETWEEN - 2):
            share = step / _DOTS_BETWEEN
            dots.oval(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share, 5)
        canvas.fill(dots, theme.SUN if index + 1 < reached else theme.DIM)


def _draw_stop(number: int, is_open: bool, canvas: Canvas, box: Box) -> None:
    planet = Box(box.x, box.y, box.width, box.width)
    draw_planet(canvas, planet, number, awake=is_open)
    if is_open:
        draw_text(canvas, str(number), planet, 56, theme.NIGHT)
    else:
        icons.lock(canvas, planet.inset(44), theme.MIST)


def _draw_marker(look: Look, toward: int, canvas: Canvas, box: Box) -> None:
    """The child's character in a pin that points up or down at the next planet."""
    (x, y), radius, box = box.centre, box.width / 2, box.square()
    side = y + toward * radius * 0.8
    tip = Path().polyline([(x - 24, side), (x, y + toward * (radius + 14)), (x + 24, side)])
    canvas.fill(tip, theme.SUN)
    canvas.fill(Path().oval(x, y, radius), theme.SUN)
    window = Path().oval(x, y, radius - 5)
    canvas.fill(window, theme.PAPER)
    with canvas.clipped(window):
        thumbnail(look)(canvas, box)


class MapScreen(Scene):
    def __init__(
        self,
        pupil: Pupil,
        levels: Sequence[Level],
        stars: Mapping[str, int],
        score: int,
        *,
        play: Callable[[Level], None],
        edit: Action,
        my_faces: Action | None,
        arcade: Action | None,
        back: Action,
    ) -> None:
        super().__init__()
        self._pupil, self._levels, self._stars, self._score = pupil, levels, stars, score
        self._play, self._edit, self._back = play, edit, back
        self._my_faces = my_faces  # None without a camera
        self._arcade = arcade  # None on an arcade game's own trail
        self._open = unlocked(levels, stars)
        self._next = next((level for level in self._open if level.id not in stars), None)
        self._page = levels.index(self._next) // _ON_A_PAGE if self._next else 0

    def back(self) -> None:
        self._back()

    def widgets(self, stage: Stage) -> list[Widget]:
        corner, title, score, body = header(stage)
        avatar, name = title.cut_left(title.height + 14, theme.GAP)
        earlier, body = body.cut_left(theme.TARGET)
        later, body = body.cut_right(theme.TARGET)
        widgets = self._trail(body, stage)
        for id_, side, step, icon in (
            ("earlier", earlier, -1, icons.left),
            ("later", later, 1, icons.right),
        ):
            if 0 <= (self._page + step) * _ON_A_PAGE < len(self._levels):
                turn = partial(self._turn, step)
                widgets.append(
                    Button(id_, side.at_most(999, 110), turn, icon=icon, tone=theme.QUIET)
                )
        if self._arcade:
            place, name = name.cut_right(
                stage.grown(190) * (1 if stage.text_scale == 1 else 0.8), theme.GAP
            )
            widgets.append(Button("arcade", place, self._arcade, _("Arcade"), icon=icons.flag))
        if self._my_faces:
            roomy = stage.text_scale == 1
            place, name = name.cut_right(290 if roomy else name.height, theme.GAP)
            widgets.append(
                Button(
                    "my faces", place, self._my_faces, _("My faces") if roomy else "",
                    icon=icons.smile, tone=theme.QUIET,
                )
            )  # fmt: skip
        return [
            *widgets,
            back_button(corner, self._back),
            Button("character", avatar, self._edit, picture=thumbnail(self._pupil.look), shows=()),
            Label(name, self._pupil.name, theme.HEADING, align="left"),
            *score_badge(score, self._score),
        ]

    def _turn(self, step: int) -> None:
        self._page += step

    def _trail(self, box: Box, stage: Stage) -> list[Widget]:
        """Planets go up and down in turn, with their words on the outer side, clear of the dots."""
        first = self._page * _ON_A_PAGE
        levels = self._levels[first : first + _ON_A_PAGE]
        pitch = box.width / (_ON_A_PAGE + 0.7)
        words = min(stage.line(theme.BODY) * 2, box.height / 2 - _PLANET - _STARS)
        swing = min(115, box.height / 2 - _PLANET / 2 - _STARS - words - 6)
        stops = [
            (box.x + pitch * (index + 0.85), box.centre[1] + (swing if index % 2 == 0 else -swing))
            for index in range(len(levels))
        ]
        reached = sum(level in self._open for level in levels)
        widgets: list[Widget] = [Drawing(box, partial(_draw_trail, stops, reached), (self._page,))]
        for index, (level, (x, y)) in enumerate(zip(levels, stops, strict=True)):
            is_open, outward = level in self._open, 1 if index % 2 == 0 else -1
            edge = y + outward * (_PLANET / 2 + 8)
            stars = Box.around((x, edge + outward * _STARS / 2), _STARS * 3.2, _STARS - 4)
            title = Box.around((x, edge + outward * (_STARS + words / 2)), pitch * 1.85, words)
            if level is self._next:
                marker = Box.around(
                    (x, y - outward * (_PLANET / 2 + _MARKER / 2 + 22)), _MARKER, _MARKER + 28
                )
                widgets.append(
                    Drawing(marker, partial(_draw_marker, self._pupil.look, outward), ())
                )
            widgets += [
                Button(
                    f"level {first + index + 1}",
                    Box.around((x, y), _PLANET, _PLANET),
                    partial(self._play, level),
                    picture=partial(_draw_stop, first + index + 1, is_open),
                    shows=(self._page,),
                    tone=theme.SPENT,
                    radius=_PLANET / 2,
                    enabled=is_open,
                    first=level is self._next,
                ),
                Drawing(
                    stars, partial(draw_stars, earned=self._stars.get(level.id, 0)), (level.id,)
                ),
                Label(title, _(level.title), colour=WHITE if is_open else theme.MIST),
            ]
        return widgets
