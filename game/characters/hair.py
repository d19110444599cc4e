"""Hair styles. Every hairline stays above the highest the brows can go."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from engine.canvas import Canvas, Path
from engine.colour import Point
from game.characters.look import HairStyle
from game.characters.palette import Palette
from game.characters.shapes import OUTLINE, SIDES, flick, flicks, inked, symmetric, traced

Painter = Callable[[Canvas, Palette], None]


def _nothing(canvas: Canvas, palette: Palette) -> None:
    pass


class Style(NamedTuple):
    """What is drawn over the head, behind the body, and between the two."""

    in_front: Painter
    behind: Painter = _nothing
    on_shoulders: Painter = _nothing


_SCALP = "M0 150 C200 150 284 270 277 470 L274 540 L0 540"


def _lay(canvas: Canvas, palette: Palette, shape: Path, strands: str, shine: str) -> None:
    """A mass of hair on the head, with the shadow that it casts on the forehead."""
    hair = palette.hair
    with canvas.clipped(symmetric(_SCALP)), canvas.placed(0, 16):
        canvas.fill(shape, palette.skin.shade)
    canvas.fill(shape, hair.base)
    canvas.fill(flicks(strands), hair.shade)
    canvas.fill(flicks(shine), hair.light)
    canvas.stroke(shape, hair.line, OUTLINE)


def _short(canvas: Canvas, palette: Palette) -> None:
    shape = traced(
        "M-274 500 C-306 420 -322 320 -296 236 Q-320 226 -334 200 Q-296 204 -274 184"
        "C-262 150 -236 122 -204 106 Q-222 90 -226 62 Q-184 82 -146 72 C-90 34 -10 22 60 40"
        "Q62 26 52 10 C110 16 160 48 184 90 C290 110 332 260 298 410 Q290 460 274 500 L260 470"
        "C262 380 250 300 196 226 C150 216 140 206 128 190 C90 226 20 238 -44 228"
        "Q-18 216 -6 200 C-70 236 -150 244 -208 236 C-250 300 -262 380 -260 470 Z"
    )
    _lay(
        canvas, palette, shape,
        "128 190 156 140 180 96 12, -6 200 60 160 100 110 13, -208 236 -110 196 -30 140 14,"
        "-274 186 -200 166 -130 126 11, 196 226 250 240 290 300 12, -232 262 -274 320 -282 410 14,"
        "236 290 272 350 278 430 14",
        "-190 130 -90 104 10 62 16, -90 150 10 112 70 66 13, 196 130 244 168 272 228 13",
    )  # fmt: skip


def _bob_behind(canvas: Canvas, palette: Palette) -> None:
    shape = symmetric("M0 120 L300 300 C380 520 390 720 310 796 C250 830 120 820 0 810")
    inked(canvas, shape, palette.hair.shade, palette.hair.line)


def _bob(canvas: Canvas, palette: Palette) -> None:
    shape = traced(
        "M-90 70 C-240 60 -330 190 -352 380 C-372 520 -390 660 -330 770 Q-296 812 -236 806"
        "C-276 720 -268 600 -262 480 C-258 350 -216 240 -110 186 C-50 226 60 232 140 244"
        "Q116 228 108 212 C220 260 258 350 262 480 C268 600 276 720 236 806 Q296 812 330 770"
        "C390 660 372 520 352 380 C326 130 170 10 -90 70 Z"
    )
    _lay(
        canvas, palette, shape,
        "-110 186 -104 126 -90 72 10, -90 150 20 180 108 212 12, -70 110 160 160 290 360 13,"
        "-130 150 -250 260 -296 470 13, 296 430 312 610 284 776 15, -300 500 -312 640 -284 776 15",
        "-40 88 110 100 240 186 20, -140 104 -230 156 -286 264 16, 332 440 346 560 338 680 10,"
        "-330 400 -346 540 -340 660 10",
    )  # fmt: skip


def _long_behind(canvas: Canvas, palette: Palette) -> None:
    shape = symmetric("M0 120 L300 300 C350 520 380 760 330 960 L0 960")
    inked(canvas, shape, palette.hair.shade, palette.hair.line)


def _long(canvas: Canvas, palette: Palette) -> None:
    shape = symmetric(
        "M0 76 C150 20 306 120 338 340 C352 450 390 520 380 630 C374 710 414 780 394 870"
        "Q380 930 330 966 Q344 930 336 902 Q310 968 240 986 C284 900 240 830 258 740"
        "C276 650 270 570 264 480 C258 320 170 232 60 204 Q20 192 0 168"
    )
    _lay(
        canvas, palette, shape,
        "0 76 0 120 0 170 9, 24 140 200 220 292 420 13, -24 140 -200 220 -292 420 13,"
        "300 470 316 620 298 760 15, -300 470 -316 620 -298 760 15, 336 660 346 790 336 902 12,"
        "-336 660 -346 790 -336 902 12, 292 770 296 860 278 940 10, -292 770 -296 860 -278 940 10",
        "-50 96 -180 126 -280 260 20, 50 96 170 120 262 230 15, -326 420 -350 530 -352 640 11,"
        "326 420 350 530 352 640 9",
    )  # fmt: skip


def _ring(centre: Point, rx: float, ry: float, start: float, end: float, count: int) -> list[Point]:
    """Points along an oval, in degrees clockwise from twelve o'clock, a little uneven."""
    step = (end - start) / count
    angles = [start + step * (i + 0.16 * math.sin(i * 2.4) * (i < count)) for i in range(count + 1)]
    return [
        (centre[0] + rx * math.sin(a), centre[1] - ry * math.cos(a))
        for a in map(math.radians, angles)
    ]


def _scalloped(points: list[Point], bulge: float = 0.36) -> Path:
    path = Path().move(*points[0])
    for (ax, ay), (bx, by) in zip(points, [*points[1:], points[0]], strict=True):
        dx, dy = (by - ay) * bulge, (ax - bx) * bulge
        run_x, run_y = (bx - ax) * 0.15, (by - ay) * 0.15
        path.cubic(ax + dx + run_x, ay + dy + run_y, bx + dx - run_x, by + dy - run_y, bx, by)
    return path.close()


def _coils(points: list[Point], size: float) -> Path:
    path = Path()
    for index, (x, y) in enumerate(points):
        turn = math.atan2(y - 420, x) + 0.7 * math.sin(index * 2.1)
        a, b, c = [
            (x + size * math.cos(turn + t), y + size * math.sin(turn + t)) for t in (-1.3, 0, 1.3)
        ]
        flick(path, a, b, c, size * 0.4)
    return path


def _afro_behind(canvas: Canvas, palette: Palette) -> None:
    hair = palette.hair
    shape = _scalloped(_ring((0, 366), 412, 336, 0, 360, 26)[:-1], 0.26)
    inked(canvas, shape, hair.base, hair.line)
    canvas.fill(_scalloped(_ring((0, 470), 340, 210, 0, 360, 18)[:-1], 0.26), hair.shade)
    canvas.fill(_coils(_ring((0, 366), 366, 290, -100, 40, 9), 19), hair.light)
    canvas.fill(_coils(_ring((0, 366), 370, 290, 56, 120, 4), 19), hair.shade)


def _afro(canvas: Canvas, palette: Palette) -> None:
    hair = palette.hair
    hairline = _ring((0, 450), 276, 258, 92, -92, 15)
    shape = _scalloped(
        [(-306, 300), (-190, 150), (0, 120), (190, 150), (306, 300), *hairline], 0.22
    )
    with canvas.clipped(symmetric(_SCALP)), canvas.placed(0, 16):
        canvas.fill(shape, palette.skin.shade)
    with canvas.clipped(symmetric(_SCALP)):
        canvas.stroke(shape, hair.line, OUTLINE * 2)
    canvas.fill(shape, hair.base)
    canvas.fill(_coils(_ring((0, 420), 320, 270, -72, 72, 9), 17), hair.shade)


def _curls(canvas: Canvas, palette: Palette) -> None:
    hair = palette.hair
    for flip in SIDES:
        with canvas.placed(flip=flip):
            side = traced("M200 220 L296 240 Q306 380 275 496 L262 470 C262 370 250 290 200 220 Z")
            inked(canvas, side, hair.base.mix(palette.skin.base, 0.22), hair.line)
    crown = _ring((0, 250), 304, 208, -100, 100, 13)
    fringe = [(236, 262), (170, 222), (90, 204), (4, 200), (-84, 206), (-168, 222), (-238, 264)]
    shape = _scalloped([*crown, *fringe])
    with canvas.clipped(symmetric(_SCALP)), canvas.placed(0, 16):
        canvas.fill(shape, palette.skin.shade)
    inked(canvas, shape, hair.base, hair.line)
    canvas.fill(_coils(_ring((0, 250), 250, 160, -74, 40, 6), 22), hair.light)
    canvas.fill(_coils(_ring((0, 290), 270, 128, -66, 76, 8), 21), hair.shade)


def _parted(canvas: Canvas, palette: Palette) -> None:
    """Hair drawn back tight from a centre parting."""
    shape = symmetric(
        "M0 92 C170 56 322 170 312 380 Q306 450 276 500 L264 470 C260 330 200 236 70 208"
        "Q22 198 0 176"
    )
    _lay(
        canvas, palette, shape,
        "0 92 0 130 0 178 9, 26 160 190 216 284 390 12, -26 160 -190 216 -284 390 12,"
        "30 128 190 166 290 300 9, -30 128 -190 166 -290 300 9",
        "-50 108 -160 124 -250 204 16, 50 108 150 120 228 180 12",
    )  # fmt: skip


def _braids(canvas: Canvas, palette: Palette) -> None:
    hair = palette.hair
    tuft = traced("M-18 0 C-52 30 -44 70 -22 92 L-10 70 L4 100 C44 70 50 30 18 0 Z")
    link = traced("M-16 44 C-26 0 0 -34 36 -44 C66 -10 40 34 -16 44 Z")
    for flip in SIDES:
        with canvas.placed(flip=flip):
            with canvas.placed(306, 888):
                inked(canvas, tuft, hair.base, hair.line)
            for index in range(7, -1, -1):
                x, y = 272 + 36 * math.sin(index * 0.24), 622 + index * 32
                with canvas.placed(x, y, 1.06 - index * 0.025, flip=index % 2 == 1):
                    inked(canvas, link, hair.base, hair.line)
                    canvas.fill(flicks("36 -24 32 4 8 26 8"), hair.light)
            inked(canvas, Path().oval(306, 888, 31, 15), palette.clothes.light, hair.line)


def _nape(canvas: Canvas, palette: Palette) -> None:
    shape = symmetric("M0 400 L300 400 C320 560 300 680 200 730 L0 740")
    inked(canvas, shape, palette.hair.shade, palette.hair.line)


def _buns(canvas: Canvas, palette: Palette) -> None:
    hair = palette.hair
    for flip in SIDES:
        with canvas.placed(flip=flip):
            bun = _scalloped(_ring((270, 142), 116, 112, 0, 360, 11)[:-1], 0.26)
            inked(canvas, bun, hair.base, hair.line)
            canvas.fill(_coils(_ring((270, 142), 72, 70, -40, 120, 3), 18), hair.light)
            band = traced("M176 110 Q262 130 298 226")
            canvas.stroke(band, hair.line, 46)
            canvas.stroke(band, palette.clothes.base, 32)


def _scarf_drape(canvas: Canvas, palette: Palette) -> None:
    cloth = palette.hair
    shape = symmetric(
        "M0 62 C220 62 340 210 344 440 C348 620 310 740 254 830 Q290 870 284 912"
        "C220 976 100 994 0 994"
    )
    inked(canvas, shape, cloth.base, cloth.line)
    canvas.fill(symmetric("M0 400 L304 400 C312 680 220 890 0 904"), cloth.shade)
    folds = "254 830 80 936 -170 940 13, -254 830 -180 896 -60 934 11, 262 900 170 952 50 974 9"
    canvas.fill(flicks(folds), cloth.shade)
    shine = (
        "-60 88 -220 166 -306 340 18, -322 500 -308 650 -256 780 11, -256 886 -220 916 -170 926 8"
    )
    canvas.fill(flicks(shine), cloth.light)


def _scarf(canvas: Canvas, palette: Palette) -> None:
    cloth = palette.hair
    cap = symmetric("M0 130 L200 170 L236 300 C180 232 100 210 0 210")
    with canvas.clipped(symmetric(_SCALP)), canvas.placed(0, 16):
        canvas.fill(cap, palette.skin.shade)
    with canvas.clipped(symmetric(_SCALP)):
        inked(
            canvas,
            cap,
            cloth.light.mix(cloth.light._replace(red=255, green=248, blue=240), 0.7),
            cloth.line,
        )
    hem = symmetric("M0 112 C200 130 312 270 304 470 Q298 560 270 600 C278 350 226 210 0 158")
    canvas.fill(hem, cloth.base)
    for flip in SIDES:
        with canvas.placed(flip=flip):
            canvas.stroke(traced("M270 600 C278 350 226 210 0 158"), cloth.line, OUTLINE)
            canvas.fill(flicks("30 118 230 226 308 470 10"), cloth.shade)


STYLES: Mapping[HairStyle, Style] = {
    HairStyle.SHORT: Style(_short),
    HairStyle.BOB: Style(_bob, _bob_behind),
    HairStyle.LONG: Style(_long, _long_behind),
    HairStyle.AFRO: Style(_afro, _afro_behind),
    HairStyle.BRAIDS: Style(_parted, _nape, _braids),
    HairStyle.HEADSCARF: Style(_scarf, on_shoulders=_scarf_drape),
    HairStyle.CURLS: Style(_curls),
    HairStyle.BUNS: Style(_parted, _buns),
}
