"""Every sticker is drawn, keeps to its box, and can be told from the others."""

from itertools import combinations

import numpy as np
import pytest

from engine import theme
from engine.box import Box
from engine.canvas import Canvas
from game.rules.rewards import Sticker
from game.stickers.sticker import draw_sticker


def drawn(sticker, side=100, *, earned=True):
    canvas = Canvas.blank(side, side)
    draw_sticker(canvas, Box(0, 0, side, side), sticker, earned=earned)
    return canvas.pixels


@pytest.mark.parametrize("side", [70, 300])
@pytest.mark.parametrize("sticker", Sticker)
def test_a_sticker_fills_its_box_and_is_not_cut_off(sticker, side):
    cover = drawn(sticker, side)[..., 3]
    assert (cover == 255).mean() > 0.3
    # A layer crops whatever spills, so a spill shows as paper on the outermost pixels.
    assert max(cover[[0, -1]].max(), cover[:, [0, -1]].max()) < 128


@pytest.mark.parametrize("earned", [True, False])
def test_a_sticker_keeps_to_the_square_of_a_wide_box(earned):
    for sticker in Sticker:
        canvas = Canvas.blank(240, 140)
        draw_sticker(canvas, Box(20, 20, 200, 100), sticker, earned=earned)
        square = canvas.pixels[20:120, 70:170]
        assert np.count_nonzero(canvas.pixels) == np.count_nonzero(square) > 0, sticker


@pytest.mark.parametrize("earned", [True, False])
def test_every_sticker_differs_from_every_other(earned):
    pictures = {sticker: drawn(sticker, earned=earned).astype(int) for sticker in Sticker}
    for one, other in combinations(Sticker, 2):
        changed = np.abs(pictures[one] - pictures[other]).max(axis=2) > 60
        assert changed.mean() > 0.05, (one, other)


@pytest.mark.parametrize("sticker", Sticker)
def test_a_sticker_not_yet_earned_is_one_flat_colour(sticker):
    pixels = drawn(sticker, earned=False)
    solid = pixels[pixels[..., 3] == 255]
    assert len(solid) > 1000
    assert (solid == (theme.DIM.blue, theme.DIM.green, theme.DIM.red, 255)).all()


def test_earning_a_sticker_replaces_its_cached_silhouette():
    canvas = Canvas.blank(100, 100)
    for earned in (False, True):
        canvas.pixels[:] = 0
        draw_sticker(canvas, Box(0, 0, 100, 100), Sticker.FOX, earned=earned)
        assert np.array_equal(canvas.pixels, drawn(Sticker.FOX, earned=earned))


@pytest.mark.parametrize("side", [0, 1, 3, 9])
def test_a_sticker_can_shrink_to_nothing(side):
    canvas = Canvas.blank(20, 20)
    draw_sticker(canvas, Box(0, 0, side, side), Sticker.FOX)
    assert not canvas.pixels[10:].any()
