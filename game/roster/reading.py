"""The pupils that a file lists."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.errors import UserError
from game.file_names import readable
from game.names import comparable
from game.roster.headers import Header, Role, find_header, is_about_others, is_heading
from game.roster.keys import birth_key, id_key, plain_id
from game.roster.sheets import Row, Sheet, holds_columns, read_sheets
from game.roster.spelling import checked, class_key, class_name, full_name, tidied

_NAME_ROLES = (Role.NAME, Role.FIRST, Role.LAST)
_FEWEST_IN_A_COPY = 3  # fewer names could be the same by chance
_COVER = re.compile(
    r"cover( ?sheet| page)?|title|info(rmation(en)?)?|read ?me|notes|instructions|about"
    r"|deckblatt|titel(blatt|seite)?|hinweise|notizen|anleitung"
)
_CAPTION = re.compile(
    r"(total|summe|gesamt|insgesamt|anzahl)(\W*$|\b.*\d)|.*:$|# |[-=_*]+$|```"
    r"|(class|klasse|year|school year|schuljahr|stand|page|seite|date|datum|teacher|lehrer(in)?"
    r"|exported|created|generated|printed|exportiert|erstellt|gedruckt)\b.*[\d:]"
    r"|(class|pupil|student|klassen|schüler|namens) ?liste?\b|\d+ (pupils|students|schüler)"
)


class Entry(NamedTuple):
    name: str
    class_name: str  # empty where the file does not say
    keys: tuple[str, ...]  # the surest first
    sheet: str


def read_list(path: Path) -> list[Entry]:
    """In the file's order."""
    sheets = [sheet for sheet in read_sheets(path) if sheet.rows]
    sheets = [sheet for sheet in sheets if not _is_aside(sheet.name)] or sheets
    headers = [(sheet, find_header([row.cells for row in sheet.rows])) for sheet in sheets]
    lists = [_under_header(sheet, header) for sheet, header in headers if header]
    if not any(lists):
        lists = [_bare_names(sheet) for sheet, header in headers if not header]
    if entries := _without_copies(lists):
        return entries
    if all(header for _, header in headers):
        raise UserError(f"{readable(path.name)} lists no pupils.")
    raise UserError(
        f"{readable(path.name)} does not say which column has the pupils' names: "
        'head it "Name", or head two "First name" and "Last name".'
    )


def _is_aside(sheet_name: str) -> bool:
    return bool(_COVER.fullmatch(comparable(sheet_name))) or is_about_others(sheet_name)


def _is_caption(text: str) -> bool:
    return bool(_CAPTION.match(comparable(text)))


def _without_copies(lists: Sequence[list[Entry]]) -> list[Entry]:
    """A second sheet about the same children, such as their marks, is not another class."""
    kept: dict[object, list[Entry]] = {}
    for number, entries in enumerate(lists):
        names = tuple(sorted(comparable(entry.name) for entry in entries))
        kept.setdefault(names if len(names) >= _FEWEST_IN_A_COPY else number, entries)
    return [entry for entries in kept.values() for entry in entries]


def _bare_names(sheet: Sheet) -> list[Entry]:
    rows = sheet.rows
    if len(rows) > 2 and rows[0].number + 1 < rows[1].number == rows[-1].number - len(rows) + 2:
        rows = rows[1:]  # a title, since it alone is set apart
    rows = [row for row in rows if not _is_caption(next(filter(None, row.cells)))]
    filled = [(row, column, cell) for row in rows for column, cell in enumerate(row.cells) if cell]
    cells = [cell for _, _, cell in filled]
    wordy = sum(any(map(str.isalpha, cell)) and "@" not in cell for cell in cells)
    if len({column for _, column, _ in filled}) != 1 or is_heading(cells[0]):
        return []
    if any(map(holds_columns, cells)) or wordy * 2 < len(cells):
        return []
    return [
        Entry(checked(name, _place(sheet, row)), "", (), sheet.name)
        for row, _, cell in filled
        if (name := full_name(tidied(cell), "", ""))
    ]


def _place(sheet: Sheet, row: Row) -> str:
    return f"{sheet.place}, row {row.number},"


def _under_header(sheet: Sheet, header: Header) -> list[Entry]:
    def cell(row: Row, role: Role) -> str:
        return _cell(row, header.columns[role][0]) if role in header.columns else ""

    _check_columns(sheet, header)
    rows, names = [], []
    for row in sheet.rows[header.row + 1 :]:
        parts = [cell(row, role) for role in _NAME_ROLES]
        given = list(filter(None, parts))
        if all(map(is_heading, given)) or _is_caption(given[0]):
            continue
        if any(row.cells[len(sheet.rows[header.row].cells) :]):
            raise UserError(f"{_place(sheet, row)} has more cells than the header: quote its text.")
        rows.append(row)
        names.append(checked(full_name(*parts), _place(sheet, row)))
    classes = _filled_in([checked(class_name(cell(r, Role.CLASS)), _place(sheet, r)) for r in rows])
    ids = _real_ids([plain_id(cell(row, Role.ID)) for row in rows], names, classes)
    entries: dict[object, Entry] = {}
    for row, name, in_class, id_ in zip(rows, names, classes, ids, strict=True):
        keys = tuple(filter(None, (id_ and id_key(id_), birth_key(cell(row, Role.BORN)))))
        # Some systems write a child's row once for each parent.
        child = (id_, class_key(in_class)) if id_ else row.number
        entries.setdefault(child, Entry(name, in_class, keys, sheet.name))
    return list(entries.values())


def _cell(row: Row, column: int) -> str:
    return tidied(row.cells[column]) if column < len(row.cells) else ""


def _check_columns(sheet: Sheet, header: Header) -> None:
    named = header.columns.keys() & _NAME_ROLES
    if named == {Role.LAST}:
        raise UserError(f'{sheet.place} has surnames only: head the other names "First name".')
    for role in (*_NAME_ROLES, Role.CLASS):
        columns = header.columns.get(role, [])
        if len(columns) < 2 or (role is Role.NAME and len(named) == len(_NAME_ROLES)):
            continue
        if any(len({_cell(row, c) for c in columns}) > 1 for row in sheet.rows[header.row + 1 :]):
            one, other = (_cell(sheet.rows[header.row], column) for column in columns[:2])
            raise UserError(
                f'{sheet.place} has the columns "{one}" and "{other}": '
                "rename the one that is not the pupil's."
            )


def _filled_in(classes: list[str]) -> list[str]:
    """A class may be written only once, at the top of its pupils or in a merged cell."""
    written = list(filter(None, classes))
    if len(set(written)) == 1:
        return written[:1] * len(classes)
    if len(set(written)) == len(written):
        above = ""
        return [above := own or above for own in classes]
    return classes


def _real_ids(ids: list[str], names: list[str], classes: list[str]) -> list[str]:
    """Blank where they only count the rows, or where different children share one."""
    by_class, owners = defaultdict(list), defaultdict(set)
    for id_, name, in_class in zip(ids, names, classes, strict=True):
        by_class[in_class].append(id_)
        owners[id_].add(comparable(name))
    if _count_rows(ids) or all(map(_count_rows, by_class.values())):
        return [""] * len(ids)
    return [id_ if len(owners[id_]) == 1 else "" for id_ in ids]


def _count_rows(ids: list[str]) -> bool:
    given = list(filter(None, ids))
    return set(given) == {str(number) for number in range(1, len(given) + 1)}
