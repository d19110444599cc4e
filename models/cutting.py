"""Cutting a network's input out of a picture."""

from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from models.geometry import Crop

Picture = NDArray[np.uint8]  # grey, or colour in the order blue, green, red


def cut_out(
    picture: Picture, crop: Crop, size: int, *, border: int = cv2.BORDER_REPLICATE
) -> Picture:
    """The crop, upright, at `size` pixels square."""
    # Sampling a large face straight down would alias, so it is cut larger and then averaged.
    factor = min(4, max(1, round(crop.side / size / 1.5)))
    matrix = crop.matrix(size * factor)
    matrix[:, 2] -= matrix[:, :2].sum(axis=1) * (factor - 1) / 2
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    cut = cv2.warpAffine(picture, matrix, (size * factor,) * 2, flags=flags, borderMode=border)
    if factor > 1:
        cut = cv2.resize(cut, (size, size), interpolation=cv2.INTER_AREA)
    return cast(Picture, cut)
