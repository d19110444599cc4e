"""What is spoken, and the adults' own levels and recordings."""

import unicodedata
import wave

import numpy as np
import pygame
import pytest

from assets import NARRATION
from assets.narration.lines import source_lines
from engine.audio import Speaker, read_sound
from game.narration import LINES_FILE, built_in_recording, spoken_lines
from tests.player import command, level
from tests.test_layout import check, screenshot
from tests.test_levels import GOOD

SMILE = {"task": "recognise", "show": ["happy"], "also": ["sad"], "times": 2}


@pytest.fixture
def heard(monkeypatch):
    """The files that are played."""
    say, files = Speaker.say, []

    def noting(self, path):
        if seconds := say(self, path):
            files.append(path)
        return seconds

    monkeypatch.setattr(Speaker, "say", noting)
    return files


def words(heard):
    lines = {built_in_recording(line, "en"): line.rstrip(".!") for line in spoken_lines()}
    said, heard[:] = [lines.get(path, path.name) for path in heard], []
    return said


def record(path, seconds=1):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, 48000, 0, "NONE", ""))
        file.writeframes(bytes(4 * 48000 * seconds))
    return path


def test_every_line_has_a_recording_at_an_even_loudness_and_none_is_left_over():
    assert LINES_FILE.read_text(encoding="utf-8").splitlines() == source_lines()
    files = {built_in_recording(line, "en") for line in spoken_lines()}
    assert files == set(NARRATION.glob("*/*.ogg"))
    with Speaker():
        for path in files:
            samples = pygame.sndarray.array(read_sound(path)) / 32768
            assert 0.05 < np.sqrt(np.mean(samples**2)) < 0.15, path
            assert np.abs(samples).max() < 0.99, path


def test_the_question_and_answers_are_read_once_and_again_on_request(launch, heard):
    player = launch(levels=[level(SMILE)])
    player.begin()
    whole = ["Which face is this?", "Look at the eyebrows, eyes and mouth"]
    player.wait(10)
    answers = [name.title() for name in player.scene.attempt.trial.choices]
    assert words(heard)[-4:] == whole + answers
    assert player.scene.attempt.prompt == "none", "listening is not hesitating"
    player.click("happy")
    player.wait(3)
    assert words(heard) == ["Yes, it is the happy face"]
    player.click("next")
    player.wait(3)
    assert words(heard) == whole[:1]
    player.key(pygame.K_v)
    player.wait(5)
    assert words(heard)[:2] == whole


def test_the_button_in_focus_is_named(launch, heard):
    player = launch()
    player.wait(4)
    assert words(heard) == ["Let's play with faces", "Play"]
    player.key(pygame.K_TAB)
    assert words(heard) == ["Say it again"]


def test_a_german_screen_never_speaks_english_and_takes_german_recordings(launch, heard, data):
    own = record(data / "voice" / "de" / unicodedata.normalize("NFD", "FRÖHLICH.WAV"))
    record(data / "voice" / "en" / "Fröhlich.wav")
    player = launch(levels=[level(SMILE, introduces=["neutral"])])
    player.click("settings", "general", "language 1")
    heard.clear()
    player.click("back", "back")
    player.begin()
    player.wait(5)
    player.finish()
    assert heard == [own]


def test_an_own_recording_comes_first_and_a_broken_one_falls_back(launch, heard, data):
    record(data / "voice" / "en" / "lets_play-with faces.wav")
    (data / "voice" / "en" / "Play.mp3").write_text("no sound")
    launch().wait(4)
    assert words(heard) == ["lets_play-with faces.wav", "Play"]
    done = command("voice", "check")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Play.mp3 cannot be played" in done.stderr


@pytest.mark.parametrize(("silenced", "speaks"), [("voice", False), ("effects", True)])
def test_the_volumes_are_separate(launch, heard, silenced, speaks):
    player = launch(levels=[level(SMILE)])
    player.prefer(**{f"{silenced}_volume": 0})
    player.begin()
    heard.clear()
    pygame.mixer.stop()
    player.click("happy")
    player.wait(0.3)
    chimes = any(pygame.mixer.Channel(number).get_busy() for number in range(1, 8))
    assert (bool(heard), chimes) == (speaks, not speaks)


def test_a_dropped_level_is_played_with_its_own_recording(launch, heard, tmp_path):
    (tmp_path / "ours.toml.txt").write_text(GOOD, encoding="utf-8-sig")
    player = launch()
    player.drop(record(tmp_path / "Grüße!.wav"), tmp_path / "ours.toml.txt")
    assert "Levels: 1. Recordings: 1." in player.text
    player = launch()
    player.click("play", "done", "arcade", "own", "level 1")
    player.wait(1)
    assert words(heard)[-1] == "Grüße!.wav"
    player.click("ready")
    player.finish()
    assert player.rows("SELECT level_id FROM finished_levels") == [("one",)]
    assert command("voice", "list", "--missing").stdout == "Go\n"


def test_a_drop_replaces_only_the_level_with_its_id(launch, tmp_path, data):
    player, path = launch(), tmp_path / "level.toml"
    for text, said in (
        (GOOD, "Levels: 1"),
        (GOOD.replace('"Go"', '"Again"'), "Levels: 1"),
        (GOOD.replace('"one"', '"two"'), "rename the file"),
        (GOOD.replace('"one"', '"copy-me"'), "choose another id"),
    ):
        path.write_text(text, encoding="utf-8")
        player.drop(path)
        assert said in player.text
    player.drop(data / "levels" / "level.toml")
    assert [level.goal for level in player.game.files.levels] == ["Again"]


@pytest.mark.parametrize(
    ("name", "said"),
    [("Hapy.wav", "such as “Happy”"), ("Happy.m4a", "WAV or MP3"), ("Sad.wav", "too long")],
)
def test_a_recording_that_cannot_be_used_is_explained(launch, tmp_path, name, said):
    player = launch()
    player.drop(record(tmp_path / name, 31 if said == "too long" else 1))
    assert said in player.text
    assert "Recordings: 0" in player.text


@pytest.mark.parametrize("language", [0, 1])
def test_a_bad_level_is_named_in_the_window_and_the_game_plays_on(launch, data, language):
    (data / "levels").mkdir(parents=True)
    (data / "levels" / "bad.toml").write_text(GOOD.replace("sad", "glum"), encoding="utf-8")
    player = launch()
    player.set_up(2, language)
    player.click("settings", "own")
    assert "bad.toml: rounds 1 show 2: write 'happy'" in player.text
    check(player)
    screenshot(player, f"own-{language}")
    player.click("back", "back")
    player.begin()
    assert player.screen == "Recognise"


def test_levels_check_knows_the_games_ids_and_a_faulty_prerequisite_locks_nothing(launch, data):
    (folder := data / "levels").mkdir(parents=True)
    for id_, needs in (("a", "copy-me"), ("b", "copy-mee"), ("c", "d"), ("d", "c")):
        text = f'prerequisite = "{needs}"\n' + GOOD.replace('"one"', f'"{id_}"')
        (folder / f"{id_}.toml").write_text(text, encoding="utf-8")
    for arguments in ((), (folder,)):
        done = command("levels", "check", *arguments)
        misspelt, *circle = done.stderr.splitlines()
        assert misspelt.endswith(
            "b.toml: prerequisite: no level is called copy-mee; write copy-me."
        )
        assert (done.returncode, ["leads back" in line for line in circle]) == (1, [True, True])
    player = launch()
    player.click("play", "done", "arcade", "own")
    assert [id_ for id_ in player.buttons if "level" in id_] == ["level 2", "level 3", "level 4"]
