"""The colours and strokes that all the illustrations share."""

from engine.box import Box
from engine.canvas import Canvas, Path, text_width
from engine.colour import WHITE, Colour
from game.characters.palette import NAVY
from game.characters.shapes import traced
from game.worlds.paints import LINE, rod, star

RED = Colour.hex("#f4564e")
ORANGE = Colour.hex("#ff9a3c")
YELLOW = Colour.hex("#ffd352")
GREEN = Colour.hex("#4fbf62")
SLIME = Colour.hex("#9cc43a")
TEAL = Colour.hex("#19c3c9")
BLUE = Colour.hex("#3d9bff")
GLASS = Colour.hex("#c4ecff")
VIOLET = Colour.hex("#9a6bff")
PINK = Colour.hex("#ff8fb8")
CREAM = Colour.hex("#fff3dc")
TAN = Colour.hex("#eab36c")
BROWN = Colour.hex("#a5663c")
STEEL = Colour.hex("#c5cfe8")
SLATE = Colour.hex("#66739f")
COAL = Colour.hex("#383f6e")

_SHADOW = Colour.hex("#4a3a96")

Shape = Path | str  # a string is in the notation of `traced`


def _path(shape: Shape) -> Path:
    return traced(shape) if isinstance(shape, str) else shape


class Pen:
    """Outlines and lights every shape alike, so that all the props look like one set."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.at = canvas.placed

    def solid(self, shape: Shape, colour: Colour, depth: float = 7) -> None:
        """Outlined, lit from the upper left, with a shade `depth` wide."""
        path, canvas = _path(shape), self.canvas
        canvas.fill(path, colour.mix(_SHADOW, 0.22) if depth else colour)
        if depth:
            with canvas.clipped(path), self.at(-depth, -depth * 0.8):
                canvas.fill(path, colour.mix(WHITE, 0.38))
                with canvas.clipped(path), self.at(depth * 1.7, depth * 1.5):
                    canvas.fill(path, colour)
        canvas.stroke(path, NAVY, LINE)

    def block(
        self, x: float, y: float, width: float, height: float, colour: Colour, radius: float = 6
    ) -> None:
        depth = min(7, min(width, height) / 5)
        self.solid(Path().rounded(Box(x, y, width, height), radius), colour, depth)

    def ball(self, x: float, y: float, rx: float, colour: Colour, ry: float | None = None) -> None:
        self.solid(Path().oval(x, y, rx, ry), colour, min(7, (ry or rx) / 4, rx / 4))

    def puff(self, colour: Colour, *balls: tuple[float, float, float]) -> None:
        """Circles under one outline: a cloud, foam or leaves."""
        path = Path()
        for ball in balls:
            path.oval(*ball)
        self.canvas.stroke(path, NAVY, 2 * LINE)
        self.canvas.fill(path, colour.mix(_SHADOW, 0.18))
        with self.canvas.clipped(path), self.at(-6, -8):
            self.canvas.fill(path, colour)

    def flat(self, shape: Shape, colour: Colour) -> None:
        self.canvas.fill(_path(shape), colour)

    def patch(self, box: Box, colour: Colour, radius: float = 0) -> None:
        self.flat(Path().rounded(box, radius), colour)

    def dot(self, x: float, y: float, rx: float, colour: Colour, ry: float | None = None) -> None:
        self.flat(Path().oval(x, y, rx, ry), colour)

    def line(self, shape: Shape, colour: Colour = NAVY, width: float = LINE) -> None:
        self.canvas.stroke(_path(shape), colour, width)

    def rod(self, shape: Shape, colour: Colour, width: float = 7) -> None:
        """A thick line with an outline."""
        rod(self.canvas, _path(shape), colour, width)

    def gleam(self, shape: Shape) -> None:
        self.line(shape, WHITE.faded(0.7), 6)

    def shadow(self, x: float, reach: float, y: float = 2) -> None:
        self.dot(x, y, reach, NAVY.faded(0.16), 12)

    def eye(self, x: float, y: float, radius: float = 7) -> None:
        self.dot(x, y, radius, NAVY, radius * 1.15)
        self.dot(x - radius * 0.3, y - radius * 0.4, radius * 0.36, WHITE)

    def wheel(self, x: float, y: float, radius: float = 24) -> None:
        self.ball(x, y, radius, COAL)
        self.ball(x, y, radius * 0.45, STEEL)

    def star(self, x: float, y: float, radius: float, colour: Colour = YELLOW) -> None:
        self.solid(star(x, y, radius, radius / 1.9), colour, 0)

    def sign(self, text: str, x: float, baseline: float, size: float, colour: Colour) -> None:
        """Centred. Only digits and symbols, since a picture is not translated."""
        self.canvas.text(text, x - text_width(text, size) / 2, baseline, size, colour)

    def smell(self, x: float, y: float, colour: Colour = SLIME) -> None:
        for dx, dy in ((-34, 0), (0, -14), (34, 0)):
            with self.at(x + dx, y + dy):
                self.line("M0 0 C-20 -20 18 -30 0 -50 Q-8 -60 0 -70", colour, 8)
