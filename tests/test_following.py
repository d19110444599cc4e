"""Who is followed, when several people are in view or a face comes and goes."""

import numpy as np
import pytest

from engine.vision.files import Frame
from engine.vision.opencv import cv2
from engine.vision.steady import Steadier
from engine.vision.tracker import Tracker
from models.detector import FaceDetector
from models.geometry import mean_face

FPS = 15
CHILD, ADULT = (0, 330, 400, 0.7), (1, 900, 330, 1.2)  # which still, where, and how large


@pytest.fixture
def film(stills):
    """Plays people into a tracker for some seconds. Gives each frame's (id, place) pairs."""

    def start(most=1):
        tracker, clock = Tracker(most), iter(range(10**6))

        def play(seconds, *people):
            picture = np.full((720, 1280, 3), 205, np.uint8)
            for still, x, y, scale in people:
                head = cv2.resize(
                    stills[still][:, 170:470], None, None, scale, scale, cv2.INTER_AREA
                )
                height, width = head.shape[:2]
                picture[y - height // 2 :, x - width // 2 :][:height, :width] = head
            frames = (Frame(picture, next(clock) / FPS) for _ in range(round(seconds * FPS)))
            return [
                sorted((f.id, p) for f in faces for p in people if f.box.contains(p[1:3]))
                for faces in map(tracker, frames)
            ]

        return play

    return start


def test_an_adult_who_leans_in_does_not_take_the_childs_place(film):
    play = film()
    play(1, CHILD)
    assert all(seen == [(0, CHILD)] for seen in play(2, CHILD, ADULT))
    assert not any(play(3, ADULT)), "the child has ducked; the adult's face must not be judged"
    assert play(1, CHILD, ADULT)[2] == [(0, CHILD)]


def test_a_child_who_was_long_away_gets_the_place_back(film):
    play = film()
    play(1, CHILD)
    play(1, CHILD, ADULT)
    assert play(7, ADULT)[-1] == [(1, ADULT)]
    assert play(1, CHILD, ADULT)[3:] == [[(0, CHILD)]] * (FPS - 3)


def test_a_child_alone_who_comes_back_elsewhere_is_followed_at_once(film):
    play, moved = film(), (0, 900, 400, 0.7)
    play(1, CHILD)
    assert not any(play(0.5))
    assert [place for _, place in play(1, moved)[2]] == [moved]


def test_four_faces_at_classroom_distance_keep_their_ids(film):
    play = film(4)
    seats = [
        (n % 2, x, y, 0.3)
        for n, (x, y) in enumerate([(70, 90), (500, 600), (640, 360), (1200, 630)])
    ]
    first = play(0.5, *seats)[0]
    assert sorted(place for _, place in first) == sorted(seats)
    assert len(play(2, *seats[1:])[-1]) == 3
    assert play(0.5, *seats)[2] == first


def test_a_small_newcomer_is_found(film):
    play, late = film(2), (1, 1200, 100, 0.3)
    play(1, CHILD)
    assert play(3, CHILD, late)[-1] == [(0, CHILD), (1, late)]


def test_no_detector_runs_while_the_face_is_held(film, monkeypatch):
    play = film()
    play(0.2, CHILD)
    monkeypatch.delattr(FaceDetector, "__call__")
    assert all(play(2, CHILD))


def test_a_face_that_fills_the_photo_is_found(stills):
    tracker = Tracker()
    x, y, width, height = map(round, tracker(Frame(stills[1], 0))[0].box)
    close = cv2.resize(stills[1][y - 10 : y + height, x : x + width], (48, 48), None, 0, 0, 3)
    assert Tracker()(Frame(close, 0))[0].verdict.expression == "happy"


@pytest.mark.parametrize("fps", [10, 30, 60])
def test_the_filter_stills_noise_and_keeps_up_with_a_smile(fps):
    rng, rest = np.random.default_rng(0), mean_face().points * 100
    smile = rest.copy()
    smile[48:, 1] -= 8
    steadier, shown = Steadier(rest, 0), []
    for number in range(1, 3 * fps):
        noise = rng.normal(0, 0.2, rest.shape).astype("f")
        steadier.add((rest if number < 2 * fps else smile) + noise, number / fps, 190)
        shown.append(steadier.points)
    assert np.diff(shown[fps : 2 * fps - 1], axis=0).std() < 0.2 / 4
    assert abs(shown[2 * fps - 1 + fps // 10] - smile).max() < 1
