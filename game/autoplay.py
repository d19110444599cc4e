"""A player for `--demo` and `bench`. It only moves a pointer and clicks; the camera is real."""

import pygame

from engine import theme
from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import WHITE, Point
from engine.easing import approach
from engine.loop import Loop
from engine.widgets import Button, Drawing, Widget
from game.screens.copying import CopyScreen
from game.screens.recognise import RecogniseScreen
from game.screens.resting import RestingScreen

_ARROW = ((0, 0), (0, 34), (9, 26), (15, 39), (21, 36), (15, 24), (27, 23))
_WAIT_FOR_A_FACE = 12.0  # seconds


def click(loop: Loop, at: Point) -> None:
    """Posts the events of a real click at this point of the stage."""
    whole, (width, height) = loop.stage.whole, loop.display.window.size
    pos = at[0] * width / whole.width, at[1] * height / whole.height
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=pos, button=pygame.BUTTON_LEFT))


def _draw_arrow(canvas: Canvas, box: Box) -> None:
    with canvas.placed(box.x, box.y):
        arrow = Path().polyline(_ARROW).close()
        canvas.stroke(arrow, theme.NIGHT, 6)
        canvas.fill(arrow, WHITE)


class Autoplayer:
    def __init__(self, loop: Loop, pause: float) -> None:
        """`pause` is the seconds that it looks at each screen."""
        self._loop, self._pause = loop, pause
        self._waited = 0.0
        self._aim: Button | None = None
        self._at = loop.stage.whole.centre
        loop.overlay = self._pointer

    def update(self, dt: float) -> None:
        self._waited += dt
        wanted = self._wanted()
        if wanted is None or self._aim is None or wanted.id != self._aim.id:
            self._waited = 0.0
        self._aim = wanted
        if wanted is None or self._waited < self._pause / 2:
            return
        (x, y), (goal_x, goal_y), lag = self._at, wanted.box.centre, self._pause / 10
        self._at = approach(x, goal_x, dt, lag), approach(y, goal_y, dt, lag)
        patience = _WAIT_FOR_A_FACE if wanted.id == "skip" else self._pause
        if self._waited >= patience:
            click(self._loop, wanted.box.centre)
            self._waited = 0.0

    def _wanted(self) -> Button | None:
        scene = self._loop.scenes.top
        buttons = {button.id: button for button in self._loop.buttons()}
        if isinstance(scene, RecogniseScreen) and not scene.attempt.result:
            return buttons[scene.attempt.trial.target]
        if isinstance(scene, CopyScreen | RestingScreen) and "skip" in buttons:
            return buttons["skip"]
        return max(buttons.values(), key=lambda button: button.first, default=None)

    def _pointer(self) -> list[Widget]:
        if self._aim and self._aim.id == "skip":
            return []  # the face is playing now
        across, down = zip(*_ARROW, strict=True)
        box = Box(round(self._at[0]) + 20, round(self._at[1]) + 8, max(across), max(down))
        return [Drawing(box, _draw_arrow, ())]
