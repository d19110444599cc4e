"""The warm light behind a part of the face that a lesson points at."""

from engine.box import Box
from engine.canvas import Canvas, Path
from engine.colour import Colour
from game.characters.rig import EYE_CENTRE, Face
from models.points import Region

# The amber rim shows on pale skin, and the bright middle on dark skin.
_RIM = Colour.hex("#ffb000e0")
_MIDDLE = Colour.hex("#ffe98ae0")
_SOFTNESS = 9
_SIZES = {
    Region.BROWS: (226, 116),
    Region.EYES: (204, 146),
    Region.NOSE: (170, 196),
    Region.MOUTH: (340, 186),
}


def draw_glow(canvas: Canvas, face: Face, region: Region) -> None:
    pool = Box.around((0, 0), *_SIZES[region])

    def draw(sheet: Canvas) -> None:
        for box, colour in ((pool, _RIM), (pool.inset(15), _MIDDLE)):
            sheet.fill(Path().rounded(box, min(box[2:]) / 2), colour, blur=_SOFTNESS)

    for x, y in _centres(face, region):
        with canvas.placed(x, y):
            canvas.layer(("glow", region), pool.inset(-3 * _SOFTNESS), draw)


def _centres(face: Face, region: Region) -> list[tuple[float, float]]:
    match region:
        case Region.BROWS:
            heights = [y for _, y in face.brow]
            x, y = face.brow[2][0], (min(heights) + max(heights)) / 2
            return [(-x, y), (x, y)]
        case Region.EYES:
            x, y = EYE_CENTRE
            return [(-x, y - 4), (x, y - 4)]
        case Region.NOSE:
            return [(0, face.nose_bridge[2][1] + 6)]
        case Region.MOUTH:
            heights = [y for _, y in face.upper_lip_top + face.lower_lip_bottom]
            return [(0, (min(heights) + max(heights)) / 2)]
