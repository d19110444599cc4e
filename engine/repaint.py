"""Paints only the parts of the screen that have changed since the last frame."""

from collections.abc import Iterable

from engine.box import Box
from engine.canvas import Canvas
from engine.stage import Stage
from engine.widgets import Attention, Painter, Widget


def _merged(boxes: Iterable[Box]) -> list[Box]:
    """Boxes that overlap become one, or what lies under both would be painted twice."""
    apart: list[Box] = []
    for box in boxes:
        while other := next(filter(box.overlaps, apart), None):
            apart.remove(other)
            box = box.joined(other)
        apart.append(box)
    return apart


class Repainter:
    def __init__(self, backdrop: Painter) -> None:
        self._backdrop = backdrop
        self._setting: object = None
        self._painted: list[tuple[Box, object]] = []

    def forget(self) -> None:
        """The next frame is painted whole."""
        self._setting = None

    def paint(
        self, canvas: Canvas, stage: Stage, widgets: list[Widget], attention: Attention
    ) -> None:
        wanted = [(widget.reach, widget.appearance(attention)) for widget in widgets]
        setting = canvas, stage, len(widgets)
        if setting != self._setting or any(appearance is None for _, appearance in wanted):
            areas = [stage.whole]
        else:
            pairs = zip(self._painted, wanted, strict=True)
            areas = _merged(box for old, new in pairs if old != new for box in (old[0], new[0]))
        self._setting, self._painted = setting, wanted
        for area in areas:
            with canvas.clipped(area):
                self._backdrop(canvas, stage.whole)
                for widget, (reach, _) in zip(widgets, wanted, strict=True):
                    if reach.overlaps(area):
                        widget.draw(canvas, stage, attention)
