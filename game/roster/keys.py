"""Hashes that tell namesakes apart, the same however the list spells an id or a date."""

import hashlib
import json
import re
from datetime import date, timedelta

from game.names import comparable

ID, BORN = "id", "born"

_MONTHS = (
    "j[aä]n",
    "feb",
    "m(?:ar|är|aer|rz)",
    "apr",
    "ma[iy]",
    "jun",
    "jul",
    "aug",
    "sep",
    "o[ck]t",
    "nov",
    "de[cz]",
)
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
_NO_ID = {"", "na", "nan", "none", "null", "unknown", "unbekannt", "tbc", "new", "neu"}


def digest(*parts: object) -> str:
    """As long as a random id."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


def kind_of(key: str) -> str:
    return key.partition(":")[0]


def plain_id(cell: str) -> str:
    """Without what a spreadsheet adds or drops. Empty where the cell holds no id."""
    text = re.sub(r"[.,]0{1,2}$", "", comparable(cell))
    if re.fullmatch(r"\d([.,]\d+)?e\+\d+", text):  # its last digits are lost
        return ""
    plain = "".join(filter(str.isalnum, text)).lstrip("0")
    return "" if plain in _NO_ID else plain


def id_key(plain: str) -> str:
    return f"{ID}:{digest(ID, plain)}"


def birth_key(cell: str) -> str | None:
    # Sorted, since 03/04/18 does not say which number is the day.
    numbers = sorted(number % 100 for number in _date_numbers(comparable(cell)[:80]))
    return f"{BORN}:{digest(BORN, numbers)}" if len(numbers) == 3 and numbers[1] else None


def _date_numbers(text: str) -> list[int]:
    text = re.sub(r"[t ]\d{1,2}:\d\d.*", "", text)
    if serial := re.fullmatch(r"(\d{5})(?:[.,]\d+)?", text):
        day = _SPREADSHEET_DAY_ZERO + timedelta(int(serial[1]))
        return [day.year, day.month, day.day]
    if packed := (
        re.fullmatch(r"((?:19|20)\d\d)([01]\d)(\d\d)", text)
        or re.fullmatch(r"(\d\d?)(\d\d)(\d{4})", text)
    ):
        return [int(part) for part in packed.groups()]
    months = [n for n, month in enumerate(_MONTHS, 1) if re.search(rf"(?<![a-z]){month}", text)]
    return months + [int(number) for number in re.findall(r"\d+", text)]
