"""The computer-made people that come with the game."""

import json
from functools import cache

import numpy as np

from assets import PEOPLE
from game.rules.photos import FaceSet, Photo
from models.expressions import Expression


@cache
def built_in_photos(*, check_up: bool = False) -> tuple[Photo, ...]:
    """Those that lessons teach with, or those that are kept for check-ups."""
    return tuple(
        Photo(
            face["file"],
            FaceSet.COMPUTER_MADE,
            person["id"],
            Expression(face["expression"]),
            face["strength"],
            np.array(face["landmarks"], np.float32),
            (PEOPLE / face["file"]).read_bytes,
        )
        for person in json.loads((PEOPLE / "index.json").read_bytes())["people"]
        if person["check_up"] == check_up
        for face in person["faces"]
    )
