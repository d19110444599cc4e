"""The game loop."""

import gc
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from engine.box import Box
from engine.display import Display
from engine.inputs import Command, Input, Key, translate, waiting_events
from engine.repaint import Repainter
from engine.scenes import Scene, SceneStack
from engine.stage import Stage
from engine.widgets import Button, Painter, Widget

FRAME = 1 / 60

_UNCOVERED = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_LONGEST_STEP = 0.1  # a stall, or a laptop's lid, must not make the game jump
_DOUBLE_PRESS = 0.25  # a second press this soon would land on a screen that nobody has seen yet


def _enabled(widgets: list[Widget]) -> list[Button]:
    return [widget for widget in widgets if isinstance(widget, Button) and widget.enabled]


class Loop:
    def __init__(self, display: Display, scenes: SceneStack, backdrop: Painter) -> None:
        self.display = display
        self.scenes = scenes
        self.text_scale = 1.0
        self.overlay: Callable[[], list[Widget]] = list  # drawn over every scene
        self.on_drop: Callable[[list[Path]], None] = lambda _paths: None
        self.work = 0.0  # seconds that the last frame of `run` took, without the wait
        self._repainter = Repainter(backdrop)
        self._since_press = _DOUBLE_PRESS

    @property
    def stage(self) -> Stage:
        return Stage.fitting(*self.display.picture.size, self.text_scale)

    def buttons(self) -> list[Button]:
        """What can be pressed now, in focus order."""
        return _enabled(self.scenes.top.widgets(self.stage)) if self.scenes.top else []

    def run(self, each_frame: Callable[[float], None] | None = None) -> None:
        """Steps 60 times a second until the stack is empty."""
        gc.freeze()  # or the collector would walk all of start-up's objects in mid-frame
        last = due = time.perf_counter()
        while self.scenes.top:
            start = time.perf_counter()
            dt, last = min(start - last, _LONGEST_STEP), start
            self.step(dt)
            self.work = time.perf_counter() - start
            if each_frame:
                each_frame(dt)
            now = time.perf_counter()
            due = max(due + FRAME, now - FRAME)
            time.sleep(max(0.0, due - now))

    def step(self, dt: float) -> None:
        """One frame: input, then `dt` seconds of time, then the picture."""
        self._since_press += dt
        whole = self.stage.whole
        events = list(waiting_events())
        if dropped := [Path(raw.file) for raw in events if raw.type == pygame.DROPFILE]:
            self.on_drop(dropped)
        for raw in events:
            if raw.type in _UNCOVERED:
                self.display.stale = True
            event = translate(raw, self.display.window.size, (whole.width, whole.height))
            if event and self.scenes.top:
                self._handle(event, self.scenes.top)
        self.scenes.step(dt)
        if self.scenes.top:
            self._draw(self.scenes.top)

    def _handle(self, event: Input, scene: Scene) -> None:
        if event is Command.QUIT:
            self.scenes.clear()
        elif event is Command.FULLSCREEN:
            self.display.toggle_fullscreen()
        elif event is Command.BACK:
            scene.back()
        elif isinstance(event, Key) and event.character in scene.shortcuts():
            scene.shortcuts()[event.character]()
        else:
            pressed = scene.focus.handle(event, self.buttons())
            if pressed and pressed.eager:
                pressed.action()
            elif pressed and self._since_press >= _DOUBLE_PRESS:
                self._since_press = 0
                pressed.action()

    def _draw(self, scene: Scene) -> None:
        canvas = self.display.canvas()
        stage = self.stage
        widgets = scene.widgets(stage)
        attention = scene.focus.attention(_enabled(widgets))
        with canvas.placed(scale=stage.scale):
            areas = self._repainter.paint(canvas, stage, scene, widgets + self.overlay(), attention)
        self.display.present([Box(*(length * stage.scale for length in area)) for area in areas])
