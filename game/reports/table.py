"""A row for each trial, as CSV for a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, TextIO

from engine.language import N_, SOURCE_LANGUAGE, _
from game.records.store import Pupil, Records
from game.reports import wording
from game.reports.strands import STRAND_SQL, SUPPORT_SQL
from game.screens.words import TASK_NAMES, WORDS

_FACES = {name: words.name for name, words in WORDS.items()}
_PROMPTS = {
    "none": N_("No prompt"),
    "lines": N_("Lines"),
    "hint": N_("Region"),
    "model": N_("Model"),
    "overlay": N_("Overlay"),
}
_OUTCOMES = {
    "correct": N_("Correct"),
    "corrected": N_("Corrected"),
    "incorrect": N_("Incorrect"),
    "tried": N_("Tried"),
    "skipped": N_("Skipped"),
}
_JUDGES = {
    "game": N_("Game"),
    "camera": N_("Camera"),
    "adult": N_("Adult"),
    "could_not_see": N_("Could not see"),
    "nobody": N_("Nobody"),
}
_PURPOSES = {"lesson": N_("Lesson"), "practice": N_("Practice"), "check_up": N_("Check-up")}
_SETTINGS = {
    "alone": N_("Alone"),
    "turns": N_("Taking turns"),
    "quiz": N_("Quiz"),
    "charades": N_("Charades"),
}
_DIFFICULTIES = {"gentle": N_("Gentle"), "normal": N_("Normal"), "precise": N_("Precise")}

_FORMULA = re.compile(r"\s*[-=+@]|[\t\r\n]")
_VALUE = re.compile(r"[\s(]*[.,]?\d[-+\d\s.,:/%)e]*|true|false|wahr|falsch", re.IGNORECASE)
_OWN = f"{SUPPORT_SQL} != 'class'"
_JUDGED = "outcome != 'skipped' AND judged_by != 'could_not_see'"

_Cell = Callable[[Any], str]


def _text(value: str | None) -> str:
    """An apostrophe stops a spreadsheet reading it as a formula, or a class 1/2 as a date."""
    plain = unicodedata.normalize("NFKC", value or "")
    return f"'{value}" if _FORMULA.match(plain) or _VALUE.fullmatch(plain) else value or ""


def _worded(names: Mapping[Any, str]) -> _Cell:
    return cache(lambda code: _(names[code]) if code in names else _text(code))


def _columns(point: str) -> list[tuple[str, str, _Cell]]:
    """Each one's heading, SQL and wording."""

    @cache
    def number(value: float | None) -> str:
        return "" if value is None else f"{value:.10g}".replace(".", point)

    face, text = _worded(_FACES), cache(_text)
    offered = cache(lambda names: " / ".join(map(face, names.split())))
    return [
        (_("Date"), "substr(played_at, 1, 10)", str),
        (_("Time"), "substr(played_at, 12, 8)", str),
        (_("Counted as"), STRAND_SQL, _worded(wording.STRAND_NAMES)),
        (_("Support"), SUPPORT_SQL, _worded(wording.SUPPORT_NAMES)),
        (_("Target"), "target", face),
        (_("Answer"), "answer", face),
        (_("Right first time"), f"iif({_JUDGED}, outcome = 'correct', NULL)", number),
        (_("Outcome"), "outcome", _worded(_OUTCOMES)),
        (_("Prompt level"), f"iif({_OWN}, prompt, NULL)", _worded(_PROMPTS)),
        (_("Response time (s)"), f"iif({_OWN}, response_ms / 1000.0, NULL)", number),
        (_("Judged by"), "judged_by", _worded(_JUDGES)),
        (_("Face set"), "face_set", _worded(wording.FACE_SET_NAMES)),
        (_("Strength"), "round(strength, 2)", number),
        (_("Answers offered"), "choices", offered),
        (_("Task"), "task", _worded(TASK_NAMES)),
        (_("Purpose"), "purpose", _worded(_PURPOSES)),
        (_("Played how"), "setting", _worded(_SETTINGS)),
        (_("Camera strictness"), "difficulty", _worded(_DIFFICULTIES)),
        (_("Level"), "level_id", text),
        (_("Story"), "story", text),
        (_("Sitting id"), "sitting_id", text),
    ]


def write_table(records: Records, pupils: Sequence[Pupil], file: TextIO) -> None:
    english = records.settings().language == SOURCE_LANGUAGE
    separator, point = (",", ".") if english else (";", ",")
    headings, sources, cells = zip(*_columns(point), strict=True)
    query = f"SELECT {', '.join(sources)} FROM trials WHERE pupil_id = ? ORDER BY played_at, rowid"
    classes = {found.id: found.name for found in records.classes.all()}
    writer = csv.writer(file, delimiter=separator)
    writer.writerow([_("Pupil"), _("Pupil id"), _("Class"), *headings])
    for pupil, _name in wording.named(pupils):
        rows = records.database.execute(query, (pupil.id,)).fetchall()
        if not rows:
            continue
        who = (pupil.name, pupil.id, classes.get(pupil.class_id or ""))
        # By column, so that no Python runs for each cell.
        columns = map(map, cells, zip(*rows, strict=True), strict=True)
        writer.writerows(zip(*([_text(fact)] * len(rows) for fact in who), *columns, strict=True))
