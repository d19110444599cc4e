"""How a trial is written down."""

import sqlite3

from game.characters.look import Look
from game.records.columns import new_id, now
from game.rules.photos import Photo
from game.rules.trials import Result


def write_trial(
    database: sqlite3.Connection,
    pupil_id: str,
    sitting: str,
    level_id: str,
    result: Result,
    shown: Look | Photo,
    setting: str = "alone",
) -> None:
    """As part of the caller's transaction. `setting` is "alone", or a group session's mode."""
    trial = result.trial
    row = {
        "id": new_id(),
        "pupil_id": pupil_id,
        "sitting_id": sitting,
        "played_at": now(),
        "level_id": level_id,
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
        "setting": setting,
    }
    database.execute(f"INSERT INTO trials ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
