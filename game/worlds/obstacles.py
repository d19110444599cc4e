"""What Robo Run's buggy meets. Each is drawn about the point of the ground at its middle."""

from functools import partial

from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import WHITE, Colour, Linear, Radial
from game.characters.palette import NAVY
from game.characters.shapes import symmetric, traced
from game.rules.worlds import World
from game.worlds.gems import paint_gem
from game.worlds.paints import (
    GOLD,
    IRON,
    LINE,
    PAINTS,
    dash,
    disc,
    outlined,
    rod,
    shade,
    slab,
    solid,
    tint,
    wash,
)

_hex = Colour.hex
_WATER = {World.MEADOW: _hex("#45b4f0"), World.ICE: _hex("#2f6fd0")}
_GLOW = _hex("#ffd96a")
_FADE_STEPS = 16


def draw_gem(canvas: Canvas, world: World) -> None:
    # Uncached, so that it may be turned and scaled freely.
    paint_gem(canvas, world)


def draw_gate(canvas: Canvas, world: World, opened: float) -> None:
    """Two barred leaves, which swing back to their posts."""
    for side in (-1, 1):
        leaf = partial(_leaf, world=world, side=side, opened=opened)
        if opened in {0, 1}:
            box = Box(-4 if side > 0 else -104, -176, 108, 180)
            canvas.layer(("gate leaf", world, side, opened), box, leaf)
        else:
            leaf(canvas)
        with canvas.placed(side * 107):
            canvas.layer(("gatepost", world), Box(-24, -190, 48, 196), partial(_post, world=world))


def _leaf(canvas: Canvas, world: World, side: int, opened: float) -> None:
    colour, reach = PAINTS[world].trim, 91 - 72 * opened

    def at(share: float) -> float:
        return side * (96 - reach * share)

    for y in (-104, -38):
        canvas.stroke(dash(at(0), y, at(1), y), NAVY, 15)
        canvas.stroke(dash(at(0), y, at(1), y), shade(colour), 8)
    for share, top in ((0.22, -132), (0.48, -148), (0.74, -160), (1, -166)):
        # Two plain fills are much cheaper than an outline.
        bar = Box(at(share) - 8, top, 16, -top - 2)
        canvas.fill(Path().rounded(bar, 8), NAVY)
        canvas.fill(Path().rounded(bar.inset(3.2), 4.8), colour)
    if opened < 0.7:
        # Each leaf carries half of the lock, which turns edge-on as it swings.
        x, half = side * 72 * opened, side * 25 * (1 - opened / 0.7)
        lock = Path().move(x, -94).cubic(x + half * 1.2, -94, x + half * 1.2, -48, x, -48).close()
        outlined(canvas, lock, GOLD)
        canvas.fill(disc(x + half * 0.42, -71, abs(half) * 0.14, 3.5), NAVY)


def _post(canvas: Canvas, world: World) -> None:
    stone = PAINTS[world].stone
    solid(canvas, slab(-16, -142, 32, 142, 4), stone, 7)
    _masonry(canvas, world, -134, -18)
    solid(canvas, slab(-21, -16, 42, 19, 5), stone, 4)
    cap = WHITE if world == World.ICE else tint(stone, 0.3)
    solid(canvas, slab(-21, -152, 42, 16, 6), cap, 3)
    with canvas.placed(0, -169, 0.92):
        paint_gem(canvas, world)


def _masonry(canvas: Canvas, world: World, top: int, bottom: int) -> None:
    """The markings on a pillar 32 wide."""
    paints = PAINTS[world]
    joint = shade(paints.stone, 0.42)
    for row, y in enumerate(range(top + 20, bottom - 10, 24)):
        match world:
            case World.SPACE:
                outlined(canvas, slab(-6, y - 9, 11, 13, 4), paints.trim, 2)
            case World.MEADOW:
                x = 5 if row % 2 else -5
                canvas.stroke(dash(-13, y, 13, y).move(x, y).line(x, y + 23), joint, 2)
            case World.DESERT:
                zigzag = [(-12 + 6 * step, y + (3 if step % 2 else -3)) for step in range(5)]
                canvas.stroke(Path().polyline(zigzag), paints.trim if row % 2 else WHITE, 3.2)
            case World.ICE:
                canvas.stroke(dash(-13, y, 13, y), tint(joint, 0.3), 2)
                canvas.stroke(dash(-8, y - 7, -1, y - 15), WHITE, 3)


def draw_bridge(canvas: Canvas, world: World, opened: float) -> None:
    """A gap in the ground, and the deck that rises to close it."""
    canvas.layer(("gap", world), Box(-114, -2, 228, 94), partial(_gap, world=world))
    with canvas.clipped(Box(-130, -60, 260, 152)), canvas.placed(0, 76 * (1 - opened)):
        canvas.layer(("deck", world), Box(-106, -44, 212, 136), partial(_deck, world=world))
    canvas.layer(("banks", world), Box(-130, -56, 260, 148), partial(_banks, world=world))


def _gap(canvas: Canvas, world: World) -> None:
    soil = PAINTS[world].soil
    wash(canvas, Box(-110, -2, 220, 96), soil.mix(NAVY, 0.5), soil.mix(NAVY, 0.9))
    crags = "M-110 -2L-74 -2L-68 22L-78 40L-62 92L-110 92ZM110 -2L78 -2L68 30L74 48L58 92L110 92Z"
    canvas.fill(traced(crags), soil.mix(NAVY, 0.42))


def _deck(canvas: Canvas, world: World) -> None:
    paints = PAINTS[world]
    rod(canvas, traced("M-62 20L62 88M62 20L-62 88"), shade(paints.trim, 0.4), 5)
    for x in (-62, 62):
        outlined(canvas, slab(x - 7, 12, 14, 90), shade(paints.trim))
    rod(canvas, traced("M-84 -28Q-42 -12 0 -28Q42 -12 84 -28"), tint(paints.trim, 0.6), 2.5)
    for x in (-84, 0, 84):
        outlined(canvas, slab(x - 5, -36, 10, 42, 5), paints.trim, 3)
    for x in range(-102, 102, 34):
        solid(canvas, slab(x, 0, 34, 20, 4), paints.trim, 3)
        canvas.fill(disc(x + 16, 9, 2.2), tint(paints.trim, 0.7))


def _banks(canvas: Canvas, world: World) -> None:
    """In front of the deck: the water or mist that hides it, and the piers."""
    paints = PAINTS[world]
    water = _WATER.get(world, paints.soil.mix(NAVY, 0.86))
    surface = Path().move(-110, 94).line(-110, 38)
    for x in range(-110, 110, 44):
        surface.quad(x + 22, 52, x + 44, 38)
    surface.line(110, 94).close()
    if world in _WATER:
        canvas.fill(surface, water)
        canvas.stroke(surface, tint(water, 0.7), 4)
        ripples = traced("M-70 64L-42 64M-8 76L26 76M44 61L68 61M-56 82L-44 82")
        canvas.stroke(ripples, tint(water, 0.35), 3.5)
    else:
        stops = ((0, water.faded(0)), (1, water))
        canvas.fill(slab(-110, 22, 220, 72), Linear((0, 22), (0, 70), stops))
    for x in (-113, 113):
        for y in (60, 30, 0):
            solid(canvas, slab(x - 14, y, 28, 34 if y == 60 else 30, 5), paints.stone, 4)


def draw_lamp(canvas: Canvas, world: World, opened: float) -> None:
    """A lantern on a post, whose glow swells as it lights."""
    step = round(opened * _FADE_STEPS)
    with canvas.placed(0, -128):
        if step > 0:
            radius = 30 + 32 * step / _FADE_STEPS
            glow = partial(_glow, radius=radius, strength=step / _FADE_STEPS)
            canvas.layer(("glow", step), Box.around((0, 0), 2 * radius, 2 * radius), glow)
        glass = _hex("#59639c").mix(_GLOW, opened)
        canvas.fill(_glass(world), glass)
        canvas.fill(_FLAME, _hex("#7c86b8").mix(WHITE, opened))
    canvas.layer(("lamp", world), Box(-40, -190, 80, 196), partial(_lamp, world=world))


_FLAME = symmetric("M0 -15C4 -7 10 -2 10 6Q9 16 0 16")


def _glass(world: World) -> Path:
    match world:
        case World.SPACE:
            return disc(0, 0, 28)
        case World.MEADOW:
            return symmetric("M0 -26L26 -26L17 26L0 26")
        case World.DESERT:
            return symmetric("M0 -26L14 -26Q44 2 14 26L0 26")
        case World.ICE:
            return symmetric("M0 -26L16 -26L29 0L16 26L0 26")


def _glow(canvas: Canvas, radius: float, strength: float) -> None:
    stops = ((0.3, _GLOW.faded(0.9 * strength)), (1, _GLOW.faded(0)))
    canvas.fill(disc(0, 0, radius), Radial((0, 0), radius, stops))


def _lamp(canvas: Canvas, world: World) -> None:
    paints = PAINTS[world]
    with canvas.placed(0, -128):
        canvas.stroke(_glass(world), NAVY, LINE)
    solid(canvas, slab(-6, -100, 12, 90), tint(IRON, 0.25), 3)
    solid(canvas, symmetric("M0 -38L9 -38Q10 -16 20 -10L0 -10"), paints.trim, 4)
    solid(canvas, slab(-27, -13, 54, 16, 6), paints.stone, 3)
    solid(canvas, slab(-11, -80, 22, 9, 4), GOLD, 2)
    solid(canvas, symmetric("M0 -106L21 -106Q20 -93 0 -92"), paints.trim, 3)
    outlined(canvas, disc(0, -180, 6.5), GOLD, 3)
    roof = WHITE if world == World.ICE else paints.trim
    solid(canvas, symmetric("M0 -175Q16 -174 31 -156Q34 -149 26 -149L0 -149"), roof, 4)


def draw_finish(canvas: Canvas, world: World) -> None:
    """A chequered arch, high enough for the buggy."""
    for x in (-122, 122):
        with canvas.placed(x):
            canvas.layer(("pillar", world), Box(-24, -250, 48, 256), partial(_pillar, world=world))
    canvas.layer(("arch", world), Box(-150, -330, 300, 110), partial(_arch, world=world))


def _pillar(canvas: Canvas, world: World) -> None:
    stone = PAINTS[world].stone
    solid(canvas, slab(-16, -248, 32, 248, 4), stone, 7)
    _masonry(canvas, world, -230, -18)
    solid(canvas, slab(-21, -16, 42, 19, 5), stone, 4)


def _arch(canvas: Canvas, world: World) -> None:
    def corner(column: int, row: int) -> tuple[float, float]:
        x = -136 + 17 * column
        return x, -312 + 17 * row + 30 * (x / 136) ** 2

    def band(columns: range, top: int, bottom: int) -> Path:
        upper, lower = ([corner(column, row) for column in columns] for row in (top, bottom))
        return Path().polyline(upper + lower[::-1]).close()

    whole = band(range(17), 0, 3)
    rod(canvas, whole, PAINTS[world].trim, 10)
    canvas.fill(whole, WHITE)
    for row in range(3):
        for column in range(row % 2, 16, 2):
            canvas.fill(band(range(column, column + 2), row, row + 1), NAVY)
    canvas.stroke(whole, NAVY, 2)
    solid(canvas, disc(0, -291, 35), PAINTS[world].trim, 3)
    outlined(canvas, disc(0, -291, 27), WHITE, 2.5)
    with canvas.placed(0, -291):
        paint_gem(canvas, world)
