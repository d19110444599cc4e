"""Faces for tests: drawn ones that the real models read, and bare verdicts for the rules."""

from functools import cache

import numpy as np

from engine.box import Box
from engine.canvas import Canvas
from engine.vision.files import Frame
from engine.vision.tracker import Tracker
from game.characters.look import Kind, Look
from game.characters.portrait import draw_face
from models.expressions import Expression
from models.movements import Movement
from models.verdict import OwnFace, Verdict

_tracker = cache(Tracker)


def verdict(expression, score=0.95, clear=True, **movements):
    scores = {name: score if name is expression else (1 - score) / 6 for name in Expression}
    pose = {movement: movements.get(movement, 0.0) for movement in Movement}
    return Verdict(scores, pose, clear)


def show(attempt, seen, seconds, fps=30):
    for _ in range(round(seconds * fps)):
        attempt.wait(1 / fps)
        attempt.see(seen, 1 / fps)


def picture_of(pose, skin_tone=1):
    """The human character before a webcam. Its rig shares no numbers with the judge."""
    canvas = Canvas.blank(640, 480)
    draw_face(canvas, Box(80, 0, 480, 480), Look(Kind.HUMAN, 0, skin_tone), pose)
    return np.ascontiguousarray(canvas.pixels[..., :3])


def shape_in(picture):
    _tracker().restart(OwnFace())
    return _tracker()(Frame(picture, 0))[0].shape
