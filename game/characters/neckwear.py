"""Neckwear. There is little room under the chin, so each piece spreads sideways."""

from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import WHITE
from game.characters.look import Look
from game.characters.palette import PAINTS, Tones
from game.characters.shapes import OUTLINE, SIDES, flicks, inked, symmetric, traced
from game.characters.trim import BLUE, CREAM, GOLD, RED, SHADOW, bead, shaded, star, tones
from game.rules.rewards import Gift

_WOOL = tones("#17907f #0f6663 #5fd0b4 #0b3438")
_SILK = tones("#5a3fd0 #3a2896 #a08cff #1a1348")


def draw_behind_shoulders(canvas: Canvas, look: Look) -> None:
    if look.neckwear == Gift.CAPE:
        # A cape hides most of a painted shirt, so its lining takes the paint too.
        _cape_collar(canvas, PAINTS[look.paint] if look.paint else RED)


def draw_on_shoulders(canvas: Canvas, look: Look) -> None:
    match look.neckwear:
        case Gift.SCARF:
            _scarf(canvas)
        case Gift.CAPE:
            _cape(canvas)
        case Gift.MEDAL:
            _ribbon(canvas)


def draw_at_throat(canvas: Canvas, look: Look) -> None:
    """The small pieces, which a dropped jaw would hide if they lay behind it."""
    match look.neckwear:
        case Gift.BOW_TIE:
            _bow_tie(canvas)
        case Gift.MEDAL:
            _medal(canvas)


def _bow_tie(canvas: Canvas) -> None:
    wing = traced("M16 -18 C60 -40 110 -62 146 -60 Q170 -4 148 52 C110 54 60 38 16 20 Z")
    shade = traced("M0 4 Q90 40 170 26 L170 70 L0 70 Z")
    dots = Path()
    for x, y in ((86, -24), (130, -38), (122, 0), (88, 24), (134, 36), (160, -8)):
        dots.oval(x, y, 8)
    for flip in SIDES:
        with canvas.placed(0, 938, flip=flip):
            # A pale piping keeps it apart from a shirt of the same colour.
            canvas.stroke(wing, WHITE, 15)
            shaded(canvas, wing, _SILK, shade, flicks("40 -20 84 -42 132 -52 7"))
            with canvas.clipped(wing):
                canvas.fill(dots, GOLD.light)
            canvas.fill(flicks("24 -4 52 -8 82 -4 7"), _SILK.line)
            canvas.stroke(wing, _SILK.line, OUTLINE)
    knot = Path().rounded(Box(-30, 909, 60, 62), 19)
    shaded(canvas, knot, _SILK, Path().oval(8, 974, 44, 22), flicks("-18 940 -14 924 6 919 8"))


def _scarf(canvas: Canvas) -> None:
    with canvas.placed(200, 896, turn=-14):
        fringe = Path()
        for y in range(-36, 50, 20):
            fringe.move(210, y).line(256, y + 4)
        canvas.stroke(fringe, _WOOL.line, 22)
        canvas.stroke(fringe, GOLD.base, 11)
        tail = traced("M0 -30 C70 -20 130 -60 222 -48 L222 56 C140 44 80 80 0 56 Z")
        _knit(
            canvas, tail, "M110 -70 L116 90 M176 -70 L180 90", "M0 30 Q90 60 230 34 L230 90 L0 90 Z"
        )
    wrap = symmetric(
        "M0 800 L196 796 C250 804 268 850 254 884 Q262 910 238 932 C180 976 90 990 0 990"
    )
    stripes = (
        "M-196 790 Q-226 870 -196 970 M-106 850 Q-126 920 -102 1000 M0 850 L0 1000"
        "M106 850 Q126 920 102 1000 M196 790 Q226 870 196 970"
    )
    _knit(canvas, wrap, stripes, "M-270 890 Q0 1040 270 890 L270 1000 L-270 1000 Z")
    canvas.fill(flicks("256 880 90 940 -130 944 8, -256 880 -190 910 -90 926 7"), _WOOL.line)


def _knit(canvas: Canvas, shape: Path, stripes: str, shade: str) -> None:
    canvas.fill(shape, _WOOL.base)
    with canvas.clipped(shape):
        canvas.stroke(traced(stripes), CREAM.base, 42)
        canvas.stroke(traced(stripes), GOLD.base, 24)
        canvas.fill(traced(shade), SHADOW)
    canvas.stroke(shape, _WOOL.line, OUTLINE)


def _cape_collar(canvas: Canvas, satin: Tones) -> None:
    collar = symmetric("M0 730 C170 740 330 716 440 664 C420 770 340 860 230 930 L0 930")
    inked(canvas, collar, GOLD.base, RED.line)
    lining = symmetric("M0 748 C170 758 310 738 412 698 C386 780 320 848 220 912 L0 912")
    shade = symmetric("M0 700 L320 700 Q290 820 170 920 L0 920")
    shaded(canvas, lining, satin, shade, Path())


def _cape(canvas: Canvas) -> None:
    cloth = traced(
        "M104 872 C170 838 270 850 340 884 C410 918 450 960 470 1020 L226 1020"
        "C200 970 150 950 104 940 Z"
    )
    folds = flicks("150 916 270 950 330 1030 22, 230 888 360 940 430 1030 16")
    for flip in SIDES:
        with canvas.placed(flip=flip):
            shaded(canvas, cloth, RED, folds, flicks("190 870 300 888 400 946 11"))
            hem = traced("M110 938 C156 950 200 970 226 1020")
            canvas.stroke(hem, RED.line, 25)
            canvas.stroke(hem, GOLD.base, 13)
    for x in range(-90, 91, 20):
        link = Path().oval(x, 966 - x * x / 260, 12, 9)
        inked(canvas, link, GOLD.base, GOLD.line, 5)
    for x in (-128, 128):
        inked(canvas, Path().oval(x, 928, 35), GOLD.base, GOLD.line)
        bead(canvas, x, 928, 19, BLUE)


def _ribbon(canvas: Canvas) -> None:
    strap = traced("M124 836 Q176 832 214 866 C170 920 90 956 0 968 L0 910 Q80 892 124 836 Z")
    for flip in SIDES:
        with canvas.placed(flip=flip):
            canvas.fill(strap, BLUE.base)
            with canvas.clipped(strap):
                stripe = traced("M180 832 Q110 920 0 940")
                canvas.stroke(stripe, WHITE, 32)
                canvas.stroke(stripe, RED.base, 14)
            canvas.stroke(strap, BLUE.line, OUTLINE)


def _medal(canvas: Canvas) -> None:
    with canvas.placed(0, 937):
        disc = Path().oval(0, 0, 56)
        shade = traced("M-60 60 L60 -60 L60 60 Z")
        shaded(canvas, disc, GOLD, shade, flicks("-48 8 -35 -35 8 -48 9"))
        canvas.fill(Path().oval(0, 0, 42), GOLD.shade)
        canvas.fill(Path().oval(2, 3, 38), GOLD.base)
        inked(canvas, star(0, 2, 33), WHITE, GOLD.line, 5)
