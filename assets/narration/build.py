"""Renders the English lines that have no recording yet: `python -m assets.narration.build`.

Each take differs, and some slur a word. A speech recogniser listens, and the clearest is kept.
"""

from difflib import SequenceMatcher
from pathlib import Path

import numpy as np
import soundfile
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from piper_tts import PiperVoice, SynthesisConfig
from transformers import pipeline

from assets.narration.lines import source_lines
from engine.language import SOURCE_LANGUAGE
from game.narration import LINES_FILE, built_in_recording, key_of, spoken_lines

Wave = NDArray[np.float32]

_VOICES, _VOICE = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_LISTENER = "facebook/wav2vec2-base-960h"
_TAKES = 8
_PACE = 1.12  # a little slower than the reader's own
_PAUSE = 0.3  # seconds between sentences
_LOUDNESS, _PEAK, _SILENCE = 0.11, 0.85, 0.01  # of full scale
_MARGIN = 0.06  # seconds of silence that are kept at each end
_COMPRESSION = 0.9


class Narrator:
    def __init__(self) -> None:
        model, config = (hf_hub_download(_VOICES, _VOICE + end) for end in ("", ".json"))
        self._voice = PiperVoice.load(model, config)
        self._rate = self._voice.config.sample_rate
        self._listener = pipeline("automatic-speech-recognition", _LISTENER)

    def _take(self, text: str) -> Wave:
        sentence = text if text.endswith((".", "!", "?")) else f"{text}."
        chunks = self._voice.synthesize(sentence, SynthesisConfig(length_scale=_PACE))
        pause = np.zeros(round(_PAUSE * self._rate), np.float32)
        wave = np.concatenate([part for c in chunks for part in (pause, c.audio_float_array)])
        loud, margin = np.flatnonzero(np.abs(wave) > _SILENCE), round(_MARGIN * self._rate)
        gain = min(_LOUDNESS / np.sqrt(np.mean(wave[loud] ** 2)), _PEAK / np.abs(wave).max())
        return np.pad(wave[loud[0] : loud[-1]] * np.float32(gain), margin)

    def _clarity(self, wave: Wave, text: str) -> float:
        wanted = self._listener.feature_extractor.sampling_rate
        padded = np.pad(wave, self._rate // 4)
        length = len(padded) * wanted // self._rate
        heard = self._listener(np.fft.irfft(np.fft.rfft(padded), length).astype(np.float32))
        return SequenceMatcher(None, key_of(heard["text"]), key_of(text)).ratio()

    def render(self, text: str, path: Path) -> float:
        """Gives the clarity of the take that it has saved, from 0 to 1."""
        takes: list[tuple[float, Wave]] = []
        while len(takes) < _TAKES and not (takes and takes[-1][0] == 1):
            wave = self._take(text)
            takes.append((self._clarity(wave, text), wave))
        clarity, wave = max(takes, key=lambda take: take[0])
        soundfile.write(path, wave, self._rate, compression_level=_COMPRESSION)
        return clarity


def build() -> None:
    LINES_FILE.write_text("".join(f"{line}\n" for line in source_lines()), encoding="utf-8")
    wanted = {built_in_recording(line, SOURCE_LANGUAGE): line for line in spoken_lines()}
    folder = next(iter(wanted)).parent
    folder.mkdir(exist_ok=True)
    for unused in set(folder.glob("*.ogg")) - set(wanted):
        unused.unlink()
    narrator = Narrator()
    for path, line in wanted.items():
        if not path.exists():
            print(f"{narrator.render(line, path):.2f} {line}")


if __name__ == "__main__":
    build()
