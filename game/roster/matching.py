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


def shared_names(names: Iterable[str], others: Iterable[str]) -> float:
    """As a share of the smaller set. A first name stands for a whole name that begins with it."""
    smaller, larger = sorted(({*map(comparable, names)}, {*map(comparable, others)}), key=len)
    starts = {start for name in larger - smaller for start in _starts(name)}
    short = larger - smaller
    shared = len(smaller & larger)
    for name in sorted(smaller - larger):
        own = short.intersection(_starts(name))
        shared += bool(own) or name in starts
        short -= own
    return shared / len(smaller) if smaller else 0


def _starts(name: str) -> list[str]:
    words = comparable(name).split()
    return [" ".join(words[:count]) for count in range(len(words) - 1, 0, -1)]


def _agree(entry: Entry, pupil: Pupil) -> bool:
    return pupil.roster_key in entry.keys


def _has(entry: Entry, kind: str) -> bool:
    return kind in map(kind_of, entry.keys)
