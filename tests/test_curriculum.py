"""The levels that come with the game."""

from collections import Counter
from itertools import batched, pairwise
from statistics import mean

from game.level_files import read_levels
from game.rules.levels import Task
from game.rules.rewards import Gift, Sticker
from game.rules.worlds import World
from game.screens.level_map import ON_A_PAGE
from game.stories.library import stories

LEVELS = read_levels()[0]
MAP = [level for level in LEVELS if level.trail == "map"]
WORLDS = list(batched(MAP, ON_A_PAGE, strict=True))
RELEASED = (
    "happy-or-sad", "copy-me", "surprise", "neutral", "angry", "new-friends", "scared",
    "scared-or-surprised", "disgusted", "angry-or-disgusted", "all-seven", "small-signs",
)  # fmt: skip


def per_world(measure):
    """Its mean over the trials that teach."""
    return [
        mean(
            measure(round_, place)
            for level in world[:-1]
            for round_ in level.rounds
            for place in range(round_.length)
        )
        for world in WORLDS
    ]


def test_six_worlds_each_mix_activities_and_end_in_a_check_up():
    assert [{level.world for level in world} for world in WORLDS] == [{world} for world in World]
    for world in WORLDS:
        assert len({round_.task for level in world for round_ in level.rounds}) >= 4
        assert [level.check_up for level in world] == [False] * 7 + [True]


def test_each_level_has_a_goal_of_its_own_and_names_its_prerequisite():
    assert len({level.goal for level in LEVELS}) == len({level.title for level in LEVELS})
    assert len({level.goal for level in LEVELS}) == len({level.rounds for level in LEVELS})
    assert len({level.goal for level in LEVELS}) == len(LEVELS)
    assert all(level.prerequisite == before.id for before, level in pairwise(MAP))
    assert set(RELEASED) <= {level.id for level in MAP}


def test_it_moves_from_easy_to_hard():
    assert MAP[0].expressions == ["happy", "sad"]
    for faces, world in (("robots", 1), ("humans", 2), ("photos", 3)):
        shares = per_world(lambda round_, _place, faces=faces: round_.faces == faces)
        assert shares.index(max(shares)) == world
    assert per_world(lambda round_, _place: round_.task is Task.STORY)[:5] == [0] * 5
    strengths = per_world(lambda round_, _place: round_.strength)
    assert strengths[:4] == [1] * 4
    assert strengths[4] < 0.7
    lines = per_world(lambda round_, place: round_.lines_at(place))
    assert min(lines[:2]) > max(lines[2:4]) > 0 == max(lines[4:])


def test_every_teaching_level_after_the_first_two_has_practice():
    assert all(any(r.practice for r in level.rounds) for level in MAP[2:] if not level.check_up)


def test_every_chute_is_right_equally_often():
    for round_ in (r for level in LEVELS for r in level.rounds if r.task is Task.FACTORY):
        assert len({Counter(round_.deck)[name] for name in round_.names}) == 1


def test_no_level_has_to_tell_a_story_twice():
    told = Counter(story.fits[0] for story in stories())
    for round_ in (r for level in LEVELS for r in level.rounds if r.task is Task.STORY):
        assert Counter(round_.deck) <= told


def test_every_level_earns_its_own_sticker_and_every_fourth_a_gift():
    assert [level.sticker for level in MAP] == list(Sticker)
    assert sorted(level.gift for level in MAP[3::4]) == sorted(Gift)
