"""Which class each part of a list belongs to."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from game.names import comparable
from game.records.classes import SchoolClass
from game.records.store import LONGEST_NAME, Records
from game.roster.keys import digest
from game.roster.matching import Names
from game.roster.reading import Entry
from game.roster.spelling import class_key, tidied

_DEFAULT_SHEET = re.compile(r"((work)?sheet|tabelle|tabellenblatt|blatt|table|arbeitsblatt)? ?\d*")


class Group(NamedTuple):
    """The entries that go into one class."""

    indexes: list[int]
    stated: str  # the class's name, where the teacher or a column gives it
    seed: str  # of ids: the same for the same list, whatever the file is called


def unused_id(seed: str, taken: Container[str]) -> str:
    return next(id_ for id_ in derived_ids(seed) if id_ not in taken)


def derived_ids(seed: str) -> Iterator[str]:
    return (digest(seed, attempt) for attempt in count())


def groups_of(entries: Sequence[Entry], into: SchoolClass | None) -> list[Group]:
    parts: dict[tuple[str, str], list[int]] = {}
    for index, entry in enumerate(entries):
        stated = into.name if into else entry.class_name
        parts.setdefault((class_key(stated), "" if stated else entry.sheet), []).append(index)
    return [
        Group(
            indexes,
            into.name if into else entries[indexes[0]].class_name,
            digest(key, sorted({comparable(entries[index].name) for index in indexes})),
        )
        for (key, _), indexes in parts.items()
    ]


def classes_for(
    records: Records, entries: Sequence[Entry], groups: Sequence[Group], file_name: str
) -> list[SchoolClass]:
    """One for each group, of which some may be new."""
    stored = records.classes.all()
    members = {
        found.id: Names(pupil.name for pupil in records.pupils_of(found.id)) for found in stored
    }
    names = [
        group.stated or _label(entries[group.indexes[0]].sheet, file_name, len(groups) == 1)
        for group in groups
    ]
    claims = []
    for number, group in enumerate(groups):
        own_id = next(derived_ids(group.seed))
        listed = Names(entries[index].name for index in group.indexes)
        for place, found in enumerate(stored):
            named, made = class_key(found.name) == class_key(names[number]), found.id == own_id
            if group.stated and not (named or made):
                continue
            share = listed.shared_with(members[found.id])
            if group.stated or made or share > 0.5 or (named and not members[found.id].starts_of):
                sure = (bool(group.stated) and named, bool(group.stated), share, named, made)
                claims.append((sure, -number, -place))
    chosen: dict[int, SchoolClass] = {}
    for _, number, place in sorted(claims, reverse=True):
        if -number not in chosen and stored[-place] not in chosen.values():
            chosen[-number] = stored[-place]
    ids, used = set(members), {class_key(found.name) for found in stored}
    for number, group in sorted(enumerate(groups), key=lambda item: not item[1].stated):
        if number not in chosen:
            new = SchoolClass(unused_id(group.seed, ids), _unused_name(names[number], used))
            chosen[number] = new
            ids.add(new.id)
            used.add(class_key(new.name))
    return [chosen[number] for number in range(len(groups))]


def _label(sheet: str, file_name: str, alone: bool) -> str:
    unnamed = alone and _DEFAULT_SHEET.fullmatch(comparable(sheet)) and not sheet.isdecimal()
    return (("" if unnamed else tidied(sheet)) or tidied(file_name) or "1")[:LONGEST_NAME].strip()


def _unused_name(name: str, used: Container[str]) -> str:
    endings = ("" if number == 1 else f" ({number})" for number in count(1))
    options = (name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(option for option in options if class_key(option) not in used)
