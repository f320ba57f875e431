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
Words = list[set[str]]  # each one's readings


class Recogniser:
    def __init__(self, model: Path) -> None:
        self._model = WhisperModel(str(model), compute_type="int8")

    def hear(self, clips: list[bytes], language: str) -> str:
        decoded = [soundfile.read(io.BytesIO(clip), dtype="float32") for clip in clips]
        parts = [part for sound, rate in decoded for part in (np.zeros(RATE), resample_poly(sound, RATE, rate))]
        audio = np.concatenate(parts).astype(np.float32)
        found, _ = self._model.transcribe(audio, language, temperature=0, without_timestamps=True, max_new_tokens=160)
        return " ".join(segment.text for segment in found)


def _starts(lines: list[Words], heard: Words) -> list[int | None]:
    """Where each line is heard whole, in the reading that finds the most of them in their order."""

    def found(starts: list[int | None]) -> int:
        return len(starts) - starts.count(None)

    best: dict[int, list[int | None]] = {0: []}  # by the number of words used
    for line in lines:
        after = {used: [*starts, None] for used, starts in best.items()}
        for used, starts in best.items():
            for start in range(used, len(heard) - len(line) + 1):
                end = start + len(line)
                fits = all(word & other for word, other in zip(line, heard[start:end]))
                if fits and found(starts) >= found(after.get(end, [])):
                    after[end] = [*starts, start]
        best = after
    return max(best.values(), key=found)


def rightly_heard(lines: list[Words], heard: Words) -> list[bool]:
    """A stray word fails the lines on both sides of it, since either may have said it."""
    starts = _starts(lines, heard)
    right, previous, due = [start is not None for start in starts], 0, 0
    for place, start in enumerate([*starts, len(heard)]):
        if start is not None:
            if start > due:
                right[previous] = right[min(place, len(lines) - 1)] = False
            previous, due = place, start
        due += len(lines[place]) if place < len(lines) else 0
    return right
