"""Backing up, restoring and deleting pupils in the terminal."""

import sys
from pathlib import Path

from game.commands.opening import open_records, pupil_called
from game.errors import UserError
from game.file_names import readable
from game.records.archive import look_into, restore_archive, write_archive
from game.records.database import FILE_NAME, data_folder
from game.records.deletion import delete_pupil, set_aside_in, unfinished_deletions


def _can_ask() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def _agrees(question: str) -> bool:
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _counted(count: int, noun: str) -> str:
    return f"{count:,} new {noun}{'' if count == 1 else 's'}"


def backup(file: Path, pupil: str | None) -> None:
    id_, whose = None, "everyone's progress"
    if pupil is not None:
        with open_records() as records:
            found = pupil_called(records, pupil)
        id_, whose = found.id, f"the progress of {readable(found.name)}"
    write_archive(data_folder(), file.expanduser(), id_)
    print(f"Saved {whose} in {readable(file)}.")


def restore(file: Path, *, revive: bool | None) -> None:
    folder, file = data_folder(), file.expanduser()
    deleted = ", ".join(map(readable, look_into(folder, file).deleted))
    if deleted and revive is None and _can_ask():
        revive = _agrees(f"Deleted on this computer: {deleted}. Bring them back?")
    before = set_aside_in(folder)
    try:
        merged = restore_archive(folder, file, revive=bool(revive))
    finally:
        for kept in set(set_aside_in(folder)) - set(before):
            if kept.suffix == ".sqlite3":
                print(f"{FILE_NAME} was damaged, and is kept as {readable(kept)}.")
    print(f"Restored {_counted(merged.pupils, 'pupil')} and {_counted(merged.trials, 'trial')}.")
    if deleted and not revive:
        print(f"Left out, as deleted on this computer: {deleted}. --revive brings them back.")


def remove_pupil(name: str, *, yes: bool) -> None:
    folder = data_folder()
    for id_ in unfinished_deletions(folder):
        delete_pupil(folder, id_)  # a killed one has no name left to be asked for by
    with open_records() as records:
        pupil = pupil_called(records, name)
    shown = readable(pupil.name)
    if not yes:
        if not _can_ask():
            raise UserError(f"Deleting {shown} cannot be undone: add --yes to go ahead.")
        also = " Damaged files that may hold them go too." if set_aside_in(folder) else ""
        if not _agrees(f"Delete {shown} for good, with all their records and photos?{also}"):
            print("Nothing was deleted.")
            return
    delete_pupil(folder, pupil.id)
    print(f"Deleted {shown}, from the rolling backups too. Backups saved elsewhere are unchanged.")
