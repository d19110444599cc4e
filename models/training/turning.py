"""Turned heads, made by wrapping a photo round the teacher's 3D mesh and rotating it."""

import math
from typing import cast

import cv2
import numpy as np

from models.cutting import Picture
from models.geometry import Crop, fit_head
from models.points import POINT_COUNT, Array

_SIDE = 128  # pixels of the picture that is made
_VIEW = 1.5  # crops across it
# Rings round the face that stand for the rest of the head: (how much wider, how much deeper).
_RINGS = ((1.1, 0.3), (1.2, 0.7), (1.28, 1.25))


def _rotation(yaw: float, pitch: float) -> Array:
    cy, sy, cp, sp = (f(math.radians(a)) for a in (yaw, pitch) for f in (math.cos, math.sin))
    nod = np.array([[1, 0, 0], [0, cp, sp], [0, -sp, cp]], np.float32)
    return nod @ np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]], np.float32)


def triangles_of(points: Array) -> list[list[int]]:
    """The Delaunay triangles of 2D points, as indices."""
    placed = (points - points.min(axis=0)) / np.ptp(points) * 1000 + 100
    mesh = cv2.Subdiv2D((0, 0, 1200, 1200))
    mesh.insert(placed.tolist())
    corners = np.reshape(mesh.getTriangleList(), (-1, 3, 1, 2))
    return cast(list[list[int]], np.abs(corners - placed).sum(axis=-1).argmin(axis=-1).tolist())


class Turner:
    """Labels are the teacher's: 68 points, and then its vertices."""

    def __init__(self, labels: Array, template: Array) -> None:
        self._template = template
        mean = fit_head(labels[:, :POINT_COUNT], template).apply(labels).mean(axis=0)
        hull = cv2.convexHull(np.ascontiguousarray(mean[POINT_COUNT:, :2]), returnPoints=False)
        self._outline = hull.ravel().astype(int) + POINT_COUNT
        flat = self._with_rings(mean)[POINT_COUNT:, :2]
        self._triangles = np.array(triangles_of(flat)) + POINT_COUNT

    def _with_rings(self, frontal: Array) -> Array:
        outline = frontal[self._outline]
        middle = outline.mean(axis=0) * (1, 1, 0)
        rings = [middle + (outline - middle) * (w, w, 1) + (0, 0, deep) for w, deep in _RINGS]
        return np.concatenate([frontal, *rings]).astype(np.float32)

    def __call__(
        self, picture: Picture, label: Array, yaw: float, pitch: float, backdrop: Picture
    ) -> tuple[Picture, Array]:
        """The head at this yaw and pitch, in degrees, and its 68 points."""
        head = fit_head(label[:POINT_COUNT], self._template)
        frontal = self._with_rings(head.apply(label))
        source = ((frontal - head.offset) / head.scale @ head.rotation.T + head.centre)[:, :2]
        turned = frontal @ _rotation(yaw, pitch)
        x, y, side, _ = Crop.around(turned[:POINT_COUNT])
        turned = (turned - np.array([x, y, 0], np.float32)) * (_SIDE / side / _VIEW) + _SIDE / 2

        # Painted from the back to the front, so that the nose hides the far cheek.
        triangles = self._triangles[np.argsort(-turned[self._triangles, 2].mean(axis=1))]
        corners = np.dstack([turned[triangles, :2], np.ones(triangles.shape, np.float32)])
        solid = np.abs(np.linalg.det(corners)) > 0.05
        maps = np.linalg.solve(corners[solid], source[triangles[solid]])
        owner = np.full((_SIDE, _SIDE), -1, np.int32)
        for index, triangle in enumerate(np.round(corners[solid][..., :2] * 16).astype(np.int32)):
            cv2.fillConvexPoly(owner, triangle, (index,), cv2.LINE_8, 4)
        rows, columns = np.mgrid[:_SIDE, :_SIDE].astype(np.float32)[..., None]
        owned = maps[owner]
        reach = source[triangles[solid]]  # a sliver's map runs wild outside it
        at = columns * owned[:, :, 0] + rows * owned[:, :, 1] + owned[:, :, 2]
        at = at.clip(reach.min(axis=1)[owner] - 1, reach.max(axis=1)[owner] + 1)
        face = cv2.remap(
            picture, at[..., 0], at[..., 1], cv2.INTER_LINEAR, None, cv2.BORDER_REFLECT
        )
        cover = cv2.GaussianBlur((owner >= 0).astype(np.float32), (0, 0), 0.8)
        made = cv2.blendLinear(face, cv2.resize(backdrop, (_SIDE, _SIDE)), cover, 1 - cover)
        return cast(Picture, made), turned[:POINT_COUNT]
