"""Which cameras there may be, found without opening any."""

import sys
from pathlib import Path

_GUESSED = (0, 1, 2, 3)
_LINUX_DEVICES = Path("/sys/class/video4linux")


def camera_numbers() -> tuple[int, ...]:
    """Only Linux can say. It lists each camera twice, and the picture is the one with index 0."""
    if sys.platform != "linux":
        return _GUESSED
    indices = _LINUX_DEVICES.glob("video*/index")
    pictures = (path.parent.name for path in indices if path.read_text().strip() == "0")
    return tuple(sorted(int(name.removeprefix("video")) for name in pictures)) or _GUESSED
