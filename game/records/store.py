"""Everything that the game reads from and writes to its database."""

import json
import sqlite3
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields

from pydantic import TypeAdapter

from game.characters.look import Look
from game.records.album import Album
from game.records.columns import measured, new_id, now, shape_from
from game.rules.history import Past
from game.rules.lesson import Lesson
from game.rules.levels import Task
from game.rules.photos import FaceSet, Photo
from game.rules.preferences import Preferences
from game.rules.trials import Outcome, Prompt, stars_for
from models.expressions import Expression
from models.geometry import mean_face
from models.points import Array
from models.verdict import Difficulty

LONGEST_NAME = 24

_REMEMBERED_TRIALS = 2000  # about a hundred levels
_LOOK = TypeAdapter(Look)


@dataclass(frozen=True)
class Pupil:
    id: str
    name: str
    look: Look
    difficulty: Difficulty = Difficulty.NORMAL
    face_sets: frozenset[FaceSet] = frozenset(FaceSet)
    preferences: Mapping[str, object] = field(default_factory=dict)  # where unlike everyone's

    @staticmethod
    def new(name: str) -> Pupil:
        return Pupil(new_id(), name, Look())


@dataclass(frozen=True, eq=False)
class Example:
    """A pupil's own version of an expression."""

    id: str
    expression: Expression
    shape: Array


@dataclass(frozen=True)
class Settings:
    """For everyone who plays on this computer."""

    text_scale: float = 1.0
    sound: bool = True
    camera: bool = True
    language: str = "en"
    preferences: Mapping[str, object] = field(default_factory=dict)  # where unlike the defaults


class Records:
    """Each method that writes is one transaction, on disk when it returns."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.album = Album(database)

    def pupils(self) -> list[Pupil]:
        rows = self._database.execute(
            "SELECT id, name, look, difficulty, face_sets, preferences FROM pupils ORDER BY rowid"
        )
        return [
            Pupil(
                id_,
                name,
                _LOOK.validate_json(look),
                Difficulty(difficulty),
                frozenset(map(FaceSet, sets.split())),
                json.loads(preferences),
            )
            for id_, name, look, difficulty, sets, preferences in rows
        ]

    def last_to_play(self) -> Pupil | None:
        query = "SELECT pupil_id FROM trials ORDER BY rowid DESC LIMIT 1"
        row = self._database.execute(query).fetchone()
        return next((pupil for pupil in self.pupils() if (pupil.id,) == row), None)

    def save_pupil(self, pupil: Pupil) -> None:
        look = _LOOK.dump_json(pupil.look).decode()
        sets = " ".join(sorted(pupil.face_sets))
        preferences = json.dumps(pupil.preferences)
        with self._database:
            self._database.execute(
                "INSERT INTO pupils VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
                "name = excluded.name, look = excluded.look, difficulty = excluded.difficulty, "
                "face_sets = excluded.face_sets, preferences = excluded.preferences",
                (pupil.id, pupil.name, look, now(), pupil.difficulty.value, sets, preferences),
            )

    def preferences(self, pupil: Pupil | None) -> Preferences:
        """A pupil's own, over everyone's, over the defaults."""
        own = pupil.preferences if pupil else {}
        return Preferences.model_validate({**self.settings().preferences, **own})

    def save_trial(self, pupil: Pupil, sitting: str, lesson: Lesson, shown: Look | Photo) -> None:
        """Saves the lesson's latest result and, if that was its last, its stars."""
        result = lesson.results[-1]
        trial = result.trial
        row = {
            "id": new_id(),
            "pupil_id": pupil.id,
            "sitting_id": sitting,
            "played_at": now(),
            "level_id": lesson.level.id,
            "task": trial.round.task.value,
            "target": trial.target.value,
            "choices": " ".join(trial.choices),
            "strength": shown.strength if isinstance(shown, Photo) else trial.round.strength,
            "face_set": shown.face_set if isinstance(shown, Photo) else shown.kind,
            "answer": result.answer and result.answer.value,
            "prompt": result.prompt.value,
            "response_ms": round(result.seconds * 1000),
            "outcome": result.outcome.value,
            "judged_by": result.judged_by.value,
            "points": result.points,
            "difficulty": result.difficulty and result.difficulty.value,
            "purpose": trial.purpose.value,
            "story": trial.story and trial.story.id,
        }
        with self._database:
            self._database.execute(
                f"INSERT INTO trials ({', '.join(row)}) VALUES (:{', :'.join(row)})", row
            )
            if lesson.finished:
                self._database.execute(
                    "INSERT INTO finished_levels VALUES (?, ?, ?, ?) ON CONFLICT "
                    "(pupil_id, level_id) DO UPDATE SET stars = max(stars, excluded.stars)",
                    (pupil.id, lesson.level.id, stars_for(lesson.results), now()),
                )

    def history(self, pupil: Pupil) -> list[Past]:
        """The latest trials, oldest first."""
        rows = self._database.execute(
            "SELECT sitting_id, task, target, choices, answer, prompt, outcome FROM trials "
            "WHERE pupil_id = ? ORDER BY played_at DESC, rowid DESC LIMIT ?",
            (pupil.id, _REMEMBERED_TRIALS),
        ).fetchall()
        return [
            Past(
                sitting, Task(task), Expression(target), bool(choices),
                answer and Expression(answer), Prompt(prompt), Outcome(outcome),
            )
            for sitting, task, target, choices, answer, prompt, outcome in reversed(rows)
        ]  # fmt: skip

    def last_check_up(self, pupil: Pupil) -> tuple[int, int]:
        """Right answers and trials, in the check-up level that was played last."""
        right, trials = self._database.execute(
            "SELECT total(outcome = 'correct'), count(*) FROM trials WHERE pupil_id = :id "
            "AND (sitting_id, level_id) = (SELECT sitting_id, level_id FROM trials "
            "WHERE pupil_id = :id AND purpose = 'check_up' ORDER BY played_at DESC, rowid DESC)",
            {"id": pupil.id},
        ).fetchone()
        return int(right), trials

    def opened(self, pupil: Pupil) -> set[str]:
        """The ids of levels that are open whatever their prerequisite."""
        query = "SELECT level_id FROM opened_levels WHERE pupil_id = ?"
        return {id_ for (id_,) in self._database.execute(query, (pupil.id,))}

    def stars(self, pupil: Pupil) -> dict[str, int]:
        """The most stars earned in each finished level, by its id."""
        query = "SELECT level_id, stars FROM finished_levels WHERE pupil_id = ?"
        return dict(self._database.execute(query, (pupil.id,)).fetchall())

    def score(self, pupil: Pupil) -> int:
        query = "SELECT total(points) FROM trials WHERE pupil_id = ?"
        return int(self._database.execute(query, (pupil.id,)).fetchone()[0])

    def resting_face(self, pupil: Pupil) -> Array | None:
        """None also where another model measured it, so that it is taken again."""
        row = self._database.execute(
            "SELECT shape FROM resting_faces WHERE pupil_id = ? AND model_version = ?",
            (pupil.id, mean_face().model_version),
        ).fetchone()
        return shape_from(row[0]) if row else None

    def save_resting_face(self, pupil: Pupil, shape: Array) -> None:
        with self._database:
            self._database.execute(
                "INSERT OR REPLACE INTO resting_faces VALUES (?, ?, ?, ?)",
                (pupil.id, *measured(shape)),
            )

    def examples(self, pupil: Pupil) -> list[Example]:
        """Oldest first, without those that another model measured."""
        rows = self._database.execute(
            "SELECT id, expression, shape FROM own_faces "
            "WHERE pupil_id = ? AND model_version = ? ORDER BY rowid",
            (pupil.id, mean_face().model_version),
        )
        return [Example(id_, Expression(name), shape_from(shape)) for id_, name, shape in rows]

    def add_example(self, pupil: Pupil, expression: Expression, shape: Array) -> None:
        with self._database:
            self._database.execute(
                "INSERT INTO own_faces VALUES (?, ?, ?, ?, ?, ?)",
                (new_id(), pupil.id, expression.value, *measured(shape)),
            )

    def remove_example(self, id_: str) -> None:
        with self._database:
            self._database.execute("DELETE FROM own_faces WHERE id = ?", (id_,))

    def settings(self) -> Settings:
        stored = dict(self._database.execute("SELECT name, value FROM settings").fetchall())
        known = (setting.name for setting in fields(Settings) if setting.name in stored)
        return Settings(**{name: json.loads(stored[name]) for name in known})

    def save_settings(self, settings: Settings) -> None:
        rows = [(name, json.dumps(value)) for name, value in asdict(settings).items()]
        with self._database:
            self._database.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)
