"""Lips, teeth and tongue, for both skins."""

from engine.canvas import Canvas, Path
from engine.colour import WHITE, Colour
from game.characters.palette import Palette
from game.characters.rig import Face
from game.characters.shapes import between, curve, flick, shifted
from models.movements import Movement

_THROAT = Colour.hex("#4a1226")
_TONGUE = Colour.hex("#ec6f7e")
_TONGUE_GROOVE = Colour.hex("#c84b62")
_LOWER_TEETH = Colour.hex("#e9e6f0")


def draw_mouth(canvas: Canvas, face: Face, palette: Palette, line: float) -> None:
    """`line` is the width of the stroke round the opening."""
    lips = palette.lips
    top, bottom = face.mouth_top, face.mouth_bottom
    canvas.fill(between(face.upper_lip_top, bottom), lips.shade)
    canvas.fill(between(bottom, face.lower_lip_bottom), lips.base)
    upper, lower = bottom[2][1], face.lower_lip_bottom[3][1]
    y, sag = (upper + lower) / 2, (bottom[1][1] - upper) * (24 / bottom[3][0]) ** 2
    shine = flick(Path(), (-26, y + sag), (-2, y), (22, y + sag), (lower - upper) * 0.26)
    canvas.fill(shine, lips.light)
    opening = between(top, bottom)
    if bottom[2][1] - top[2][1] > 2:
        canvas.fill(opening, _THROAT)
        with canvas.clipped(opening):
            _draw_inside(canvas, face)
    canvas.stroke(opening, lips.line, line)


def _draw_inside(canvas: Canvas, face: Face) -> None:
    amounts = face.amounts
    top, bottom = face.mouth_top[2][1], face.mouth_bottom[2][1]
    gap, reach = bottom - top, face.mouth_top[4][0]
    smile, stretch = amounts[Movement.LIP_CORNERS_UP], amounts[Movement.LIPS_STRETCHED]

    height = min(36, gap * 0.36)
    canvas.fill(Path().oval(0, bottom + 2, min(62, reach * 0.72), height), _TONGUE)
    groove = flick(Path(), (0, bottom - height + 5), (0, bottom - height / 2), (0, bottom), 4)
    canvas.fill(groove, _TONGUE_GROOVE)

    # Stretching pulls the lower lip off the teeth; a dropped jaw alone leaves them hidden.
    if stretch > 0.05:
        edge = face.mouth_bottom
        shown = min(19 * stretch, gap * 0.33)
        canvas.fill(between(shifted(edge, 0, -shown), shifted(edge, 0, 4)), _LOWER_TEETH)

    bared = max(smile, amounts[Movement.UPPER_LIP_UP] * 0.8, stretch * 0.45)
    biting = top + min(15 + 17 * bared, gap * 0.6)
    bend = -30 * smile + 16 * stretch
    teeth = curve([(-reach, biting + bend), (0, biting), (reach, biting + bend)])
    canvas.fill(teeth.line(reach, top - 50).line(-reach, top - 50).close(), WHITE)
