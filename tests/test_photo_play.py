"""Adding photos in the window, and meeting them in lessons."""

import os
import random
import sys

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assets import DEMO_CLIP
from game.built_in_photos import built_in_photos
from game.rules.lesson import deal
from game.rules.photos import Casting, FaceSet
from models.expressions import EXPRESSIONS
from tests.photo_files import group, image_of
from tests.player import level
from tests.test_layout import check, screenshot

SMILES = {"task": "recognise", "show": ["happy"] * 4, "also": ["sad"], "faces": "photos"}
SETS = "SELECT face_set FROM trials ORDER BY rowid"


@pytest.fixture
def folder(tmp_path, stills):
    folder = tmp_path / "family"
    folder.mkdir()
    image_of(stills[0]).save(folder / "1.jpg")
    image_of(stills[1]).save(folder / "2.jpg")
    return folder


def drop(player, *paths):
    player.drop(*paths)


def read(player):
    player.until(lambda: player.screen != "Adding" or "next" in player.buttons)
    player.wait(0.3)


def test_a_dropped_photo_is_taught_only_as_the_adult_labels_it(launch, folder):
    player = launch(levels=[level(SMILES)])
    drop(player, folder)
    read(player)
    assert "The game's guess: Neutral" in player.text
    player.click("happy", "keep")
    assert "The game's guess: Happy" in player.text
    player.click("back")
    assert player.screen == "Home"
    assert player.rows("SELECT expression FROM photos") == [("happy",), (None,)]
    player.begin()
    player.finish()
    assert sorted(player.rows(SETS)) == [("computer_made",)] * 2 + [("own_photos",)] * 2
    player.click("map", "back", "settings", "photos", "photo 1", "sad", "back", "back", "back")
    player.begin()
    player.finish()
    assert player.rows(SETS)[4:] == [("computer_made",)] * 4


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has such names")
def test_a_dropped_name_that_is_not_utf_8_is_added(launch, folder, monkeypatch):
    name, player, poll = bytes(folder) + b"/caf\xe9.jpg", launch(), pygame.event.poll
    (folder / "2.jpg").rename(os.fsdecode(name))

    def fail_as_pygame_does():
        monkeypatch.setattr(pygame.event, "poll", poll)
        raise SystemError from UnicodeDecodeError("utf-8", name, 0, 1, "invalid")

    monkeypatch.setattr(pygame.event, "poll", fail_as_pygame_does)
    player.wait(0.1)
    read(player)
    assert "The game's guess: Happy" in player.text


def test_one_pupils_photo_is_never_shown_to_another(launch, folder):
    player = launch(levels=[level(SMILES)])
    player.click("play", "done", "back", "new", "done", "back")
    drop(player, folder / "2.jpg")
    player.click("pupil 1")
    read(player)
    player.click("keep")
    for pupil in ("pupil 0", "pupil 1"):
        player.click(pupil)
        player.begin()
        player.finish()
        player.click("map", "back")
    query = "SELECT DISTINCT name FROM trials JOIN pupils ON pupils.id = pupil_id "
    assert player.rows(query + "WHERE face_set = 'own_photos'") == [("Player 2",)]
    player.click("settings", "photos", "photo 0", "audience", "all")
    assert "Everyone" in player.text
    assert player.rows("SELECT pupil_id FROM photos") == [(None,)]


def test_only_the_chosen_face_of_a_group_is_kept(launch, tmp_path, stills):
    group(*stills).save(tmp_path / "two.jpg")
    player = launch()
    drop(player, tmp_path / "two.jpg")
    read(player)
    assert player.rows("SELECT * FROM photos") == []
    player.click("face 0", "face 1", "face 0", "next", "keep")
    assert player.rows("SELECT expression FROM photos") == [("happy",)]


def test_a_deleted_photo_is_gone_from_the_disk_at_once(launch, folder, data):
    player = launch()
    drop(player, folder / "2.jpg")
    read(player)
    ((picture,),) = player.rows("SELECT picture FROM photos")
    player.click("delete", "spare")
    assert any(picture[5000:5100] in file.read_bytes() for file in data.iterdir())
    player.click("delete", "really")
    assert all(picture[5000:5100] not in file.read_bytes() for file in data.iterdir())


def test_a_drop_in_a_trial_takes_a_break_and_loses_nothing(launch, folder):
    player = launch(DEMO_CLIP, [level({"task": "copy", "show": ["sad", "sad"]})])
    player.begin()
    player.click("skip", "counts", "next")
    drop(player, folder)
    assert player.vision.worker_pid is None
    player.click("back", "resume", "counts", "next")
    assert player.screen == "Finish"


def test_the_booth_keeps_one_photo_and_only_when_asked(launch):
    player = launch(DEMO_CLIP)
    player.click("settings", "photos", "booth", "other")
    player.until(lambda: "take" in player.buttons)
    assert player.rows("SELECT * FROM photos") == []
    player.click("take")
    assert player.vision.worker_pid is None
    read(player)
    player.click("keep")
    assert player.rows("SELECT expression FROM photos") == [("sad",)]
    player.until(lambda: "take" in player.buttons)
    player.click("back")
    assert player.vision.worker_pid is None
    assert "photo 0" in player.buttons
    player.click("back", "general", "camera 1", "back", "photos")
    assert "booth" not in player.buttons


@pytest.mark.parametrize(
    ("off", "shown"),
    [
        ([], ["robot", "computer_made"]),
        (["characters"], ["computer_made", "computer_made"]),
        (["computer_made"], ["robot", "drawn"]),
        (["characters", "own_photos", "computer_made"], ["computer_made", "computer_made"]),
    ],
)
def test_the_adult_chooses_the_sets(launch, off, shown):
    copy = {"task": "copy", "show": ["angry"]}
    player = launch(levels=[level(copy, {**copy, "faces": "photos"})])
    player.click("play", "done", "back", "settings", "photos", "sets", *off, "back", "back", "back")
    player = launch(levels=[level(copy, {**copy, "faces": "photos"})])
    player.begin()
    player.finish()
    first, second = (name for (name,) in player.rows(SETS))
    assert [first, "drawn" if second in ("robot", "human") else second] == shown


def test_the_lines_fade_over_a_round_and_full_help_brings_them_back(launch):
    player = launch(levels=[level({**SMILES, "lines": "fading"})])
    player.begin()

    def blue():
        player.wait(1.5)
        pixels = player.loop.display.canvas().pixels[130:380, 150:350].astype(int)
        return (pixels[..., 0] - pixels[..., 2] - 15).clip(0).sum()

    seen = []
    for _ in range(3):
        seen.append(blue())
        player.click("happy", "next")
    seen.append(blue())
    assert seen == sorted(seen, reverse=True)
    assert seen[3] < seen[0] / 20
    player.click("help", "help", "help")
    assert blue() > seen[0] / 3
    assert player.rows("SELECT prompt FROM trials") == [("lines",)] * 3


@given(st.lists(st.sampled_from(EXPRESSIONS), min_size=1, max_size=12), st.floats(0.3, 1))
def test_a_round_shows_its_targets_on_different_people_and_no_check_up_face(show, strength):
    (round_,) = level(
        {"task": "copy", "show": show, "faces": "photos", "strength": strength}
    ).rounds
    casting = Casting(built_in_photos(), set(FaceSet), random.Random(1))
    photos = [casting.photo_for(trial) for trial in deal(round_, random.Random(1))]
    assert [photo.expression for photo in photos] == show
    people = {photo.person for photo in photos}
    assert len(people) == len(show)
    assert people.isdisjoint(photo.person for photo in built_in_photos(check_up=True))
    assert all(abs(p.strength - strength) < 0.35 for p in photos if p.expression != "neutral")


@pytest.mark.parametrize(
    ("size", "text", "language"), [((1024, 600), 2, 1), ((1024, 600), 0, 0), ((1920, 1080), 0, 0)]
)
def test_every_photo_screen_fits(launch, folder, stills, size, text, language):
    group(*stills, stills[0][:, ::-1]).save(folder / "class.jpg")
    for index, photo in enumerate(built_in_photos()[::13][:10]):
        (folder / f"p{index}").write_bytes(photo.load())
    for index in range(7):
        (folder / f"{'A very long name ' * index}x.jpg").write_text("not a photo")
    player = launch(DEMO_CLIP, [level(SMILES, {**SMILES, "lines": True})], size)
    player.click("play", "done", "back", "new", "done", "back")
    player.set_up(text, language)
    player.click("settings")
    route = (
        "photos", "drop", "all", "later", "next", "face 1", "next", "sad", "delete", "spare",
        "keep", "back", "sets", "characters", "back", "booth", "pupil 0", "back", "back", "back",
        "pupil 0", "level 1", "ready", "help",
    )  # fmt: skip
    for step, id_ in enumerate(route):
        drop(player, folder) if id_ == "drop" else player.click(id_)
        read(player)
        if player.screen == "Booth":
            player.until(lambda: "take" in player.buttons)
        check(player)
        screenshot(player, f"photos-{size[0]}-{text}-{step:02}")
