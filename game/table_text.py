"""From the bytes of a CSV file to its cells, as spreadsheets really save them."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from game.errors import UserError
from game.file_names import readable

SEPARATORS = ",;\t|"

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # what spreadsheets save


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise UserError(f"{readable(path)} cannot be read: {error.strerror}.") from error
    if len(data) > most:
        raise UserError(f"{readable(path)} is over {most // 10**6} MB, too large for a list.")
    return data


def decoded(data: bytes, path: Path) -> str:
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1)
    # Names from several languages can score worse as UTF-8 than garbled.
    match = min(matches, key=lambda found: found.encoding != "utf_8", default=None)
    if match is None:
        raise UserError(f"{readable(path)} is not a text file: save it as CSV.")
    return str(match)


def split(text: str, separator: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    """The number of each row's last line, and its cells without the space around them."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            yield reader.line_num, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise UserError(f"{readable(path)} cannot be read as CSV: {error}.") from error
