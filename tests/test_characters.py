"""The rig, the two skins, the pattern and the actor."""

import math
import random
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from numpy.typing import NDArray
from PIL import Image

from engine.box import Box
from engine.canvas import Canvas, Pixels
from game.characters import rig, sheet
from game.characters.actor import Actor
from game.characters.look import HAIR_COLOURS, ROBOT_COLOURS, SKIN_TONES, HairStyle, Kind, Look
from game.characters.pattern import draw_pattern
from game.characters.portrait import draw_face, draw_still
from models import points
from models.expressions import Expression
from models.movements import POSES, Movement, Pose, pose_of
from models.points import PATTERN, Region

M = Movement
SIDE = 250
SQUARE = Box(0, 0, SIDE, SIDE)
ROBOT, HUMAN = Look(), Look(Kind.HUMAN)
DARKEST = replace(HUMAN, skin_tone=len(SKIN_TONES) - 1)
HUMANS = [
    Look(Kind.HUMAN, 0, index % len(SKIN_TONES), style, index % len(HAIR_COLOURS), index % 2 == 0)
    for index, style in enumerate(HairStyle)
]
LOOKS = [*(Look(robot_colour=index) for index in range(len(ROBOT_COLOURS))), *HUMANS]
FRAME_SECONDS = 1 / 60


def picture(look: Look, pose: Pose, lit: Region | None = None, lines: float = 0) -> Pixels:
    canvas = Canvas.blank(SIDE, SIDE)
    draw_face(canvas, SQUARE, look, pose, lit=frozenset([lit] if lit else []), lines=lines)
    return canvas.pixels


def changed(a: Pixels, b: Pixels, by: int = 24) -> NDArray[np.bool_]:
    return np.asarray(np.abs(a.astype(int) - b).max(axis=2) > by)


def in_pixels(pose: Pose) -> NDArray[np.float64]:
    return np.asarray(np.subtract(rig.landmarks(pose), rig.FRAME[:2]) * SIDE / rig.FRAME.width)


def brightness_at(pixels: Pixels, x: float, y: float) -> float:
    return float(pixels[int(y), int(x), :3].mean())


def random_poses(count: int) -> list[Pose]:
    rng = random.Random(7)
    return [{m: rng.choice([0, 0, 1, rng.random()]) for m in Movement} for _ in range(count)]


@pytest.mark.parametrize("look", [ROBOT, HUMAN, DARKEST])
@pytest.mark.parametrize("movement", Movement)
def test_every_movement_shows(look: Look, movement: Movement) -> None:
    assert changed(picture(look, {}), picture(look, {movement: 1})).sum() > 40


@pytest.mark.parametrize(
    ("movement", "indices", "direction"),
    [
        (M.INNER_BROW_UP, points.INNER_BROWS, "up"),
        (M.OUTER_BROW_UP, points.OUTER_BROWS, "up"),
        (M.BROWS_TOGETHER, points.INNER_BROWS, "in"),
        (M.BROWS_DOWN, points.INNER_BROWS, "down"),
        (M.EYES_WIDE, points.UPPER_LIDS, "up"),
        (M.CHEEKS_UP, points.LOWER_LIDS, "up"),
        (M.LIDS_TIGHT, points.LOWER_LIDS, "up"),
        (M.NOSE_WRINKLE, points.NOSE_WINGS, "up"),
        (M.UPPER_LIP_UP, points.UPPER_LIP_TOP, "up"),
        (M.LIP_CORNERS_UP, points.LIP_CORNERS, "up"),
        (M.LIP_CORNERS_DOWN, points.LIP_CORNERS, "down"),
        (M.CHIN_UP, points.CHIN, "up"),
        (M.LIPS_STRETCHED, points.LIP_CORNERS, "out"),
        (M.LIPS_PRESSED, points.LOWER_LIP_BOTTOM, "up"),
        (M.LIPS_APART, points.LOWER_LIP_TOP, "down"),
        (M.JAW_DROP, points.CHIN, "down"),
        (M.NOSTRILS_WIDE, points.NOSE_WINGS, "out"),
        (M.EYES_CLOSED, points.UPPER_LIDS, "down"),
    ],
)
def test_landmarks_move_as_facs_says(
    movement: Movement, indices: tuple[int, ...], direction: str
) -> None:
    rest, moved = rig.landmarks({}), rig.landmarks({movement: 1})
    for index in indices:
        down, out = moved[index][1] - rest[index][1], abs(moved[index][0]) - abs(rest[index][0])
        assert {"up": -down, "down": down, "in": -out, "out": out}[direction] > 5


def test_landmarks_are_in_multi_pie_order() -> None:
    rest = rig.landmarks({})
    assert [(-x, y) for x, y in rest] == [rest[i] for i in points.MIRRORED]
    for run in (points.JAW, points.LEFT_BROW, points.LEFT_EYE[:4], points.OUTER_LIPS[:7]):
        assert all(rest[a][0] < rest[b][0] for a, b in pairwise(run))


def test_no_mix_of_movements_tangles_the_face() -> None:
    for pose in random_poses(2000):
        face = rig.posed(pose)
        assert all(math.isfinite(x + y) for x, y in face.landmarks())
        for above, below in (
            (face.upper_lid, face.lower_lid),
            (face.mouth_top, face.mouth_bottom),
            (face.brow[1:3], face.upper_lid[1:3]),
            (face.nose_base[2:3], face.upper_lip_top[3:4]),
            (face.lower_lip_bottom[2:5], face.jaw[7:10]),
            (face.mouth_top[::4], face.jaw[5:12:6]),
        ):
            assert all(a[1] <= b[1] + 0.5 for a, b in zip(above, below, strict=True)), pose
        assert face.brow[0][0] > 15


def test_amounts_outside_the_range_are_held_to_it() -> None:
    wild = {M.JAW_DROP: 9.0, M.EYES_WIDE: -3.0, M.CHIN_UP: math.nan}
    assert rig.landmarks(wild) == rig.landmarks({M.JAW_DROP: 1})


@pytest.mark.parametrize("look", LOOKS)
def test_nothing_is_drawn_outside_the_square_or_in_its_corners(look: Look) -> None:
    canvas = Canvas.blank(200, 140)
    for pose in random_poses(8):
        draw_face(canvas, Box(10, 20, 180, 100), look, pose, lit=frozenset(Region), lines=1)
    alpha = canvas.pixels[..., 3]
    inside = alpha[20:120, 50:150]
    assert inside.sum() == alpha.sum()
    assert inside[-1, 50] == 255
    assert not inside[-7:, :7].any()
    assert not inside[-7:, -7:].any()


@pytest.mark.parametrize("look", HUMANS)
def test_hair_and_glasses_leave_brows_and_eyes_clear(look: Look) -> None:
    for pose in POSES.values():
        drawn, plain = picture(look, pose), picture(replace(look, glasses=False), pose)
        marks = in_pixels(pose)
        for x, y in marks[[18, 19, 20, 23, 24, 25, *points.UPPER_LIDS]]:
            assert brightness_at(drawn, x, y) == pytest.approx(brightness_at(plain, x, y), abs=12)
        for x, y in marks[[19, 24]]:
            assert brightness_at(plain, x, y - 6) > brightness_at(plain, x, y) + 40


@pytest.mark.parametrize("look", [ROBOT, replace(HUMAN, skin_tone=0), HUMAN, DARKEST])
@pytest.mark.parametrize("region", Region)
def test_a_lit_region_glows_only_near_itself(look: Look, region: Region) -> None:
    ys, xs = np.nonzero(changed(picture(look, {}), picture(look, {}, lit=region)))
    marks = in_pixels({})[[i for line in PATTERN if line.region == region for i in line.points]]
    distances = np.hypot(xs[:, None] - marks[:, 0], ys[:, None] - marks[:, 1]).min(axis=1)
    assert len(xs) > 800
    assert distances.max() < SIDE * 0.17


def test_the_pattern_runs_through_the_landmarks_in_blue_or_yellow() -> None:
    marks = in_pixels(POSES[Expression.SURPRISED]) * 3
    canvas = Canvas.blank(SIDE * 3, SIDE * 3)
    draw_pattern(canvas, marks.tolist(), lit=frozenset({Region.MOUTH}))
    for line in PATTERN:
        for x, y in marks[list(line.points)]:
            blue, _, red, _ = canvas.pixels[int(y), int(x)].tolist()
            assert (red - blue if line.region == Region.MOUTH else blue - red) > 150


def test_the_pattern_fades_in_over_the_face() -> None:
    plain = picture(HUMAN, {}).astype(int)
    faint, full = (np.abs(picture(HUMAN, {}, lines=o) - plain).sum() for o in (0.3, 1))
    assert 0 < faint < full


def test_a_still_is_the_same_picture() -> None:
    canvas = Canvas.blank(SIDE, SIDE)
    for pose in POSES.values():
        canvas.pixels[:] = 0
        draw_still(canvas, SQUARE, HUMAN, pose)
        assert not changed(canvas.pixels, picture(HUMAN, pose), by=2).any()


def test_a_morph_is_continuous_even_when_interrupted() -> None:
    actor = Actor(random.Random(0))
    before = in_pixels(actor.pose)
    for expression in Expression:
        actor.show(pose_of(expression))
        for _ in range(15):
            actor.update(FRAME_SECONDS)
            now = in_pixels(actor.pose)
            assert np.abs(now - before).max() < SIDE * 0.012
            assert not actor.settled
            before = now


def test_a_morph_arrives_though_asked_for_every_frame() -> None:
    actor, happy = Actor(random.Random(0)), pose_of(Expression.HAPPY)
    for _ in range(30):
        actor.show(happy)
        actor.update(FRAME_SECONDS)
    assert actor.settled
    assert actor.pose == happy


def test_the_actor_blinks_now_and_then() -> None:
    actor, shut = Actor(random.Random(0)), []
    for _ in range(30 * 60):
        actor.update(FRAME_SECONDS)
        shut.append(actor.pose.get(M.EYES_CLOSED, 0) > 0.95)
    assert 5 <= sum(now and not before for before, now in pairwise(shut)) <= 12
    assert sum(shut) < len(shut) * 0.05


def test_the_sheets_cover_every_look_and_keep_the_key_apart(
    tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    sheet.main([str(tmp_path), "--seed", "3"])
    entries = sheet.shuffled(3)
    key = [line.split("\t")[1] for line in capsys.readouterr().out.splitlines()]
    assert key == [expression for _, expression in entries]
    assert {Image.open(file).format for file in tmp_path.iterdir()} == {"PNG"}
    humans = {look for look, _ in entries if look.kind == Kind.HUMAN}
    assert {look.hair_style for look in humans} == set(HairStyle)
    assert {look.skin_tone for look in humans} == set(range(len(SKIN_TONES)))
