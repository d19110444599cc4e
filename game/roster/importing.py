"""What importing a class list would change, and making that change."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from game.names import comparable
from game.records.classes import SchoolClass
from game.records.store import Pupil, Records
from game.roster.keys import digest
from game.roster.matching import match
from game.roster.placing import Group, classes_for, derived_ids, groups_of, unused_id
from game.roster.reading import Entry, read_list

LIST_SUFFIXES: tuple[str, ...] = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")


class Line(NamedTuple):
    name: str
    class_name: str
    is_new: bool


class _Part(NamedTuple):
    school_class: SchoolClass
    known: dict[int, Pupil]  # by the entry's index
    new_ids: dict[int, str]


class Import:
    """Nothing is written until `apply`. An `into` with an empty id is a class to be made."""

    def __init__(self, records: Records, path: Path, into: SchoolClass | None = None) -> None:
        self._records, self._file_name, self._into = records, path.stem, into
        self._entries = read_list(path)
        lines = {
            index: Line(self._entries[index].name, part.school_class.name, index in part.new_ids)
            for part in self._plan()
            for index in (*part.known, *part.new_ids)
        }
        self.lines: list[Line] = [lines[index] for index in sorted(lines)]

    def apply(self) -> None:
        """One transaction. It plans again, since the records may have changed meanwhile."""
        with self._records.database as database:
            database.execute("BEGIN IMMEDIATE")
            for part in list(self._plan()):
                self._write(part)

    def _plan(self) -> Iterator[_Part]:
        records, into = self._records, self._into
        everyone = {pupil.id: pupil for pupil in records.pupils()}
        # A deleted pupil's id would let an old backup bring their records back.
        deleted = records.database.execute("SELECT id FROM deleted_pupils")
        taken = {*everyone, *(id_ for (id_,) in deleted)}
        groups = groups_of(self._entries, into)
        if into is None:
            classes = classes_for(records, self._entries, groups, self._file_name)
        else:
            stored = {found.id for found in records.classes.all()}
            classes = [replace(into, id=into.id or unused_id(groups[0].seed, stored))]
        for group, school_class in zip(groups, classes, strict=True):
            seeds, pupils = self._seeds(group), records.pupils_of(school_class.id)
            # Pupils whom this list made are found even if they were renamed or moved since.
            made: dict[int, Pupil] = {}
            for place, index in enumerate(group.indexes if pupils else ()):
                used = takewhile(taken.__contains__, derived_ids(seeds[index]))
                if earlier := [everyone[id_] for id_ in used if id_ in everyone]:
                    made[place] = max(earlier, key=lambda p: p.class_id == school_class.id)
            found = match([self._entries[index] for index in group.indexes], pupils, made)
            known = {group.indexes[place]: pupil for place, pupil in found.items()}
            new_ids = {i: unused_id(seed, taken) for i, seed in seeds.items() if i not in known}
            taken.update(new_ids.values())
            yield _Part(school_class, known, new_ids)

    def _seeds(self, group: Group) -> dict[int, str]:
        """In an order that does not depend on the file's, so that pictures do not either."""
        who = {
            i: (comparable(self._entries[i].name), self._entries[i].keys[:1]) for i in group.indexes
        }
        seen: Counter[object] = Counter()
        seeds = {}
        for index in sorted(who, key=who.__getitem__):
            seen[who[index]] += 1
            seeds[index] = digest(group.seed, *who[index], seen[who[index]])
        return seeds

    def _write(self, part: _Part) -> None:
        records, class_id = self._records, part.school_class.id
        if part.new_ids and records.classes.get(class_id) is None:
            records.classes.write(part.school_class)
        # Where a namesake has a key of another kind, it is not known which row is theirs.
        unsure = {
            comparable(self._entries[index].name)
            for index, pupil in part.known.items()
            if pupil.roster_key not in (None, *self._entries[index].keys)
        }

        def key_of(entry: Entry) -> str | None:
            return entry.keys[0] if entry.keys and comparable(entry.name) not in unsure else None

        for index, pupil in part.known.items():
            if pupil.roster_key is None and (key := key_of(self._entries[index])):
                records.write_pupil(replace(pupil, roster_key=key))
        beside = records.pupils_of(class_id)
        for index, id_ in part.new_ids.items():
            entry = self._entries[index]
            pupil = Pupil.new(entry.name, beside, class_id)
            beside.append(replace(pupil, id=id_, roster_key=key_of(entry)))
            records.write_pupil(beside[-1])
