"""One pupil's time at the game, from choosing them to going back."""

import time
from dataclasses import replace

from game.characters.look import Look
from game.records.columns import new_id
from game.records.store import Example, Pupil, Records
from game.rules.examples import MOST_EXAMPLES
from game.rules.lesson import Lesson
from game.rules.photos import Photo
from models.expressions import Expression
from models.points import Array
from models.verdict import Difficulty, OwnFace

_SITTING_ENDS_AFTER = 30 * 60  # seconds without a trial


class Visit:
    """Each change is saved at once."""

    def __init__(self, pupil: Pupil, records: Records) -> None:
        self.pupil, self.records = pupil, records
        self.asked_to_rest = False  # a child who skips the step is not asked again on this visit
        self.speedy = False  # the arcade waits for the child, unless they ask for speed
        self.preferences = records.preferences(pupil)
        self.levels_done = 0  # of the first-then schedule
        self._sitting, self._last_trial_at = new_id(), time.time()
        self._load()

    def _load(self) -> None:
        self._examples = self.records.examples(self.pupil)
        shapes = tuple((example.expression, example.shape) for example in self._examples)
        self.own = OwnFace(self.records.resting_face(self.pupil), shapes)

    def save_trial(self, lesson: Lesson, shown: Look | Photo) -> None:
        """A game that was left running overnight begins a new sitting too."""
        if time.time() - self._last_trial_at > _SITTING_ENDS_AFTER:
            self._sitting = new_id()
        self._last_trial_at = time.time()
        self.records.save_trial(self.pupil, self._sitting, lesson, shown)
        self.levels_done += lesson.finished

    @property
    def schedule_is_done(self) -> bool:
        return 0 < self.preferences.first <= self.levels_done

    def change_pupil(self, pupil: Pupil) -> None:
        self.records.save_pupil(pupil)
        self.pupil = pupil

    def set_difficulty(self, difficulty: Difficulty) -> None:
        chosen = {**self.pupil.preferences, "difficulty": difficulty}
        self.change_pupil(replace(self.pupil, preferences=chosen))
        self.preferences = self.records.preferences(self.pupil)

    def set_rest(self, shape: Array) -> None:
        self.records.save_resting_face(self.pupil, shape)
        self._load()

    def examples_of(self, expression: Expression) -> list[Example]:
        return [example for example in self._examples if example.expression is expression]

    def has_room_for(self, expression: Expression) -> bool:
        """An example is measured from the resting face, which is also the only neutral one."""
        return (
            self.own.rest is not None
            and expression is not Expression.NEUTRAL
            and len(self.examples_of(expression)) < MOST_EXAMPLES
        )

    def add_example(self, expression: Expression, shape: Array) -> None:
        self.records.add_example(self.pupil, expression, shape)
        self._load()

    def remove_example(self, id_: str) -> None:
        self.records.remove_example(id_)
        self._load()
