"""Local Gabor binary patterns: of a picture (LGBP), and of a few frames together (LGBP-TOP)."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from models.cutting import Picture
from models.points import Array

# The tutorial's six numbers, which describe a bank of log-Gabor filters.
_SCALES, _ORIENTATIONS = 2, 3
_SHORTEST_WAVE, _WAVE_STEP = 3.0, 2.1  # pixels, and the factor from one scale to the next
_BANDWIDTH, _ANGLE_OVER_SPREAD = 0.55, 1.2

BLOCKS = 4  # each way
BINS = 59
_RING = ((0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0))
_PLANES = ((2, 3), (0, 3), (0, 2))  # XY, XT and YT, as axes of (time, filter, y, x)


@cache
def _bank(size: int) -> Array:
    """Each filter's gain at each frequency."""
    frequency = np.fft.fftfreq(size) - 1j * np.fft.fftfreq(size)[:, None]
    radius, step = np.maximum(abs(frequency), 1e-9), np.pi / _ORIENTATIONS
    waves = _SHORTEST_WAVE * _WAVE_STEP ** np.arange(_SCALES)
    bands = [np.log(radius * wave) / np.log(_BANDWIDTH) for wave in waves]
    turns = [np.angle(frequency * np.exp(-1j * step * n)) for n in range(_ORIENTATIONS)]
    misses = [band**2 + (turn * _ANGLE_OVER_SPREAD / step) ** 2 for band in bands for turn in turns]
    return np.exp(-np.array(misses, np.float32) / 2)


@cache
def _bins() -> NDArray[np.uint8]:
    """58 patterns change at most twice round the ring and have a bin each; the rest share one."""
    uniform = np.array([(n ^ (n >> 1 | (n & 1) << 7)).bit_count() <= 2 for n in range(256)])
    return np.where(uniform, uniform.cumsum() - 1, BINS - 1).astype(np.uint8)


def magnitudes(pictures: Picture) -> Array:
    """Square grey pictures (..., y, x) to each filter's response (..., filter, y, x)."""
    spectra = np.fft.fft2(pictures.astype(np.float32))[..., None, :, :]
    return np.asarray(abs(np.fft.ifft2(spectra * _bank(pictures.shape[-1]))), np.float32)


def patterns(responses: Array, plane: tuple[int, int] = (-2, -1)) -> NDArray[np.uint8]:
    """Each value's bin, from its eight neighbours in the plane. The plane's rim is lost."""
    values = np.moveaxis(responses, plane, (-2, -1))
    centre = values[..., 1:-1, 1:-1]
    height, width = centre.shape[-2:]
    codes = np.zeros_like(centre, np.uint8)
    for bit, (y, x) in enumerate(_RING):
        codes |= (values[..., y : y + height, x : x + width] >= centre) * np.uint8(1 << bit)
    return np.moveaxis(_bins()[codes], (-2, -1), plane)


def histograms(binned: NDArray[np.uint8], blocks: int) -> Array:
    """Each bin's share of each block of each filter, from (..., filter, y, x)."""
    shares = [
        np.bincount(block.ravel(), minlength=BINS) / block.size
        for response in np.moveaxis(binned, -3, 0)
        for strip in np.array_split(response, blocks, axis=-2)
        for block in np.array_split(strip, blocks, axis=-1)
    ]
    return np.concatenate(shares, dtype=np.float32)


def lgbp(face: Picture) -> Array:
    """6 filters x 16 blocks x 59 bins: 5,664 numbers."""
    return histograms(patterns(magnitudes(face)), BLOCKS)


def lgbp_top(frames: Picture) -> Array:
    """The same for each of three planes through (time, y, x), which needs three frames or more."""
    responses = magnitudes(frames)
    return np.concatenate([histograms(patterns(responses, plane), BLOCKS) for plane in _PLANES])
