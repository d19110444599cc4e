"""Checks each thing that the game needs, and says how to mend what is wrong."""

import platform
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module

from assets import DEMO_CLIP
from engine.vision.link import Sight, VisionLink
from engine.vision.messages import CameraChoice, Trouble
from game.errors import UserError
from game.level_files import read_levels
from game.records.database import data_folder, open_database
from game.records.store import Records
from models.verdict import OwnFace

_WAIT = 15.0  # seconds


class _OptionalPartError(UserError):
    """Something is missing, but the game can be played without it."""


def _drawing() -> str:
    try:
        import_module("engine.canvas")
    except ImportError as error:
        raise UserError(f"{error}; on Linux, install libegl1 and libgl1.") from error
    return "Skia loads"


def _display() -> str:
    from engine.display import NoDisplayError, start_video

    try:
        return start_video()
    except NoDisplayError as error:
        raise _OptionalPartError("None found; `analyze` and `bench` work without.") from error


def _sound() -> str:
    from engine.audio import Speaker

    with Speaker() as speaker:
        if not speaker.available:
            raise _OptionalPartError("No device found; the game plays in silence.")
    return "a device is open"


def _levels() -> str:
    levels, problems = read_levels()
    if problems:
        raise UserError(problems[0])
    return f"{len(levels)} levels"


def _progress() -> str:
    with open_database(data_folder()) as database:
        (state,) = database.execute("PRAGMA quick_check(1)").fetchone()
        if state != "ok":
            raise UserError(f"The progress file in {data_folder()} is damaged.")
        return f"{data_folder()} (players: {len(Records(database).pupils())})"


def _first_news(camera: CameraChoice) -> Sight | Trouble | None:
    with VisionLink(camera) as vision:
        vision.start(OwnFace())
        deadline = time.monotonic() + _WAIT
        while (news := vision.latest()) is None and time.monotonic() < deadline:
            time.sleep(0.02)
        return news


def _face_reading() -> str:
    news = _first_news(DEMO_CLIP)
    if isinstance(news, Trouble):
        raise UserError(news.detail)
    if news is None or news.face is None:
        raise UserError("The face in the built-in clip was not found: install Robo-Smile again.")
    return "the vision process found the face in the built-in clip"


def _camera(camera: CameraChoice | None) -> str:
    with open_database(data_folder()) as database:
        if camera is None and not Records(database).settings().camera:
            raise _OptionalPartError("Turned off in Settings, so not opened; an adult judges.")
    news = _first_news(camera or 0)
    if not isinstance(news, Sight):
        cause = news.detail if news else "It does not answer."
        raise _OptionalPartError(f"{cause} An adult can judge, or try --camera 1.")
    width, height = news.reading.size
    return f"{width}x{height}, {'a face' if news.face else 'no face'} in view"


def run(camera: CameraChoice | None) -> int:
    """Fails only for a fault in the game's own parts; missing devices are notes."""
    checks: dict[str, Callable[[], str]] = {
        "Python": lambda: (
            f"{platform.python_version()} on {platform.system()} {platform.machine()}"
        ),
        "Drawing": _drawing,
        "Display": _display,
        "Sound": _sound,
        "Levels": _levels,
        "Progress": _progress,
        "Face reading": _face_reading,
        "Camera": partial(_camera, camera),
    }
    problems = []
    for name, check in checks.items():
        try:
            state, text = "ok", check()
        except _OptionalPartError as error:
            state, text = "note", str(error)
        except (UserError, ImportError) as error:
            state, text = "PROBLEM", str(error)
            problems.append(name.lower())
        print(f"{state:9}{name:14}{text}", flush=True)
    if problems:
        raise UserError(f"These need mending: {', '.join(problems)}.")
    return 0
