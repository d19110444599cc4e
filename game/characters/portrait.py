"""Draws a character's head and shoulders."""

from engine.box import Box
from engine.canvas import Canvas, Path
from game.characters import human, robot
from game.characters.creases import draw_creases
from game.characters.eyes import GLASSES, draw_brows, draw_eyes, draw_glasses
from game.characters.glow import draw_glow
from game.characters.hats import draw_hat
from game.characters.look import Kind, Look
from game.characters.mouth import draw_mouth
from game.characters.neckwear import draw_at_throat
from game.characters.palette import palette_of
from game.characters.pattern import draw_pattern
from game.characters.rig import FRAME, posed
from models.movements import Pose
from models.points import Region

# The height of each part's middle, and the width and height of a view of it.
_PART_VIEWS = {
    Region.BROWS: (380, 510, 200),
    Region.EYES: (482, 480, 200),
    Region.MOUTH: (690, 340, 300),
}


def draw_face(
    canvas: Canvas,
    box: Box,
    look: Look,
    pose: Pose,
    *,
    lit: frozenset[Region] = frozenset(),
    lines: float = 0.0,
) -> None:
    """Fill `box.square()`. The `lit` regions glow, and `lines` is the pattern's opacity."""
    square = box.square()
    if square.width <= 0:
        return
    face, palette = posed(pose), palette_of(look)
    is_robot = look.kind == Kind.ROBOT
    skin = robot if is_robot else human

    def in_front(sheet: Canvas) -> None:
        skin.draw_in_front(sheet, look, palette)
        draw_hat(sheet, look)
        draw_at_throat(sheet, look)

    with (
        canvas.clipped(square),
        canvas.placed(square.centre[0], square.y, square.width / FRAME.width),
    ):
        canvas.layer(("behind", look), FRAME, lambda c: skin.draw_behind(c, look, palette))
        skin.draw_head(canvas, face, palette)
        canvas.layer(("in front", look), FRAME, in_front)
        for region in sorted(lit):
            draw_glow(canvas, face, region, palette.glow)
        draw_creases(canvas, face, palette, fine=not is_robot)
        draw_mouth(canvas, face, palette, skin.MOUTH_LINE)
        skin.draw_nose(canvas, face, palette)
        # Glasses go under the eyes and brows, so that they can never hide them.
        if look.glasses:
            canvas.layer(("glasses", palette.frames), GLASSES, lambda c: draw_glasses(c, palette))
        draw_eyes(canvas, face, palette, lens=is_robot)
        draw_brows(canvas, face, palette, skin.BROW_WIDTHS)
        if lines > 0:
            draw_pattern(canvas, face.landmarks(), opacity=lines, lit=lit)


def draw_still(canvas: Canvas, box: Box, look: Look, pose: Pose) -> None:
    """The same picture as `draw_face`, cached whole: for faces that do not move."""
    key = ("still", look, frozenset(pose.items()))
    canvas.layer(key, box.square(), lambda sheet: draw_face(sheet, box, look, pose))


def draw_part(canvas: Canvas, box: Box, look: Look, pose: Pose, region: Region) -> None:
    """One part of the face alone, on its skin."""
    face, palette = posed(pose), palette_of(look)
    skin = robot if look.kind == Kind.ROBOT else human
    y, width, height = _PART_VIEWS[region]
    zoom = min(box.width / width, box.height / height)
    canvas.fill(Path().rounded(box, 0), palette.skin.base)
    with canvas.placed(box.centre[0], box.centre[1] - y * zoom, zoom):
        if region is Region.BROWS:
            draw_brows(canvas, face, palette, skin.BROW_WIDTHS)
        elif region is Region.EYES:
            draw_eyes(canvas, face, palette, lens=skin is robot)
        else:
            draw_mouth(canvas, face, palette, skin.MOUTH_LINE)
            skin.draw_nose(canvas, face, palette)
