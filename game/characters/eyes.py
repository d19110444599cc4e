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
_IRIS = 35
GLASSES = Box(-290, 400, 580, 180)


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
    rise = 19 - 7 * face.amounts[Movement.EYES_WIDE]
    fold = [
        (inner_x - 2, inner_y - 4), (ax - 4, ay - rise), (bx + 4, by - rise),
        (outer_x + 4, outer_y - 4),
    ]  # fmt: skip
    lid, opening = between(fold, upper), between(upper, lower)
    lashes = brush(upper, (7, 10, 10, 8) if lens else (4, 10, 13, 9))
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
                    with canvas.placed(EYE_CENTRE[0] - 2, EYE_CENTRE[1] - 2, flip=flip):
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
    canvas.stroke(Path().arc(Box.around((0, 0), 48, 48), start, sweep), iris.light, 6)
    canvas.fill(Path().oval(0, 0, 17), _PUPIL)
    canvas.fill(Path().oval(-12, -11, 8.5).oval(13, 11, 3.5), WHITE)


def draw_glasses(canvas: Canvas, palette: Palette) -> None:
    """Thin, bright and roomy, so that a rim is never taken for a brow or a lid."""
    rim = traced(
        "M38 470 C38 425 70 412 134 412 C204 412 236 425 236 474 C236 535 200 564 137 564"
        "C74 564 38 530 38 470 Z M0 462 Q22 462 38 472 M236 462 L277 452"
    )
    for flip in SIDES:
        with canvas.placed(flip=flip):
            canvas.stroke(rim, palette.frames, 8)
