"""Simulated children. Each plays every level through input events, with no adult near."""

import random
from dataclasses import replace
from functools import cache

import numpy as np
import pygame

from engine.vision.files import Frame
from engine.vision.link import Sight
from engine.vision.messages import Reading
from engine.vision.tracker import Tracker
from game.autoplay import click
from game.rules.building import fitting
from game.rules.standing import Standing
from models.expressions import EXPRESSIONS, Expression
from models.judge import Judge
from models.steps import Part
from models.verdict import OwnFace
from tests.faces import picture_of, verdict
from tests.player import Player

TICK = 0.2
LONGEST_WAIT = 150  # seconds on the game's clock, after which a child is stuck
LOOK_ALIKES = (Expression.FEARFUL, Expression.SURPRISED)


@cache
def _face(aim, seen):
    """A real reading of a resting face, with the scores of the face that is `seen`."""
    (face,) = Tracker()(Frame(picture_of({}), 0))
    judged = Judge()(face.shape, OwnFace(face.shape), aim=aim)
    return replace(face, verdict=replace(judged, scores=verdict(seen).scores))


class ActedCamera:
    """Stands in for the vision process, so that hours of play take seconds."""

    camera = 0

    def __init__(self):
        self.seen, self.now, self._aim, self._on = Expression.NEUTRAL, 0.0, None, False
        self._pixels, self._sight = np.full((240, 320, 4), 128, np.uint8), None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self, own, aim=None, places=()):
        self._on, self._aim = True, aim

    def stop(self):
        self._on = False

    def latest(self):
        if self._on and (self._sight is None or self._sight.reading.captured != self.now):
            reading = Reading(0, self.now, (640, 480), 128, (_face(self._aim, self.seen),))
            self._sight = Sight(reading, self._pixels)
        return self._sight if self._on else None


class Child(Player):
    """Hears every instruction out, and is always right."""

    thinks, moves_on = 3.0, 1.5  # seconds before an answer or a piece, and before any other press

    def __init__(self, game, camera, data):
        self.rng, self.clock = random.Random(1), 0.0
        self.seconds, self.unspoken = {}, set()
        super().__init__(game, camera, data)

    def wait(self, seconds):
        for _ in range(max(1, round(seconds / TICK))):
            self.clock = self.vision.now = self.clock + TICK
            self.loop.advance(TICK)

    def until(self, condition):
        began = self.clock
        while not condition():
            assert self.clock - began < LONGEST_WAIT, f"stuck on {self.screen}: {self.text}"
            self.wait(TICK)

    def listen(self):
        self.wait(TICK)
        self.until(lambda: not self.game.voice.instructing)
        for widget in self.widgets:
            words = getattr(widget, "spoken", False) and widget.words
            if words and not any(path.is_file() for path in self.game.files.recordings_of(words)):
                self.unspoken.add(words)

    def reach(self, id_):
        click(self.loop, self.buttons[id_].box.centre)

    def press(self, id_, after=None):
        self.listen()
        self.wait(after or self.moves_on)
        if id_ in self.buttons:  # help may have set it aside meanwhile
            self.reach(id_)
            self.wait(TICK)

    def choice(self, trial, offered):
        return trial.target

    def piece(self, trial, part, offered):
        return fitting(trial.target, part)[0]

    def face(self, trial):
        return trial.target

    def set_up(self):
        self.press("play")
        self.press("done")
        if self.screen == "Camera":
            self.press("use")

    def play_everything(self, levels):
        self.set_up()
        for trail in dict.fromkeys(level.trail for level in levels):
            for number, level in enumerate(Standing(levels, {}).trail(trail), 1):
                self.go_to(trail, number)
                began = self.clock
                self.press("ready")
                self.play_level()
                self.listen()
                self.seconds[level.id] = self.clock - began
                self.press("map")
                if self.screen == "AllDone":  # and comes back for another sitting
                    self.press("go")
                    self.press("pupil 0")
            if "arcade" not in self.buttons:
                self.press("back")
                self.press("back")

    def go_to(self, trail, number):
        if trail != "map" and "arcade" in self.buttons:
            self.press("arcade")
            self.press(trail)
        self.press(f"level {number}")
        assert self.screen == "Intro"

    def play_level(self):
        while self.screen != "Finish":
            scene, began = self.scene, self.clock
            while self.scene is scene:
                assert self.clock - began < 2 * LONGEST_WAIT, f"stuck on {self.screen}"
                self.act(scene)

    def act(self, scene):
        self.vision.seen = Expression.NEUTRAL
        attempt = getattr(scene, "attempt", None)
        if "next" in self.buttons:
            self.press("next", None if attempt else 2 * self.thinks)
        elif attempt is None or attempt.result or not scene.live:
            self.wait(TICK)
        elif self.screen == "Build":
            self.build(attempt)
        elif attempt.trial.choices:
            offered = [name for name in attempt.trial.choices if name in self.buttons]
            self.press(self.choice(attempt.trial, offered), self.thinks)
        else:
            self.vision.seen = next(n for n in EXPRESSIONS if n not in attempt.trial.right)
            self.listen()
            self.wait(self.thinks)
            self.vision.seen = self.face(attempt.trial)
            self.until(lambda: attempt.result)

    def build(self, attempt):
        for part in Part:
            offered = [name for name in attempt.offered[part] if attempt.allows(part, name)]
            if (piece := self.piece(attempt.trial, part, offered)) != attempt.worn[part]:
                self.press(f"{part} {piece}", self.thinks)
        self.press("done")


class Guesser(Child):
    """Presses anything. The camera, though, accepts their every face."""

    thinks = moves_on = 0.4

    def choice(self, trial, offered):
        return self.rng.choice(offered)

    def piece(self, trial, part, offered):
        return self.rng.choice(offered)


class Confused(Child):
    """Takes fear for surprise, and surprise for fear, three times in four."""

    thinks = moves_on = 0.4

    def choice(self, trial, offered):
        other = [name for name in LOOK_ALIKES if name in offered and name is not trial.target]
        mixed_up = trial.target in LOOK_ALIKES and other and self.rng.random() < 0.75
        return other[0] if mixed_up else trial.target


class Unaccepted(Child):
    """The camera never sees the right face, and the child never presses Skip."""

    thinks = moves_on = 0.4

    def face(self, trial):
        return next(name for name in EXPRESSIONS if name not in trial.right)


class OneSwitch(Child):
    """Has only the space bar, and is on the recognition-only path."""

    thinks = moves_on = 0.4
    _scanning = False

    def set_up(self):
        for id_ in ("settings", "teaching", "later", "copying 1", "back", "access"):
            self.press(id_)
        for id_ in ("scan_seconds 0", "switches 1"):
            self.press(id_)
        self._scanning = True
        self.press("back")
        self.press("back")
        super().set_up()

    def reach(self, id_):
        if not self._scanning:
            super().reach(id_)
            return
        self.until(lambda: self.focused == id_)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, unicode=" "))
