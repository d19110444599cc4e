"""The human skin: shoulders, head and nose."""

from engine.canvas import Canvas, Path
from engine.colour import Colour, Radial
from game.characters import headscarf
from game.characters.finish import draw_finish
from game.characters.hair import STYLES
from game.characters.hats import tucked
from game.characters.look import HairStyle, Look
from game.characters.neckwear import draw_behind_shoulders, draw_on_shoulders
from game.characters.palette import Palette
from game.characters.rig import Face
from game.characters.shapes import (
    OUTLINE,
    SIDES,
    between,
    brush,
    curve,
    flick,
    flicks,
    inked,
    symmetric,
    traced,
)
from models.movements import Movement

BROW_WIDTHS = (26.0, 28.0, 27.0, 22.0, 11.0)
MOUTH_LINE = 7.5

_BLUSH = Colour.hex("#f2545b")
_STRING = Colour.hex("#fff6ea")
_GLINTS = ((-262, 966, 25), (-322, 984, 12), (246, 972, 18), (310, 976, 14))


def draw_behind(canvas: Canvas, look: Look, palette: Palette) -> None:
    style = STYLES[look.hair_style]
    with tucked(canvas, look, behind=True):
        style.behind(canvas, palette)
    draw_behind_shoulders(canvas, look)
    _draw_shoulders(canvas, look, palette)
    # Neckwear is worn over a headscarf, but under braids.
    if look.hair_style == HairStyle.HEADSCARF:
        with tucked(canvas, look):
            style.on_shoulders(canvas, palette)
        if look.paint:
            headscarf.border(canvas, look, palette)
        draw_on_shoulders(canvas, look)
    else:
        draw_on_shoulders(canvas, look)
        _draw_ears(canvas, palette)
        style.on_shoulders(canvas, palette)


def _draw_shoulders(canvas: Canvas, look: Look, palette: Palette) -> None:
    skin, top = palette.skin, palette.clothes
    body = symmetric("M0 880 L150 880 C270 905 345 930 372 1020 L0 1020")
    canvas.fill(body, top.base)
    draw_finish(canvas, look, body, _GLINTS)
    canvas.stroke(body, top.line, OUTLINE)
    hood = symmetric("M0 820 L110 820 C180 826 222 866 214 905 L0 984")
    inked(canvas, hood, top.shade, top.line)
    inked(canvas, symmetric("M0 780 L92 780 Q88 860 108 900 L0 980"), skin.base, skin.line)
    canvas.fill(symmetric("M0 780 L88 780 Q86 840 91 858 Q56 902 0 906"), skin.shade)
    for flip in SIDES:
        with canvas.placed(flip=flip):
            collar = traced(
                "M108 858 C150 846 205 862 214 900 C205 955 90 990 0 992 L0 962"
                "C60 945 112 910 108 858 Z"
            )
            canvas.fill(collar, top.base)
            draw_finish(canvas, look, collar, ((166, 904, 28),))
            canvas.stroke(collar, top.line, OUTLINE)
            canvas.fill(flicks("136 872 120 918 60 958 11, 240 920 290 944 322 982 9"), top.light)
            canvas.stroke(traced("M74 972 L76 1010"), top.line, 17)
            canvas.stroke(traced("M74 972 L76 1010"), _STRING, 9)


def _draw_ears(canvas: Canvas, palette: Palette) -> None:
    skin = palette.skin
    ear = traced("M262 490 C285 440 340 450 334 515 C330 570 300 612 255 604 Z")
    for flip in SIDES:
        with canvas.placed(flip=flip):
            inked(canvas, ear, skin.base, skin.line)
            canvas.fill(traced("M270 515 C290 470 318 482 313 520 Q305 566 268 578 Z"), skin.shade)
            canvas.fill(
                flicks("280 506 300 486 314 512 6, 278 526 292 542 282 566 5"), palette.crease
            )


def draw_head(canvas: Canvas, face: Face, palette: Palette) -> None:
    skin, jaw = palette.skin, face.jaw
    head = curve(jaw[::2]).cubic(284, 270, 200, 150, 0, 150)
    canvas.fill(head.cubic(-200, 150, -284, 270, *jaw[0]).close(), skin.base)
    edge = [*jaw[6::2], (266, 330)]
    depths = ((0, 0), (-4, 14), (-18, 14), (-28, 4), (-28, 0), (-24, 0), (-20, 0))
    inner = [(x + dx, y - dy) for (x, y), (dx, dy) in zip(edge, depths, strict=True)]
    canvas.fill(between(edge, inner), skin.shade)
    canvas.stroke(curve(jaw[::2]), skin.line, OUTLINE)


def draw_in_front(canvas: Canvas, look: Look, palette: Palette) -> None:
    # Light on the middle of the face rounds it, and lifts dark skin away from brows and creases.
    light = palette.skin.light
    sheen = ((0.0, light.faded(0.5)), (0.55, light.faded(0.36)), (1.0, light.faded(0)))
    canvas.fill(Path().oval(0, 510, 274), Radial((0, 510), 274, sheen))
    blush = ((0.0, _BLUSH.faded(0.17)), (0.5, _BLUSH.faded(0.11)), (1.0, _BLUSH.faded(0)))
    for x in (-178, 178):
        canvas.fill(Path().oval(x, 604, 74), Radial((x, 604), 74, blush))
    with tucked(canvas, look):
        STYLES[look.hair_style].in_front(canvas, palette)


def draw_nose(canvas: Canvas, face: Face, palette: Palette) -> None:
    skin, base = palette.nose, face.nose_base
    (_, under), (nostril_x, nostril_y), (x, y) = base[2:]
    tip = face.nose_bridge[3][1]
    flare = max(face.amounts[Movement.NOSTRILS_WIDE], face.amounts[Movement.NOSE_WRINKLE])
    bridge = 11 * (1 - face.amounts[Movement.NOSE_WRINKLE])
    shadow = between(
        [(-x, y - 6), (-20, tip + 12), (0, tip + 16), (20, tip + 12), (x, y - 6)],
        [(px, py + 5) for px, py in base],
    )
    canvas.fill(flick(shadow, (22, tip - 76), (25, tip - 40), (x - 6, y - 24), bridge), skin.shade)
    canvas.fill(Path().oval(-5, tip - 8, 15, 10), skin.light)
    wing = brush([(x - 7, y - 34), (x + 6, y - 14), (x - 3, y + 1)], (2, 7, 5))
    nostril = brush(
        [(nostril_x - 11, under - 3), (nostril_x, nostril_y - 3 - 2 * flare), (x - 10, y + 1)],
        (3, 9 + 6 * flare, 6 + 3 * flare),
    )
    for flip in SIDES:
        with canvas.placed(flip=flip):
            canvas.fill(wing, palette.crease)
            canvas.fill(nostril, skin.line)
