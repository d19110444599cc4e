"""The robot skin: a bright shell with pointy ears, round a soft face plate."""

from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import WHITE, Colour
from game.characters.look import Look
from game.characters.palette import Palette
from game.characters.rig import Face
from game.characters.shapes import SIDES, curve, flicks, inked, symmetric, traced
from models.movements import Movement

BROW_WIDTHS = (30.0, 30.0, 28.0, 25.0, 21.0)
MOUTH_LINE = 9.0

_LINE = 9
_GOLD = Colour.hex("#ffd23f")
_DEEP_GOLD = Colour.hex("#f2a51d")
_CHEEK = Colour.hex("#ff7d9b")
_RESTING_CHIN = 864


def draw_behind(canvas: Canvas, look: Look, palette: Palette) -> None:
    _draw_shoulders(canvas, palette)
    shell, metal = palette.hair, palette.clothes
    inked(canvas, Path().rounded(Box(-9, 60, 18, 80), 4), metal.light, shell.line, _LINE)
    inked(canvas, Path().oval(0, 48, 31), _DEEP_GOLD, shell.line, _LINE)
    canvas.fill(Path().oval(-3, 44, 22), _GOLD)
    canvas.fill(Path().oval(-10, 37, 8), WHITE)
    for flip in SIDES:
        with canvas.placed(flip=flip):
            _draw_ear(canvas, palette)
    dome = symmetric("M0 122 C220 122 338 220 338 440 L338 600 L0 600")
    canvas.fill(dome, shell.shade)
    canvas.fill(
        traced("M-338 600 L-338 440 C-338 220 -220 122 0 122 C190 122 310 220 312 440 L312 600 Z"),
        shell.base,
    )
    canvas.fill(flicks("-304 340 -240 212 -110 156 20"), shell.light)
    canvas.stroke(dome, shell.line, _LINE)


def _draw_ear(canvas: Canvas, palette: Palette) -> None:
    shell, metal = palette.hair, palette.clothes
    ear = traced("M170 170 C240 100 330 52 412 34 Q432 31 431 52 C428 160 396 280 326 372 Z")
    inked(canvas, ear, shell.base, shell.line, _LINE)
    hollow = traced("M236 184 C280 136 334 102 386 86 C382 160 358 240 318 300 Z")
    inked(canvas, hollow, _GOLD, shell.line, 6)
    canvas.fill(traced("M240 184 L266 158 Q322 200 338 260 L318 296 Z"), _DEEP_GOLD)
    canvas.fill(flicks("228 138 300 90 384 58 10"), shell.light)
    inked(canvas, Path().rounded(Box(350, 462, 62, 110), 26), _GOLD, shell.line, _LINE)
    inked(canvas, Path().rounded(Box(300, 420, 82, 194), 36), metal.base, shell.line, _LINE)
    canvas.stroke(traced("M361 456 L361 530"), metal.light, 9)


def _draw_shoulders(canvas: Canvas, palette: Palette) -> None:
    shell, metal = palette.hair, palette.clothes
    for flip in SIDES:
        with canvas.placed(flip=flip):
            inked(canvas, Path().oval(282, 1016, 88), metal.base, shell.line, _LINE)
            canvas.fill(flicks("280 948 320 960 346 992 10"), metal.light)
    inked(canvas, Path().rounded(Box(-92, 820, 184, 130), 20), metal.shade, shell.line, _LINE)
    canvas.stroke(traced("M-88 896 Q0 922 88 896"), metal.base, 12)
    chest = symmetric("M0 940 Q80 940 124 912 C210 912 262 940 274 1020 L0 1020")
    inked(canvas, chest, shell.base, shell.line, _LINE)
    canvas.fill(flicks("-140 934 -200 946 -240 986 13"), shell.light)
    canvas.fill(flicks("150 926 224 952 262 1020 20"), shell.shade)
    inked(canvas, Path().oval(0, 1008, 44), _GOLD, shell.line, _LINE)
    canvas.fill(Path().oval(-13, 988, 10, 7), WHITE)


def draw_head(canvas: Canvas, face: Face, palette: Palette) -> None:
    """The jaw and the face plate, which both stretch as the chin drops."""
    shell, skin = palette.hair, palette.skin
    chin = face.jaw[8][1]
    jaw = _bowl(Path().move(-338, 590), 338, 590, chin + 24)
    canvas.fill(jaw, shell.shade)
    canvas.fill(_bowl(Path().move(-338, 590), 312, 590, chin + 8, left=338), shell.base)
    canvas.stroke(jaw, shell.line, _LINE)
    plate = _bowl(Path().move(-284, 580), 284, 580, chin - 14).line(284, 420)
    plate.cubic(284, 270, 230, 212, 110, 212).line(-110, 212)
    plate.cubic(-230, 212, -284, 270, -284, 420).close()
    inked(canvas, plate, skin.base, shell.line, 7)


def _bowl(path: Path, right: float, top: float, bottom: float, left: float | None = None) -> Path:
    left = right if left is None else left
    waist = top + (bottom - top) * 0.7
    path.cubic(-left, waist, -left * 0.62, bottom, 0, bottom)
    return path.cubic(right * 0.62, bottom, right, waist, right, top)


def draw_in_front(canvas: Canvas, look: Look, palette: Palette) -> None:
    shell, skin = palette.hair, palette.skin
    rim = symmetric(
        "M0 215 L110 215 C228 215 280 272 280 420 L280 520 C268 330 250 238 110 236 L0 236"
    )
    canvas.fill(rim, skin.shade)
    crest = symmetric("M0 108 L52 108 Q74 108 72 130 L60 208 Q56 230 34 230 L0 230")
    inked(canvas, crest, palette.clothes.light, shell.line, _LINE)
    canvas.stroke(
        traced("M-34 144 L34 144 M-30 170 L30 170 M-26 196 L26 196"), palette.clothes.base, 9
    )
    for flip in SIDES:
        with canvas.placed(flip=flip):
            canvas.fill(Path().rounded(Box(176, 580, 76, 42), 21), skin.base.mix(_CHEEK, 0.5))
            canvas.fill(Path().oval(198, 601, 5).oval(214, 601, 5).oval(230, 601, 5), WHITE)
            inked(canvas, Path().oval(262, 236, 9), shell.light, shell.line, 5)


def draw_nose(canvas: Canvas, face: Face, palette: Palette) -> None:
    shell = palette.hair
    (nostril_x, nostril_y), (x, y) = face.nose_base[3:]
    tip = face.nose_bridge[3][1]
    flare = max(face.amounts[Movement.NOSTRILS_WIDE], face.amounts[Movement.NOSE_WRINKLE])
    nose = curve(face.nose_base).cubic(x + 8, y - 16, 26, tip - 32, 0, tip - 32)
    nose.cubic(-26, tip - 32, -x - 8, y - 16, -x, y).close()
    inked(canvas, nose, shell.base, shell.line, 7)
    nostrils = Path()
    for side in (-nostril_x, nostril_x):
        nostrils.oval(side * 0.9, nostril_y - 13, 7 + 4 * flare, 5 + 3 * flare)
    canvas.fill(nostrils, shell.line)
    canvas.fill(Path().oval(-7, tip - 13, 11, 7), shell.light)
