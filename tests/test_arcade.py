"""The arcade's games, through input events."""

import pygame
import pytest

from assets import DEMO_CLIP
from engine.audio import Speaker, Volumes
from game.level_files import read_levels
from game.music import MUSIC
from game.rules.building import fitting
from game.rules.track import SPEEDY_SECONDS
from models.movements import Movement
from tests.photo_files import image_of
from tests.player import level, wait_for
from tests.test_layout import check, screenshot

RUN = {"task": "run", "show": ["happy", "sad"], "obstacles": ["bridge", "lamp"]}
FACTORY = {"task": "factory", "show": ["happy", "sad"]}
OUTCOMES = "SELECT outcome, judged_by FROM trials ORDER BY rowid"
GAMES = ("run", "factory", "build", "story")


def start(launch, round_, camera=None, speed=False):
    player = launch(camera, [level({"task": "copy", "show": ["sad"]}, id="first"), level(round_)])
    player.begin(game=round_["task"], speed=speed)
    return player


@pytest.mark.parametrize("game", GAMES)
def test_every_level_can_be_finished_with_two_keys_and_no_camera(launch, game):
    player, trail = launch(size=(800, 450)), [lv for lv in read_levels()[0] if lv.trail == game]
    for number in range(1, len(trail) + 1):
        player.begin(number, game)
        player.finish(player.scan)
        player.click("map")
        if player.screen == "AllDone":
            player.scan("more")
    assert player.rows("SELECT count(*), min(stars) FROM finished_levels") == [(len(trail), 3)]
    numbers = {"show", "answers", "also", "hold", "strength"}
    kinds = {str([r.model_dump(exclude=numbers) for r in lv.rounds]) for lv in trail}
    assert len(kinds) == len(trail) >= 3


def test_the_run_waits_for_the_child_and_only_the_right_face_opens_the_way(launch):
    player = start(launch, RUN)
    assert "happy" not in player.buttons
    player.wait(10)
    track = player.scene.track
    waiting = track.distance
    assert waiting < track.obstacles[0][0]
    player.click("sad")
    player.wait(3)
    assert track.distance == pytest.approx(waiting)
    player.click("happy")
    player.go_on()
    player.arrive()
    player.click("skip")
    player.go_on()
    assert track.distance >= track.finish
    assert player.rows(OUTCOMES) == [("corrected", "game"), ("skipped", "nobody")]


def test_hopping_catches_the_high_gems_and_never_answers(launch):
    caught = []
    for hopping in (False, True):
        player = start(launch, RUN)
        for _ in range(20):
            player.key(pygame.K_SPACE) if hopping else player.send()
        caught.append(player.scene.track.caught)
    assert 0 < caught[0] < caught[1]
    assert player.rows(OUTCOMES) == []


@pytest.mark.parametrize("round_", [RUN, FACTORY], ids=["run", "factory"])
def test_with_speed_the_world_goes_on_by_itself(launch, round_):
    player = start(launch, round_, speed=True)
    player.wait(SPEEDY_SECONDS - 1)
    player.answer()
    player.wait(SPEEDY_SECONDS * 2 + 2)
    assert player.screen == "Finish"
    assert player.rows(OUTCOMES) == [("correct", "game"), ("skipped", "nobody")]


def test_a_smile_at_the_camera_opens_the_gate(launch):
    player = start(launch, {**RUN, "show": ["happy"], "also": ["sad"]}, DEMO_CLIP)
    player.click("skip")
    player.until(lambda: player.screen == "Finish")
    assert player.rows("SELECT judged_by, answer, choices FROM trials") == [("camera", "happy", "")]


def test_a_gate_opens_after_two_hints_even_for_a_child_out_of_view(launch, tmp_path, stills):
    image_of(stills[0]).crop((0, 380, 640, 480)).save(tmp_path / "shoulders.png")
    player = start(launch, {**RUN, "show": ["sad"], "also": ["happy"]}, tmp_path / "shoulders.png")
    player.click("skip")
    attempt = player.scene.attempt
    player.until(lambda: player.screen == "Finish")
    assert attempt.coach.hints == 2
    assert player.rows("SELECT outcome, judged_by, points FROM trials") == [
        ("tried", "could_not_see", 100)
    ]


@pytest.mark.parametrize("round_", [RUN, {"task": "story", "show": ["sad"], "make": True}])
def test_when_the_camera_fails_the_child_picks_the_face(launch, tmp_path, round_):
    (tmp_path / "broken.mp4").write_text("no video")
    player = start(launch, round_, tmp_path / "broken.mp4")
    player.click("skip")
    player.until(lambda: player.screen.endswith("Pick"))
    player.answer()
    assert player.rows(OUTCOMES) == [("correct", "game")]


def test_the_chutes_stay_in_place_and_a_wrong_one_keeps_the_face_on_the_belt(launch):
    player = start(launch, FACTORY)
    places = {name: player.buttons[name].box for name in FACTORY["show"]}
    first = player.scene.attempt.trial.target
    player.click("sad" if first == "happy" else "happy")
    player.wait(20)
    player.click(first)
    player.go_on()
    assert places == {name: player.buttons[name].box for name in FACTORY["show"]}
    assert player.rows(OUTCOMES) == [("corrected", "game")]


def drag(player, id_, to):
    scale = player.loop.stage.scale
    at, to = ([value * scale for value in point] for point in (player.buttons[id_].box.centre, to))
    player.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1))
    player.send(pygame.Event(pygame.MOUSEMOTION, pos=to))
    player.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=to, button=1))


def test_a_piece_is_worn_only_if_it_is_dropped_on_the_face(launch):
    player = start(launch, {"task": "build", "show": ["surprised"]})
    worn = player.scene.attempt.worn
    drag(player, "mouth round", (640, 40))
    assert worn["mouth"] == "resting"
    drag(player, "mouth round", (300, 300))
    assert worn["mouth"] == "round"
    player.click("done")
    assert "Eyebrows high and round" in player.text
    player.click(f"brows {fitting('surprised', 'brows')[0]}", "done")
    assert player.rows(OUTCOMES) == [("corrected", "game")]


def test_a_story_takes_a_second_right_answer_and_then_says_more(launch):
    player = start(launch, {"task": "story", "show": ["happy"], "hides": True})
    story = player.scene.attempt.trial.story
    assert story.hides
    assert story.text in player.text
    player.click(story.fits[1])
    assert story.after in player.text
    assert player.rows("SELECT outcome, answer FROM trials") == [("correct", story.fits[1])]


def test_copy_by_name_shows_the_face_only_as_recorded_help(launch):
    player = launch(levels=[level({"task": "copy", "show": ["sad", "sad"], "by": "name"})])
    player.begin()
    assert "Help shows the face" in player.text
    player.click("counts", "next", "help")
    assert "Help shows the face" not in player.text
    player.click("counts")
    assert player.rows("SELECT prompt FROM trials") == [("none",), ("hint",)]


def test_the_character_follows_the_childs_smile_and_nothing_is_recorded(launch):
    player = launch(DEMO_CLIP)
    player.click("play", "done", "arcade", "mirror")
    following = player.scene.following
    player.until(lambda: following.looks_like == "happy")
    assert following.pose()[Movement.LIP_CORNERS_UP] > 0.5
    player.until(lambda: following.looks_like == "neutral")
    assert following.pose()[Movement.LIP_CORNERS_UP] < 0.2
    player.click("back")
    assert player.vision.worker_pid is None
    assert player.rows("SELECT * FROM trials") == []


def test_with_no_camera_the_mirror_makes_the_face_that_is_pressed(launch):
    player = launch()
    player.click("play", "done", "arcade", "mirror", "mode 2", "surprised")
    first, last = (player.scene.following.pose(turn).get(Movement.JAW_DROP, 0) for turn in (0, 2))
    assert first > 0.5 > last


def test_music_plays_only_when_asked_for_and_only_in_a_level(launch):
    player = launch()
    player.click("settings", "access", "later", "voice_volume 0", "back", "back")
    player.until(lambda: not pygame.mixer.get_busy())
    player.begin()
    assert not pygame.mixer.get_busy()
    player.click("break", "map", "back", "settings", "access", "later", "music_volume 2", "back")
    player.until(lambda: not pygame.mixer.get_busy())
    player.click("back")
    player.begin()
    assert pygame.mixer.get_busy()
    player.click("break")
    player.until(lambda: not pygame.mixer.get_busy())


SIGHTS = [
    {**RUN, "faces": "photos", "answers": 4, "also": ["angry", "surprised"]},
    {**RUN, "by": "name", "obstacles": ["lamp"]},
    {**FACTORY, "show": ["happy", "sad", "disgusted", "surprised"], "faces": "photos"},
    {**FACTORY, "show": ["happy", "sad"] * 2, "by": "face", "faces": "mixed"},
    {"task": "build", "show": ["disgusted", "sad"], "faces": "mixed"},
    {"task": "story", "show": ["sad", "happy"], "make": True},
    {"task": "copy", "show": ["surprised", "sad"], "by": "name"},
]


@pytest.mark.parametrize(
    ("size", "text", "language", "camera"),
    [
        ((1024, 600), 0, 0, None),
        ((1024, 600), 2, 0, None),
        ((1024, 600), 2, 1, None),
        ((1024, 600), 2, 1, DEMO_CLIP),
        ((1920, 1080), 0, 0, DEMO_CLIP),
    ],
)
def test_every_arcade_screen_fits(launch, size, text, language, camera):
    worlds = ("meadow", "ice", "desert", "space", "forest", "coast") * 2
    levels = [level(r, id=f"l{n}", world=worlds[n]) for n, r in enumerate(SIGHTS)]
    player, steps = launch(camera, levels, size), iter(range(999))

    def look():
        if camera and hasattr(player.scene, "mirror"):
            player.until(lambda: player.scene.mirror.face)
        check(player)
        screenshot(player, f"arcade-{size[0]}-{text}-{language}-{bool(camera):d}-{next(steps):02}")

    player.set_up(text, language)
    for id_ in ("play done", "arcade", "mirror", "mode 2"):
        player.click(*([id_] if id_ == "mode 2" else id_.split()))
        look()
    player.click("back")
    for shown in levels:
        player.click("back" if shown.trail == "map" else shown.trail)
        player.click(max(id_ for id_ in player.buttons if id_.startswith("level")))
        look()
        player.click("ready")
        if player.screen == "Resting":
            player.click("skip")
        look()
        player.arrive()
        for _prompt in range(3):
            if "help" in player.buttons:
                player.click("help")
            look()
        if not player.scene.attempt.result:
            player.answer()
        look()
        while player.screen != "Finish":
            player.go_on() if player.scene.attempt.result else player.answer()
        look()
        player.click("map")
        if player.screen == "AllDone":
            look()
            player.click("more")
        player.click("back")


def test_music_that_has_only_just_begun_still_stops():
    with Speaker() as speaker:
        speaker.volumes = Volumes(music=1)
        pygame.mixer.set_num_channels(64)
        for milliseconds in range(40):  # the mixer's own thread has to fall in between
            speaker.loop(MUSIC["ice"])
            pygame.time.wait(milliseconds)
            speaker.loop(None)
        assert wait_for(lambda: not pygame.mixer.get_busy())
