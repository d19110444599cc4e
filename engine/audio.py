"""Soft chimes and music, made from notes. With no sound device the game plays on in silence."""

from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from models.native_log import native_log_silenced

Tune = tuple[float, ...]  # pitches in Hz, one after another

_RATE = 44100
_NOTE_GAP, _NOTE_LENGTH = 0.11, 0.55
_LOUDNESS, _MUSIC_LOUDNESS = 0.16, 0.045
_FADE_MS = 600


class Music(NamedTuple):
    melody: Tune  # a note on each beat; 0 is a rest
    bass: Tune  # spread evenly under it
    beat: float  # seconds


def _wave(tune: Tune, gap_seconds: float, length: float) -> NDArray[np.float32]:
    time = np.arange(int(length * _RATE), dtype=np.float32) / _RATE
    envelope = np.minimum(1, time / 0.012) * (1 - time / length) ** 3  # no click, no jolt
    gap = int(gap_seconds * _RATE)
    wave = np.zeros(gap * (len(tune) - 1) + len(time), np.float32)
    for index, pitch in enumerate(tune):
        wave[index * gap :][: len(time)] += np.sin(2 * np.pi * pitch * time) * envelope
    return wave


def _sound(wave: NDArray[np.float32], loudness: float) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=(wave * loudness * 32767).astype(np.int16).tobytes())


def _looped(music: Music) -> NDArray[np.float32]:
    """The last notes ring on into the first, so that the loop has no seam."""
    loop = np.zeros(int(music.beat * _RATE) * len(music.melody), np.float32)
    bar = music.beat * len(music.melody) / len(music.bass)
    for voice in (
        _wave(music.melody, music.beat, music.beat * 3),
        _wave(music.bass, bar, bar * 1.5),
    ):
        start, tail = voice[: len(loop)], voice[len(loop) :]
        loop[: len(start)] += start
        loop[: len(tail)] += tail
    return loop


class Speaker:
    def __init__(self) -> None:
        self.muted = False
        self._music: Music | None = None
        self._playing: pygame.mixer.Sound | None = None
        self._sounds: dict[Tune, pygame.mixer.Sound] = {}
        try:
            with native_log_silenced():
                pygame.mixer.init(_RATE, -16, 1, allowedchanges=0)
        except pygame.error, NotImplementedError:
            self.available = False
        else:
            self.available = True

    def __enter__(self) -> Speaker:
        return self

    def __exit__(self, *_: object) -> None:
        if self.available:
            pygame.mixer.quit()

    def play(self, tune: Tune) -> None:
        if self.available and not self.muted:
            if tune not in self._sounds:
                self._sounds[tune] = _sound(_wave(tune, _NOTE_GAP, _NOTE_LENGTH), _LOUDNESS)
            self._sounds[tune].play()

    def loop(self, music: Music | None) -> None:
        """Fades over to this music, or to none."""
        music = music if self.available and not self.muted else None
        if music == self._music:
            return
        if self._playing:
            self._playing.fadeout(_FADE_MS)
        self._music, self._playing = music, music and _sound(_looped(music), _MUSIC_LOUDNESS)
        if self._playing:
            self._playing.play(-1, fade_ms=_FADE_MS)
