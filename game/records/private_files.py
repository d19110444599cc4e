"""Files that only their owner can read, and that appear whole or not at all."""

import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkstemp

_NEARLY_FULL = 1_000_000  # bytes


def make_folder(folder: Path) -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    _shut_others_out(folder, folder.stat().st_mode)
    return folder


def make_private(path: Path) -> None:
    """With all that is in it. Links are not followed."""
    with suppress(OSError):
        mode = path.lstat().st_mode
        if not stat.S_ISLNK(mode):
            _shut_others_out(path, mode)
        for inner in path.iterdir() if stat.S_ISDIR(mode) else ():
            make_private(inner)


def _shut_others_out(path: Path, mode: int) -> None:
    # The owner's own bits stay, so that what was made read-only remains so.
    if os.name == "posix" and mode & 0o077:
        with suppress(OSError):  # a memory stick has no modes
            path.chmod(mode & 0o700)


def is_nearly_full(folder: Path) -> bool:
    try:
        return shutil.disk_usage(folder).free < _NEARLY_FULL
    except OSError:
        return False


def new_file(path: Path) -> Path:
    path.touch(mode=0o600, exist_ok=False)
    return path


def put_in_place(ready: Path, path: Path) -> None:
    """Flushed first, so that a power cut leaves the old file or the new one."""
    with ready.open("rb+") as file:
        os.fsync(file.fileno())
    ready.replace(path)
    with suppress(OSError):  # Windows cannot flush a folder
        handle = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty file to fill, which then takes the place of `path`."""
    handle, name = mkstemp(prefix=".robo-smile-", suffix=".partial", dir=path.parent)
    os.close(handle)
    try:
        yield Path(name)
        put_in_place(Path(name), path)
    finally:
        Path(name).unlink(missing_ok=True)
