"""Finds the FER+ files that are crops of one photo: `python -m models.training.twins DATA`.

Stock photos come up to a dozen times, on both sides of the set's own split. Left alone, they
would be learnt by heart and then tested on.
"""

import json
from pathlib import Path

import cv2
import numpy as np
import typer
from scipy.sparse import coo_array, csgraph

from models.cutting import Picture, cut_out
from models.geometry import Crop
from models.mesh import FaceMesh
from models.points import Array
from models.training import sources

_SIDE = 32
_SAME_PHOTO = 0.84  # correlation; below it, strangers who look alike begin
_BLOCK = 2000


def _detail(picture: Picture, crop: Crop) -> Array:
    cut = cut_out(picture, crop, _SIDE, grey=True).astype(np.float32)
    detail: Array = np.subtract(*(cv2.GaussianBlur(cut, (0, 0), blur) for blur in (0.8, 3)))
    return detail / np.float32(np.linalg.norm(detail) + 1e-6)


def find(data: Path) -> None:
    mesh, samples, details = FaceMesh(), list(sources.ferplus(data)), []
    for sample in sources.progress(samples, "Lining faces up"):
        _, face = mesh.settle(sample.picture, sample.rough_crop, thorough=True)
        details.append(_detail(sample.picture, face.moved(down=-0.03, grow=0.68)))
    plain, flipped = (np.reshape(d, (len(d), -1)) for d in (details, np.flip(details, -1)))
    pairs = []
    for start in range(0, len(plain), _BLOCK):
        block, later = plain[start : start + _BLOCK], slice(start, None)
        alike = np.maximum(block @ plain[later].T, block @ flipped[later].T) > _SAME_PHOTO
        pairs.append(np.argwhere(alike) + start)
    rows, columns = np.concatenate(pairs).T
    links = coo_array((np.ones(len(rows)), (rows, columns)), shape=(len(samples),) * 2)
    photos = csgraph.connected_components(links, directed=False)[1]
    numbers = np.array([int(Path(sample.name).stem) for sample in samples])
    groups = [numbers[photos == p].tolist() for p in np.flatnonzero(np.bincount(photos) > 1)]
    sources.TWINS_FILE.write_text(json.dumps(groups, separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    typer.run(find)
