"""A headscarf, worn over a cap."""

from engine.canvas import Canvas
from engine.colour import WHITE
from game.characters.finish import draw_finish
from game.characters.hairline import SCALP, shade_forehead
from game.characters.look import Look
from game.characters.palette import Palette
from game.characters.shapes import OUTLINE, SIDES, flicks, inked, symmetric, traced


def drape(canvas: Canvas, palette: Palette) -> None:
    cloth = palette.hair
    shape = symmetric(
        "M0 62 C220 62 340 210 344 440 C348 620 310 740 254 830 Q290 870 284 912"
        "C230 980 130 1016 0 1016"
    )
    inked(canvas, shape, cloth.base, cloth.line)
    canvas.fill(symmetric("M0 400 L304 400 C312 680 220 890 0 904"), cloth.shade)
    folds = "254 830 80 936 -170 940 13, -254 830 -180 896 -60 934 11, 262 900 170 952 50 974 9"
    canvas.fill(flicks(folds), cloth.shade)
    shine = (
        "-60 88 -220 166 -306 340 18, -322 500 -308 650 -256 780 11, -256 886 -220 916 -170 926 8"
    )
    canvas.fill(flicks(shine), cloth.light)


def border(canvas: Canvas, look: Look, palette: Palette) -> None:
    """The drape hides most of a painted shirt, so its edge takes the paint too."""
    edge = symmetric("M0 940 C110 940 200 904 254 830 Q290 870 284 912 C230 980 130 1016 0 1016")
    canvas.fill(edge, palette.clothes.base)
    draw_finish(canvas, look, edge, ((-196, 930, 22), (60, 972, 20), (226, 910, 16)))
    canvas.stroke(edge, palette.clothes.line, OUTLINE)


def hem(canvas: Canvas, palette: Palette) -> None:
    cloth = palette.hair
    cap = symmetric("M0 130 L200 170 L236 300 C180 232 100 210 0 210")
    shade_forehead(canvas, palette, cap)
    with canvas.clipped(symmetric(SCALP)):
        inked(
            canvas,
            cap,
            cloth.light.mix(WHITE, 0.7),
            cloth.line,
        )
    cloth_edge = symmetric(
        "M0 112 C200 130 312 270 304 470 Q298 560 270 600 C278 350 226 210 0 158"
    )
    canvas.fill(cloth_edge, cloth.base)
    for flip in SIDES:
        with canvas.placed(flip=flip):
            canvas.stroke(traced("M270 600 C278 350 226 210 0 158"), cloth.line, OUTLINE)
            canvas.fill(flicks("30 118 230 226 308 470 10"), cloth.shade)
