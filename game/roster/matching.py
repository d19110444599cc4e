"""Which of a list's entries are pupils that a class already has."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from game.names import comparable
from game.records.store import Pupil
from game.roster.keys import ID, kind_of
from game.roster.reading import Entry


def match(
    entries: Sequence[Entry], pupils: Sequence[Pupil], made: Mapping[int, Pupil]
) -> dict[int, Pupil]:
    """By the entry's index, and no pupil twice. `made` are those that these very rows added."""
    found = dict(made)
    taken = {pupil.id for pupil in made.values()}
    by_name, by_start, by_key = defaultdict(list), defaultdict(list), defaultdict(list)
    for pupil in pupils:
        by_name[comparable(pupil.name)].append(pupil)
        by_key[pupil.roster_key].append(pupil)
        for start in _starts(pupil.name):
            by_start[start].append(pupil)

    def namesakes(entry: Entry) -> list[Pupil]:
        return by_name[comparable(entry.name)]

    def same_id(entry: Entry) -> list[Pupil]:
        return [pupil for key in entry.keys if kind_of(key) == ID for pupil in by_key[key]]

    def part_of_name(entry: Entry) -> list[Pupil]:
        shorter = [pupil for start in _starts(entry.name) for pupil in by_name[start]]
        return by_start[comparable(entry.name)] + shorter

    def could_be(entry: Entry, pupil: Pupil) -> bool:
        kind = kind_of(pupil.roster_key or "")
        return _agree(entry, pupil) or (renumbered and kind == ID) or not _has(entry, kind)

    def pair(
        among: Callable[[Entry], Iterable[Pupil]], fit: Callable[[Entry, Pupil], bool]
    ) -> None:
        # Those with keys choose first, since they fit fewer pupils.
        for index, entry in sorted(enumerate(entries), key=lambda item: not item[1].keys):
            free = (pupil for pupil in among(entry) if pupil.id not in taken and fit(entry, pupil))
            if index not in found and (chosen := next(free, None)):
                found[index] = chosen
                taken.add(chosen.id)

    # Where most names are known under other ids, the ids have changed and not the children.
    changed = {
        comparable(entry.name)
        for entry in entries
        if _has(entry, ID)
        and not any(_agree(entry, pupil) for pupil in namesakes(entry))
        and any(kind_of(pupil.roster_key or "") == ID for pupil in namesakes(entry))
    }
    renumbered = len(changed) > max(1, min(len(entries), len(pupils)) / 2)
    pair(namesakes, _agree)
    if not renumbered:
        pair(same_id, _agree)
    pair(namesakes, could_be)
    pair(part_of_name, _agree)
    pair(part_of_name, could_be)
    return found


class Names:
    """Of a list or a class. A first name stands for a whole name that begins with it."""

    def __init__(self, names: Iterable[str]) -> None:
        self.starts_of = {comparable(name): _starts(name) for name in names}
        self.starts = {start for starts in self.starts_of.values() for start in starts}

    def shared_with(self, other: Names) -> float:
        """As a share of the smaller set."""
        few, many = sorted((self, other), key=lambda names: len(names.starts_of))
        shared = set()
        for name, starts in few.starts_of.items():
            if name in many.starts_of or name in many.starts:
                shared.add(name)
            else:
                shared.update([start for start in starts if start in many.starts_of][:1])
        return len(shared) / max(1, len(few.starts_of))


def _starts(name: str) -> list[str]:
    words = comparable(name).split()
    return [" ".join(words[:count]) for count in range(len(words) - 1, 0, -1)]


def _agree(entry: Entry, pupil: Pupil) -> bool:
    return pupil.roster_key in entry.keys


def _has(entry: Entry, kind: str) -> bool:
    return kind in map(kind_of, entry.keys)
