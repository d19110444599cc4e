"""The night sky behind every screen, and the planets that stand for levels."""

import random

from engine import theme
from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import WHITE, Colour
from game.screens import icons
from game.worlds.paints import wash

_PLANET_COLOURS = tuple(
    Colour.hex(code) for code in ("#ffb454", "#5fe0c0", "#ff9cc4", "#7fc8ff", "#c5adff", "#b3e36a")
)
_SHADE = Colour.hex("#4b3fae")


def draw_sky(canvas: Canvas, whole: Box) -> None:
    """Still and dim, so that it never competes with a face or a word."""

    def paint(sheet: Canvas) -> None:
        wash(sheet, whole.inset(-2), theme.NIGHT, theme.DUSK)
        rng = random.Random(7)
        for index in range(90):
            x, y = rng.uniform(0, whole.width), rng.uniform(0, whole.height)
            colour = theme.DUSK.mix(WHITE, rng.uniform(0.06, 0.17))
            if index % 9:
                sheet.fill(Path().oval(x, y, rng.uniform(1, 2.2)), colour)
            else:
                icons.sparkle(sheet, Box.around((x, y), 12, 12), colour)
        for share, rise, tint in ((0.15, 130, 0.35), (0.9, 90, 0.7)):
            hill = Path().oval(whole.width * share, whole.bottom + 300 - rise, whole.width / 2, 300)
            sheet.fill(hill, theme.DUSK.mix(theme.PANEL, tint))

    canvas.layer("sky", whole, paint, opaque=True)


def draw_planet(canvas: Canvas, box: Box, number: int, *, awake: bool) -> None:
    """Each number has a planet of its own. Its ring reaches a little outside the box."""

    def paint(sheet: Canvas) -> None:
        rng = random.Random(number)
        colour = _PLANET_COLOURS[number % len(_PLANET_COLOURS)]
        colour = colour if awake else colour.mix(theme.PANEL, 0.66)
        shade, light = colour.mix(_SHADE, 0.3), colour.mix(WHITE, 0.4 if awake else 0.12)
        ball, ring = Path().oval(0, 0, 50), Box(-68, -17, 136, 34)
        with sheet.placed(*box.centre, box.width / 100, turn=-18):
            if number % 3 == 0:
                sheet.stroke(Path().arc(ring.moved(0, 14), 180, 180), shade, 6)
            sheet.fill(ball, shade)
            with sheet.clipped(ball):
                sheet.fill(Path().oval(-5, -8, 51), colour)
                if number % 3 == 1:
                    for x, y in ((-30, -22), (24, -31), (33, 10), (-27, 24)):
                        radius = rng.uniform(4.5, 8.5)
                        sheet.fill(Path().oval(x, y + 1.5, radius), light)
                        sheet.fill(Path().oval(x, y, radius), colour.mix(shade, 0.5))
                else:
                    for y in (-38, -24, 22):
                        band = Path().move(-55, y).cubic(-15, y + 12, 15, y - 4, 55, y + 4)
                        sheet.stroke(band, light, rng.uniform(3, 8))
            if number % 3 == 0:
                sheet.stroke(Path().arc(ring.moved(0, 14), -20, 220), light, 6)

    canvas.layer(("planet", number, awake), box.inset(-box.width / 4), paint)
