"""The CSV files that `analyze` takes, as spreadsheets really save them."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from game.errors import UserError

_MOST_BYTES = 50_000_000
_SEPARATORS = ",;\t|"
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # what spreadsheets save


class Row(NamedTuple):
    line: int
    path: Path | None
    cells: dict[str, str]


def _text(path: Path) -> str:
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise UserError(f"{path} is over {_MOST_BYTES // 10**6} MB, too large for a list.")
        match = from_bytes(path.read_bytes(), cp_isolation=_ENCODINGS, threshold=1).best()
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from error
    if match is None:
        raise UserError(f"{path} is not a text file: save it as CSV.")
    return str(match)


def _tidied(cells: Sequence[str]) -> list[str]:
    return [cell.strip() for cell in cells]


def read_table(path: Path, needed: Sequence[str]) -> list[Row]:
    """The rows under the first line that names the `needed` columns, of which one is "path".

    The separator is the one that makes that line a header. Paths are taken from the file's folder.
    """
    text = _text(path)
    try:
        for separator in _SEPARATORS:
            lines = io.StringIO(text, newline="")
            reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
            for first in reader:
                names = [name.casefold() for name in _tidied(first)]
                if set(needed) <= set(names):
                    rows = [(reader.line_num, _tidied(cells)) for cells in reader]
                    return [
                        _row(path, line, names, cells)
                        for line, cells in rows
                        if any(cells) and cells != _tidied(first)
                    ]
    except csv.Error as error:
        raise UserError(f"{path} cannot be read as CSV: {error}.") from error
    raise UserError(f"{path} needs a header line with these columns: {', '.join(needed)}.")


def _row(table: Path, line: int, names: list[str], values: list[str]) -> Row:
    if any(values[len(names) :]):
        raise UserError(f"{table}, line {line}, has more cells than the header: quote its text.")
    cells = dict(zip(names, values, strict=False))
    given = cells.get("path")
    return Row(line, table.parent / given if given else None, cells)
