"""Cutting a network's input out of a picture."""

import math
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from models.geometry import Crop

Picture = NDArray[np.uint8]  # grey, or colour in the order blue, green, red

_LONGEST_STEP = 1.6  # pixels of the picture to one of the cut; sampling any wider would alias


def _span(centre: float, reach: float, length: int, block: int) -> slice:
    """Whole blocks on a grid that stays put as the crop moves, inside the picture, one at least."""
    blocks = length // block
    first = min(max(0, int((centre - reach) // block) - 1), blocks - 1)
    last = max(min(blocks, int((centre + reach) // block) + 2), first + 1)
    return slice(first * block, last * block)


def cut_out(
    picture: Picture,
    crop: Crop,
    size: int,
    *,
    grey: bool = False,
    border: int = cv2.BORDER_REPLICATE,
    padding: tuple[int, int, int] = (0, 0, 0),
) -> Picture:
    """The crop, upright, at `size` pixels square. Only the pixels that it needs are touched."""
    height, width = picture.shape[:2]
    wanted = math.ceil(math.log2(max(1, crop.side / size / _LONGEST_STEP)))
    halvings = min(wanted, int(math.log2(min(height, width))))
    block, reach = (
        2**halvings,
        crop.side / 2 * (abs(math.cos(crop.roll)) + abs(math.sin(crop.roll))),
    )
    rows, columns = _span(crop.y, reach, height, block), _span(crop.x, reach, width, block)
    part: cv2.typing.MatLike = picture[rows, columns]
    if grey and part.ndim == 3:
        part = cv2.cvtColor(part, cv2.COLOR_BGR2GRAY)
    for _ in range(halvings):
        part = cv2.resize(part, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    x, y = (
        (at - span.start + 0.5) / block - 0.5 for at, span in ((crop.x, columns), (crop.y, rows))
    )
    matrix = Crop(x, y, crop.side / block, crop.roll).matrix(size)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cast(Picture, cv2.warpAffine(part, matrix, (size, size), None, flags, border, padding))
