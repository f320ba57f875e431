"""Whisper listens to the clips, and is told nothing but the language.

It takes as long over one clip as over half a minute, so it hears a dozen at a time, with pauses between.
"""

import io
from pathlib import Path

import numpy as np
import soundfile
from faster_whisper import WhisperModel
from scipy.signal import resample_poly

RATE = 16_000
AT_ONCE = 13


class Recogniser:
    def __init__(self, model: Path) -> None:
        self._model = WhisperModel(str(model), compute_type="int8")

    def hear(self, clips: list[bytes], language: str) -> str:
        decoded = [soundfile.read(io.BytesIO(clip), dtype="float32") for clip in clips]
        parts = [part for sound, rate in decoded for part in (np.zeros(RATE), resample_poly(sound, RATE, rate))]
        audio = np.concatenate(parts).astype(np.float32)
        found, _ = self._model.transcribe(audio, language, temperature=0, without_timestamps=True, max_new_tokens=160)
        return " ".join(segment.text for segment in found)


def rightly_heard(lines: list[list[set[str]]], heard: list[set[str]]) -> list[bool]:
    """Whether each line is there, whole and in its turn. Both are given as the readings of each word."""
    best: dict[int, list[bool]] = {0: []}  # by the number of words used
    for line in lines:
        after = {used: [*found, False] for used, found in best.items()}
        for used, found in best.items():
            for start in range(used, len(heard) - len(line) + 1):
                end = start + len(line)
                fits = all(word & other for word, other in zip(line, heard[start:end]))
                if fits and sum(found) >= sum(after.get(end, [])):
                    after[end] = [*found, True]
        best = after
    return max(best.values(), key=sum)
