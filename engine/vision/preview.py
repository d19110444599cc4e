"""Camera pixels in memory that both processes share."""

import ctypes
from multiprocessing.sharedctypes import RawArray

import numpy as np
from numpy.typing import NDArray

LONGEST_SIDE = 640

_SLOTS = 3
_SLOT_BYTES = LONGEST_SIDE * LONGEST_SIDE * 4
_BEING_WRITTEN = -1


class PreviewRing:
    """The last few frames. Nothing is locked, so a frozen worker cannot hold up the game.

    The game makes it and hands it to the worker at its start. The memory has no name, so
    nothing is left behind, however either process ends.
    """

    def __init__(self) -> None:
        self._pixels = RawArray(ctypes.c_uint8, _SLOTS * _SLOT_BYTES)
        self._headers = RawArray(ctypes.c_int64, [_BEING_WRITTEN, 0, 0] * _SLOTS)

    def _view(self, slot: int, height: int, width: int) -> NDArray[np.uint8]:
        flat = np.frombuffer(memoryview(self._pixels), np.uint8, offset=slot * _SLOT_BYTES)
        return flat[: height * width * 4].reshape(height, width, 4)

    def write(self, frame: int, bgra: NDArray[np.uint8]) -> None:
        slot = frame % _SLOTS
        height, width = bgra.shape[:2]
        self._headers[slot * 3 : slot * 3 + 3] = [_BEING_WRITTEN, height, width]
        self._view(slot, height, width)[:] = bgra
        self._headers[slot * 3] = frame

    def read(self, frame: int) -> NDArray[np.uint8] | None:
        """A copy of that frame, or None if a newer one has taken its place."""
        slot = frame % _SLOTS
        before, height, width = self._headers[slot * 3 : slot * 3 + 3]
        pixels = self._view(slot, height, width).copy()
        return pixels if before == frame == self._headers[slot * 3] else None
