import json
import os
import random
import sys

import pytest

from assets import DEMO_CLIP, DEMO_LEVELS
from game.autoplay import Autoplayer
from game.level_files import read_levels
from game.rules.levels import Task
from tests.player import command


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_points_to_analyze():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    done = command(env={name: value for name, value in os.environ.items() if name not in hidden})
    (sentence,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert "no display" in sentence
    assert "analyze" in sentence


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--camera", "gone.mp4"], "gone.mp4"),
        (["--camera", "0", "--no-camera"], "not both"),
        (["--nonsense"], "--nonsense"),
        (["analyze"], "photo or video"),
        (["analyze", "a.jpg", "--faces", "0"], "--faces"),
        (["levels", "check", "nowhere"], "nowhere"),
    ],
)
def test_a_mistake_gets_one_sentence(arguments, said):
    done = command(*arguments)
    (sentence,) = done.stderr.splitlines()
    assert done.returncode != 0
    assert said in sentence


def test_doctor_passes_without_a_camera_and_says_so():
    done = command("doctor", "--camera", "99")
    assert (done.returncode, done.stderr) == (0, "")
    assert "found the face" in done.stdout
    assert "Camera 99 is missing" in done.stdout


def test_doctor_fails_for_a_damaged_progress_file(data):
    data.mkdir()
    (data / "progress.sqlite3").write_bytes(random.Random(0).randbytes(9000))
    done = command("doctor", "--camera", DEMO_CLIP)
    assert done.returncode == 1
    assert "PROBLEM  Progress" in done.stdout


def test_bench_reports_its_figures_and_keeps_no_records(data):
    done = command("bench", "--json")
    assert done.returncode == 0, done.stderr
    figures = json.loads(done.stdout)
    names = ("frame_ms_p99", "latency_ms_p95", "vision_fps", "startup_s", "peak_rss_mb")
    assert all(figures[name] > 0 for name in (*names, "fps_worker_stopped"))
    assert all(figures[f"{activity}_ms_p99"] > 0 for activity in (*Task, "mirror"))
    assert not data.exists()


def test_the_demo_plays_itself_and_the_camera_does_the_judging(launch):
    player = launch(DEMO_CLIP, read_levels(DEMO_LEVELS)[0])
    autoplayer = Autoplayer(player.loop, pause=0.3)
    player.until(lambda: autoplayer.update(1 / 30) or player.screen == "Copy")
    player.until(lambda: autoplayer.update(1 / 30) or player.screen == "Finish")
    judged = player.rows("SELECT DISTINCT task, outcome, judged_by FROM trials ORDER BY task")
    assert judged == [("copy", "correct", "camera"), ("recognise", "correct", "game")]
