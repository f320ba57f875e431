"""English's phonemes and words."""

import re
from functools import cache

import numpy as np
from kokoro import FRAMES, RATE, Floats, Plan
from misaki.espeak import EspeakFallback
from misaki.token import MToken

NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# Spellings that no listener could tell from the line's own.
ALIKE = {
    "pear": "pair",
    "pare": "pair",
    "to": "two",
    "too": "two",
    "won": "one",
    "knot": "not",
    "your": "youre",
    "for": "four",
}


@cache
def _reader(british: bool) -> EspeakFallback:
    return EspeakFallback(british)


def phonemes(line: str, voice: str) -> str:
    text = line.replace("’", "'")
    spoken = _reader(voice.startswith("b"))(MToken(text if text[-1] in ".!?" else f"{text}.", "", ""))[0]
    return str(spoken).replace("pˈɑːs", "pˈæs")  # or else a British pass is heard as a pause


def without_tail(sound: Floats, spoken: str, plan: Plan, sooner: float) -> Floats:
    """Some voices add a hiss or a grunt after a line's last sound, which is heard as a plural."""
    end = plan.starts[-3] / FRAMES + (0.06 if spoken[-2] in "ptkdbszfvθʃʧʤ" else -0.01) - sooner
    return (sound * np.interp(np.arange(len(sound)) / RATE, [end, end + 0.04], [1, 0])).astype(np.float32)


def heard_as(text: str) -> list[set[str]]:
    spelled = re.sub(r"10|\d", lambda digits: NUMBERS[int(digits[0])], re.sub("['’]", "", text.lower()))
    return [{ALIKE.get(word, word)} for word in re.findall(r"[a-z]+", spelled.replace("sixs", "sixes"))]


wanted = heard_as
