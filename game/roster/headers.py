"""What the English and German headings of a class list mean."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.names import comparable

_SEARCHED_ROWS = 50
_SEARCHED_COLUMNS = 500
_LONGEST_HEADING = 80
_UMLAUTS = str.maketrans({"ä": "a", "ö": "o", "ü": "u"})


class Role(Enum):
    NAME = auto()
    FIRST = auto()
    LAST = auto()
    CLASS = auto()
    ID = auto()
    BORN = auto()


_PUPIL = (
    r"(?:(?:student|pupil|learner|child(?:ren)?)s?|schue?ler(?:in|innen|s)?|kind(?:es|er)?|sus)"
)
_OF_PUPIL = rf"(?:of|ofthe|des|der|desder|derdes)?{_PUPIL}+"
_FIRST = r"(?:(?:first|given|fore|christian)names?|first|vornamen?)"
_LAST = r"(?:(?:last|family|sur)names?|last|(?:nach|familien|zu)namen?)"

# Whole headings, so that a teacher's or a parent's name never fits. The earlier is preferred.
_HEADINGS = {
    Role.NAME: [
        rf"(?:full|legal|vollstae?ndiger|voller|ganzer)?name[ns]?|{_FIRST}(?:and|und)?{_LAST}"
        rf"|(?:{_LAST}|name)(?:and|und)?{_FIRST}|vorname(?:und)?name|voru(?:nd)?{_LAST}",
        r"(?:display|anzeige)name",
    ],
    Role.FIRST: [rf"(?:legal)?{_FIRST}", rf"preferred(?:{_FIRST}|name)|rufname"],
    Role.LAST: [rf"(?:legal)?{_LAST}", rf"preferred{_LAST}"],
    Role.CLASS: [
        r"(?:current|school|aktuelle|schul|stamm)?(?:class|klassen?)(?:name|bezeichnung)?",
        r"(?:form|reg|registration|tutor|class)group|form|reg|homeroom|(?:lern|stamm)gruppe",
        r"group|gruppe",
    ],
    Role.ID: [
        rf"{_PUPIL}(?:number|no|nummer|nr)|upn|uniquepupilnumber|adno|admission(?:number|no)",
        r"(?:sis|unique|interne|externe|eindeutige)?id(?:number|nummer|nr)?|sourcedid",
    ],
    Role.BORN: [
        r"dob|dateofbirth|birth(?:date|day)|born|geb(?:urts)?(?:datum|dat|tag)|geb(?:oren)?(?:am)?"
    ],
}
_OTHER = re.compile(
    r"(?:(?:class|klassen)?(?:teacher|lehrer(?:in|innen)?|lehrkraft|lehrkrae?fte|leitung)|staff"
    r"|parent|guardian|mother|father|eltern|mutter|vater|erziehungsberechtigter?|school|schule?"
    r"|user|benutzer|login|email|address|adresse|phone|telefon|date|datum|year|schuljahr)s?(?:name)?"
)
_PATTERNS = [
    (role, (rank, not own), re.compile(pattern))
    for role, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings)
    for own, pattern in (
        (True, rf"{_PUPIL}(?:{heading})|(?:{heading}){_OF_PUPIL}"),
        (False, heading),
    )
] + [(Role.NAME, (0, False), re.compile(_PUPIL))]


class Header(NamedTuple):
    row: int
    columns: dict[Role, list[int]]  # for each role, those that fit it best
    known: int  # how many headings mean something


def _letters(heading: str) -> str:
    if len(heading) > _LONGEST_HEADING:
        return ""
    # In brackets, "Name (Mutter)" says whose it is, and "DOB (dd/mm/yy)" only how it is written.
    plain = re.sub(r"\((?:[dmyjt./ -]+|required|optional)\)", "", comparable(heading))
    return "".join(filter(str.isalnum, plain.translate(_UMLAUTS)))


def _meaning(heading: str) -> tuple[Role, tuple[int, bool]] | None:
    letters = _letters(heading)
    return next(((role, rank) for role, rank, fit in _PATTERNS if fit.fullmatch(letters)), None)


def is_heading(text: str) -> bool:
    return _meaning(text) is not None or is_about_others(text)


def is_about_others(text: str) -> bool:
    """Such as "Teachers" or "User name"."""
    return bool(_OTHER.fullmatch(_letters(text)))


def find_header(rows: Sequence[Sequence[str]]) -> Header | None:
    """Of the first rows that name a pupil's name, the one with the most known headings."""
    headers = (_header(number, cells) for number, cells in enumerate(rows[:_SEARCHED_ROWS]))
    named = (h for h in headers if h.columns.keys() & {Role.NAME, Role.FIRST, Role.LAST})
    return max(named, key=lambda header: header.known, default=None)


def _header(row: int, cells: Sequence[str]) -> Header:
    headings = enumerate(cells[:_SEARCHED_COLUMNS])
    meant = {column: found for column, cell in headings if cell and (found := _meaning(cell))}
    columns: dict[Role, list[int]] = {}
    for column, (role, rank) in meant.items():
        if rank == min(other for same, other in meant.values() if same is role):
            columns.setdefault(role, []).append(column)
    return Header(row, columns, len(meant))
