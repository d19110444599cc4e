"""What the child is to do in each task. No face here has brows or a mouth to hint at an answer."""

from collections.abc import Callable

from engine.box import Box
from engine.canvas import Canvas
from engine.colour import WHITE
from game.characters.palette import NAVY
from game.characters.shapes import SIDES, symmetric, traced
from game.rules.levels import Task
from game.stories.pen import (
    BLUE,
    CREAM,
    GLASS,
    GREEN,
    ORANGE,
    PINK,
    RED,
    SLATE,
    STEEL,
    TEAL,
    VIOLET,
    YELLOW,
    Pen,
)
from game.symbols import draw_symbol
from game.symbols.faces import CREASE, SKIN, head
from game.worlds.paints import dash, disc, slab, tint


def draw_task_symbol(canvas: Canvas, box: Box, task: Task) -> None:
    draw_symbol(canvas, box, ("task symbol", task), _PICTURES[task])


def _face(pen: Pen, x: float, y: float, radius: float, glance: float = 0) -> None:
    head(pen, disc(x, y, radius), radius / 8)
    with pen.at(x + glance, y, radius / 30):
        for side in (-1, 1):
            pen.dot(side * 16, 9, 5, PINK.faded(0.7), 3.6)
            pen.eye(side * 10.5, -2, 4.6)
        # An upright nose, since a level one reads as a smile.
        pen.line("M0.5 3 Q-5.5 12 1 12", CREASE, 2.4)


def _hand(pen: Pen, x: float, y: float, turn: float) -> None:
    """Its fingertip is at (x, y)."""
    hand = (
        "M-5.5 4 C-5.5 -3.5 5.5 -3.5 5.5 4 L5.5 16 Q13 12 15 19 Q22 16 24 22 Q32 21 32 29"
        "L32 34 Q32 47 19 47 L8 47 Q1 47 -4 41 L-15 29 C-18 23 -11 20 -5.5 27 Z"
    )
    with pen.at(x, y, turn=turn):
        pen.solid(hand, WHITE, 0)
        pen.line("M5.5 16 L5.5 24 M15 19 L15 26 M24 22 L24 28", NAVY, 2.5)


def _recognise(pen: Pen) -> None:
    _face(pen, 0, -34, 32)
    for x, colour in ((-66, STEEL), (-19, GREEN), (28, STEEL)):
        pen.solid(slab(x, 7, 38, 31, 9), colour, 3)
    _hand(pen, 0, 20, -18)


def _copy(pen: Pen) -> None:
    pen.rod("M29 30 L29 56", VIOLET, 9)
    pen.solid(slab(8, 54, 42, 12, 6), VIOLET, 2)
    pen.solid(disc(29, -15, 38, 51), VIOLET, 3)
    glass = disc(29, -15, 30, 43)
    pen.flat(glass, GLASS)
    with pen.canvas.clipped(glass):
        pen.line("M6 -30 L30 -56 M24 -38 L40 -55", WHITE, 4.5)
        pen.solid(disc(30, 34, 25, 27), TEAL, 3)
        _face(pen, 30, -10, 21, -3)
    pen.line(glass)
    pen.solid("M-66 66 C-66 22 -10 22 -10 66 Z", TEAL, 4)
    _face(pen, -38, 10, 28, 5)


def _run(pen: Pen) -> None:
    pen.solid(slab(-67, 48, 134, 14, 7), GREEN, 3)
    for y in (-16, 24):
        pen.rod(dash(-2, y, 56, y), ORANGE, 5)
    for x, top in ((5, -42), (21, -52), (37, -42)):
        pen.solid(slab(x, top, 11, 42 - top, 5), ORANGE, 2)
    for x in (-7, 60):
        pen.solid(slab(x - 6, -46, 12, 94, 3), STEEL, 2)
        pen.solid(disc(x, -52, 7.5), YELLOW, 0)
    _face(pen, -39, -11, 22, 3)
    body = (
        "M-60 38 Q-67 38 -67 30 L-67 10 Q-67 3 -59 3 Q-54 9 -46 9 L-24 9 Q-18 9 -14 5"
        "Q18 5 18 28 Q18 38 10 38 Z"
    )
    pen.solid(body, RED, 3)
    pen.line("M-61 19 L-2 19", WHITE, 4)
    pen.dot(9, 21, 4, YELLOW)
    for x in (-46, -4):
        pen.solid(disc(x, 39, 13), SLATE, 0)
        pen.solid(disc(x, 39, 6), YELLOW, 0)


def _factory(pen: Pen) -> None:
    pen.solid(disc(0, 0, 58, 15), tint(BLUE), 0)
    pen.dot(0, 0, 49, NAVY.mix(BLUE, 0.3), 9)
    with pen.at(0, -20, turn=12):
        _face(pen, 0, 0, 34)
    funnel = "M0 14 C30 14 56 10 58 0 C60 26 24 32 24 50 L24 58 L0 58"
    pen.solid(symmetric(funnel), BLUE, 4)
    pen.solid(slab(-30, 56, 60, 11, 5), tint(BLUE), 0)
    pen.solid(symmetric("M0 21 L6 21 L6 35 L14 35 L0 50"), WHITE, 0)
    pen.line("M-45 -50 L-45 -28 M45 -50 L45 -28 M-26 -66 L-26 -55 M26 -66 L26 -55", BLUE, 4.5)


def _build(pen: Pen) -> None:
    # Not a jigsaw piece: many autistic people dislike that emblem.
    head(pen, disc(-12, 12, 54))
    for x in (-41, 17):
        pen.dot(x, 32, 8, PINK.faded(0.7), 5.5)
    pen.line("M-11 24 Q-20 38 -10 38", CREASE)
    pen.patch(Box(-49, -16, 74, 32), WHITE, 8)
    pen.line("M-49 -8 Q-49 -16 -41 -16 M-49 8 Q-49 16 -41 16 M25 8 Q25 16 17 16", CREASE, 3)
    pen.line("M-49 -1 L-49 1 M-33 16 L-27 16 M-18 16 L-6 16 M3 16 L9 16", CREASE, 3)
    with pen.at(8, -29, turn=12):
        pen.solid(slab(-41, -20, 82, 40, 10), TEAL, 0)
        pen.patch(Box(-34, -13, 68, 26), SKIN, 5)
        for x in (-17, 17):
            pen.eye(x, 0, 7)
    _hand(pen, 33, -10, -2)


def _story(pen: Pen) -> None:
    cover = "M0 -36 L62 -40 Q67 -40 67 -35 L67 45 Q67 50 62 50 L12 50 Q8 56 0 56"
    pen.solid(symmetric(cover), RED, 0)
    page = traced("M0 -38 Q24 -56 59 -47 L59 39 Q24 31 0 47 Z")
    for flip in SIDES:
        with pen.at(flip=flip):
            pen.solid(page, CREAM, 0)
    with pen.at(flip=True), pen.canvas.clipped(page):
        pen.flat(page, GLASS)
        pen.dot(15, -25, 8, ORANGE)
        pen.solid(disc(34, 50, 56, 32), GREEN, 0)
        pen.solid(slab(20, -2, 30, 25, 1), WHITE, 0)
        pen.solid("M15 -1 L35 -23 L55 -1 Z", RED, 0)
        pen.patch(Box(30, 8, 10, 15), NAVY, 2)
    with pen.at(flip=True):
        pen.line(page)
    _face(pen, 30, -18, 19)
    pen.line("M11 16 Q28 8 49 12 M11 28 Q24 22 38 23", SLATE, 4)


_PICTURES: dict[Task, Callable[[Pen], None]] = {
    Task.RECOGNISE: _recognise,
    Task.COPY: _copy,
    Task.RUN: _run,
    Task.FACTORY: _factory,
    Task.BUILD: _build,
    Task.STORY: _story,
}
