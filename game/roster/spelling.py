"""The names of pupils and classes, from the way that lists write them."""

import re
import unicodedata

from game.errors import UserError
from game.names import comparable
from game.records.store import LONGEST_NAME

_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # part of Persian and Indic spelling
_NOT_TEXT = {"Cc", "Cf", "Cs"}
# No name has these, but lists from old Mac programs, and from other code pages, do.
_GARBLED = re.compile(r"[a-z][ŸŠŽ]|[A-Z][ŸŠŽ][a-z]|[^\W\d][§³¹¿]|Ã[\xa0-\xbf]|\ufffd")
_SURNAME_FIRST = re.compile(r"([^,]+?) ?, ?(?!(?:[JS]n?r|II+|IV)\.?$)([^, ][^,]*)")


def tidied(text: str) -> str:
    kept = (
        c for c in text if c.isspace() or c in _JOINERS or unicodedata.category(c) not in _NOT_TEXT
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split())).strip(_JOINERS + " ")


def checked(name: str, place: str) -> str:
    if len(name) > LONGEST_NAME:
        raise UserError(f"{place} has a name of over {LONGEST_NAME} characters: shorten it.")
    if _GARBLED.search(name):
        raise UserError(f'{place} has garbled letters in "{name}": save it as XLSX or CSV UTF-8.')
    return name


def full_name(name: str, first: str, last: str) -> str:
    """A plain `name` is the part that the other two leave out, unless it is the whole."""
    if first and last:
        return f"{first} {last}"
    if (part := first or last) and (
        name == part or f" {part} " not in f" {name.replace(',', ' ')} "
    ):
        return " ".join(filter(None, (first, name, last)))
    turned = _SURNAME_FIRST.fullmatch(name)
    return f"{turned[2]} {turned[1]}" if turned else name


def class_name(cell: str) -> str:
    return re.sub(r"^(\d+)[.,]0+$", r"\1", tidied(cell))


def class_key(name: str) -> str:
    """The same for "05 A" and "5a"."""
    return re.sub(r"^0+(?=\d)", "", comparable(name).replace(" ", ""))
