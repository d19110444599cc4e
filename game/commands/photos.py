"""Adding, listing, relabelling and deleting photos in the terminal."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import Progress
from rich.prompt import IntPrompt

from engine.vision.messages import Finding, Portrait
from engine.vision.photo_reader import PhotoReader
from game.commands.opening import SHORT_ID, open_records, pupil_called
from game.errors import UserError
from game.file_names import readable
from game.records.album import Added, Entry
from models.expressions import EXPRESSIONS, Expression

_SAID = {Added.NEW: "added", Added.CHANGED: "changed", Added.ALREADY_THERE: "already there"}


def _expression(name: str) -> Expression:
    try:
        return Expression(name)
    except ValueError as error:
        raise UserError(f'"{name}" is not one of {", ".join(EXPRESSIONS)}.') from error


def _entry(entries: Sequence[Entry], id_: str) -> Entry:
    start = id_.strip().lower()
    found = [e for e in entries if len(start) >= SHORT_ID and e.photo.id.startswith(start)]
    if len(found) != 1:
        raise UserError(f'"{id_}" is not the id of a photo: `photos list` shows them.')
    return found[0]


def _state(entry: Entry) -> str:
    return entry.photo.expression if entry.checked else f"perhaps {entry.suggested}, unchecked"


def _chosen(finding: Finding, face: int | None, progress: Progress) -> Portrait:
    name, count = readable(finding.path), len(finding.portraits)
    if finding.flaw:
        raise UserError(finding.flaw.of(name))
    if count == 1:
        return finding.portraits[0]
    if face is None and progress.console.is_terminal and sys.stdin.isatty():
        progress.stop()
        progress.console.print(f"{name} shows {count} faces.", markup=False, emoji=False)
        numbers = [str(number) for number in range(count + 1)]
        question = "Which one, counted from the left (0 for none)?"
        face = IntPrompt.ask(question, console=progress.console, choices=numbers)
        progress.start()
    if not face or face > count:
        raise UserError(f"{name} shows {count} faces: choose one with --face, from the left.")
    return finding.portraits[face - 1]


def add(paths: Sequence[Path], expression: str | None, pupil: str | None, face: int | None) -> int:
    label, failed = None if expression is None else _expression(expression), False
    console = Console(stderr=True, soft_wrap=True, highlight=False)
    progress = Progress(
        console=console,
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
        disable=not console.is_terminal,
    )
    with open_records() as records:
        pupil_id = None if pupil is None else pupil_called(records, pupil).id
        with PhotoReader(paths) as reader, progress:
            bar = progress.add_task("Adding photos")
            while not reader.finished:
                progress.update(bar, total=reader.total, completed=reader.done)
                if (finding := reader.take(0.05)) is None:
                    continue
                try:
                    portrait = _chosen(finding, face, progress)
                except UserError as error:
                    print(error, file=sys.stderr)
                    failed = True
                    continue
                id_, added = records.album.add(portrait, label, pupil_id)
                note = f" as {label}" if label else f"; perhaps {portrait.suggested}"
                print(f"{id_[:SHORT_ID]}  {readable(finding.path)}: {_SAID[added]}{note}")
    return int(failed)


def show(*, as_json: bool) -> None:
    with open_records() as records:
        names = {pupil.id: pupil.name for pupil in records.pupils()}
        entries = records.album.entries()[::-1]
    if as_json:
        listed = [
            {
                "id": entry.photo.id,
                "expression": entry.photo.expression if entry.checked else None,
                "suggested": entry.suggested,
                "pupil": names.get(entry.pupil_id or ""),
                "added_at": entry.added_at,
            }
            for entry in entries
        ]
        print(json.dumps(listed))
        return
    for entry in entries:
        who = names.get(entry.pupil_id or "", "everyone")
        print(f"{entry.photo.id[:SHORT_ID]}  {entry.added_at[:10]}  {_state(entry)}, for {who}")
    if not entries:
        print("No photo has been added yet.", file=sys.stderr)


def relabel(id_: str, expression: str) -> None:
    with open_records() as records:
        entry = _entry(records.album.entries(), id_)
        records.album.change(entry.photo.id, _expression(expression), entry.pupil_id)


def remove(ids: Sequence[str]) -> None:
    with open_records() as records:
        entries = records.album.entries()
        for entry in [_entry(entries, id_) for id_ in ids]:  # one wrong id removes nothing
            records.album.remove(entry.photo.id)
