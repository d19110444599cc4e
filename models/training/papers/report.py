"""What the user is told: Markdown tables, notes, and why a run cannot go on."""

import sys
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import median

_TIMED = 50


class InputError(Exception):
    """The message is a sentence for the user."""


def status(text: str) -> None:
    print(f"{text}...", file=sys.stderr, flush=True)


def milliseconds[Item](work: Callable[[Sequence[Item]], object], items: Sequence[Item]) -> str:
    """The median for one item at a time, which is how a camera brings them."""
    seconds = []
    for item in items[:_TIMED]:
        start = time.perf_counter()
        work([item])
        seconds.append(time.perf_counter() - start)
    return f"{median(seconds) * 1000:.2f}"


class Report:
    """Prints as it goes, and keeps a copy in `tables.md`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._text = ""

    def path(self, name: str) -> Path:
        self._folder.mkdir(parents=True, exist_ok=True)
        return self._folder / name

    def note(self, text: str) -> None:
        self._text += f"{text}\n\n"
        self.path("tables.md").write_text(self._text, "utf-8", errors="replace")
        print(text, end="\n\n", flush=True)

    def table(self, title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        first, *rest = ("| " + " | ".join(map(str, row)) + " |" for row in (header, *rows))
        self.note("\n".join([f"### {title}\n", first, "|---" * len(header) + "|", *rest]))
