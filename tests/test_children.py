"""Five simulated children play the whole game."""

from functools import cache
from types import SimpleNamespace

import pytest

from game.commands.play import open_game
from game.level_files import read_levels
from game.records.database import open_database
from game.records.store import Records
from game.rules.mastery import confusions, mastered
from game.rules.preferences import Preferences
from models.expressions import EXPRESSIONS
from tests.children import LOOK_ALIKES, ActedCamera, Child, Confused, Guesser, OneSwitch, Unaccepted

LEVELS = read_levels()[0]
PAIR = "target IN ('fearful', 'surprised')"
BOTH_OFFERED = "choices LIKE '%fearful%' AND choices LIKE '%surprised%'"


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    @cache
    def play(kind):
        data, camera = tmp_path_factory.mktemp("child"), ActedCamera()
        with open_game(camera, LEVELS, data, (1024, 600)) as game:
            child = kind(game, camera, data)
            child.play_everything(LEVELS)
        with open_database(data) as database:
            records = Records(database)
            history = records.history(records.pupils()[0])
        return SimpleNamespace(
            rows=child.rows, seconds=child.seconds, unspoken=child.unspoken, history=history
        )

    return play


@pytest.mark.parametrize("kind", [Child, Guesser, Confused, OneSwitch, Unaccepted])
def test_nobody_gets_stuck_and_every_instruction_is_spoken(played, kind):
    child = played(kind)
    assert child.rows("SELECT count(*) FROM finished_levels") == [(len(LEVELS),)]
    assert child.rows("SELECT * FROM trials WHERE judged_by IN ('adult', 'nobody')") == []
    assert child.unspoken == set()


def test_every_level_takes_two_to_four_minutes(played):
    seconds = played(Child).seconds
    assert {id_: round(s) for id_, s in seconds.items() if not 120 <= s <= 240} == {}


@pytest.mark.parametrize("kind", [Child, OneSwitch])
def test_a_child_who_knows_them_masters_all_seven_and_is_never_prompted(played, kind):
    child = played(kind)
    assert mastered(child.history, Preferences()) == list(EXPRESSIONS)
    assert sorted(child.rows("SELECT DISTINCT prompt FROM trials")) == [("lines",), ("none",)]


def test_the_recognition_only_path_never_asks_for_a_face(played):
    judges = played(OneSwitch).rows("SELECT DISTINCT judged_by FROM trials")
    assert judges == [("game",)]


def test_the_guesser_masters_nothing_at_any_time(played):
    child = played(Guesser)
    assert ("camera", "correct") in child.rows("SELECT judged_by, outcome FROM trials")
    for trials in range(0, len(child.history), 5):
        assert mastered(child.history[:trials], Preferences()) == []


def test_the_confused_child_gets_more_of_that_pair(played):
    assert confusions(played(Confused).history) == [LOOK_ALIKES]
    practice = f"SELECT avg({PAIR}) FROM trials WHERE purpose = 'practice'"
    side_by_side = f"SELECT count(*) FROM trials WHERE {PAIR} AND {BOTH_OFFERED}"
    for query, factor in ((practice, 1.5), (side_by_side, 1.3)):
        [(confused,)], [(usual,)] = (played(kind).rows(query) for kind in (Confused, Child))
        assert confused > factor * usual


def test_a_child_whom_the_camera_never_accepts_loses_nothing(played):
    child = played(Unaccepted)
    assert child.rows("SELECT DISTINCT outcome FROM trials WHERE judged_by = 'camera'") == [
        ("tried",)
    ]
    assert child.rows("SELECT min(stars) FROM finished_levels") == [(3,)]
    assert mastered(child.history, Preferences()) == list(EXPRESSIONS)
