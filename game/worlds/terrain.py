"""The ridges that land is built from, and the rows of props that stand on them."""

import math
from collections.abc import Callable, Iterable

from engine.canvas import Canvas, Path
from engine.colour import Colour

PERIOD = 1200
LAPS = (-PERIOD, 0, PERIOD)  # what overhangs one end of a tile comes in at the other

type Prop = Callable[[Canvas], None]
type Row = Iterable[tuple[Prop, float, float]]  # each with its x and its size
type Ridge = Callable[[float], float]


def row(prop: Prop, *places: tuple[float, float]) -> list[tuple[Prop, float, float]]:
    return [(prop, x, size) for x, size in places]


def wavy(level: float, height: float, waves: int, phase: float) -> Ridge:
    """Whole numbers of waves, so that the ends meet."""

    def y(x: float) -> float:
        angle = math.tau * x / PERIOD
        ripple = 0.4 * math.sin((2 * waves - 1) * angle + 2 * phase)
        return level + height * (math.sin(waves * angle + phase) + ripple)

    return y


def hills(canvas: Canvas, ridge: Ridge, colour: Colour) -> None:
    crest = [(x, ridge(x)) for x in range(-12, PERIOD + 13, 6)]
    canvas.fill(Path().polyline([*crest, (PERIOD + 12, 510), (-12, 510)]).close(), colour)


def stand(canvas: Canvas, props: Row, ridge: Ridge, sunk: float) -> None:
    for prop, x, size in props:
        for lap in LAPS:
            if -200 * size < x + lap < PERIOD + 200 * size:
                with canvas.placed(x + lap, ridge(x) + sunk, size):
                    prop(canvas)
