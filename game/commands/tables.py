"""The CSV files that `analyze` takes."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.errors import UserError
from game.table_text import SEPARATORS, decoded, read_bytes, split

_MOST_BYTES = 50_000_000


class Row(NamedTuple):
    line: int
    path: Path | None
    cells: dict[str, str]


def read_table(path: Path, needed: Sequence[str]) -> list[Row]:
    """The rows under the first line that names the `needed` columns, of which one is "path".

    The separator is the one that makes that line a header. Paths are taken from the file's folder.
    """
    text = decoded(read_bytes(path, _MOST_BYTES), path)
    for separator in SEPARATORS:
        rows = split(text, separator, path)
        for _, header in rows:
            names = [name.casefold() for name in header]
            if set(needed) <= set(names):
                return [
                    _row(path, line, names, cells)
                    for line, cells in rows
                    if any(cells) and cells != header
                ]
    raise UserError(f"{path} needs a header line with these columns: {', '.join(needed)}.")


def _row(table: Path, line: int, names: list[str], values: list[str]) -> Row:
    if any(values[len(names) :]):
        raise UserError(f"{table}, line {line}, has more cells than the header: quote its text.")
    cells = dict(zip(names, values, strict=False))
    given = cells.get("path")
    return Row(line, table.parent / given if given else None, cells)
