"""Saving the report and the table. Both raise UserError, and then leave `path` as it was."""

from collections.abc import Sequence
from pathlib import Path

from game.records.store import Pupil, Records
from game.reports.files import replacing
from game.reports.table import write_table


def write_html(records: Records, pupils: Sequence[Pupil], path: Path, title: str) -> None:
    from game.reports.document import document  # Jinja would slow the game's start

    with replacing(records, path, "utf-8") as file:
        file.write(document(records, pupils, title))


def write_csv(records: Records, pupils: Sequence[Pupil], path: Path) -> None:
    with replacing(records, path, "utf-8-sig") as file:  # without the mark, Excel garbles accents
        write_table(records, pupils, file)
