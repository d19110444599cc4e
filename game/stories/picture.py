"""Puts a story's picture together: the setting, the props and the child."""

from functools import partial

from engine import theme
from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import WHITE
from game.characters.portrait import draw_face, draw_still
from game.characters.rig import FRAME
from game.rules.stories import Story
from game.stories import animals, food, games, home, outdoors, school, vehicles
from game.stories.children import CHILDREN
from game.stories.pen import Pen
from game.stories.settings import SETTINGS
from models.movements import Pose
from models.points import Region

# Props stand on y = 0, and keep within 150 units of x = 0 and 310 units of the ground.
PROPS = {
    name: draw
    for group in (animals, food, games, home, outdoors, school, vehicles)
    for name, draw in group.PROPS.items()
}

_HEIGHT, _GROUND = 400, 345
_FULL_WIDTH = 620  # in a narrower picture, the child and the props shrink


def draw_story(
    canvas: Canvas,
    box: Box,
    story: Story,
    face: Pose | None,
    *,
    lit: Region | None = None,
    lines: float = 0,
) -> None:
    """Fill the box. With no `face`, a question mark covers the child's features."""
    if box.width <= 0 or box.height <= 0:
        return
    width = box.width / box.height * _HEIGHT
    fit, spare = min(1, width / _FULL_WIDTH), max(0, width - _FULL_WIDTH)
    scenery = partial(_draw_scenery, box=box, story=story, x=width - 166 * fit - spare / 3, fit=fit)
    canvas.layer(("story", story.id, story.setting), box, scenery)

    unit = box.height / _HEIGHT
    side = 340 * fit**0.5 * unit  # the face matters most, so it shrinks less than the props
    bust = Box(box.x + (spare / 3 + 156 * fit) * unit - side / 2, box.bottom - side, side, side)
    # Only in a narrow picture does a shoulder reach the round corner, and a box clips faster.
    with canvas.clipped(Path().rounded(box, theme.RADIUS) if fit < 0.9 else box):
        if face is None:
            draw_still(canvas, bust, CHILDREN[story.child], {})
            _draw_badge(canvas, bust)
        else:
            draw_face(
                canvas,
                bust,
                CHILDREN[story.child],
                face,
                lit=frozenset([lit] if lit else []),
                lines=lines,
            )


def _draw_scenery(canvas: Canvas, box: Box, story: Story, x: float, fit: float) -> None:
    pen, unit = Pen(canvas), box.height / _HEIGHT
    with (
        canvas.clipped(Path().rounded(box, theme.RADIUS)),
        canvas.placed(box.x + x * unit, box.y + _GROUND * unit, unit),
    ):
        SETTINGS[story.setting](pen)
        with canvas.placed(scale=fit):
            PROPS[story.id](pen)


def _draw_badge(canvas: Canvas, bust: Box) -> None:
    pen = Pen(canvas)
    with canvas.placed(bust.centre[0], bust.y, bust.width / FRAME.width):
        pen.dot(0, 538, 290, theme.NIGHT)
        pen.dot(0, 538, 280, WHITE)
        pen.dot(0, 538, 262, theme.SKY)
        pen.line("M-214 494 Q-190 380 -88 338", WHITE.faded(0.6), 20)
        pen.sign("?", 0, 680, 400, theme.NIGHT)
