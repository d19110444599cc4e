"""Cameras that misbehave, and the life of the vision process."""

import subprocess
import sys
import time

import numpy as np
import psutil
import pytest

from assets import DEMO_CLIP
from engine.vision import camera
from engine.vision.flaws import SourceError
from engine.vision.link import Sight, VisionLink
from engine.vision.messages import Fault, Trouble
from engine.vision.opencv import cv2
from engine.vision.preview import PreviewRing
from models.verdict import OwnFace
from tests.player import ROOT, wait_for


class FakeCamera:
    """Gives numbered frames until it is unplugged."""

    def __init__(self, frames):
        self.frames, self.given, self.released = frames, 0, False

    def isOpened(self):  # noqa: N802
        return True

    def read(self):
        self.given += 1
        return self.given <= self.frames, np.full((4, 4, 3), self.given, np.uint8)

    def release(self):
        self.released = True


def test_a_busy_camera_opens_but_gives_nothing(monkeypatch):
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: FakeCamera(0))
    with pytest.raises(SourceError, match="unplugged or in use"):
        next(camera.live_frames(0))


def test_only_the_newest_frame_is_kept_and_an_unplugged_camera_is_released(monkeypatch):
    device = FakeCamera(200)
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: device)
    frames, seen = camera.live_frames(0), []
    with pytest.raises(SourceError):
        for frame in frames:
            seen.append(frame.picture[0, 0, 0])
            wait_for(lambda: device.released)
    assert len(seen) <= 2
    assert seen[-1] == 200


def test_windows_tries_directshow_next(monkeypatch):
    backends = []
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(cv2, "VideoCapture", lambda _, kind: backends.append(kind) or FakeCamera(1))
    for attempt in (0, 1):
        next(camera.live_frames(0, attempt))
    assert backends == [cv2.CAP_ANY, cv2.CAP_DSHOW]


def test_a_black_picture_is_noticed(tmp_path):
    black = tmp_path / "black.png"
    black.write_bytes(cv2.imencode(".png", np.zeros((48, 64, 3), np.uint8))[1].tobytes())
    with VisionLink(black) as vision:
        vision.start(OwnFace())
        news = wait_for(vision.latest)
    assert isinstance(news, Trouble)
    assert news.fault is Fault.BLANK


def test_a_new_worker_is_told_the_resting_face(stills, tmp_path):
    smile = tmp_path / "smile.png"
    smile.write_bytes(cv2.imencode(".png", stills[1])[1].tobytes())

    def seen_as(expression):
        news = vision.latest()
        return isinstance(news, Sight) and news.face.verdict.expression == expression and news.face

    with VisionLink(smile) as vision:
        vision.start(OwnFace())
        vision.start(OwnFace(wait_for(lambda: seen_as("happy")).shape))
        wait_for(lambda: seen_as("neutral"))
        psutil.Process(vision.worker_pid).kill()
        wait_for(lambda: isinstance(vision.latest(), Trouble))
        wait_for(lambda: isinstance(vision.latest(), Sight))
        assert seen_as("neutral")


def test_an_overwritten_preview_is_never_paired_with_an_old_reading():
    ring = PreviewRing()
    for number in range(4):
        ring.write(number, np.full((2 + number, 3, 4), number, np.uint8))
    assert ring.read(0) is None
    assert ring.read(2).tolist() == np.full((4, 3, 4), 2).tolist()


def test_killing_the_game_leaves_no_worker():
    script = (
        "import sys, time, pathlib\n"
        "from engine.vision.link import VisionLink, OwnFace\n"
        "link = VisionLink(pathlib.Path(sys.argv[1])); link.start(OwnFace())\n"
        "while not link.latest(): time.sleep(0.02)\n"
        "print(link.worker_pid, 'cv2' in sys.modules, flush=True); time.sleep(60)"
    )
    line = [sys.executable, "-c", script, str(DEMO_CLIP)]
    with subprocess.Popen(line, cwd=ROOT, stdout=subprocess.PIPE, text=True) as game:
        pid, game_has_cv2 = game.stdout.readline().split()
        worker = psutil.Process(int(pid))
        game.kill()

    def gone():
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_for(gone, lambda: time.sleep(0.05))
    assert game_has_cv2 == "False"
