"""New faces out of two, since the rare expressions have only a few hundred photos each.

A graft has one person's brows and eyes, and another's mouth. A network that has seen only whole
faces moves the brows because the mouth looks angry, and the coach needs each half to be marked by
what that half shows. A morph lies between two people.
"""

from typing import NamedTuple, cast

import cv2
import numpy as np

from models.cutting import Picture
from models.points import CHIN, NOSE_BRIDGE, UPPER_HALF, Array

_SEAM = (1, 2, 3, 13, 14, 15, 28, 29, 30, 33, 36, 39, 42, 45)  # the points that are made to meet
_SEAM_WIDTH, _LIGHT_WIDTH = 0.1, 0.5  # of the way from between the eyes to the chin
_LIGHT_BLUR = 5.0  # pixels
_PULLS = ((2.0, 1.0), (7.0, 0.01), (30.0, 1e-5))  # reach in pixels, and say: near points lead


class Donor(NamedTuple):
    picture: Picture
    points: Array
    upper: float  # its share of the upper half of the new face
    lower: float

    @property
    def shares(self) -> Array:
        """For each point."""
        return np.where(UPPER_HALF, np.float32(self.upper), np.float32(self.lower))


def mixed(view: Picture, points: Array, donor: Donor) -> tuple[Picture, Array]:
    """A morph where the donor's two shares are equal; a graft where one is 1 and the other 0."""
    flat = np.column_stack([donor.points[:, :2], np.ones(len(points), np.float32)])
    matrix = np.linalg.lstsq(flat[_SEAM, :], points[_SEAM, :2])[0].T
    depth = donor.points[:, 2] * np.sqrt(abs(np.linalg.det(matrix[:, :2])))
    depth += (points[_SEAM, 2] - depth[_SEAM,]).mean()
    placed = np.column_stack([flat @ matrix.T, depth])
    edge = cv2.BORDER_REPLICATE
    other = cast(Picture, cv2.warpAffine(donor.picture, matrix, view.shape, borderMode=edge))
    between = points + (placed - points) * donor.shares[:, None]
    if donor.upper == donor.lower:
        own, given = _warped(view, points, between), _warped(other, placed, between)
        made = cast(Array, cv2.addWeighted(own, 1 - donor.upper, given, donor.upper, 0))
    else:
        made = _grafted(view, other, points, upper=donor.upper > donor.lower)
    return cast(Picture, made.clip(0, 255).astype(np.uint8)), between


def _warped(view: Picture, points: Array, goal: Array) -> Picture:
    pixels = np.arange(len(view), dtype=np.float32)
    pulls = np.vstack([(points - goal).T[:2], np.ones(len(goal), np.float32)])
    total = np.zeros((3, *view.shape), np.float32)
    for reach, say in _PULLS:
        spread = ((pixels - goal.T[:2, :, None]) / reach) ** 2
        columns, rows = np.exp(-0.5 * np.minimum(spread, 40))
        total += (rows.T * pulls[:, None] * say) @ columns
    across, down = total[:2] / total[2] + np.meshgrid(pixels, pixels)
    return cast(
        Picture, cv2.remap(view, across, down, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    )


def _grafted(view: Picture, other: Picture, points: Array, *, upper: bool) -> Array:
    down = (points[CHIN[1]] - points[NOSE_BRIDGE[0]])[:2]
    down /= down @ down * (1 if upper else -1)
    x, y = points[NOSE_BRIDGE[2:], :2].mean(axis=0)
    pixels = np.arange(len(view), dtype=np.float32)
    inward = (pixels - x) * down[0] + (pixels[:, None] - y) * down[1]  # into the half that stays
    band = ((abs(inward) < _SEAM_WIDTH) & (abs(pixels - x) < len(view) / 4)).astype(np.uint8)
    (own_level,), (level,) = (cv2.mean(picture, band)[:1] for picture in (view, other))
    gain = np.float32(np.clip((own_level + 1) / (level + 1), 0.5, 2))
    difference = other * gain - view
    light = cv2.GaussianBlur(difference, (0, 0), _LIGHT_BLUR)
    # The light changes over slowly and the detail quickly, which leaves no seam to go by.
    return cast(
        Array,
        view
        + light * np.clip(0.5 - inward / _LIGHT_WIDTH, 0, 1)
        + (difference - light) * np.clip(0.5 - inward / _SEAM_WIDTH, 0, 1),
    )
