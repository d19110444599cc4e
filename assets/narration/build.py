"""Renders the English lines that have no recording yet: `python -m assets.narration.build`.

Each take differs, and some slur a word. Two speech recognisers listen, and the clearest is kept.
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
_LISTENERS = ("facebook/wav2vec2-base-960h", "openai/whisper-base")  # the quicker first
_LISTENING_RATE = 16000
_TAKES, _SHORT_TAKES, _FINALISTS = 8, 30, 5
_PACE, _SHORT_PACE = 1.12, 1.4  # slower than the reader's own, who swallows a lone word
_SHORT = 2  # words
_PAUSE = 0.3  # seconds between sentences
_LOUDNESS, _PEAK, _SILENCE = 0.11, 0.8, 0.01  # of full scale
_MARGIN = 0.06  # seconds of silence that are kept at each end
_COMPRESSION = 0.9


class Narrator:
    def __init__(self) -> None:
        model, config = (hf_hub_download(_VOICES, _VOICE + end) for end in ("", ".json"))
        self._voice = PiperVoice.load(model, config)
        self._rate = self._voice.config.sample_rate
        self._quick, self._careful = (
            pipeline("automatic-speech-recognition", n) for n in _LISTENERS
        )

    def _take(self, text: str, pace: float) -> Wave:
        sentence = text if text.endswith((".", "!", "?")) else f"{text}."
        chunks = self._voice.synthesize(sentence, SynthesisConfig(length_scale=pace))
        pause = np.zeros(round(_PAUSE * self._rate), np.float32)
        wave = np.concatenate([part for c in chunks for part in (pause, c.audio_float_array)])
        loud, margin = np.flatnonzero(np.abs(wave) > _SILENCE), round(_MARGIN * self._rate)
        gain = min(_LOUDNESS / np.sqrt(np.mean(wave[loud] ** 2)), _PEAK / np.abs(wave).max())
        return np.pad(wave[loud[0] : loud[-1]] * np.float32(gain), margin)

    def _clarity(self, wave: Wave, text: str, *, careful: bool = False) -> float:
        padded = np.pad(wave, self._rate // 4)
        length = len(padded) * _LISTENING_RATE // self._rate
        sound = np.fft.irfft(np.fft.rfft(padded), length).astype(np.float32)
        english = {"language": "en", "max_new_tokens": 40}
        heard = self._careful(sound, generate_kwargs=english) if careful else self._quick(sound)
        return SequenceMatcher(None, key_of(heard["text"]), key_of(text)).ratio()

    def render(self, text: str, path: Path) -> float:
        """Gives the clarity of the take that it has saved, from 0 to 1."""
        short = len(text.split()) <= _SHORT
        count, pace = (_SHORT_TAKES, _SHORT_PACE) if short else (_TAKES, _PACE)
        takes = [self._take(text, pace) for _ in range(count)]
        takes.sort(key=lambda take: -self._clarity(take, text))
        clarity, wave = -1.0, takes[0]
        for take in takes[:_FINALISTS]:
            if clarity < 1 and (heard := self._clarity(take, text, careful=True)) > clarity:
                clarity, wave = heard, take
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
