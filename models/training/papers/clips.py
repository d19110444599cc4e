"""LGBP-TOP descriptors of videos. They are saved, and not scored: the clips have no labels."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, cast

import cv2
import numpy as np

from models.cutting import Picture
from models.training.papers.faces import Marker
from models.training.papers.lgbp import lgbp_top
from models.training.papers.report import Report, milliseconds

WINDOW = 5  # frames
QUICK_FRAMES = 25
_SUFFIXES = (".mp4", ".mov", ".avi", ".mkv", ".webm", ".gif")


def _frames(path: Path) -> Iterator[Picture]:
    with path.open("rb") as file:
        video = cv2.VideoCapture(cast(Any, file), cv2.CAP_FFMPEG, [])
        try:
            while (read := video.read())[0]:
                yield cast(Picture, read[1])
        finally:
            video.release()


def windows(path: Path, marker: Marker, most_frames: int | None) -> Iterator[tuple[int, Picture]]:
    """Each run of WINDOW registered faces with no gap, after the number of its first frame."""
    run: list[Picture] = []
    for number, picture in enumerate(islice(_frames(path), most_frames), 1):
        run = [*run, marked.registered] if (marked := marker(picture)) else []
        if len(run) == WINDOW:
            yield number - WINDOW, np.stack(run)
            run = []


def videos_in(folder: Path) -> list[Path]:
    return sorted(p for p in folder.glob("*") if p.suffix.lower() in _SUFFIXES and p.is_file())


def describe(videos: Sequence[Path], marker: Marker, report: Report, *, full: bool) -> None:
    rows = []
    for path in videos:
        found = dict(windows(path, marker, None if full else QUICK_FRAMES))
        if not (runs := list(found.values())):
            rows.append((path.name, 0, ""))
            continue
        saved = report.path(f"{path.name}.npz")
        np.savez(saved, first_frames=list(found), descriptors=[lgbp_top(run) for run in runs])
        rows.append((path.name, len(runs), milliseconds(lambda one: lgbp_top(one[0]), runs[:3])))
    report.table("LGBP-TOP", ("Clip", f"Windows of {WINDOW} frames", "ms a window"), rows)
