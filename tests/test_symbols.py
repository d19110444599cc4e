from itertools import combinations

import numpy as np
import pytest

from engine.box import Box
from engine.canvas import Canvas
from game.rules.levels import Task
from game.rules.preferences import Then
from game.symbols.faces import draw_face_symbol
from game.symbols.schedule import draw_then_symbol
from game.symbols.tasks import draw_task_symbol
from models.expressions import Expression

DRAW = {Expression: draw_face_symbol, Task: draw_task_symbol, Then: draw_then_symbol}
SYMBOLS = [symbol for kind in DRAW for symbol in kind]


def drawn(symbol, box, canvas=None):
    canvas = canvas or Canvas.blank(480, 480)
    canvas.pixels[:] = 0
    DRAW[type(symbol)](canvas, box, symbol)
    return canvas.pixels.copy()


@pytest.mark.parametrize("side", [44, 380])
@pytest.mark.parametrize("symbol", SYMBOLS)
def test_a_symbol_fills_the_square_of_its_box_and_no_more(symbol, side):
    alpha = drawn(symbol, Box(10, 30, side + 40, side))[..., 3]
    inside = alpha[30 : 30 + side, 30 : 30 + side]
    assert (inside > 0).mean() > 0.3
    assert inside.sum() == alpha.sum()


@pytest.mark.parametrize("symbol", SYMBOLS)
def test_no_symbol_is_cut_off_by_the_edge_of_its_layer(symbol):
    alpha = drawn(symbol, Box(0, 0, 480, 480))[..., 3]
    assert not alpha[[0, -1]].any()
    assert not alpha[:, [0, -1]].any()


def test_every_symbol_differs_from_every_other_even_when_small():
    # One canvas, so that two symbols with the same cache key would come out alike.
    canvas = Canvas.blank(44, 44)
    pictures = [(each, drawn(each, Box(0, 0, 44, 44), canvas).astype(int)) for each in SYMBOLS]
    for (one, first), (other, second) in combinations(pictures, 2):
        assert (np.abs(first - second).max(axis=2) > 64).mean() > 0.08, (one, other)
