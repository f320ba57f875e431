"""Mandarin's syllables and tones. Kokoro gives most short lines the wrong tones, so their pitch is drawn here."""

import re

import cn2an
import numpy as np
from kokoro import Floats, Plan
from misaki.zh import ZHG2P
from pypinyin import Style, lazy_pinyin, pinyin
from scipy.ndimage import gaussian_filter1d

# Where the dictionary's reading is not the table's. Tone 5 is neutral.
READINGS = {
    "K": "kei4", "一个": "yi2 ge5", "一张": "yi4 zhang1", "一手": "yi4 shou3", "一伙": "yi4 huo3", "一家": "yi4 jia1",
    "一步": "yi2 bu4", "一跳": "yi2 tiao4", "不要": "bu2 yao4", "不亮": "bu2 liang4", "不错": "bu2 cuo4",
    "亮过": "liang4 guo5", "显摆": "xian3 bai5", "这么": "zhe4 me5", "长": "chang2",
    "藏不住": "cang2 bu5 zhu4", "家伙": "jia1 huo5", "舍得": "she3 de5", "意思": "yi4 si5", "热闹": "re4 nao5",
    "露": "lou4", "差": "cha4", "数": "shu4", "俩": "lia3", "炸": "zha4", "弹": "dan4", "啊": "a5", "了": "le5",
    "一对": "yi2 dui4", "吧": "ba5", "只": "zhi3",
}  # fmt: skip
# Heights from 1 to 5, evenly through a syllable. A neutral tone's follows from the tone before it.
CONTOURS = {1: (4.7, 4.8, 4.7), 2: (2.7, 2.6, 3.6, 4.8), 3: (2.3, 1.3, 1.1), 4: (5.2, 5.0, 3.6, 2.4)}
AT_THE_END = CONTOURS | {3: (2.3, 1.1, 1.1, 2.6), 4: (5.2, 5.0, 3.2, 1.3)}
NEUTRAL = {1: (3.4, 2.2), 2: (4.0, 2.7), 3: (2.6, 3.4), 4: (1.9, 1.3), 5: (1.9, 1.4)}
SEMITONES = 2.6  # from one height to the next
SINKING = 0.13  # of a height, with each syllable of a statement
EARLY = 3  # frames by which a sound comes before its phoneme's place in the plan


def syllables(line: str) -> list[str]:
    """In pinyin, such as dui4. The first of two third tones becomes a second."""
    parts = re.findall("|".join([*sorted(READINGS, key=len, reverse=True), r"\w"]), line)
    read = [READINGS.get(part) or lazy_pinyin(part, Style.TONE3, neutral_tone_with_five=True)[0] for part in parts]
    plain = " ".join(read).split()
    return [one[:-1] + "2" if one[-1] == after[-1] == "3" else one for one, after in zip(plain, [*plain[1:], " "])]


def _sounds(line: str) -> list[str]:
    return [ZHG2P.py2ipa(one).replace("\u032f", "") for one in syllables(line)]


def phonemes(line: str) -> str:
    return " ".join(_sounds(line)) + {"？": "?", "！": "!"}.get(line[-1], ".")


def pitch(line: str, plan: Plan, middle: float) -> Floats:
    """The plan's pitch with the line's tones, in a voice whose middle height has this many hertz."""
    tones, voiced = [int(syllable[-1]) for syllable in syllables(line)], plan.pitch > 60
    edges = plan.starts[np.cumsum([0, *(len(sound) + 1 for sound in _sounds(line))])] - EARLY
    edges[-1] = min(plan.starts[-3] + EARLY, np.flatnonzero(voiced)[-1])
    frames: list[float] = []
    heights: list[float] = []
    for place, tone in enumerate(tones):
        contours = AT_THE_END if place == len(tones) - 1 else CONTOURS
        contour = NEUTRAL[tones[place - 1]] if tone == 5 else contours[tone]
        start, length = edges[place], edges[place + 1] - edges[place]
        frames += list(start + length * np.linspace(0.25, 0.9, len(contour)))
        heights += [height + place * SINKING * (1 if line[-1] == "？" else -1) for height in contour]
    smooth = gaussian_filter1d(np.interp(np.arange(len(voiced)), frames, heights), 1)
    return np.where(voiced, middle * 2 ** ((smooth - 3) * SEMITONES / 12), plan.pitch).astype(np.float32)


def heard_as(text: str) -> list[set[str]]:
    """For each character, every way to read it. A recogniser may write any character of the right sound and tone."""
    written = re.sub(r"\d+", lambda digits: cn2an.an2cn(digits[0]), text.upper())
    letters = re.findall(r"\w", written)
    every = [pinyin(one, Style.TONE3, heteronym=True, neutral_tone_with_five=True)[0] for one in letters]
    return [{READINGS.get(one, ""), *ways} - {""} for one, ways in zip(letters, every)]


def wanted(line: str) -> list[set[str]]:
    """For each syllable, the readings that count as right. A neutral tone may be taken for any."""
    said = zip(syllables(line), re.findall(r"\w", line))
    own = [(syllable, lazy_pinyin(letter, Style.TONE3)[0]) for syllable, letter in said]
    return [{first, *(one[:-1] + tone for tone in ("12345" if one[-1] == "5" else one[-1]))} for one, first in own]
