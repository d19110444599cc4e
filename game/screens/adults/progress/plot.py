"""A trend, with each point's count below it. The series differ in shape, line and colour."""

import math
from collections.abc import Sequence
from itertools import pairwise

from engine import theme
from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import Point
from engine.language import _
from engine.stage import Stage
from engine.text import fitted
from engine.widgets import Drawing, Label, Widget, panel
from game.reports import wording
from game.reports.counts import Count
from game.reports.strands import SERIES, Support
from game.reports.trend import Trend

_INK = {Support.INDEPENDENT: theme.MINT, Support.PROMPTED: theme.SUN}
_AXIS = 84
_DASH = 20
_AIR = 14  # kept beside each count, so that large text does not run together
_LEVELS = (0, 50, 100)


def _mark(canvas: Canvas, at: Point, support: Support) -> None:
    if support is Support.INDEPENDENT:
        canvas.fill(Path().oval(*at, 8), _INK[support])
    else:
        square = Path().rounded(Box.around(at, 21, 21), 1)
        canvas.fill(square, theme.NIGHT)
        canvas.stroke(square, _INK[support], 3)


def _line(points: Sequence[Point], *, dashed: bool) -> Path:
    path = Path()
    for (x, y), (to_x, to_y) in pairwise(points):
        dx, dy = to_x - x, to_y - y
        dashes = max(1, round(math.hypot(dx, dy) / _DASH)) if dashed else 1
        for dash in range(dashes):
            start, end = dash / dashes, (dash + (0.5 if dashed else 1)) / dashes
            path.move(x + dx * start, y + dy * start).line(x + dx * end, y + dy * end)
    return path


def _paint(trend: Trend, canvas: Canvas, box: Box) -> None:
    for percent in _LEVELS:
        y = box.bottom - box.height * percent / 100
        canvas.stroke(Path().move(box.x, y).line(box.right, y), theme.DIM, 1.5)
    for support in reversed(SERIES):
        points = [
            (box.x + across * box.width, box.bottom - up * box.height)
            for across, up in trend.points(support)
        ]
        canvas.stroke(_line(points, dashed=support is Support.PROMPTED), _INK[support], 3.5)
        for point in points:
            _mark(canvas, point, support)


def _sign(box: Box, support: Support) -> Drawing:
    return Drawing(box, lambda canvas, at: _mark(canvas, at.centre, support), (support,))


def _cells(stage: Stage, row: Box, texts: Sequence[str]) -> list[Widget]:
    """All of one size: the largest at which the longest fits on a line."""
    cells = row.row(len(texts), 8)
    wanted, width = theme.SMALL * stage.text_scale, cells[0].width - _AIR
    size = min(fitted(text, wanted, width, row.height).size for text in texts)
    size = max(size, theme.SMALL) / stage.text_scale
    return [Label(cell, text, size) for cell, text in zip(cells, texts, strict=True)]


def plot(stage: Stage, box: Box, trend: Trend) -> list[Widget]:
    line = min(stage.line(theme.SMALL) + 4, 36)
    totals, card = box.cut_bottom(min(stage.line(theme.BODY), 46), 8)
    table, chart = card.inset(12, 10).cut_bottom(3 * line, 4)
    axis, chart = chart.inset(0, line / 2).cut_left(_AXIS, 6)
    widgets: list[Widget] = [panel(card, theme.NIGHT)]
    # Marks reach past the chart, so the drawing claims the whole card.
    widgets.append(Drawing(card, lambda canvas, _at: _paint(trend, canvas, chart), (trend,)))
    for percent in _LEVELS:
        at = axis.centre[0], axis.bottom - axis.height * percent / 100
        widgets.append(Label(Box.around(at, _AXIS, line), f"{percent}%", theme.SMALL, theme.MIST))
    dates, *rows = (row.cut_left(_AXIS, 6) for row in table.grid(3, 1, 0))
    widgets += _cells(stage, dates[1], [wording.short_date(start) for start in trend.starts])
    for support, (sign, row), total in zip(SERIES, rows, totals.row(2, theme.GAP), strict=True):
        counts = trend.series[support]
        whole = Count(*map(sum, zip(*counts, strict=True)))
        key, words = total.cut_left(44, 4)
        text = f"{_(wording.SUPPORT_NAMES[support])}: {wording.share(whole)}"
        widgets += [
            _sign(sign, support),
            *_cells(stage, row, list(map(wording.fraction, counts))),
            _sign(key, support),
            Label(words, text, align="left"),
        ]
    return widgets
