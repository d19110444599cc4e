"""The records, for a command in the terminal."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.errors import UserError
from game.names import comparable
from game.records.classes import SchoolClass
from game.records.database import data_folder, open_database
from game.records.store import Pupil, Records

SHORT_ID = 8  # characters that are enough to name a pupil or a photo


@contextmanager
def open_records() -> Iterator[Records]:
    with open_database(data_folder()) as database:
        yield Records(database)


def pupil_called(records: Records, name: str) -> Pupil:
    """By name or, to tell namesakes apart, by id."""
    wanted, pupils = comparable(name), records.pupils()
    named = [pupil for pupil in pupils if comparable(pupil.name) == wanted]
    named = named or [p for p in pupils if len(wanted) >= SHORT_ID and p.id.startswith(wanted)]
    if not named:
        raise UserError(f'No pupil is called "{name}".')
    if len(named) > 1:
        ids = " or ".join(pupil.id[:SHORT_ID] for pupil in named)
        raise UserError(f'{len(named)} pupils are called "{name}": give an id instead, {ids}.')
    return named[0]


def class_called(records: Records, name: str) -> SchoolClass:
    named = [found for found in records.classes.all() if comparable(found.name) == comparable(name)]
    if len(named) != 1:
        raise UserError(f'{len(named) or "No"} classes are called "{name}".')
    return named[0]
