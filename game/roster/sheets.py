"""A text file or a workbook, as sheets of text cells."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from game.errors import UserError
from game.file_names import readable
from game.roster.headers import find_header
from game.table_text import SEPARATORS, decoded, read_bytes, split

MOST_BYTES = 20_000_000
MOST_UNPACKED_BYTES = 50_000_000
MOST_ROWS = 5_000
MOST_LINES = 1_100_000  # with the empty ones, of which a spreadsheet can save a million
MOST_CELLS = 5_000_000

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FILLED_CELL = re.compile(rb"""\br=["']([A-Za-z]{1,7})(\d{1,10})["'][^<>]{0,200}(?<!/)><(?!/)""")
_SEPARATOR_LINE = re.compile(r'\A"?sep=.*?(?=[\r\n])', re.IGNORECASE)
_ONLY_SEPARATORS = re.compile(r"(?<![^\r\n])[,;\t| ]++(?![^\r\n])")
_BETWEEN_COLUMNS = re.compile(r"[;\t|]|,(?! )|,.*,")  # "Surname, First" is one column


class Row(NamedTuple):
    number: int
    cells: list[str]


class Sheet(NamedTuple):
    name: str  # empty for a text file
    place: str  # for messages
    rows: list[Row]  # without the empty ones


def read_sheets(path: Path) -> list[Sheet]:
    """By the file's content, whatever its suffix."""
    data = read_bytes(path, MOST_BYTES)
    if data.startswith((_ZIP, _OLD_EXCEL)):
        return _workbook(data, readable(path.name))
    return [_text_sheet(decoded(data, path), path)]


def _filled(rows: Iterable[tuple[int, list[str]]], place: str, most: int = MOST_ROWS) -> list[Row]:
    filled = list(islice((Row(*row) for row in rows if any(row[1])), most + 1))
    if len(filled) > most:
        raise _too_long(place)
    return filled


def _too_long(place: str) -> UserError:
    return UserError(f"{place} has over {MOST_ROWS:,} rows, too many for a class list.")


def _text_sheet(text: str, path: Path) -> Sheet:
    place = readable(path.name)
    if "\0" in text:
        raise UserError(f"{place} holds bytes that are not text: save the list as CSV or XLSX.")
    if text.startswith(("%PDF", "{\\rtf", "<?xml", "<html", "<!DOCTYPE")):
        raise UserError(f"{place} is not a table: save the list as CSV or XLSX.")
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise _too_long(place)
    text = _ONLY_SEPARATORS.sub("", _SEPARATOR_LINE.sub("", text))
    if sum(map(text.count, SEPARATORS)) > MOST_CELLS:
        raise UserError(f"{place} has over {MOST_CELLS:,} cells, too many for a class list.")
    # A row that reaches the added line has a quote that is still open.
    text = text.rstrip() + "\n\0"
    readings = (_filled(split(text, mark, path), place, MOST_ROWS + 1) for mark in SEPARATORS)
    *rows, end = max(readings, key=_fit)
    if end.cells != ["\0"]:
        line = rows[-1].number + 1 if rows else 1
        raise UserError(f"{place}, near row {line}, opens a quotation mark that is never closed.")
    return Sheet("", place, rows)


def _fit(rows: list[Row]) -> tuple[int, bool, bool]:
    """The right separator gives the fullest header, or else leaves one column of names."""
    header = find_header([row.cells for row in rows])
    below = [row.cells for row in rows[header.row if header else 0 :]]
    width, whole = (len(below[0]), below[:1]) if header else (1, below)
    return (
        header.known if header else 0,
        not any(holds_columns(cell) for cells in whole for cell in cells),
        not any(any(cells[width:]) for cells in below),
    )


def holds_columns(cell: str) -> bool:
    return bool(_BETWEEN_COLUMNS.search(cell))


def _workbook(data: bytes, place: str) -> list[Sheet]:
    sheets: list[Sheet] = []
    try:
        if data.startswith(_ZIP):
            _check_unpacked(data, place)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            room = MOST_ROWS
            for about in book.sheets_metadata:
                if (about.typ, about.visible) != (
                    SheetTypeEnum.WorkSheet,
                    SheetVisibleEnum.Visible,
                ):
                    continue
                rows = _filled(_cells(book, about.name, place), place, room)
                sheets.append(Sheet(about.name, f'{place}, sheet "{readable(about.name)}"', rows))
                room -= len(rows)
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        RuntimeError,
        ValueError,
    ) as error:
        raise UserError(
            f"{place} is damaged, has a password or is not a spreadsheet: save it again as XLSX."
        ) from error
    return sheets


def _check_unpacked(data: bytes, place: str) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            most = MOST_UNPACKED_BYTES // 10**6
            raise UserError(f"{place} unpacks to over {most} MB, too large for a list.")
        # Calamine sets memory aside for every cell up to the farthest, and aborts if it cannot.
        for part in archive.infolist():
            height = width = 0
            for cell in _FILLED_CELL.finditer(archive.read(part)):
                height, width = max(height, int(cell[2])), max(width, _column_number(cell[1]))
                _check_area(height * width, place)


def _column_number(letters: bytes) -> int:
    return sum((code - 64) * 26**power for power, code in enumerate(letters.upper()[::-1]))


def _check_area(cells: int, place: str) -> None:
    if cells > MOST_CELLS:
        raise UserError(f"{place} spans over {MOST_CELLS:,} cells: copy the list to a new file.")


def _cells(book: CalamineWorkbook, name: str, place: str) -> Iterator[tuple[int, list[str]]]:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    _check_area(sheet.height * sheet.width, place)
    for number, values in enumerate(sheet.to_python(), sheet.start[0] + 1 if sheet.start else 1):
        yield number, [_as_text(value) for value in values]


def _as_text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
