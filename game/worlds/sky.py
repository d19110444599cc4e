"""Each world's sky. It is still, and pale in detail, as signs hang in front of it."""

import math
import random

from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import WHITE, Colour, Linear
from game.rules.worlds import World
from game.worlds import coast, props
from game.worlds.paints import GROUND, PAINTS, disc, slab, star, wash


def paint_sky(canvas: Canvas, width: float, world: World) -> None:
    paints = PAINTS[world]
    wash(canvas, Box(-2, -2, width + 4, GROUND + 6), paints.zenith, paints.haze)
    if world in {World.SPACE, World.ICE}:
        draw_stars(canvas, width, 0.7 if world == World.SPACE else 0.45)
    match world:
        case World.SPACE:
            with canvas.placed(width - 100, 110, turn=-18):
                _ringed_planet(canvas)
            canvas.fill(disc(80, 96, 17), Colour.hex("#5fa9c9"))
            canvas.fill(disc(74, 91, 4).oval(86, 102, 3), Colour.hex("#4c8db6"))
        case World.ICE:
            draw_aurora(canvas, width, 0.3)
        case World.MEADOW:
            _sun(canvas, width - 90, 80, 32)
            _clouds(canvas, width, WHITE.faded(0.7))
        case World.DESERT:
            _sun(canvas, width - 120, 236, 52)
            _clouds(canvas, width, WHITE.faded(0.22))
        case World.COAST:
            _sun(canvas, width * 0.42, 70, 26)
            _clouds(canvas, width, WHITE.faded(0.6))
            coast.gulls(canvas, width)


def draw_aurora(canvas: Canvas, width: float, opacity: float) -> None:
    """Ribbons in the top 220 units, each fading upward from its hem."""
    for code, level, phase in (("#c79bff", 120, 2.4), ("#7dffd2", 175, 0.0)):
        colour = Colour.hex(code).faded(opacity)
        fade = Linear(
            (0, -110), (0, 0), ((0, colour.faded(0)), (0.9, colour), (1, colour.faded(0)))
        )
        # Slices that meet on whole pixels leave no seams.
        step = math.ceil(2 * canvas.scale) / canvas.scale
        for index in range(math.ceil(width / step)):
            x = index * step
            hem = level + 26 * math.sin(x / 130 + phase) + 12 * math.sin(x / 57 + 2 * phase)
            with canvas.placed(x, hem), canvas.clipped(Box(0, -110, step, 110)):
                canvas.fill(slab(-step, -110, 3 * step, 110), fade)


def draw_stars(canvas: Canvas, width: float, opacity: float) -> None:
    rng = random.Random(5)
    for index in range(round(width / 16)):
        x, y = rng.uniform(0, width), rng.uniform(0, 290)
        shape = disc(x, y, rng.uniform(0.9, 1.9)) if index % 7 else star(x, y, 6, 1.6, 4)
        canvas.fill(shape, WHITE.faded(opacity * rng.uniform(0.35, 1)))


def _sun(canvas: Canvas, x: float, y: float, radius: float) -> None:
    light = Colour.hex("#fff6c4")
    for reach, opacity in ((1.8, 0.14), (1.38, 0.24), (1, 1)):
        canvas.fill(disc(x, y, radius * reach), light.faded(opacity))


def _clouds(canvas: Canvas, width: float, colour: Colour) -> None:
    for share, y, size in ((0.09, 120, 0.9), (0.3, 232, 0.55), (0.6, 70, 0.5), (0.86, 180, 0.75)):
        with canvas.placed(width * share, y, size, flip=size < 0.6):
            props.cloud(canvas, colour)


def _ringed_planet(canvas: Canvas) -> None:
    ring, gold, ball = Box(-72, -16, 144, 32), Colour.hex("#e3c2c0"), disc(0, 0, 42)
    canvas.stroke(Path().arc(ring, 180, 180), gold, 6)
    canvas.fill(ball, Colour.hex("#a862ae"))
    with canvas.clipped(ball):
        canvas.fill(disc(-6, -8, 42), Colour.hex("#d784b8"))
        for y in (-28, -12):
            canvas.stroke(Path().move(-44, y).quad(0, y + 12, 44, y), Colour.hex("#e5a2c4"), 6)
    canvas.stroke(Path().arc(ring, 0, 180), gold, 6)
