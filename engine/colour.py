"""Colours and gradients."""

from typing import NamedTuple

Point = tuple[float, float]


class Colour(NamedTuple):
    """An sRGB colour with opacity, each channel from 0 to 255."""

    red: int
    green: int
    blue: int
    alpha: int = 255

    @staticmethod
    def hex(code: str) -> Colour:
        """From "#rrggbb" or "#rrggbbaa"."""
        return Colour(*bytes.fromhex(code.removeprefix("#")))

    def mix(self, other: Colour, share: float) -> Colour:
        return Colour(*(round(a + (b - a) * share) for a, b in zip(self, other, strict=True)))

    def faded(self, opacity: float) -> Colour:
        return self._replace(alpha=round(self.alpha * min(1.0, max(0.0, opacity))))


WHITE = Colour(255, 255, 255)
BLACK = Colour(0, 0, 0)

Stops = tuple[tuple[float, Colour], ...]


class Linear(NamedTuple):
    """A gradient along a line. Stops are (position from 0 to 1, colour)."""

    start: Point
    end: Point
    stops: Stops


class Radial(NamedTuple):
    """A gradient outward from a centre."""

    centre: Point
    radius: float
    stops: Stops


Ink = Colour | Linear | Radial
