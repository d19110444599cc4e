"""Hair that is drawn in strands: cut, parted or braided."""

import math

from engine.canvas import Canvas, Path
from game.characters.hairline import shade_forehead
from game.characters.palette import Palette
from game.characters.shapes import OUTLINE, SIDES, flicks, inked, symmetric, traced


def _lay(canvas: Canvas, palette: Palette, shape: Path, strands: str, shine: str) -> None:
    """A mass of hair on the head, with the shadow that it casts on the forehead."""
    hair = palette.hair
    shade_forehead(canvas, palette, shape)
    canvas.fill(shape, hair.base)
    canvas.fill(flicks(strands), hair.shade)
    canvas.fill(flicks(shine), hair.light)
    canvas.stroke(shape, hair.line, OUTLINE)


def short(canvas: Canvas, palette: Palette) -> None:
    shape = traced(
        "M-274 500 C-306 420 -322 320 -296 236 Q-320 226 -334 200 Q-296 204 -274 184"
        "C-262 150 -236 122 -204 106 Q-222 90 -226 62 Q-184 82 -146 72 C-90 34 -10 22 60 40"
        "Q60 30 50 20 C110 20 160 48 184 90 C290 110 332 260 298 410 Q290 460 274 500 L260 470"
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


def bob_behind(canvas: Canvas, palette: Palette) -> None:
    shape = symmetric("M0 120 L300 300 C380 520 390 720 310 796 C250 830 120 820 0 810")
    inked(canvas, shape, palette.hair.shade, palette.hair.line)


def bob(canvas: Canvas, palette: Palette) -> None:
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


def long_behind(canvas: Canvas, palette: Palette) -> None:
    shape = symmetric("M0 120 L300 300 C350 520 380 760 330 960 L0 960")
    inked(canvas, shape, palette.hair.shade, palette.hair.line)


def long(canvas: Canvas, palette: Palette) -> None:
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


def parted(canvas: Canvas, palette: Palette) -> None:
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


def braids(canvas: Canvas, palette: Palette) -> None:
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


def nape(canvas: Canvas, palette: Palette) -> None:
    shape = symmetric("M0 400 L300 400 C320 560 300 680 200 730 L0 740")
    inked(canvas, shape, palette.hair.shade, palette.hair.line)
