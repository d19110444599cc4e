"""Whether the game could read back every row of a database that came from elsewhere."""

import json
import math
import re
import sqlite3
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any

import numpy as np
from pydantic import TypeAdapter

from game.characters.look import HAIR_COLOURS, ROBOT_COLOURS, SKIN_TONES, Kind, Look
from game.records.store import Settings
from game.rules.group import Mode
from game.rules.levels import Task
from game.rules.photos import FaceSet
from game.rules.preferences import Preferences
from game.rules.rewards import Sticker
from game.rules.trials import MOST_STARS, JudgedBy, Outcome, Prompt, Purpose
from models.expressions import Expression
from models.verdict import Difficulty

type Rule = Callable[[Any], object]  # false, or an error, for a bad value

_TYPES = {"TEXT": str, "INTEGER": int, "REAL": float}
_LONGEST_TEXT, _LONGEST_NAME, _LARGEST_NUMBER = 100_000, 1000, 10**12
_LOOK = TypeAdapter(Look)


class UnreadableError(Exception):
    """What was read is not what the game writes."""


def _one_of(*kinds: Iterable[str]) -> Rule:
    return {name for kind in kinds for name in kind}.__contains__


def _each(rule: Rule) -> Rule:
    return lambda text: all(map(rule, text.split()))


def _name(text: str) -> bool:
    return len(text) <= _LONGEST_NAME


def _time(text: str) -> bool:
    return datetime.min.year < datetime.fromisoformat(text).year < datetime.max.year


def _shape(text: str) -> bool:
    shape = np.array(json.loads(text))
    return shape.shape == (68, 2) and bool((abs(shape) < _LARGEST_NUMBER).all())


def _look(text: str) -> bool:
    look = _LOOK.validate_json(text)
    return (
        0 <= look.robot_colour < len(ROBOT_COLOURS)
        and 0 <= look.skin_tone < len(SKIN_TONES)
        and 0 <= look.hair_colour < len(HAIR_COLOURS)
    )


def _preferences(text: str) -> bool:
    chosen = dict(Preferences.model_validate(json.loads(text)))
    numbers = (value for value in chosen.values() if isinstance(value, int | float))
    return bool(chosen["expressions"]) and all(0 <= number <= 1000 for number in numbers)


def _settings(rows: list[tuple[str, str]]) -> bool:
    stored = {name: json.loads(value) for name, value in rows}
    settings = TypeAdapter(Settings).validate_json(json.dumps(stored), strict=True)
    return (
        0.25 <= settings.text_scale <= 4
        and bool(re.fullmatch(r"[\w-]{1,20}", settings.language))
        and _preferences(json.dumps(settings.preferences))
    )


_expression = _one_of(Expression)

# By the column's name, in whichever table.
_RULES: dict[str, Rule] = {
    "id": bool,
    "name": _name,
    "look": _look,
    "face_sets": _each(_one_of(FaceSet)),
    "preferences": _preferences,
    "badge": range(len(Sticker)).__contains__,
    "camera_allowed": (0, 1).__contains__,
    "stars": range(MOST_STARS + 1).__contains__,
    "task": _one_of(Task),
    "choices": _each(_expression),
    "face_set": _one_of(Kind, FaceSet),
    "prompt": _one_of(Prompt),
    "outcome": _one_of(Outcome),
    "judged_by": _one_of(JudgedBy),
    "difficulty": _one_of(Difficulty),
    "purpose": _one_of(Purpose),
    "setting": _one_of(["alone"], Mode),
    "changed_at": lambda text: not text or _time(text),
    **dict.fromkeys(("target", "answer", "expression", "suggested"), _expression),
    **dict.fromkeys(("shape", "landmarks"), _shape),
    **dict.fromkeys(
        ("created_at", "played_at", "taken_at", "added_at", "first_finished_at"), _time
    ),
}


def _is_plain(value: object) -> bool:
    if isinstance(value, str):
        return len(value) <= _LONGEST_TEXT and "\0" not in value
    return isinstance(value, int | float) and math.fabs(value) < _LARGEST_NUMBER


def _is_readable(database: sqlite3.Connection, table: str) -> bool:
    for _, column, declared, _, _, key in database.execute(f"PRAGMA table_info({table})"):
        if declared == "BLOB":
            query = f"SELECT 1 FROM {table} WHERE substr({column}, 1, 0) IS NOT x''"
            if database.execute(query).fetchone():
                return False
            continue
        kind, rule = _TYPES[declared], _RULES.get(column)
        for (value,) in database.execute(f"SELECT DISTINCT {column} FROM {table}"):
            if value is None and not key:
                continue
            if not (isinstance(value, kind) and _is_plain(value) and (not rule or rule(value))):
                return False
    return table != "settings" or _settings(database.execute("SELECT * FROM settings").fetchall())


def check_rows(database: sqlite3.Connection, tables: Iterable[str]) -> None:
    """The schema is the game's own, at the newest version."""
    for table in tables:
        try:
            readable = _is_readable(database, table)
        except (ValueError, TypeError, ArithmeticError, RecursionError) as error:
            raise UnreadableError(table) from error
        if not readable or database.execute(f"PRAGMA foreign_key_check({table})").fetchone():
            raise UnreadableError(table)
