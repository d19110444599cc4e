"""Shuffled, unlabelled sheets of faces, for checking that each expression can be named."""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from engine.box import Box
from engine.canvas import Canvas
from engine.canvas import Path as Outline
from engine.colour import Colour
from game.characters.look import HAIR_COLOURS, SKIN_TONES, HairStyle, Kind, Look
from game.characters.palette import NAVY
from game.characters.portrait import draw_face
from models.expressions import Expression
from models.movements import pose_of

Entry = tuple[Look, Expression]

_CARD = Colour.hex("#eaf3fb")
_FACE, _GAP = 300, 12
_COLUMNS, _ROWS = 4, 3


def shuffled(seed: int) -> list[Entry]:
    """Two robots, and humans of every skin tone and hair style, each in every expression."""
    rng = random.Random(seed)
    styles = rng.sample(list(HairStyle), len(HairStyle))
    looks = [Look(), Look(robot_colour=1)] + [
        Look(
            Kind.HUMAN,
            skin_tone=index % len(SKIN_TONES),
            hair_style=styles[index % len(styles)],
            hair_colour=rng.randrange(len(HAIR_COLOURS)),
            glasses=(index + seed) % 3 == 0,
        )
        for index in range(max(len(SKIN_TONES), len(styles)))
    ]
    entries = [(look, expression) for look in looks for expression in Expression]
    rng.shuffle(entries)
    return entries


def _sheet(entries: Sequence[Entry], first: int, strength: float) -> Image.Image:
    step = _FACE + _GAP
    canvas = Canvas.blank(_COLUMNS * step + _GAP, _ROWS * step + _GAP)
    canvas.clear(NAVY)
    for index, (look, expression) in enumerate(entries):
        row, column = divmod(index, _COLUMNS)
        box = Box(_GAP + column * step, _GAP + row * step, _FACE, _FACE)
        canvas.fill(Outline().rounded(box, 18), _CARD)
        draw_face(canvas, box, look, pose_of(expression, strength))
        canvas.text(str(first + index), box.x + 7, box.bottom - 10, 22, NAVY)
    return Image.fromarray(canvas.pixels[..., [2, 1, 0]])


def main(arguments: Sequence[str] | None = None) -> None:
    """Write the sheets, and print the answer key."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out_dir", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--strength", type=float, default=1.0, help="from 0 to 1")
    options = parser.parse_args(arguments)
    options.out_dir.mkdir(parents=True, exist_ok=True)
    entries, count = shuffled(options.seed), _COLUMNS * _ROWS
    for page, start in enumerate(range(0, len(entries), count), 1):
        sheet = _sheet(entries[start : start + count], start + 1, options.strength)
        sheet.save(options.out_dir / f"sheet-{page}.png")
    for number, (look, expression) in enumerate(entries, 1):
        who = f"skin {look.skin_tone}, {look.hair_style}" if look.kind == Kind.HUMAN else "robot"
        print(f"{number}\t{expression}\t{who}{', glasses' if look.glasses else ''}")


if __name__ == "__main__":
    main()
