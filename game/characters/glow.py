"""The warm light behind a part of the face that a lesson points at."""

from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import Colour
from game.characters.rig import EYE_CENTRE, Face
from models.points import Region

_SOFTNESS = 15
_SIZES = {
    Region.BROWS: (490, 124),
    Region.EYES: (490, 150),
    Region.NOSE: (200, 210),
    Region.MOUTH: (380, 200),
}


def draw_glow(canvas: Canvas, face: Face, region: Region, colour: Colour) -> None:
    pool = Box.around((0, 0), *_SIZES[region])

    def draw(sheet: Canvas) -> None:
        sheet.fill(Path().rounded(pool, pool.height * 0.45), colour, blur=_SOFTNESS)

    with canvas.placed(0, _height(face, region)):
        canvas.layer(("glow", region, colour), pool.inset(-3 * _SOFTNESS), draw)


def _height(face: Face, region: Region) -> float:
    outline = {
        Region.BROWS: face.brow,
        Region.EYES: [EYE_CENTRE],
        Region.NOSE: face.nose_bridge + face.nose_base,
        Region.MOUTH: face.upper_lip_top + face.lower_lip_bottom,
    }[region]
    heights = [y for _, y in outline]
    return (min(heights) + max(heights)) / 2
