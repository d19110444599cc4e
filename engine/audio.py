"""Soft chimes, made from notes. With no sound device the game plays on in silence."""

import numpy as np
import pygame

from models.native_log import native_log_silenced

Tune = tuple[float, ...]  # pitches in Hz, one after another

_RATE = 44100
_NOTE_GAP, _NOTE_LENGTH = 0.11, 0.55
_LOUDNESS = 0.16


def _samples(tune: Tune) -> bytes:
    time = np.arange(int(_NOTE_LENGTH * _RATE), dtype=np.float32) / _RATE
    envelope = np.minimum(1, time / 0.012) * (1 - time / _NOTE_LENGTH) ** 3  # no click, no jolt
    gap = int(_NOTE_GAP * _RATE)
    wave = np.zeros(gap * (len(tune) - 1) + len(time), np.float32)
    for index, pitch in enumerate(tune):
        wave[index * gap :][: len(time)] += np.sin(2 * np.pi * pitch * time) * envelope
    return (wave * _LOUDNESS * 32767).astype(np.int16).tobytes()


class Speaker:
    def __init__(self) -> None:
        self.muted = False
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
                self._sounds[tune] = pygame.mixer.Sound(buffer=_samples(tune))
            self._sounds[tune].play()
