import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.building import Building, fitting
from game.rules.copying import GOOD_TRY_AFTER, Copying
from game.rules.lesson import deal
from game.rules.levels import Round, unlocked
from game.rules.recognise import Recognising
from game.rules.resting import RestingFaceTaker
from game.rules.track import STOP_SHORT, Track
from game.rules.trials import JudgedBy, Outcome, Prompt, Result, Trial, stars_for
from game.stories.library import stories
from models.expressions import EXPRESSIONS
from models.steps import Part
from tests.faces import show, verdict
from tests.player import level

HAPPY, SAD, ANGRY, *_, NEUTRAL = EXPRESSIONS
COPY_HAPPY = Trial(Round(task="copy", show=[HAPPY]), HAPPY)

expressions = st.sampled_from(EXPRESSIONS)


@given(st.lists(expressions, min_size=1, max_size=20), st.integers(2, 7), st.integers(0, 999))
def test_dealing_shows_each_face_and_balances_the_places(deck, answers, seed):
    round_ = Round(task="recognise", show=deck, answers=answers, also=EXPRESSIONS)
    trials = deal(round_, random.Random(seed))
    assert Counter(trial.target for trial in trials) == Counter(deck)
    assert all(len(set(trial.choices)) == answers for trial in trials)
    places = Counter(trial.choices.index(trial.target) for trial in trials)
    counts = [places[place] for place in range(answers)]
    assert max(counts) - min(counts) <= 1


@given(st.permutations(EXPRESSIONS))
def test_recognising_always_ends_right_and_keeps_the_first_answer(order):
    round_ = Round(task="recognise", show=EXPRESSIONS, answers=7)
    attempt = Recognising(Trial(round_, SAD, EXPRESSIONS))
    for answer in order:
        attempt.wait(1)
        attempt.choose(answer)
    outcome = Outcome.CORRECT if order[0] is SAD else Outcome.CORRECTED
    assert attempt.result == Result(attempt.trial, outcome, JudgedBy.GAME, order[0], Prompt.NONE, 1)


def test_skipping_after_a_wrong_answer_does_not_hide_it():
    attempt = Recognising(Trial(Round(task="recognise", show=[HAPPY, SAD]), SAD, (HAPPY, SAD)))
    attempt.choose(HAPPY)
    attempt.move_on()
    assert (attempt.result.outcome, attempt.result.answer) == (Outcome.INCORRECT, HAPPY)


@pytest.mark.parametrize("fps", [10, 30, 60])
def test_the_hold_is_in_seconds(fps):
    attempt = Copying(COPY_HAPPY)
    show(attempt, verdict(HAPPY), 0.9, fps)
    assert attempt.result is None
    show(attempt, verdict(HAPPY), 0.2, fps)
    assert (attempt.result.outcome, attempt.result.judged_by) == (Outcome.CORRECT, JudgedBy.CAMERA)


def test_passing_glimpses_never_add_up_to_a_hold():
    attempt = Copying(COPY_HAPPY)
    for _ in range(50):
        show(attempt, verdict(HAPPY), 0.2)
        show(attempt, verdict(NEUTRAL), 0.5)
        assert attempt.meter < 0.25
    assert attempt.result.outcome is Outcome.TRIED


@pytest.mark.parametrize("unseen", [None, verdict(HAPPY, clear=False)])
def test_the_meter_waits_while_the_face_cannot_be_seen(unseen):
    attempt = Copying(COPY_HAPPY)
    show(attempt, verdict(HAPPY), 0.5)
    show(attempt, unseen, GOOD_TRY_AFTER)
    assert attempt.meter == pytest.approx(0.5)
    assert attempt.looks_like is None
    attempt.move_on()
    assert attempt.result.judged_by is JudgedBy.COULD_NOT_SEE


@pytest.mark.parametrize(
    ("seen", "seconds", "named"),
    [
        (verdict(HAPPY, 0.5), 0.3, HAPPY),
        (verdict(ANGRY, 0.7), 3, None),
        (verdict(ANGRY), 0.3, None),
        (verdict(ANGRY), 0.7, ANGRY),
    ],
)
def test_another_expression_is_named_only_when_sure_and_steady(seen, seconds, named):
    attempt = Copying(COPY_HAPPY)
    show(attempt, seen, seconds)
    assert attempt.looks_like is named


@given(st.lists(st.sampled_from(Outcome), min_size=1, max_size=30))
def test_stars_are_one_to_three_and_a_better_trial_never_lowers_them(outcomes):
    def stars(outcomes):
        return stars_for(
            [Result(COPY_HAPPY, o, JudgedBy.GAME, None, Prompt.NONE, 1) for o in outcomes]
        )

    assert 1 <= stars(outcomes) <= stars([Outcome.CORRECT, *outcomes[1:]]) <= 3
    assert stars([Outcome.TRIED] * len(outcomes)) == 3


def test_a_level_added_in_the_middle_locks_nothing_that_was_finished():
    levels = [level(COPY_HAPPY.round, id=name) for name in ("a", "new", "b", "c", "d")]
    assert [open_.id for open_ in unlocked(levels, {"a", "b"})] == ["a", "new", "b", "c"]


def rest(*spells):
    """Each spell is a verdict, the value that its shape is filled with, and seconds."""
    taker = RestingFaceTaker()
    for seen, value, seconds in spells:
        for _ in range(round(seconds * 30)):
            taker.see(seen, np.full((68, 2), value, np.float32), 0, 1 / 30)
    return taker


GRIN, CALM = verdict(HAPPY, lips_apart=1), verdict(NEUTRAL)


def test_a_grin_a_blink_or_a_turn_does_not_get_into_the_resting_face():
    blink, turned = verdict(SAD, eyes_closed=1), verdict(NEUTRAL, clear=False)
    taker = rest((GRIN, 1, 2), (turned, 2, 5), (blink, 3, 0.3), (CALM, 0, 0.8))
    assert taker.finished
    assert not taker.shape.any()


def test_a_child_who_only_grins_gets_no_resting_face_and_is_let_go():
    assert not rest((GRIN, 1, 4)).finished
    taker = rest((GRIN, 1, 10))
    assert taker.finished
    assert taker.shape is None


def test_talking_and_looking_aside_do_not_get_into_the_resting_face():
    taker = rest((verdict(NEUTRAL, lips_apart=0.6), 1, 2))
    for yaw in [25] * 60 + [3] * 25:
        taker.see(CALM, np.full((68, 2), yaw - 3, np.float32), yaw, 1 / 30)
    assert taker.finished
    assert not taker.shape.any()


def test_a_face_that_rests_with_its_lips_apart_is_taken_in_the_end():
    assert rest((verdict(NEUTRAL, lips_apart=0.6), 1, 10)).shape.all()


@given(expressions, st.booleans(), st.integers(0, 999))
def test_a_face_can_always_be_built_and_never_starts_out_right(target, mend, seed):
    trial = Trial(Round(task="build", show=[target], mend=mend), target)
    attempt = Building(trial, random.Random(seed))
    attempt.hand_in()
    assert attempt.result is None
    for part in Part:
        assert len(set(attempt.offered[part])) == 3
        attempt.wear(part, next(p for p in attempt.offered[part] if p in fitting(target, part)))
    attempt.hand_in()
    assert attempt.result.outcome is Outcome.CORRECTED


@given(st.lists(expressions, min_size=1, max_size=4), st.booleans(), st.integers(0, 999))
def test_a_story_offers_no_arguable_face_as_wrong_and_is_told_once(deck, hides, seed):
    trials = deal(Round(task="story", show=deck, hides=hides), random.Random(seed), stories())
    for trial in trials:
        assert trial.target in set(trial.choices) & set(trial.story.fits)
        assert set(trial.choices) <= {*trial.story.fits, *trial.story.unfit}
        assert set(trial.choices) & set(trial.story.unfit)
    assert len({trial.story.id for trial in trials}) == len(trials)


@given(st.booleans(), st.lists(st.floats(0.001, 0.1), min_size=1, max_size=9))
def test_the_buggy_never_passes_a_shut_obstacle_and_no_gem_is_out_of_reach(speedy, steps):
    track = Track(Round(task="run", show=[HAPPY, SAD]), speedy=speedy)
    for dt in [*steps, 0.1] * 120:
        track.drive(dt, 0, is_open=False)
    assert track.reached(0)
    assert track.distance < track.obstacles[0][0] - STOP_SHORT + 1
    assert all(gem.place < track.obstacles[-1][0] for gem in track.gems)


def test_a_story_leaves_time_to_read_and_takes_any_face_that_fits():
    story = next(s for s in stories() if s.fits[0] is SAD and ANGRY in s.fits)
    attempt = Copying(Trial(Round(task="story", show=[SAD], make=True), SAD, story=story))
    show(attempt, verdict(NEUTRAL), 10)
    assert attempt.result is None
    show(attempt, verdict(ANGRY), 1.2)
    result = attempt.result
    assert (result.outcome, result.answer, result.prompt) == (Outcome.CORRECT, ANGRY, Prompt.NONE)
