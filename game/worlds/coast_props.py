"""The boats, buildings and beach things of the coast, each standing on the origin."""

from engine.canvas import Canvas, Path
from engine.colour import WHITE, Colour
from game.characters.shapes import flicks, symmetric, traced
from game.worlds.paints import dash, disc, shade, slab, star, tint

_hex = Colour.hex
CORAL = _hex("#f27b6c")
SHELL = symmetric("M0 -17Q5 -19 8 -14Q15 -15 15.5 -8Q22 -5 18 2L7 11L9 17L0 17")
RIBS = traced("M-2 10L-7.5 -12M2 10L7.5 -12M-5 10L-14.5 -6M5 10L14.5 -6M0 9L0 -13")
_SAND = _hex("#eec583")
_SHADOW = _hex("#b98a5038")
_WOOD = _hex("#bd8d62")


def headland(canvas: Canvas) -> None:
    """A cliff, with the lighthouse and its keeper's cottage."""
    rock = _hex("#c9b6ac")
    cliff = traced(
        "M-150 0L-136 -16L-118 -20L-104 -46Q-40 -62 30 -54Q80 -50 116 -28L140 -18L156 0Z"
    )
    canvas.fill(disc(2, 0, 172, 5), WHITE.faded(0.75))
    with canvas.placed(-44, -52):
        _lighthouse(canvas)
    canvas.fill(slab(0, -74, 44, 26), WHITE)
    canvas.fill(traced("M-5 -72L4 -87L40 -87L49 -72Z"), CORAL)
    canvas.fill(disc(12, -63, 4).oval(32, -63, 4), _hex("#7fb4dc"))
    canvas.fill(cliff, rock)
    with canvas.clipped(cliff):
        crags = "M-84 -44L-96 0L-66 0ZM-20 -44L-36 0L4 0ZM52 -40L44 0L84 0ZM112 -30L112 0L160 0Z"
        canvas.fill(traced(crags), shade(rock, 0.14))
        grass = disc(-80, -54, 38, 17).oval(-20, -54, 42, 19).oval(44, -50, 40, 18)
        canvas.fill(grass.oval(98, -40, 32, 16), _hex("#86cc8c"))


def _lighthouse(canvas: Canvas) -> None:
    tower, iron = symmetric("M0 -84L12 -84L20 4L0 4"), _hex("#5d77ab")
    canvas.fill(disc(0, -97, 25), _hex("#fff6c460"))
    canvas.fill(tower, WHITE)
    with canvas.clipped(tower):
        for y in (-72, -32):
            canvas.fill(slab(-22, y, 44, 20), CORAL)
        canvas.fill(traced("M5 -84L22 -84L22 4L9 4Z"), _hex("#4a5fc026"))
    canvas.fill(slab(-4.5, -10, 9, 16, 4.5).oval(0, -42, 2.8, 4), iron)
    canvas.fill(slab(-9, -106, 18, 22), _hex("#ffe27a"))
    frame = "M-9 -105L-9 -86M9 -105L9 -86M-16 -86L-16 -93L16 -93L16 -86"
    canvas.stroke(traced(frame), iron, 1.6)
    canvas.fill(slab(-18, -87, 36, 5, 2.5), iron)
    canvas.fill(symmetric("M0 -119Q9 -116 14 -105L0 -105"), CORAL)
    canvas.fill(disc(0, -121, 2.6), iron)


def boat(canvas: Canvas, colour: Colour) -> None:
    canvas.fill(disc(0, 6, 30, 4), WHITE.faded(0.2))
    canvas.stroke(dash(0, -10, 0, -88), _WOOD, 2.5)
    sail = traced("M-3 -80Q-30 -54 -38 -18L-3 -18Z")
    canvas.fill(sail, WHITE)
    with canvas.clipped(sail):
        canvas.fill(slab(-40, -42, 40, 9), colour)
    canvas.fill(traced("M3 -74Q32 -48 33 -18Q18 -22 3 -18Z"), tint(colour, 0.45))
    canvas.fill(traced("M0 -89L-15 -85L0 -80Z"), colour)
    canvas.fill(traced("M-40 -13L44 -14Q38 -2 26 2L-32 2Q-39 -4 -40 -13Z"), colour)
    canvas.stroke(traced("M-39 -12L42 -13M-48 2Q-20 5 0 2Q20 0 40 2"), WHITE, 2.6)


def palm(canvas: Canvas, *, flip: bool = False) -> None:
    leaf = _hex("#45b078")
    frond = traced(
        "M0 0C20 -30 62 -26 82 12L66 2L62 -7L58 0L46 -4L42 -13L38 -4L26 -4L23 -12L19 -2Z"
    )
    stem = traced("M-11 4Q-10 -80 21 -142L30 -138Q6 -76 12 4Z")
    canvas.fill(disc(8, 4, 36, 5), _SHADOW)
    with canvas.placed(flip=flip):
        canvas.fill(stem, _WOOD)
        with canvas.clipped(stem):
            for y in range(-130, 0, 15):
                canvas.stroke(
                    Path().move(-20, y - 6).quad(6, y + 6, 36, y + 2), shade(_WOOD, 0.18), 2.5
                )
        for turn, size, depth in ((38, 0.8, 0.36), (-42, 0.78, 0.26), (-2, 1, 0)):
            for side in (-1, 1):
                with canvas.placed(26, -142, size, turn=side * turn, flip=side < 0):
                    canvas.fill(frond, leaf.mix(_hex("#1f7f70"), depth * 1.5))
                    canvas.fill(flicks("6 -5 38 -18 70 -3 1.8"), tint(leaf, 0.3 - depth / 2))
        canvas.fill(disc(19, -135, 7).oval(33, -134, 7), shade(_WOOD, 0.36))
        canvas.fill(disc(26, -129, 7), shade(_WOOD, 0.24))


def hut(canvas: Canvas, colour: Colour) -> None:
    wall = symmetric("M0 -84L30 -58L30 -4L0 -4")
    canvas.fill(disc(3, 3, 40, 4.5), _SHADOW)
    canvas.fill(wall, WHITE)
    with canvas.clipped(wall):
        for x in range(-30, 30, 17):
            canvas.fill(slab(x, -90, 9, 90), tint(colour, 0.25))
    canvas.fill(slab(-13, -48, 26, 44, 3), WHITE)
    canvas.fill(slab(-10.5, -45.5, 21, 42, 2), shade(colour, 0.1))
    canvas.fill(disc(6, -24, 1.8).oval(0, -62, 7), WHITE)
    canvas.fill(disc(0, -62, 4.5), shade(colour, 0.4))
    canvas.stroke(traced("M-35 -55L0 -85L35 -55"), shade(colour, 0.16), 7)
    canvas.fill(slab(-34, -5, 68, 7, 2), _WOOD)


def parasol(canvas: Canvas) -> None:
    canvas.fill(traced("M-6 -3L46 -3L56 7L2 7Z"), _hex("#7cc4ee"))
    canvas.stroke(traced("M4 -2L11 6M39 -2L46 6"), WHITE, 2.5)
    with canvas.placed(-12, 2, turn=12):
        canvas.stroke(dash(0, 0, 0, -86), _WOOD, 3)
        canvas.fill(symmetric("M0 -82Q36 -82 46 -52Q36 -59 27 -52Q18 -59 9 -52Q5 -56 0 -56"), CORAL)
        for flip in (False, True):
            with canvas.placed(flip=flip):
                canvas.fill(traced("M0 -82Q22 -76 27 -52Q18 -59 9 -52Q8 -72 0 -82Z"), WHITE)


def sandcastle(canvas: Canvas) -> None:
    turret = symmetric("M0 -38L3 -38L3 -33L6 -33L6 -38L11 -38L13 2L0 2")
    canvas.fill(disc(0, 3, 46, 5), _SHADOW)
    canvas.stroke(dash(0, -44, 0, -68), _WOOD, 2)
    canvas.fill(traced("M1 -68L17 -63L1 -57Z"), CORAL)
    for x, size, depth in ((0, 1.3, 0.1), (-24, 0.9, 0), (24, 0.9, 0)):
        with canvas.placed(x, 0, size):
            canvas.fill(turret, _SAND.mix(_WOOD, 0.3 + depth * 2))
            canvas.fill(slab(-2, -25, 4, 8, 2), shade(_WOOD, 0.2))
    canvas.fill(symmetric("M0 -15Q6 -15 6 -7L6 2L0 2"), shade(_WOOD, 0.2))


def starfish(canvas: Canvas) -> None:
    shape = star(0, 0, 9, 3.4)
    canvas.fill(shape, CORAL)
    canvas.stroke(shape, CORAL, 3)
    canvas.fill(star(0, 0, 5, 1.2), tint(CORAL, 0.55))


def shell(canvas: Canvas) -> None:
    with canvas.placed(scale=0.5, turn=-18):
        canvas.fill(SHELL, _hex("#fff3e6"))
        canvas.stroke(RIBS, _hex("#e8b8a4"), 2)


def marram(canvas: Canvas) -> None:
    blades = (
        "0 4 -6 -14 -20 -26 3.4,1 4 -1 -20 -7 -38 3.4,2 4 5 -18 12 -34 3.4,3 4 11 -10 25 -19 3.4"
    )
    canvas.fill(flicks(blades), _hex("#8cbd78"))
