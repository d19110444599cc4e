"""Unlabelled sheets for a blind check: `python -m assets.people.sheet OUT_DIR`."""

import io
import random
from itertools import batched
from pathlib import Path

import typer
from PIL import Image, ImageDraw

from game.built_in_photos import built_in_photos

_COLUMNS, _ROWS, _CELL = 4, 3, 400


def write(folder: Path, seed: int = 0, strength: float = 1) -> None:
    """The answer key goes to standard output, so that the folder can be handed over."""
    everyone = (*built_in_photos(), *built_in_photos(check_up=True))
    photos = [photo for photo in everyone if photo.strength == strength]
    random.Random(seed).shuffle(photos)
    folder.mkdir(parents=True, exist_ok=True)
    for page, cells in enumerate(batched(enumerate(photos, 1), _COLUMNS * _ROWS, strict=False), 1):
        sheet = Image.new("RGB", (_COLUMNS * _CELL, _ROWS * _CELL), "white")
        for place, (number, photo) in enumerate(cells):
            picture = Image.open(io.BytesIO(photo.load())).resize((_CELL, _CELL))
            ImageDraw.Draw(picture).text((10, 6), str(number), "black", font_size=34)
            sheet.paste(picture, (place % _COLUMNS * _CELL, place // _COLUMNS * _CELL))
            print(number, photo.expression, photo.person)
        sheet.save(folder / f"sheet-{page:02}.png")


if __name__ == "__main__":
    typer.run(write)
