"""The plants, rocks and buildings of the landscapes, each standing on the origin."""

from engine.canvas import Canvas
from engine.colour import WHITE, Colour
from game.characters.shapes import symmetric, traced
from game.worlds.paints import GOLD, dash, disc, shade, slab, tint

_hex = Colour.hex
_LEAF = _hex("#4fb56c")
_SNOW_SHADE = _hex("#bcd4f4")


def cloud(canvas: Canvas, colour: Colour) -> None:
    puffs = slab(-62, -26, 128, 26, 13).oval(-24, -26, 22).oval(10, -32, 28).oval(38, -20, 18)
    canvas.fill(puffs, colour)


def tree(canvas: Canvas) -> None:
    bark = _hex("#a5785a")
    canvas.fill(symmetric("M0 -70L5 -70Q5 -10 11 4L0 4"), bark)
    crown = disc(0, -96, 32).oval(-27, -72, 25).oval(27, -72, 25).oval(0, -66, 22)
    canvas.fill(crown, _LEAF.mix(_hex("#1f7f70"), 0.4))
    with canvas.clipped(crown), canvas.placed(-6, -9):
        canvas.fill(crown, _LEAF)
    canvas.fill(disc(-12, -108, 10, 7).oval(-34, -80, 6, 4.5), tint(_LEAF, 0.25))
    canvas.stroke(traced("M0 -36L0 -62M0 -42L13 -57"), bark, 6)


def bush(canvas: Canvas) -> None:
    canvas.fill(disc(0, -14, 22).oval(-24, -4, 17).oval(25, -5, 18), _LEAF)
    canvas.fill(disc(-8, -22, 3.2).oval(10, -14, 3.2).oval(-25, -9, 3).oval(29, -12, 3), WHITE)


def flowers(canvas: Canvas) -> None:
    for x, y, code in ((-14, -18, "#ffffff"), (2, -28, "#ff9cc4"), (17, -16, "#ffffff")):
        canvas.stroke(dash(x * 0.6, 4, x, y), _LEAF, 2.5)
        for petal in range(5):
            with canvas.placed(x, y, turn=72 * petal):
                canvas.fill(disc(0, -4.5, 3.4), _hex(code))
        canvas.fill(disc(x, y, 2.8), GOLD)


def windmill(canvas: Canvas) -> None:
    canvas.fill(symmetric("M0 -66L12 -66L20 10L0 10"), _hex("#fdf3df"))
    canvas.fill(symmetric("M0 -86Q14 -80 16 -64L0 -64"), _hex("#e8907f"))
    canvas.fill(slab(-5, -20, 10, 20, 5), _hex("#c59c84"))
    for sail in range(4):
        with canvas.placed(0, -66, turn=35 + 90 * sail):
            canvas.fill(slab(0, -46, 11, 34, 2), WHITE)
            canvas.stroke(dash(0, 0, 0, -46), _hex("#c59c84"), 2.5)


def cactus(canvas: Canvas) -> None:
    green = _hex("#62b184")
    arms = traced("M0 -38L-14 -38Q-27 -38 -27 -52L-27 -70M0 -54L14 -54Q26 -54 26 -66L26 -84")
    canvas.stroke(arms, shade(green, 0.12), 15)
    canvas.fill(slab(-12, -112, 24, 126, 12), green)
    canvas.stroke(traced("M-4 -98L-4 -6M-29 -69L-29 -54M24 -83L24 -68"), tint(green, 0.3), 3)
    canvas.fill(disc(0, -115, 4, 6).oval(-6, -112, 4).oval(6, -112, 4), _hex("#ff8fae"))


def boulder(canvas: Canvas, colour: Colour) -> None:
    canvas.fill(traced("M-32 6L-26 -16Q-22 -24 -6 -28Q10 -30 18 -20L32 6Z"), colour)
    canvas.fill(traced("M8 -27Q14 -25 18 -20L32 6L6 6L12 -12Z"), shade(colour, 0.15))
    canvas.stroke(traced("M-20 -14Q-17 -19 -8 -21"), tint(colour, 0.3), 3)


def mesa(canvas: Canvas, colour: Colour) -> None:
    rock = traced(
        "M-130 30Q-80 -10 -72 -44L-66 -96Q-65 -106 -54 -106L10 -106Q20 -106 21 -96L23 -80"
        "L54 -80Q63 -80 64 -70L70 -40Q84 -6 136 30Z"
    )
    canvas.fill(rock, colour)
    with canvas.clipped(rock):
        canvas.fill(slab(-140, -70, 280, 9), tint(colour, 0.18))
        canvas.fill(slab(-140, -48, 280, 5), tint(colour, 0.18))
        canvas.fill(traced("M4 -110L140 -110L140 30L56 30Q14 -20 4 -110Z"), shade(colour, 0.1))


def pyramid(canvas: Canvas, colour: Colour) -> None:
    canvas.fill(traced("M-120 20L0 -104L120 20Z"), tint(colour, 0.25))
    canvas.fill(traced("M36 20L0 -104L120 20Z"), shade(colour, 0.05))


def peak(canvas: Canvas, colour: Colour) -> None:
    rock = traced("M-170 30L-14 -132Q0 -146 14 -132L170 30Z")
    canvas.fill(rock, colour)
    with canvas.clipped(rock):
        cap = traced("M-80 -150L80 -150L66 -74L34 -88L14 -68L-8 -90L-34 -72L-44 -88L-72 -76Z")
        canvas.fill(cap, _hex("#f3f8ff"))
        lee = traced("M0 -146L12 -100L-2 -70L30 -30L16 30L180 30L180 -146Z")
        canvas.fill(lee, _hex("#4a5fc030"))


def fir(canvas: Canvas) -> None:
    needles = _hex("#4b98ab")
    canvas.fill(slab(-5, -20, 10, 26), _hex("#7d76a0"))
    for y, size in ((-14, 1.0), (-44, 0.8), (-72, 0.58)):
        with canvas.placed(0, y, size):
            tier = symmetric("M0 -66Q16 -30 42 -6Q44 2 0 2")
            canvas.fill(tier, needles)
            with canvas.clipped(tier):
                snow = disc(0, -50, 30, 26).oval(-20, -26, 11).oval(0, -26, 11).oval(21, -27, 11)
                canvas.fill(snow, WHITE)


def igloo(canvas: Canvas) -> None:
    canvas.fill(symmetric("M0 -56C34 -56 54 -30 54 6L0 6"), WHITE)
    joints = "M-46 -20Q0 -13 46 -20M-33 -40Q0 -34 33 -40M-8 -37L-9 -17M-30 -17L-32 2M12 -52L14 -38"
    canvas.stroke(traced(joints), _SNOW_SHADE, 2)
    canvas.fill(slab(2, -32, 42, 40, 18), _SNOW_SHADE)
    canvas.fill(slab(10, -24, 26, 32, 12), _hex("#ffe3a0"))


def crystals(canvas: Canvas, colour: Colour) -> None:
    for turn, size in ((-28, 0.65), (26, 0.78), (-2, 1.0)):
        with canvas.placed(turn / 4, 8, size, turn=turn):
            canvas.fill(symmetric("M0 -78L13 -60L9 0L0 0"), colour)
            canvas.fill(traced("M0 -78L13 -60L9 0L1 0L2 -58Z"), shade(colour, 0.25))


def dome(canvas: Canvas) -> None:
    wall = _hex("#9d93e0")
    canvas.stroke(dash(28, -40, 28, -78), wall, 3)
    canvas.fill(disc(28, -80, 5), _hex("#ff9cc4"))
    canvas.fill(symmetric("M0 -62C32 -62 52 -40 52 -12L0 -12"), _hex("#7fb8e6"))
    canvas.stroke(traced("M-38 -30Q-32 -48 -14 -52"), _hex("#c4e6fa"), 4)
    canvas.fill(slab(-60, -20, 120, 32, 7), wall)
    for x in (-38, -13, 13, 38):
        canvas.fill(disc(x, -8, 5), _hex("#ffe3a0"))


def rocket(canvas: Canvas) -> None:
    pink = _hex("#d987c2")
    canvas.fill(symmetric("M0 -50L14 -46Q34 -30 30 6L14 -10L0 -10"), pink)
    hull = symmetric("M0 -116C22 -94 24 -50 13 -8L0 -8")
    canvas.fill(hull, _hex("#cfc6f5"))
    with canvas.clipped(hull):
        canvas.fill(disc(0, -112, 34, 24), pink)
    canvas.fill(disc(0, -64, 10), _hex("#9d93e0"))
    canvas.fill(disc(0, -64, 6.5), _hex("#8fdcf5"))


def crater(canvas: Canvas, colour: Colour) -> None:
    canvas.fill(traced("M-110 30Q-56 -4 -42 -52L42 -52Q56 -4 110 30Z"), colour)
    canvas.fill(disc(0, -52, 42, 10), tint(colour, 0.16))
    canvas.fill(disc(0, -52, 33, 6), shade(colour, 0.5))
