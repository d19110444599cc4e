"""`robo-smile report`: the progress of one pupil, one class or everyone, in files."""

from pathlib import Path

from assets import TRANSLATIONS
from engine.language import _, use_language
from game.commands.opening import class_called, open_records, pupil_called
from game.errors import UserError
from game.file_names import readable
from game.records.store import Pupil, Records
from game.reports.writing import write_csv, write_html


def run(pupil: str | None, class_name: str | None, *, csv: Path | None, html: Path | None) -> None:
    csv, html = (path and path.expanduser() for path in (csv, html))
    if not (csv or html):
        raise UserError("Say what to write: --html FILE, --csv FILE, or both.")
    if csv and html and csv.resolve() == html.resolve():
        raise UserError("Give --csv and --html different files.")
    if pupil is not None and class_name is not None:
        raise UserError("Give either --pupil or --class, not both.")
    with open_records() as records:
        use_language(TRANSLATIONS, records.settings().language)
        title, pupils = _chosen(records, pupil, class_name)
        if html:
            write_html(records, pupils, html, title)
            print(readable(html))
        if csv:
            write_csv(records, pupils, csv)
            print(readable(csv))


def _chosen(records: Records, name: str | None, class_name: str | None) -> tuple[str, list[Pupil]]:
    if name is not None:
        pupil = pupil_called(records, name)
        return pupil.name, [pupil]
    if class_name is not None:
        found = class_called(records, class_name)
        return found.name, records.pupils_of(found.id)
    return _("Everyone"), records.pupils()
