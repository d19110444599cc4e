"""Writing a file whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from engine.language import _
from game.errors import UserError
from game.file_names import readable
from game.records import private_files
from game.records.store import Records


def _holds_progress(records: Records, path: Path) -> bool:
    _number, _name, progress = records.database.execute("PRAGMA database_list").fetchone()
    kept = (Path(progress + ending).resolve() for ending in ("", "-wal", "-shm", "-journal"))
    return any(
        path == own or (path.exists() and own.exists() and path.samefile(own)) for own in kept
    )


@contextmanager
def replacing(records: Records, path: Path, encoding: str) -> Iterator[TextIO]:
    """A file for its owner only, which takes the place of `path` once it is complete."""
    shown = readable(path)
    try:
        path = path.resolve()
        if _holds_progress(records, path):
            raise UserError(_("{file} holds the progress: choose another name.").format(file=shown))
        if path.exists() and not path.is_file():
            raise UserError(_("{file} is not a file: choose another name.").format(file=shown))
        with (
            private_files.replacing(path) as partial,
            partial.open("w", encoding=encoding, errors="replace", newline="") as file,
        ):
            yield file
    except OSError as error:
        text = _("{file} cannot be written: {reason}.")
        raise UserError(text.format(file=shown, reason=error.strerror)) from error
