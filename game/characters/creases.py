"""The folds that movements press into the skin. Each grows from nothing with its movement."""

from engine.canvas import Canvas, Path
from engine.colour import Point
from game.characters.palette import Palette
from game.characters.rig import Face
from game.characters.shapes import SIDES, flick
from models.movements import Movement

_M = Movement
_THINNEST = 0.6

Crease = tuple[Point, Point, Point, float]  # start, middle, end, width


def draw_creases(canvas: Canvas, face: Face, palette: Palette, *, fine: bool) -> None:
    """Without the `fine` ones round the eyes, which make a robot look old and uncanny."""
    across = _path([*_forehead(face), *_nose_bridge(face), *_chin(face)])
    paired = _path([*_frown(face), *_cheek(face), *(_round_the_eye(face) if fine else [])])
    for drop, colour in ((5, palette.skin.light), (0, palette.crease)):
        with canvas.placed(0, drop):
            canvas.fill(across, colour)
        for flip in SIDES:
            with canvas.placed(0, drop, flip=flip):
                canvas.fill(paired, colour)


def _path(creases: list[Crease]) -> Path:
    path = Path()
    for start, middle, end, width in creases:
        if width > _THINNEST:
            flick(path, start, middle, end, width)
    return path


def _across(y: float, reach: float, arch: float, width: float) -> Crease:
    return (-reach, y + arch), (0, y), (reach, y + arch), width


def _forehead(face: Face) -> list[Crease]:
    """Short when only the inner brows rise; right across when the whole brows do."""
    inner, outer = face.amounts[_M.INNER_BROW_UP], face.amounts[_M.OUTER_BROW_UP]
    reach, width = 70 + 76 * outer, 6 * max(inner, outer)
    y = 276 - 4 * outer
    return [_across(y, reach, 12, width), _across(y - 21, reach * 0.78, 10, width * 0.85)]


def _frown(face: Face) -> list[Crease]:
    amounts = face.amounts
    depth = max(amounts[_M.BROWS_TOGETHER], amounts[_M.BROWS_DOWN] * 0.6)
    x, y = face.brow[0]
    length = 28 + 36 * amounts[_M.BROWS_DOWN]
    return [((x - 14, y - length), (x - 25, y - length * 0.35), (x - 22, y + 16), 7.5 * depth)]


def _nose_bridge(face: Face) -> list[Crease]:
    wrinkle = face.amounts[_M.NOSE_WRINKLE]
    return [
        _across(460, 32, 4, 7 * wrinkle),
        _across(483, 40, 9, 8.5 * wrinkle),
        _across(508, 34, 10, 8 * wrinkle),
    ]


def _round_the_eye(face: Face) -> list[Crease]:
    amounts = face.amounts
    cheeks, wrinkle = amounts[_M.CHEEKS_UP], amounts[_M.NOSE_WRINKLE]
    bunched = max(cheeks * 0.4, wrinkle * 0.7, amounts[_M.LIDS_TIGHT] * 1.3 - 0.3)
    _, (ax, ay), (bx, by), (x, y) = face.lower_lid
    feet = cheeks * 4
    return [
        (
            (ax - 2, ay + 25),
            ((ax + bx) / 2 + 10, (ay + by) / 2 + 20),
            (x - 10, by + 25),
            5 * bunched,
        ),
        ((x + 12, y - 6), (x + 26, y - 11), (x + 38, y - 20), feet),
        ((x + 12, y + 7), (x + 26, y + 10), (x + 38, y + 18), feet),
    ]


def _cheek(face: Face) -> list[Crease]:
    """The fold from the nose's wing to the lip corner, and the tucks beside each."""
    amounts = face.amounts
    smile, droop = amounts[_M.LIP_CORNERS_UP], amounts[_M.LIP_CORNERS_DOWN]
    sneer = max(amounts[_M.UPPER_LIP_UP], amounts[_M.NOSE_WRINKLE] * 0.8)
    stretch, press = amounts[_M.LIPS_STRETCHED], amounts[_M.LIPS_PRESSED]
    wing_x, wing_y = face.nose_base[4]
    x, y = face.mouth_top[4][0], (face.mouth_top[0][1] + face.mouth_top[4][1]) / 2
    start, end = (wing_x + 20, wing_y - 14 - 12 * sneer), (x + 22 + 10 * sneer, y + 14 - 26 * sneer)
    # In a smile only the part that brackets the lip corner is deep.
    skip = 0.45 * smile * (1 - sneer)
    start = start[0] + (end[0] - start[0]) * skip, start[1] + (end[1] - start[1]) * skip * 0.7
    bulge = 18 - 20 * skip
    middle = (start[0] + end[0]) / 2 + bulge, (start[1] + end[1]) / 2 - bulge * 0.8
    tuck = max(droop, stretch, press) * (1 - smile)
    return [
        ((42, 510), (60, 520), (74, 540), 7 * amounts[_M.NOSE_WRINKLE]),
        (start, middle, end, max(4.5 * smile, 9 * sneer)),
        ((x + 8, y - 16), (x + 15, y + 2), (x + 10, y + 22), 6 * tuck),
    ]


def _chin(face: Face) -> list[Crease]:
    amounts = face.amounts
    push = max(amounts[_M.CHIN_UP], amounts[_M.LIPS_PRESSED] * 0.7, amounts[_M.UPPER_LIP_UP] * 0.7)
    y = face.lower_lip_bottom[3][1] + 17
    room = 1 - amounts[_M.JAW_DROP]
    return [
        _across(y, 26 + 22 * push, -4 + 22 * push, (3.5 + 4 * push) * room),
        _across(y + 34, 20, 4, 5 * amounts[_M.CHIN_UP] * room),
    ]
