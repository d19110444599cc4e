"""Brows, eyes and glasses, for both skins."""

from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import WHITE, Colour
from game.characters.palette import Palette
from game.characters.rig import EYE_CENTRE, Face
from game.characters.shapes import SIDES, between, brush, shifted, traced
from models.movements import Movement

_PUPIL = Colour.hex("#120c1c")
_LID_SHADOW = Colour.hex("#2a205030")
_IRIS = 41
GLASSES = Box(-290, 386, 580, 200)


def draw_brows(canvas: Canvas, face: Face, palette: Palette, widths: tuple[float, ...]) -> None:
    brow = brush(face.brow, widths)
    for flip in SIDES:
        # The lit ridge under a brow is what sets it off from dark skin.
        with canvas.placed(0, 6, flip=flip):
            canvas.fill(brow, palette.skin.light)
        with canvas.placed(flip=flip):
            canvas.fill(brow, palette.brow)


def draw_eyes(canvas: Canvas, face: Face, palette: Palette, *, lens: bool) -> None:
    """`lens` gives the iris a camera's ring, and the lid a hard edge."""
    upper, lower = face.upper_lid, face.lower_lid
    (inner_x, inner_y), (ax, ay), (bx, by), (outer_x, outer_y) = face.lid_fold
    rise = 16 - 6 * face.amounts[Movement.EYES_WIDE]
    fold = [
        (inner_x, inner_y), (ax - 3, ay - rise), (bx + 3, by - rise), (outer_x, outer_y),
    ]  # fmt: skip
    lid, opening = between(fold, upper), between(upper, lower)
    lashes = brush(upper, (7, 10, 10, 8) if lens else (4, 10, 13, 7))
    lower_edge = brush(lower, (6, 6, 6, 6) if lens else (3, 3.5, 5, 5))
    shadow = between(shifted(upper, 0, -2), shifted(upper, 0, 13))
    is_open = lower[1][1] - upper[1][1] > 3

    def eyeball(sheet: Canvas) -> None:
        _draw_eyeball(sheet, palette, lens)

    for flip in SIDES:
        with canvas.placed(flip=flip):
            canvas.fill(lid, palette.lid)
            if is_open:
                canvas.fill(opening, WHITE)
                with canvas.clipped(opening):
                    # Turned back, so that both eyes catch the light on the same side.
                    with canvas.placed(*EYE_CENTRE, flip=flip):
                        reach = Box.around((0, 0), 2 * _IRIS + 8, 2 * _IRIS + 8)
                        canvas.layer(("iris", palette.iris, lens), reach, eyeball)
                    canvas.fill(shadow, _LID_SHADOW)
            canvas.fill(lower_edge, palette.skin.line)
            canvas.fill(lashes, palette.lash)


def _draw_eyeball(canvas: Canvas, palette: Palette, lens: bool) -> None:
    iris = palette.iris
    canvas.fill(Path().oval(0, 0, _IRIS), iris.line)
    canvas.fill(Path().oval(0, 0, _IRIS - 4), iris.shade)
    canvas.fill(Path().oval(0, 5, _IRIS - 7, _IRIS - 9), iris.base)
    start, sweep = (-10, 200) if lens else (40, 100)
    canvas.stroke(Path().arc(Box.around((0, 0), 60, 60), start, sweep), iris.light, 6)
    canvas.fill(Path().oval(0, 0, 25 if lens else 22), _PUPIL)
    canvas.fill(Path().oval(-14, -12, 10).oval(15, 12, 4.5), WHITE)


def draw_glasses(canvas: Canvas, palette: Palette) -> None:
    """Thin, bright and roomy, so that a rim is never taken for a brow or a lid."""
    rim = traced(
        "M34 476 C34 420 72 398 134 398 C200 398 238 420 238 478 C238 540 200 574 137 574"
        "C74 574 34 536 34 476 Z M0 462 Q20 462 34 472 M238 468 L272 460"
    )
    for flip in SIDES:
        with canvas.placed(flip=flip):
            canvas.stroke(rim, palette.frames, 8)
