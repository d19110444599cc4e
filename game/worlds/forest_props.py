"""What grows and lives in the forest, each standing on the origin."""

import math

from engine.canvas import Canvas, Path
from engine.colour import Colour
from game.characters.shapes import flick, flicks, symmetric, traced
from game.worlds.paints import disc, shade, slab, tint

_hex = Colour.hex
BARK = _hex("#7d5c4c")
CREAM = _hex("#fbeed2")
MOSS = _hex("#6fae55")
RED = _hex("#e8624f")
CAP = symmetric("M0 -26C17 -26 27 -12 28 -3Q28 4 0 4")
SPOTS = disc(-12, -11, 4.6, 4).oval(3, -18, 4, 3).oval(15, -7, 4.2, 3.6).oval(1, -5, 2.6)


def bole(height: float) -> Path:
    """A trunk about 50 wide, with a flared foot."""
    path = Path().move(-54, 8).cubic(-28, -4, -26, -30, -25, -70)
    path.cubic(-23, -150, -26, -height * 0.7, -17, -height).line(21, -height)
    path.cubic(16, -height * 0.7, 26, -150, 26, -70).cubic(27, -30, 30, -4, 56, 8)
    return path.quad(30, 12, 16, 5).quad(0, 18, -16, 5).quad(-30, 12, -54, 8).close()


def bough(canvas: Canvas, y: float, colour: Colour, *, flip: bool) -> None:
    limb = traced("M10 22C70 -6 100 -60 106 -150L99 -150C90 -66 62 -30 10 -12Z")
    with canvas.placed(0, y, flip=flip):
        canvas.fill(limb, colour)


def trunk(canvas: Canvas, height: float) -> None:
    shape, dark = bole(height), shade(BARK, 0.26)
    bough(canvas, 170 - height, dark, flip=False)
    bough(canvas, 140 - height, BARK, flip=True)
    canvas.fill(shape, dark)
    with canvas.clipped(shape):
        with canvas.placed(-13):
            canvas.fill(shape, BARK)
        canvas.stroke(traced("M-25 -60C-23 -150 -25 -230 -21 -330"), tint(BARK, 0.16), 9)
        grain = "-10 -20 -7 -56 -9 -92 3,5 -60 7 -94 4 -130 3,-11 -126 -9 -160 -12 -196 2.6"
        for y in range(0, round(height), 220):
            with canvas.placed(0, -y):
                canvas.fill(flicks(grain + ",4 -170 5 -200 2 -232 2.6"), dark)
        canvas.fill(disc(-34, 0, 26, 22).oval(-10, 8, 18, 17).oval(-26, -26, 10, 14), MOSS)


def owl(canvas: Canvas) -> None:
    """Asleep in its hollow, as open eyes would stare."""
    feather = _hex("#d2a878")
    canvas.fill(disc(0, 0, 20, 27), tint(BARK, 0.18))
    canvas.fill(disc(0, 1, 16.5, 23), _hex("#3f2f3f"))
    with canvas.clipped(disc(0, 1, 16.5, 23)):
        canvas.fill(symmetric("M0 -10L6 -10L12 -15Q17 6 13 26L0 26"), feather)
        canvas.fill(disc(-5.5, -1, 6.4).oval(5.5, -1, 6.4).oval(0, 21, 9, 12), CREAM)
    canvas.stroke(traced("M-9 -1Q-6 2.5 -3 -1M9 -1Q6 2.5 3 -1"), _hex("#3f2f3f"), 1.5)
    canvas.fill(traced("M-2.4 3L2.4 3L0 8Z"), _hex("#f0a040"))


def spray(canvas: Canvas, colour: Colour) -> None:
    """A twig of leaves that hangs from the origin."""
    canvas.stroke(traced("M0 -10Q4 24 0 50"), colour, 2)
    leaves = Path()
    for y in (8, 24, 40):
        for side in (-1, 1):
            flick(leaves, (2, y), (2 + side * 12, y + 6), (2 + side * 22, y + 16), 10)
    canvas.fill(flick(leaves, (0, 46), (0, 59), (-2, 72), 10), colour)


def fern(canvas: Canvas, colour: Colour) -> None:
    for lean, length, light in ((-12, 84, 0), (16, 76, 0), (-42, 70, 0.14), (44, 68, 0.14)):
        leaves, x, y = Path(), 0.0, 4.0
        for step in range(11):
            angle = math.radians(lean * (0.3 + step * 0.17) + math.copysign(step * 3, lean))
            dx, dy = math.sin(angle), -math.cos(angle)
            x, y = x + dx * length / 11, y + dy * length / 11
            reach = 15 * math.sin(math.pi * (step + 3) / 14.5)
            for side in (-1, 1):
                ux, uy = (dx * 0.55 - dy * side) * reach, (dy * 0.55 + dx * side) * reach
                flick(leaves, (x, y), (x + ux / 2, y + uy / 2), (x + ux, y + uy), 4.6)
            flick(leaves, (x - dx * 9, y - dy * 9), (x, y), (x + dx * 9, y + dy * 9), 2.6)
        canvas.fill(leaves, colour.mix(_hex("#d6f08c"), light))


def toadstools(canvas: Canvas, colour: Colour) -> None:
    for x, size, turn in ((0, 1.0, -5), (30, 0.58, 12)):
        with canvas.placed(x, 4, size, turn=turn):
            canvas.fill(symmetric("M0 -32L6 -32Q7 -16 10 -4Q10 2 0 2"), CREAM)
            with canvas.placed(0, -32):
                canvas.fill(disc(0, 2, 23, 6), shade(CREAM, 0.2))
                canvas.fill(CAP, shade(colour, 0.16))
                with canvas.clipped(CAP), canvas.placed(-4, -3):
                    canvas.fill(CAP, colour)
                canvas.fill(SPOTS, CREAM)


def log(canvas: Canvas) -> None:
    wood, body = _hex("#dcb482"), slab(-66, -34, 128, 38, 14)
    canvas.stroke(traced("M-28 -28L-38 -46"), BARK, 11)
    canvas.fill(body, BARK)
    with canvas.clipped(body):
        canvas.fill(slab(-70, -7, 140, 14), shade(BARK, 0.26))
        canvas.fill(disc(-6, -34, 24, 10).oval(18, -33, 16, 13).oval(-52, -34, 18, 9), MOSS)
    canvas.fill(flicks("-54 -16 -30 -18 -6 -15 2.6,4 -12 22 -13 40 -12 2.4"), shade(BARK, 0.3))
    canvas.fill(disc(56, -15, 14, 19), wood)
    canvas.stroke(disc(56, -15, 8.5, 12).oval(56, -15, 3, 5), wood.mix(BARK, 0.5), 1.8)


def bluebells(canvas: Canvas) -> None:
    for x, size, flip in ((-8, 0.85, True), (6, 1.0, False)):
        with canvas.placed(x, 4, size, flip=flip):
            canvas.stroke(traced("M0 0Q-4 -46 20 -42"), MOSS, 2.2)
            canvas.fill(flicks("0 0 8 -12 20 -16 5"), MOSS)
            for at in ((3, -27), (10, -40), (21, -41)):
                with canvas.placed(*at, turn=-20):
                    canvas.fill(symmetric("M0 0Q4 0 4 7L6 11L2 10L0 12"), _hex("#b3aefa"))


def deer(canvas: Canvas, colour: Colour) -> None:
    body = (
        "M-30 -52Q-10 -57 12 -54Q20 -62 22 -78Q28 -86 35 -80L47 -72Q47 -67 35 -67Q34 -48 25 -35"
        "L23 4L19 4L16 -31Q0 -28 -15 -33L-24 -19L-23 4L-27 4L-31 -20Q-27 -30 -34 -42Z"
    )
    canvas.fill(traced(body), colour)
    canvas.fill(flicks("26 -78 18 -83 12 -89 6,-28 -49 -35 -53 -39 -60 6"), colour)
    canvas.stroke(traced("M14 -36L10 2M-20 -38L-15 -18L-15 2"), colour, 3.5)
    antlers = "M27 -82Q18 -96 21 -108M22 -93L13 -99M30 -82Q38 -94 36 -107M35 -92L44 -98"
    canvas.stroke(traced(antlers), colour, 2.2)
