"""Prompts, mastery, practice and check-ups."""

import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.built_in_photos import built_in_photos
from game.cast import CHECK_UP_LOOKS, stranger
from game.rules.history import Past
from game.rules.lesson import deal
from game.rules.levels import Round, Task
from game.rules.mastery import confusions, mastered
from game.rules.practice import Needs
from game.rules.preferences import Preferences
from game.rules.trials import Outcome, Prompt
from models.expressions import EXPRESSIONS
from tests.player import level

HAPPY, SAD, ANGRY, FEARFUL, SURPRISED, *_ = EXPRESSIONS
USUAL = Preferences()
SMILES = {"task": "recognise", "show": ["happy"], "also": ["sad", "angry"], "answers": 3}
PROMPTS = "SELECT prompt FROM trials ORDER BY rowid"


def answered(sitting, target, answer=None, times=1, prompt=Prompt.NONE, task=Task.RECOGNISE):
    outcome = Outcome.CORRECTED if answer else Outcome.CORRECT
    chosen = task is not Task.COPY
    return [Past(sitting, task, target, chosen, answer or target, prompt, outcome)] * times


def sittings(count, right, wrong=0, **options):
    return [
        past
        for n in range(count)
        for past in answered(n, HAPPY, times=right, **options) + answered(n, HAPPY, SAD, wrong)
    ]


@pytest.mark.parametrize(
    ("history", "preferences", "is_mastered"),
    [
        (sittings(3, 9, 1), USUAL, True),
        (sittings(3, 8, 1), USUAL, False),
        (sittings(3, 8, 1), Preferences(mastery_percent=80), True),
        (sittings(2, 50), USUAL, False),
        (sittings(2, 5), Preferences(mastery_sittings=2), True),
        (sittings(3, 1), USUAL, False),
        (sittings(15, 1), USUAL, True),
        (sittings(3, 10, prompt=Prompt.REGION), USUAL, False),
        (sittings(3, 10, prompt=Prompt.LINES), USUAL, False),
        (sittings(3, 10, task=Task.COPY), USUAL, False),
        (sittings(3, 10, task=Task.STORY), USUAL, False),
        (sittings(3, 10) + answered(9, HAPPY, SAD, 20, task=Task.COPY), USUAL, True),
        (sittings(3, 10) + answered(9, HAPPY, SAD, 5), USUAL, False),
    ],
)
def test_mastery(history, preferences, is_mastered):
    assert (HAPPY in mastered(history, preferences)) == is_mastered


def test_always_giving_one_answer_does_not_master_it():
    one_button = [answered(n, HAPPY, times=8) + answered(n, SAD, HAPPY, 8) for n in range(9)]
    assert mastered([past for sitting in one_button for past in sitting], USUAL) == []


def test_a_confusion_needs_two_slips_and_is_forgotten_once_it_is_over():
    slip = answered(0, FEARFUL, SURPRISED)
    assert confusions(slip) == []
    assert confusions(slip + answered(0, SURPRISED, FEARFUL)) == [(FEARFUL, SURPRISED)]
    assert confusions(slip * 5 + answered(1, FEARFUL, times=12)) == []


def test_a_mastered_face_comes_back_in_a_level_that_is_about_others():
    history = answered(0, FEARFUL) + sittings(3, 10)
    assert Needs(history).practice(1, [SAD, ANGRY]) == [HAPPY]
    assert Needs(history, Preferences(mastery_sittings=4)).practice(1, [SAD, ANGRY]) == [FEARFUL]


@given(st.integers(2, 7), st.integers(0, 10), st.integers(0, 999))
def test_practice_sets_the_confused_pair_side_by_side_and_keeps_places_balanced(answers, n, seed):
    round_ = Round(task="recognise", show=EXPRESSIONS[:answers], answers=answers, practice=n)
    trials = deal(round_, random.Random(seed), needs=Needs(answered(0, FEARFUL, SURPRISED, 3)))
    assert len(trials) == round_.length
    pair = [t for t in trials if t.purpose == "practice" and t.target in (FEARFUL, SURPRISED)]
    assert len(pair) >= 2 * n // 3
    assert all({FEARFUL, SURPRISED} <= set(trial.choices) for trial in pair)
    assert all(len(set(trial.choices)) == answers for trial in trials)
    places = Counter(trial.choices.index(trial.target) for trial in trials)
    assert max(places.values()) - min(places[place] for place in range(answers)) <= 1


@pytest.mark.parametrize("delay", [3, 15])
def test_least_to_most_climbs_a_step_after_each_delay(launch, delay):
    player = launch(levels=[level(SMILES)])
    player.prefer(delay=delay, voice_volume=0)
    player.begin()
    seen = []
    for _ in range(4):
        player.wait(delay / 2)
        seen.append(player.scene.attempt.prompt)
        player.wait(delay / 2 + 0.2)
    assert seen == [Prompt.NONE, Prompt.REGION, Prompt.MODEL, Prompt.OVERLAY]
    assert "This is the happy face" in player.text
    assert not {"sad", "angry"} & set(player.buttons)
    player.click("happy")
    assert player.rows("SELECT prompt, points FROM trials") == [("overlay", 100)]


@pytest.mark.parametrize("faces", ["own", "photos"])
def test_each_prompt_looks_different_and_the_model_moves(launch, faces):
    player = launch(levels=[level({**SMILES, "faces": faces})])
    player.begin()

    def card():
        player.wait(0.7)
        return player.loop.display.canvas().pixels[90:440, 30:470].tobytes()

    seen = [card()]
    for _ in range(3):
        player.click("help")
        seen += [card(), card()] if player.scene.attempt.prompt is Prompt.MODEL else [card()]
    assert len(set(seen)) == 5


def test_errorless_starts_with_full_help_fades_it_and_remembers(launch):
    levels = [level({**SMILES, "times": 5})]
    player = launch(levels=levels)
    player.prefer(teaching="errorless")
    player.begin()
    player.finish()
    player = launch(levels=levels)
    player.begin()
    for slip in (False, False, True, False):
        if slip:
            player.click("sad")
            assert "angry" not in player.buttons
        player.click("happy", "next")
    faded = "overlay overlay model model hint hint none none hint"
    assert " ".join(prompt for (prompt,) in player.rows(PROMPTS)) == faded


def test_a_check_up_shows_new_people_gives_no_help_and_does_not_tell(launch):
    player = launch(levels=[level({**SMILES, "times": 4}, check_up=True)])
    player.prefer(teaching="errorless")
    player.begin()
    people, said = set(), set()
    for answer in ("happy", "sad") * 2:
        people.add(player.scene._shown.person)
        player.wait(12)
        assert "help" not in player.buttons
        player.click(answer)
        said.add(player.widgets[0].text)
        player.click("next")
    assert said == {"Thank you!"}
    assert len(people) == 4
    assert not people & {photo.person for photo in built_in_photos()}
    assert set(player.rows("SELECT purpose, prompt, points FROM trials")) == {
        ("check_up", "none", 100)
    }
    player.click("map", "back")
    player.open_pupil("Player 1", "progress")
    assert "Last check-up: 2 of 4" in player.text
    assert "Mixes up: Happy and Sad" in player.text


def test_no_stranger_in_a_lesson_is_one_of_the_drawn_check_up_people():
    rng, kept = random.Random(0), {(look.skin_tone, look.hair_style) for look in CHECK_UP_LOOKS}
    met = (stranger(rng, "humans") for _ in range(2000))
    assert not kept & {(look.skin_tone, look.hair_style) for look in met}


def test_each_visit_is_a_sitting_and_mastery_shows_in_settings(launch):
    player = launch(levels=[level({**SMILES, "times": 5})])
    for count in (1, 2, 3):
        player.begin()
        player.finish()
        player.click("map", "back")
        player.open_pupil("Player 1", "progress")
        assert f"{count} / 3" in player.text
        player.go_home()


def test_a_pupils_own_choice_outranks_everyones_until_it_is_reset(launch):
    player = launch(levels=[level({"task": "copy", "show": ["sad"]})])
    player.click("play", "done", "back", "new", "done", "back")
    player.open_pupil("Player 2", "teaching", "later", "copying 1")

    def first_screens():
        for pupil in ("pupil 0", "pupil 1"):
            player.click(pupil)
            player.begin()
            yield player.screen
            player.click("break", "map", "back")

    player.go_home()
    assert list(first_screens()) == ["Copy", "Find"]
    player.open_pupil("Player 2", "teaching", "reset")
    player.go_home()
    assert list(first_screens()) == ["Copy", "Copy"]
