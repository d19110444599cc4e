"""Paints only the parts of the screen that have changed since the last frame."""

from collections.abc import Callable, Iterable
from itertools import takewhile
from typing import NamedTuple

from engine.box import Box
from engine.canvas import Canvas
from engine.scenes import Scene
from engine.stage import Stage
from engine.widgets import Attention, Painter, Widget


class _Seen(NamedTuple):
    reach: Box
    appearance: object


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
        self._seen: list[_Seen] = []
        # Each puts back what lay still under a moving widget, such as a face under stars.
        self._grounds: dict[object, Callable[[], None]] = {}

    def paint(
        self,
        canvas: Canvas,
        stage: Stage,
        scene: Scene,
        widgets: list[Widget],
        attention: Attention,
    ) -> list[Box]:
        """Gives the areas that it has painted."""

        def draw(places: Iterable[int]) -> None:
            for place in places:
                widgets[place].draw(canvas, stage, attention)

        before, now = self._seen, [_Seen(w.reach, w.appearance(attention)) for w in widgets]
        setting, self._seen = (canvas, stage, scene), now
        grounds, self._grounds = self._grounds, {}
        if setting != self._setting or any(seen.appearance is None for seen in before + now):
            self._setting = setting
            self._backdrop(canvas, stage.whole)
            draw(range(len(widgets)))
            return [stage.whole]
        changed = [place for place, seen in enumerate(now) if seen not in before]
        gone = [seen.reach for seen in before if seen not in now]
        areas = _merged([*gone, *(now[place].reach for place in changed)])
        for area in areas:
            places = [place for place, seen in enumerate(now) if seen.reach.overlaps(area)]
            still = tuple(takewhile(lambda place: place not in changed, places))
            ground = area, tuple(now[place].reach for place in still)
            with canvas.clipped(area):
                if restore := grounds.get(ground):
                    restore()
                else:
                    self._backdrop(canvas, stage.whole)
                    draw(still)
                if still:
                    self._grounds[ground] = restore or canvas.snapshot(area)
                draw(places[len(still) :])
        return areas
