"""One level from its introduction to its stars: which screen follows which, and what is saved."""

import random
from dataclasses import dataclass
from functools import partial

from engine.scenes import SceneStack
from game.characters.look import HAIR_COLOURS, ROBOT_COLOURS, SKIN_TONES, HairStyle, Kind, Look
from game.records.store import Pupil, Records
from game.rules.lesson import Lesson
from game.rules.levels import Level, Task
from game.rules.recognise import Recognising
from game.rules.trials import Result
from game.screens.copying import CopyScreen
from game.screens.finish import FinishScreen
from game.screens.intro import IntroScreen
from game.screens.meet import MeetScreen
from game.screens.mirror import Mirror
from game.screens.parts import Action, Kit
from game.screens.pause import BreakScreen
from game.screens.recognise import RecogniseScreen
from game.screens.resting import RestingScreen
from game.screens.trial import TrialHooks
from models.points import Array
from models.verdict import OwnFace

_DARK_HAIR_COLOURS = 2


def stranger(rng: random.Random) -> Look:
    tone = rng.randrange(len(SKIN_TONES))
    # Bright hair on dark skin, with wide eyes, can look like a caricature.
    hair_colours = len(HAIR_COLOURS) if tone < len(SKIN_TONES) // 2 else _DARK_HAIR_COLOURS
    return Look(
        kind=Kind.ROBOT if rng.random() < 0.15 else Kind.HUMAN,
        robot_colour=rng.randrange(len(ROBOT_COLOURS)),
        skin_tone=tone,
        hair_style=rng.choice(list(HairStyle)),
        hair_colour=rng.randrange(hair_colours),
        glasses=rng.random() < 0.25,
    )


@dataclass
class Visit:
    """One pupil's time at the game, from choosing them to going back."""

    pupil: Pupil
    records: Records
    asked_to_rest: bool = False  # a child who skips the step is not asked again on this visit


class Playthrough:
    def __init__(
        self,
        scenes: SceneStack,
        kit: Kit,
        visit: Visit,
        level: Level,
        following: Level | None,
        *,
        again: Action,
        to_map: Action,
    ) -> None:
        self._scenes, self._kit, self._visit, self._following = scenes, kit, visit, following
        self._again, self._to_map = again, to_map
        self._lesson = Lesson(level, kit.rng)
        self._look = visit.pupil.look
        self._vision = kit.vision if level.uses_camera else None
        self._mirror = Mirror(self._vision)
        self._rest = visit.records.resting_face(visit.pupil)

    def start(self) -> None:
        lesson, ready = self._lesson, partial(self._meet, 0)
        self._scenes.switch(
            IntroScreen(
                lesson.level, lesson.trials, self._look, self._kit.rng,
                ready=ready, back=self._to_map,
            )
        )  # fmt: skip

    def _meet(self, index: int) -> None:
        new = self._lesson.level.introduces
        if index == len(new):
            self._go_on()
            return
        done = partial(self._meet, index + 1)
        self._scenes.switch(
            MeetScreen(new[index], self._look, self._kit.rng, done=done, back=self.start)
        )

    def _go_on(self) -> None:
        lesson = self._lesson
        if lesson.finished:
            self._camera_off()
            self._scenes.switch(
                FinishScreen(
                    self._kit, lesson, self._look, self._following,
                    again=self._again, to_map=self._to_map,
                )
            )  # fmt: skip
            return
        trial = lesson.upcoming
        copying = trial.round.task is Task.COPY
        if copying and self._rest_is_wanted():
            self._take_rest()
            return
        self._camera_on(self._rest)
        look = self._look if trial.round.faces == "own" else stranger(self._kit.rng)
        hooks = TrialHooks(partial(self._save, look), self._go_on, self._take_break)
        self._scenes.switch(
            CopyScreen(self._kit, lesson, look, hooks, self._mirror)
            if copying
            else RecogniseScreen(self._kit, lesson, Recognising(trial), look, hooks)
        )

    def _save(self, look: Look, result: Result) -> None:
        self._lesson.results.append(result)
        self._visit.records.save_trial(self._visit.pupil, self._lesson, look.kind)

    def _rest_is_wanted(self) -> bool:
        self._mirror.update()
        return self._rest is None and not self._visit.asked_to_rest and not self._mirror.unusable

    def _take_rest(self) -> None:
        self._camera_on(None)
        take_break = partial(self._take_break, resting=True)
        self._scenes.switch(
            RestingScreen(
                self._kit, self._look, self._mirror, done=self._rested, take_break=take_break
            )
        )

    def _rested(self, shape: Array | None) -> None:
        if shape is not None:
            self._rest = shape
            self._visit.records.save_resting_face(self._visit.pupil, shape)
        # Where the camera failed, the step comes again once it is back.
        self._visit.asked_to_rest = not self._mirror.unusable
        self._go_on()

    def _take_break(self, *, resting: bool = False) -> None:
        def resume() -> None:
            self._camera_on(None if resting else self._rest)
            self._scenes.pop()

        self._camera_off()
        retake = self._take_rest if self._vision else None
        self._scenes.push(BreakScreen(self._look, resume=resume, retake=retake, leave=self._to_map))

    def _camera_on(self, rest: Array | None) -> None:
        if self._vision:
            self._vision.start(OwnFace(rest))

    def _camera_off(self) -> None:
        if self._vision:
            self._vision.stop()
