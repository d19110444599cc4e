"""The rolling backups: plain copies of the progress file, one a day."""

import re
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path

from game.records.database import BACKUPS, FILE_NAME, connect, damaged, is_sound, open_database
from game.records.private_files import make_folder, new_file, put_in_place

KEPT = 5

_NAME = re.compile(r"\d{4}-\d\d-\d\d\.(\d+)\.sqlite3")
_LEFT_FOR_PLAY = 100_000_000  # bytes
_STEPS = 20_000  # of SQLite's, between two looks at whether the game is quitting


def _number(path: Path) -> int:
    return int(found[1]) if (found := _NAME.fullmatch(path.name)) else 0


def backups_in(folder: Path) -> list[Path]:
    """Newest first, by their numbers, since a laptop's clock can be wrong."""
    return sorted(filter(_number, (folder / BACKUPS).glob("*")), key=_number, reverse=True)


def latest_backup(folder: Path) -> Path | None:
    """The newest that opens. It is quick, and reads no more of the file than that."""
    for path in backups_in(folder):
        with suppress(sqlite3.Error, UnicodeDecodeError), connect(path) as backup:
            backup.execute("SELECT 1 FROM pupils LIMIT 1")
            return path
    return None


def is_due(folder: Path) -> bool:
    return not any(path.name.startswith(str(date.today())) for path in backups_in(folder))


def back_up(folder: Path, work: Path, stopped: Callable[[], bool] = bool) -> None:
    """Under `upkeep`. Nothing is lost where it is skipped, stopped or fails."""
    size = sum(path.stat().st_size for path in folder.glob(f"{FILE_NAME}*"))
    if shutil.disk_usage(folder).free < size + _LEFT_FOR_PLAY:
        return
    copy = new_file(work / "backup")
    with open_database(folder) as database:
        if not database.execute("SELECT 1 FROM pupils").fetchone():
            return  # an empty file must not push out a full one
        database.set_progress_handler(stopped, _STEPS)
        database.execute("VACUUM INTO ?", (str(copy.absolute()),))
    with connect(copy) as backup:
        backup.set_progress_handler(stopped, _STEPS)
        if not is_sound(backup):
            raise damaged(folder)
    older = backups_in(folder)
    name = f"{date.today()}.{_number(older[0]) + 1 if older else 1}.sqlite3"
    put_in_place(copy, make_folder(folder / BACKUPS) / name)
    for path in older[KEPT - 1 :]:
        path.unlink()
