"""What is drawn in place of the child's video, and over it."""

import numpy as np

from engine import theme
from engine.canvas import Canvas
from game.characters.shapes import curve
from models.geometry import mean_face
from models.movements import Pose
from models.points import JAW, OUTER_EYE_CORNERS, PATTERN, Array
from models.shifts import shift_of

_WIDTH = 0.03  # of the distance between the outer eye corners


def _eye_distance(points: Array) -> float:
    return float(np.hypot(*np.subtract(*points[OUTER_EYE_CORNERS, :])))


def draw_outline(canvas: Canvas, points: Array) -> None:
    """The jaw, which makes a face of the pattern lines."""
    width = round(_eye_distance(points) * _WIDTH)
    canvas.stroke(curve(points[JAW, :].tolist()), theme.DIM, max(1, width))


def overlay(points: Array, rest: Array | None, pose: Pose) -> Array:
    """Where the landmarks of this face would be in that pose, however its head is tilted."""
    shape = (mean_face().points[:, :2] if rest is None else rest) + shift_of(pose)
    wanted, now = (face @ (1, 1j) for face in (shape, points))
    left, right = OUTER_EYE_CORNERS
    placed = (wanted - wanted[left]) * (now[right] - now[left]) / (wanted[right] - wanted[left])
    placed += now[left]
    return np.stack([placed.real, placed.imag], axis=1)


def draw_overlay(canvas: Canvas, points: Array) -> None:
    """Broad pale bands, for the child's own lines to move into."""
    width = round(_eye_distance(points) * _WIDTH * 2.5)
    for line in PATTERN:
        canvas.stroke(curve(points[line.points, :].tolist()), theme.MINT.faded(0.75), max(1, width))
