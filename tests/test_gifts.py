"""Gifts are easy to see, and never get in the way of an expression."""

from dataclasses import replace

import numpy as np
import pytest

from engine.box import Box
from engine.canvas import Canvas
from game.characters import rig
from game.characters.look import HairStyle, Kind, Look
from game.characters.portrait import draw_face
from game.rules.rewards import SLOTS, Gift
from models.expressions import Expression
from models.movements import pose_of

SIDE, THUMBNAIL = 250, 110
MARGIN = 32  # in the portrait's units: twice the half-width of the thickest brow
JAW_POINTS = 17
LOOKS = {"robot": Look(), "robot in glasses": Look(glasses=True)} | {
    style.value: Look(Kind.HUMAN, 0, index, style, index % 6, glasses=index % 2 == 0)
    for index, style in enumerate(HairStyle)
}
WORN = SLOTS["hat"] + SLOTS["neckwear"]
every_look = pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)


def wearing(look, gift):
    slot = next(slot for slot, gifts in SLOTS.items() if gift in gifts)
    return replace(look, **{slot: gift})


def picture(look, expression=Expression.NEUTRAL, side=SIDE):
    canvas = Canvas.blank(side, side)
    draw_face(canvas, Box(0, 0, side, side), look, pose_of(expression))
    return canvas.pixels.astype(int)


def changed(a, b):
    # Not exact, because Skia smooths the hairline a little differently inside a clip.
    return np.abs(a - b).max(axis=2) > 24


def near_features(expression):
    points = np.subtract(rig.landmarks(pose_of(expression))[JAW_POINTS:], rig.FRAME[:2])
    y, x = (np.indices((SIDE, SIDE))[..., None] + 0.5) * rig.FRAME.width / SIDE
    return (np.hypot(x - points[:, 0], y - points[:, 1]) <= MARGIN).any(axis=2)


@every_look
@pytest.mark.parametrize("gift", Gift)
def test_each_gift_shows_in_a_thumbnail(look, gift):
    plain, dressed = (picture(who, side=THUMBNAIL) for who in (look, wearing(look, gift)))
    assert changed(plain, dressed).sum() > 100


@every_look
@pytest.mark.parametrize("expression", Expression)
def test_hats_and_neckwear_leave_the_features_alone(look, expression):
    near, plain = near_features(expression), picture(look, expression)
    for gift in WORN:
        assert not changed(picture(wearing(look, gift), expression), plain)[near].any(), gift


@every_look
def test_no_gift_is_cut_off_at_the_top_or_sides(look):
    for gift in WORN:
        opacity = picture(wearing(look, gift))[..., 3]
        assert not opacity[0].any() and not opacity[:, [0, -1]].any(), gift


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize("expression", Expression)
def test_paint_keeps_the_contrast_of_the_features(kind, expression):
    near = near_features(expression)

    def contrast(look):
        return (picture(look, expression)[near][:, :3] @ (0.11, 0.59, 0.3)).std()

    for paint in SLOTS["paint"]:
        assert contrast(Look(kind, paint=paint)) > 0.95 * contrast(Look(kind)), paint


@pytest.mark.parametrize("kind", Kind)
def test_gifts_add_no_drawing_to_a_frame(kind, monkeypatch):
    def strokes(look):
        canvas, calls = Canvas.blank(SIDE, SIDE), []
        draw_face(canvas, Box(0, 0, SIDE, SIDE), look, {})
        with monkeypatch.context() as patch:
            for pen in ("fill", "stroke"):
                patch.setattr(Canvas, pen, lambda *args, **_: calls.append(args))
            draw_face(canvas, Box(0, 0, SIDE, SIDE), look, {})
        return len(calls)

    assert {strokes(wearing(Look(kind), gift)) for gift in Gift} == {strokes(Look(kind))}
