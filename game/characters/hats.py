"""Hats. They stay above the forehead's creases, which are part of an expression."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import WHITE
from game.characters.look import HairStyle, Kind, Look
from game.characters.shapes import OUTLINE, SIDES, flicks, inked, symmetric, traced
from game.characters.trim import BLUE, CREAM, GOLD, RED, SHADOW, bead, shaded, star, tones
from game.rules.rewards import Gift

_KHAKI = tones("#dcb673 #b5874c #f5deaa #4d2f18")
_LEATHER = tones("#7a4526 #5a2f1c #a8683c #331a10")
_JADE = tones("#25b583 #128068 #9af0c4 #0c4038")
_GRAPHITE = tones("#394063 #262a47 #6d78a8 #12142b")
_CORAL = tones("#ff5a4e #d13248 #ffa58f #12142b")

# For each hat that covers the head, where hair may still show.
_BELOW = {
    Gift.CAP: "M0 100 L250 160 L316 256 L500 256 L500 1020 L0 1020",
    Gift.EXPLORER_HAT: "M0 100 L200 150 L300 196 L500 190 L500 1020 L0 1020",
}
# Open hats only press down the tufts that would show as scraps behind them.
_TUFTED = {HairStyle.SHORT, HairStyle.CURLS}
_PRESSED = {
    Gift.HEADPHONES: "M0 54 C198 54 340 164 330 450 L330 1020 L0 1020",
    Gift.CROWN: "M0 80 L170 90 L190 124 L250 84 L500 84 L500 1020 L0 1020",
}


class _Fit(NamedTuple):
    """Where the head ends, hair and all."""

    ear: float
    top: float


_ROBOT_FIT = _Fit(352, 104)
_FITS = {
    HairStyle.SHORT: _Fit(278, 56),
    HairStyle.BOB: _Fit(290, 62),
    HairStyle.LONG: _Fit(290, 62),
    HairStyle.AFRO: _Fit(282, 92),
    HairStyle.BRAIDS: _Fit(276, 76),
    HairStyle.HEADSCARF: _Fit(296, 60),
    HairStyle.CURLS: _Fit(278, 52),
    HairStyle.BUNS: _Fit(276, 76),
}


def hides_antenna(look: Look) -> bool:
    return look.hat not in {None, Gift.HEADPHONES}


@contextmanager
def tucked(canvas: Canvas, look: Look, *, behind: bool = False) -> Iterator[None]:
    """Hair drawn in here goes under the hat, and does not poke through it."""
    if look.hair_style in _TUFTED and look.hat in _PRESSED:
        with canvas.clipped(symmetric(_PRESSED[look.hat])):
            yield
    elif look.hat not in _BELOW:
        yield
    elif behind and look.hair_style == HairStyle.BUNS:
        # Buns are tied low, as they would be under a real hat.
        with canvas.placed(0, 790, turn=180):
            yield
    elif behind and look.hair_style == HairStyle.AFRO and look.hat == Gift.CAP:
        with canvas.placed(0, 84):
            yield
    else:
        with canvas.clipped(symmetric(_BELOW[look.hat])):
            yield


def draw_hat(canvas: Canvas, look: Look) -> None:
    match look.hat:
        case Gift.CAP:
            _cap(canvas)
        case Gift.HEADPHONES:
            _headphones(canvas, _ROBOT_FIT if look.kind == Kind.ROBOT else _FITS[look.hair_style])
        case Gift.EXPLORER_HAT:
            _explorer_hat(canvas)
        case Gift.CROWN:
            _crown(canvas)


def _cap(canvas: Canvas) -> None:
    canvas.fill(traced("M-270 256 Q0 170 280 250 L270 276 Q0 196 -270 274 Z"), SHADOW)
    inked(canvas, Path().oval(0, 28, 30, 16), RED.base, RED.line)
    dome = traced(
        "M-328 258 C-326 110 -190 30 0 30 C190 30 326 110 328 258 Q0 176 -304 272"
        "Q-328 278 -328 258 Z"
    )
    shade = traced("M120 30 C230 90 270 160 274 270 L340 270 L340 30 Z")
    shaded(canvas, dome, BLUE, shade, flicks("-296 204 -246 122 -150 68 18"))
    panel = traced("M-150 234 C-150 130 -90 52 0 32 C130 36 226 100 244 220 Q50 200 -150 234 Z")
    shade = traced("M60 30 C160 70 200 130 204 230 L260 230 L260 30 Z")
    shaded(canvas, panel, CREAM, shade, Path())
    canvas.stroke(traced("M-316 244 Q-240 220 -160 210"), BLUE.shade, 7)
    canvas.fill(Path().oval(-196, 150, 7), BLUE.line)
    bolt = traced("M62 58 L0 116 L36 120 L20 160 L92 100 L54 96 Z")
    inked(canvas, bolt, GOLD.base, BLUE.line, 6)
    peak = traced(
        "M-156 232 C-70 166 140 146 290 178 C380 198 450 240 466 280 Q472 306 440 302"
        "C340 282 270 246 150 232 C50 220 -60 222 -156 232 Z"
    )
    edge = traced("M-156 226 C60 190 220 212 320 248 Q400 278 480 284 L480 320 L-156 320 Z")
    shaded(canvas, peak, RED, edge, flicks("20 188 180 182 350 218 13"))


def _headphones(canvas: Canvas, fit: _Fit) -> None:
    x, top = fit.ear + 52, fit.top

    def arch(end: float) -> Path:
        path = Path().move(-x, end).cubic(-x - 10, top + 110, -x * 0.6, top, 0, top)
        return path.cubic(x * 0.6, top, x + 10, top + 110, x, end)

    band = arch(450)
    with canvas.placed(0, 12):
        canvas.stroke(band, _GRAPHITE.line, 50)
        canvas.stroke(band, _GRAPHITE.base, 50 - 2 * OUTLINE)
    with canvas.placed(0, -10):
        canvas.stroke(band, _GRAPHITE.line, 46)
        canvas.stroke(band, CREAM.shade, 46 - 2 * OUTLINE)
    with canvas.placed(0, -15):
        canvas.stroke(band, WHITE, 18)
    for flip in SIDES:
        with canvas.placed(flip=flip), canvas.placed(fit.ear, 520):
            inked(canvas, Path().rounded(Box(25, -160, 54, 90), 16), _CORAL.base, _CORAL.line)
            inked(canvas, Path().rounded(Box(92, -54, 38, 108), 18), CREAM.base, _CORAL.line)
            cup = traced("M30 -106 C90 -106 112 -66 112 0 C112 66 90 106 30 106 Z")
            shade = traced("M30 70 Q96 70 104 -30 L130 0 L130 120 L30 120 Z")
            shaded(canvas, cup, _CORAL, shade, flicks("58 -86 84 -56 92 -8 12"))
            pad = Path().rounded(Box(-14, -118, 62, 236), 31)
            shade = Path().rounded(Box(-20, -120, 26, 240), 0)
            shaded(canvas, pad, _GRAPHITE, shade, flicks("22 -98 30 -50 28 20 9"))


def _explorer_hat(canvas: Canvas) -> None:
    canvas.fill(symmetric("M0 200 L290 200 Q240 252 0 254"), SHADOW)
    brim = symmetric(
        "M0 130 L230 134 C320 150 390 144 446 122 Q476 114 472 146 C456 226 260 236 0 238"
    )
    edge = symmetric("M0 218 C260 216 430 206 464 120 L500 120 L500 260 L0 260")
    shaded(canvas, brim, _KHAKI, edge, flicks("-432 148 -360 172 -270 178 12"))
    top = symmetric("M0 34 C60 34 90 12 150 16 C230 22 264 80 280 168 Q170 198 0 198")
    shade = traced("M150 10 C206 60 222 120 224 200 L300 200 L300 10 Z")
    shaded(canvas, top, _KHAKI, shade, flicks("-226 100 -196 54 -130 36 15"))
    canvas.fill(flicks("-84 46 0 68 90 44 14"), _KHAKI.shade)
    feather = traced("M-206 150 C-290 140 -346 84 -352 18 C-270 20 -204 70 -206 150 Z")
    shade = traced("M-206 150 Q-262 70 -352 18 L-380 160 Z")
    with canvas.placed(-24, 0):
        shaded(canvas, feather, _JADE, shade, flicks("-310 30 -254 58 -222 104 8"))
        canvas.stroke(traced("M-206 150 Q-256 78 -322 38"), _JADE.line, 5)
    band = symmetric("M0 142 Q160 142 268 114 L281 168 Q170 198 0 198")
    shade = Path().rounded(Box(220, 100, 70, 100), 0)
    shaded(canvas, band, _LEATHER, shade, flicks("-222 136 -150 150 -66 156 8"))
    inked(canvas, Path().oval(0, 160, 49), GOLD.base, GOLD.line)
    inked(canvas, Path().oval(0, 160, 35), CREAM.base, GOLD.shade, 5)
    with canvas.placed(0, 160, turn=35):
        canvas.fill(traced("M0 -32 L12 0 L-12 0 Z"), RED.base)
        canvas.fill(traced("M0 32 L12 0 L-12 0 Z"), BLUE.line)


def _crown(canvas: Canvas) -> None:
    velvet = symmetric("M0 44 C110 30 200 60 204 180 L0 180")
    shade = traced("M-220 110 Q0 70 220 110 L220 200 L-220 200 Z")
    shaded(canvas, velvet, RED, shade, flicks("-104 62 -60 54 -20 58 9"))
    points = symmetric(
        "M0 34 Q26 106 68 124 Q112 110 132 52 Q146 118 182 130 Q226 118 254 76 L214 200 L0 190"
    )
    facets = traced(
        "M0 30 L70 120 L60 200 L0 200 Z M132 48 L184 126 L170 200 L120 200 Z"
        "M254 76 L260 200 L196 200 Z M-132 48 L-68 120 L-60 200 L-120 200 Z"
    )
    shaded(canvas, points, GOLD, Path(), flicks("-232 112 -216 140 -208 172 9"))
    with canvas.clipped(points):
        canvas.fill(facets, GOLD.base.mix(GOLD.shade, 0.55))
    canvas.stroke(points, GOLD.line, OUTLINE)
    for x, y in ((0, 30), (132, 50), (-132, 50), (254, 74), (-254, 74)):
        bead(canvas, x, y, 18, GOLD)
    band = symmetric(
        "M0 158 Q120 158 218 176 Q234 180 230 198 L226 218 Q222 232 206 228 Q110 212 0 212"
    )
    with canvas.placed(0, 12):
        canvas.fill(band, SHADOW)
    edge = symmetric("M0 198 Q120 198 240 218 L240 250 L0 250")
    shaded(canvas, band, GOLD, edge, flicks("-214 188 -130 174 -50 170 8"))
    for side in (-1, 1):
        bead(canvas, side * 98, 188, 15, _JADE)
        bead(canvas, side * 178, 197, 15, RED)
    gem = symmetric("M0 124 L38 170 L0 216")
    shaded(
        canvas, gem, BLUE, traced("M40 170 L0 220 L-40 170 Z"), traced("M0 120 L0 170 L-40 170 Z")
    )
    canvas.fill(star(-12, 152, 15, 4, 0.3), WHITE)
