"""The pen strokes that the characters are drawn with."""

import math
import re
from collections.abc import Sequence
from functools import cache

from engine.canvas import Canvas, Path
from engine.colour import Colour, Ink, Point

Points = Sequence[Sequence[float]]

OUTLINE = 7.0
SIDES = (False, True)  # for `Canvas.placed(flip=...)`: the right side, then its mirror image


def curve(points: Points, onto: Path | None = None) -> Path:
    """A smooth curve through three or more points, continuing `onto` if given.

    It keeps bending to its ends, so that lids and lips come out round.
    """
    path = Path().move(*points[0]) if onto is None else onto.line(*points[0])
    pulls = [
        ((c[0] - a[0]) / 6, (c[1] - a[1]) / 6) for a, c in zip(points, points[2:], strict=False)
    ]
    first = _end_pull(points[0], points[1], pulls[0])
    pulls = [first, *pulls, _end_pull(points[-2], points[-1], pulls[-1])]
    for (ax, ay), (bx, by), (ux, uy), (vx, vy) in zip(
        points, points[1:], pulls, pulls[1:], strict=False
    ):
        path.cubic(ax + ux, ay + uy, bx - vx, by - vy, bx, by)
    return path


def _end_pull(a: Sequence[float], b: Sequence[float], neighbour: Point) -> Point:
    return (b[0] - a[0]) * 2 / 3 - neighbour[0], (b[1] - a[1]) * 2 / 3 - neighbour[1]


def between(top: Points, bottom: Points) -> Path:
    """The area between two curves that run the same way."""
    return curve(bottom[::-1], curve(top)).close()


def shifted(points: Points, dx: float, dy: float) -> list[Point]:
    return [(x + dx, y + dy) for x, y in points]


def brush(points: Points, widths: Sequence[float]) -> Path:
    """A stroke through the points, with its own width at each, and round ends."""
    left, right, tips = [], [], []
    last = len(points) - 1
    for index, ((x, y), width) in enumerate(zip(points, widths, strict=True)):
        (ax, ay), (bx, by) = points[max(index - 1, 0)], points[min(index + 1, last)]
        reach = width / 2 / (math.hypot(bx - ax, by - ay) or 1)
        dx, dy = (bx - ax) * reach, (by - ay) * reach
        left.append((x + dy, y - dx))
        right.append((x - dy, y + dx))
        tips.append((dx * 1.2, dy * 1.2))
    path = curve(left)
    _cap(path, left[-1], right[-1], *tips[-1])
    curve(right[::-1], path)
    _cap(path, right[0], left[0], -tips[0][0], -tips[0][1])
    return path.close()


def _cap(path: Path, start: Point, end: Point, dx: float, dy: float) -> None:
    path.cubic(start[0] + dx, start[1] + dy, end[0] + dx, end[1] + dy, *end)


def flick(path: Path, start: Point, middle: Point, end: Point, width: float) -> Path:
    """Add a stroke through three points that is pointed at both ends."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    reach = width / (math.hypot(dx, dy) or 1)
    x, y = 2 * middle[0] - (start[0] + end[0]) / 2, 2 * middle[1] - (start[1] + end[1]) / 2
    path.move(*start).quad(x + dy * reach, y - dx * reach, *end)
    return path.quad(x - dy * reach, y + dx * reach, *start).close()


@cache
def flicks(strokes: str) -> Path:
    """Fixed flicks, each as "x y x y x y width", with commas between."""
    path = Path()
    for stroke in strokes.split(","):
        ax, ay, bx, by, cx, cy, width = map(float, stroke.split())
        flick(path, (ax, ay), (bx, by), (cx, cy), width)
    return path


@cache
def traced(outline: str) -> Path:
    """A fixed shape in SVG's notation: absolute M, L, Q, C and Z, one segment to a letter."""
    path = Path()
    for letter, text in re.findall(r"([MLQCZ])([^MLQCZ]*)", outline):
        numbers = [float(number) for number in text.split()]
        if letter == "Z":
            path.close()
        else:
            pens = {"M": Path.move, "L": Path.line, "Q": Path.quad, "C": Path.cubic}
            pens[letter](path, *numbers)  # type: ignore[operator]
    return path


@cache
def symmetric(half: str) -> Path:
    """Like `traced`, from one half that starts and ends on the centre line."""
    points: list[Point] = []
    letters = []
    for letter, text in re.findall(r"([MLQC])([^MLQC]*)", half):
        numbers = [float(number) for number in text.split()]
        points += zip(numbers[::2], numbers[1::2], strict=True)
        letters.append((letter, len(numbers) // 2))
    points.pop()
    for letter, count in letters[:0:-1]:
        half += letter + " ".join(f"{-x} {y}" for x, y in (points.pop() for _ in range(count)))
    return traced(half + "Z")


def inked(canvas: Canvas, path: Path, fill: Ink, line: Colour, width: float = OUTLINE) -> None:
    """A filled shape with an outline."""
    canvas.fill(path, fill)
    canvas.stroke(path, line, width)
