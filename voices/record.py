"""Records each line of `lines.js` that has no clip yet, until the recogniser hears it rightly. `make voices` runs it.

A language's file is a line of JSON, listing each clip's seat, words and size, and then the MP3 clips end to end.
"""

import json
import random
import subprocess
import sys
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import english
import lameenc
import mandarin
import numpy as np
from kokoro import RATE, Floats, Kokoro
from recogniser import AT_ONCE, Recogniser, rightly_heard
from scipy.signal import resample_poly

HERE = Path(__file__).parent
# By seat. An English voice has its speed, and a Chinese one its middle pitch, in hertz.
ENGLISH_VOICES = (("af_bella", 1.2), ("af_heart", 1.15), ("am_puck", 1.05), ("bm_george", 1.3))
CHINESE_VOICES = (("zf_xiaoxiao", 235), ("zf_xiaoyi", 290), ("zm_yunxi", 160), ("zm_yunjian", 112))
# Each take's change of speed and of style. An English take in another style is also cut off sooner.
TAKES = [(1, 0), (0.92, 10), (0.85, 0), (1, 15), (0.8, 6), (1.08, 3), (0.75, 2), (0.9, 4)]
CLIP_RATE, KILOBITS = 16_000, 24  # the most that keeps a language under its 500 KB
LOUDNESS = 0.13


class Line(NamedTuple):
    seat: int
    words: str


def read(file: Path) -> dict[Line, bytes]:
    head, _, clips = file.read_bytes().partition(b"\n")
    index = json.loads(head)
    ends = accumulate(size for _, _, size in index)
    return {Line(seat, words): clips[end - size : end] for (seat, words, size), end in zip(index, ends)}


def write(file: Path, clips: dict[Line, bytes]) -> None:
    index = [(*line, len(clips[line])) for line in sorted(clips)]
    head = json.dumps(index, ensure_ascii=False, separators=(",", ":")).encode()
    file.write_bytes(head + b"\n" + b"".join(clips[line] for line in sorted(clips)))


def encoded(sound: Floats) -> bytes:
    """Without the silence round it, and as loud as the others."""
    loud = np.flatnonzero(np.abs(sound) > 0.03 * np.abs(sound).max())
    sound = resample_poly(sound[max(0, loud[0] - RATE // 100) : loud[-1]], CLIP_RATE, RATE)
    sound = sound * min(LOUDNESS / sound.std(), 0.9 / np.abs(sound).max())
    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(CLIP_RATE)
    encoder.set_out_sample_rate(CLIP_RATE)
    encoder.set_bit_rate(KILOBITS)
    encoder.set_quality(0)
    return bytes(encoder.encode((sound * 2**15).astype("<i2").tobytes()) + encoder.flush())


def take(kokoro: Kokoro, language: str, line: Line, pace: float, longer: int) -> bytes:
    if language == "en":
        voice, speed = ENGLISH_VOICES[line.seat]
        spoken = english.phonemes(line.words, voice)
        plan = kokoro.plan(spoken, voice, speed * pace, longer)
        return encoded(english.without_tail(kokoro.speak(plan), spoken, plan, 0.015 * min(longer, 6)))
    voice, middle = CHINESE_VOICES[line.seat]
    plan = kokoro.plan(mandarin.phonemes(line.words), voice, pace, longer)
    return encoded(kokoro.speak(plan._replace(pitch=mandarin.pitch(line.words, plan, middle))))


def record(kokoro: Kokoro, recogniser: Recogniser, language: str, lines: list[Line]) -> list[Line]:
    """Gives the lines that no take got right."""
    file, reader = HERE.parent / f"web/src/company/voices/{language}.bin", english if language == "en" else mandarin
    clips = {line: clip for line, clip in (read(file) if file.exists() else {}).items() if line in lines}
    for number, (pace, longer) in enumerate(TAKES):
        missing = [line for line in lines if line not in clips]
        random.shuffle(missing)  # so that no line hints at the next
        for start in range(0, len(missing), AT_ONCE):
            batch = missing[start : start + AT_ONCE]
            batch += random.sample(list(clips), min(len(clips), AT_ONCE - len(batch)))  # a lone clip is often skipped
            random.shuffle(batch)
            takes = [clips.get(line) or take(kokoro, language, line, pace, longer) for line in batch]
            heard = recogniser.hear(takes, language)
            right = rightly_heard([reader.wanted(line.words) for line in batch], reader.heard_as(heard))
            clips |= {line: clip for line, clip, passed in zip(batch, takes, right) if passed}
            print(
                f"Take {number + 1}:", heard, "Redo:", [tuple(line) for line in batch if line not in clips], flush=True
            )
            write(file, clips)
    write(file, clips)
    return [line for line in lines if line not in clips]


if __name__ == "__main__":
    models = Path(sys.argv[1])
    speaker, listener = Kokoro(models / "package/voices"), Recogniser(models / "whisper")
    failed = []
    for name, seats in json.loads(subprocess.check_output(["node", HERE / "lines.js"])).items():
        failed += record(speaker, listener, name, [Line(seat, one) for seat, said in enumerate(seats) for one in said])
    sys.exit(f"Never heard rightly, so respell or reword: {failed}" if failed else 0)
