"""A frame that is painted in parts looks the same as one that is painted whole."""

import random

import numpy as np
import pygame
import pytest
from PIL import Image, ImageChops

from assets import DEMO_CLIP, DEMO_LEVELS
from engine.canvas import Canvas
from engine.repaint import Repainter
from game.autoplay import ARCADE, Autoplayer
from game.level_files import read_levels
from tests.player import level
from tests.test_layout import ROUTE, TOUR

# Skia smooths an edge a little differently where a clip cuts its path.
BLOCK, EDGE_NOISE = 4, 40  # pixels to a side, and levels of their mean difference


@pytest.fixture
def compared(monkeypatch):
    """Paints every frame a second time, whole, and gives the list of worst differences."""
    paint, differences, canvases = Repainter.paint, [], {}

    def twice(self, canvas, stage, scene, widgets, attention):
        areas = paint(self, canvas, stage, scene, widgets, attention)
        whole = canvases.setdefault(canvas, Canvas(np.zeros_like(canvas.pixels)))
        with whole.placed(scale=stage.scale):
            paint(Repainter(self._backdrop), whole, stage, scene, widgets, attention)
        apart = ImageChops.difference(*(Image.fromarray(c.pixels[..., 1]) for c in (whole, canvas)))
        differences.append(apart.reduce(BLOCK).getextrema()[1])
        return areas

    monkeypatch.setattr(Repainter, "paint", twice)
    return differences


@pytest.mark.parametrize("text", [0, 2])
def test_no_screen_keeps_a_stale_pixel(launch, compared, text):
    player, rng = launch(DEMO_CLIP, [TOUR, *read_levels()[0][1:]]), random.Random(text)
    player.click("settings", "general", f"text {text}", "language 1", "language 0", "back", "back")
    for id_ in ROUTE:
        if player.screen == "Resting":
            player.until(lambda: player.scene.mirror.face)
        player.click(id_)
        player.wait(0.4)
        player.key(pygame.K_TAB)
        x, y = rng.choice(player.loop.buttons()).box.centre
        scale = player.loop.stage.scale
        player.send(pygame.Event(pygame.MOUSEMOTION, pos=(x * scale, y * scale), touch=False))
        assert max(compared) <= EDGE_NOISE, f"after {id_}"
        display = player.loop.display
        shown, drawn = display.window.get_surface(), display.picture
        assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(drawn, "RGB")


def test_the_meter_and_the_demo_pointer_leave_no_trail(launch, compared):
    copy = {"task": "copy", "show": ["happy"]}
    player = launch(DEMO_CLIP, [level(copy)])
    auto = Autoplayer(player.loop, 0.4)
    player.until(lambda: auto.update(1 / 30) or player.screen == "Finish")
    assert player.rows("SELECT judged_by FROM trials") == [("camera",)]
    assert max(compared) <= EDGE_NOISE


def test_no_arcade_game_keeps_a_stale_pixel(launch, compared):
    player = launch(levels=read_levels(DEMO_LEVELS)[0])
    auto = Autoplayer(player.loop, 0.4, ARCADE)
    player.click("play", "done")
    while len(compared) < 50 or "arcade" not in player.buttons:
        auto.update(0.1)
        player.wait(0.1)
        assert max(compared) <= EDGE_NOISE, player.screen
    assert len(player.rows("SELECT * FROM finished_levels")) == 4


def test_a_still_screen_is_not_painted_again(launch):
    player = launch()
    player.click("settings")
    player.wait(0.1)
    player.loop.display.canvas().pixels[:] = 0
    player.wait(0.3)
    assert not player.loop.display.canvas().pixels.any()
