"""The robot skin: a bright shell with pointy ears, round a soft face plate."""

from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import WHITE, Colour, Radial
from game.characters.finish import draw_finish
from game.characters.hats import hides_antenna
from game.characters.look import Look
from game.characters.neckwear import draw_behind_shoulders, draw_on_shoulders
from game.characters.palette import Palette
from game.characters.rig import Face
from game.characters.shapes import SIDES, curve, flicks, inked, symmetric, traced
from models.movements import Movement

BROW_WIDTHS = (30.0, 32.0, 31.0, 28.0, 22.0)
MOUTH_LINE = 10.0

_LINE = 9
_GOLD = Colour.hex("#ffd23f")
_DEEP_GOLD = Colour.hex("#f2a51d")
_STEEL = Colour.hex("#98a5cf")
_CHEEK = Colour.hex("#ffa9ba")
_HINGE = 600  # the height at which the jaw hangs from the helmet
_GLINTS = ((-322, 520, 27), (-296, 318, 18), (-140, 184, 22), (176, 200, 27), (318, 400, 20))


def draw_behind(canvas: Canvas, look: Look, palette: Palette) -> None:
    draw_behind_shoulders(canvas, look)
    _draw_shoulders(canvas, look, palette)
    draw_on_shoulders(canvas, look)
    shell, metal = palette.hair, palette.clothes
    if not hides_antenna(look):
        _draw_antenna(canvas, shell.line)
    for flip in SIDES:
        with canvas.placed(flip=flip):
            _draw_ear(canvas, palette)
            inked(canvas, Path().rounded(Box(378, 474, 62, 104), 26), _GOLD, shell.line, _LINE)
            inked(canvas, Path().rounded(Box(328, 430, 84, 192), 36), metal.base, shell.line, _LINE)
            canvas.stroke(traced("M391 466 L391 540"), metal.light, 9)


def _draw_antenna(canvas: Canvas, line: Colour) -> None:
    spring = traced("M0 126 L0 112 L-16 102 L16 90 L-12 78 L0 64")
    canvas.stroke(spring, line, _LINE)
    inked(canvas, Path().oval(0, 40, 29), _DEEP_GOLD, line, _LINE)
    canvas.fill(Path().oval(-3, 36, 20), _GOLD)
    canvas.fill(Path().oval(-9, 30, 7), WHITE)


def _draw_ear(canvas: Canvas, palette: Palette) -> None:
    shell, metal = palette.hair, palette.clothes
    ear = traced("M176 156 C250 90 340 44 430 24 Q452 20 451 42 C448 150 420 260 346 346 Z")
    inked(canvas, ear, shell.base, shell.line, _LINE)
    canvas.fill(traced("M444 34 C442 150 416 256 356 342 L330 300 Z"), shell.shade)
    hollow = traced("M250 176 C294 128 350 92 406 76 C402 150 378 224 338 284 Z")
    inked(canvas, hollow, _GOLD, shell.line, 6)
    canvas.stroke(traced("M316 146 Q352 168 364 202 M350 118 Q374 132 382 154"), _DEEP_GOLD, 11)
    canvas.fill(flicks("250 120 320 77 404 48 10"), shell.light)
    socket = traced("M186 156 Q314 200 348 328")
    canvas.stroke(socket, shell.line, 50)
    canvas.stroke(socket, metal.light, 50 - 2 * _LINE)


def _draw_shoulders(canvas: Canvas, look: Look, palette: Palette) -> None:
    shell, metal = palette.hair, palette.clothes
    for flip in SIDES:
        with canvas.placed(flip=flip):
            inked(canvas, Path().oval(282, 1016, 88), metal.base, shell.line, _LINE)
            canvas.fill(flicks("280 948 320 960 346 992 10"), metal.light)
    inked(canvas, Path().rounded(Box(-92, 820, 184, 130), 20), metal.shade, shell.line, _LINE)
    canvas.stroke(traced("M-88 896 Q0 922 88 896"), metal.base, 12)
    chest = symmetric("M0 940 Q80 940 124 912 C210 912 262 940 274 1020 L0 1020")
    canvas.fill(chest, shell.base)
    draw_finish(canvas, look, chest, ((130, 966, 22),))
    canvas.stroke(chest, shell.line, _LINE)
    canvas.fill(flicks("-140 934 -200 946 -240 986 13"), shell.light)
    canvas.fill(flicks("150 926 224 952 262 1020 20"), shell.shade)
    inked(canvas, Path().oval(0, 1008, 44), _GOLD, shell.line, _LINE)
    canvas.fill(Path().oval(-13, 988, 10, 7), WHITE)


def draw_head(canvas: Canvas, face: Face, palette: Palette) -> None:
    """The steel jaw and the lower face plate, which both stretch as the chin drops."""
    line, chin = palette.hair.line, face.jaw[8][1]
    jaw = _bowl(338, chin + 36)
    canvas.fill(jaw, _STEEL)
    canvas.fill(_bowl(328, chin + 17), palette.clothes.light)
    canvas.stroke(jaw, line, _LINE)
    plate = _bowl(288, chin - 12).line(288, 300).line(200, 200)
    plate.line(-200, 200).line(-288, 300).close()
    inked(canvas, plate, palette.skin.base, line, _LINE)
    bolts = Path()
    for x in (-34, 0, 34):
        bolts.oval(x, chin + 11, 6)
    canvas.fill(bolts, palette.clothes.base)


def _bowl(reach: float, bottom: float) -> Path:
    waist = _HINGE + (bottom - _HINGE) * 0.72
    path = Path().move(-reach, _HINGE).cubic(-reach, waist, -reach * 0.66, bottom, 0, bottom)
    return path.cubic(reach * 0.66, bottom, reach, waist, reach, _HINGE)


def draw_in_front(canvas: Canvas, look: Look, palette: Palette) -> None:
    """The face plate's sheen, the helmet, and the lights on the cheeks."""
    shell, skin, metal = palette.hair, palette.skin, palette.clothes
    sheen = ((0.3, WHITE.faded(0.75)), (1.0, WHITE.faded(0)))
    canvas.fill(Path().oval(0, 520, 290), Radial((0, 520), 290, sheen))
    helmet = symmetric(
        "M0 128 C230 128 370 230 370 450 L370 610 Q370 664 324 664 Q280 664 280 620 L280 430"
        "C280 286 230 226 100 226 L0 226"
    )
    with canvas.clipped(Box(-284, 220, 568, 400)), canvas.placed(0, 20):
        canvas.fill(helmet, skin.shade)
    canvas.fill(helmet, shell.base)
    shade = "M190 160 C310 206 370 306 370 450 L370 610 Q370 664 324 664 Q346 640 346 450"
    canvas.fill(traced(shade + "C346 316 300 220 190 160 Z"), shell.shade)
    canvas.fill(flicks("-334 390 -256 230 -106 164 24, -340 416 -341 446 -340 476 11"), shell.light)
    draw_finish(canvas, look, helmet, _GLINTS)
    canvas.stroke(helmet, shell.line, _LINE)
    crest = symmetric("M0 122 L56 122 Q78 122 75 144 L66 196 Q62 212 44 212 L0 212")
    inked(canvas, crest, metal.light, shell.line, _LINE)
    inked(canvas, Path().rounded(Box(-42, 150, 84, 32), 16), _GOLD, shell.line, 6)
    canvas.stroke(traced("M-25 162 L-6 162"), WHITE, 7)
    for flip in SIDES:
        with canvas.placed(flip=flip):
            canvas.fill(Path().rounded(Box(176, 580, 82, 46), 23), _CHEEK)
            canvas.fill(Path().oval(199, 603, 5).oval(217, 603, 5).oval(235, 603, 5), WHITE)
            inked(canvas, Path().oval(325, 618, 20), metal.light, shell.line, 7)
            canvas.stroke(traced("M318 625 L332 611"), shell.line, 5)


def draw_nose(canvas: Canvas, face: Face, palette: Palette) -> None:
    shell = palette.nose
    (nostril_x, nostril_y), (x, y) = face.nose_base[3:]
    tip = face.nose_bridge[3][1]
    flare = max(face.amounts[Movement.NOSTRILS_WIDE], face.amounts[Movement.NOSE_WRINKLE])
    nose = curve(face.nose_base).cubic(x + 10, y - 14, 36, tip - 20, 0, tip - 20)
    nose.cubic(-36, tip - 20, -x - 10, y - 14, -x, y).close()
    inked(canvas, nose, shell.base, shell.line, 7)
    nostrils = Path()
    for side in (-nostril_x, nostril_x):
        nostrils.oval(side * 0.9, nostril_y - 12, 5 + 6 * flare, 4 + 4 * flare)
    canvas.fill(nostrils, shell.line)
    canvas.fill(Path().oval(-7, tip - 6, 13, 6), shell.light)
