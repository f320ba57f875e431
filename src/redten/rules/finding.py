"""Finding a record or a deal number among the words, brackets and parameters that chat apps put round it.

All text here is `plain`. Nothing that may be a move is ever dropped: in doubt it stays, and the reader names it.
"""

from redten.rules.cards import PLACE
from redten.rules.spelling import DIGITS, LETTERS, span, squeezed

_AROUND = " \"'`<>()[]{},;:!?.*_~"
_GROUPING = " ,.-'"


def linked(text: str) -> str:
    """What follows the `#` of the text's first link that has one; or else the text without its links."""
    words = text.split(" ")
    for place, word in enumerate(words):
        address, mark, rest = word.partition("#")
        if mark and "/" in address and rest:
            return " ".join(["#" + rest] + words[place + 1 :])
    return " ".join([word for word in words if "://" not in word])


def record_in(text: str) -> str | None:
    """The first record, without its spaces."""
    start = text.find("R")
    while start >= 0:
        version = span(text, DIGITS, start + 1)
        apart = start == 0 or text[start - 1] not in LETTERS
        if apart and version > start + 1 and text[version:].lstrip()[:1] == ".":
            return squeezed(_up_to_its_end(text[start:].split("#")[0])).rstrip(".")
        start = text.find("R", start + 1)
    return None


def _up_to_its_end(text: str) -> str:
    words = text[: span(text, DIGITS + LETTERS + ".- ")].split(" ")
    kept = 1
    while kept < len(words) and not _begins_prose(words, kept):
        kept += 1
    record = " ".join(words[:kept])
    goes_on = any(_is_move(squeezed(part.strip(_AROUND))) for part in text[len(record) :].split("-"))
    return text if goes_on else record


def _begins_prose(words: list[str], place: int) -> bool:
    word, before = words[place].rstrip("."), "".join(words[:place])
    spaced = " " in " ".join(words).split("-")[0].strip()  # between cards, so "AS" is the ace of spades
    if word == "-":
        after = "".join(words[place + 1 : place + 2])
        return after.isalpha() and len(after) > 2 and not _is_move(after)
    last = before.replace(".", "-").split("-")[-1]
    complete = _is_move(last) or (before[-1] == "." and "-" in before)
    return complete and bool(word) and not any(mark in word for mark in "-.") and not (spaced and _is_move(word))


def _is_move(text: str) -> bool:
    cards = text[1:] if text[:2] == "DT" else text  # a declaration
    return text == "P" or (bool(cards) and all(cards[at : at + 2] in PLACE for at in range(0, len(cards), 2)))


def numbers_in(text: str) -> list[str]:
    """The number after the first `#` that has one, or else each that stands alone. Thousands are joined up."""
    bare = text.strip(_AROUND + "#").replace(" ", "")
    if bare.isdigit():
        return [bare]
    found, start = [], 0
    while start < len(text):
        if text[start] not in DIGITS:
            start += 1
            continue
        number, end = _number_at(text, start)
        before = text[:start].replace("?", " ").replace(":", " ").split(" ")[-1]
        whole = not text[end : end + 1].isalpha()
        if whole and before[-1:] == "#":
            return [number]
        if whole and not before.strip(_AROUND) and number not in found:
            found.append(number)
        start = end
    return found


def _number_at(text: str, start: int) -> tuple[str, int]:
    end = span(text, DIGITS, start)
    number = text[start:end]
    grouped = len(number) <= 3
    while end < len(text) and text[end] in _GROUPING:
        group = text[end + 1 : span(text, DIGITS, end + 1)]
        if grouped and len(group) == 3:
            number += group
        elif group and text[end] != " ":
            number += text[end] + group  # a fraction or a date, which is no deal's number
        else:
            break
        end += 1 + len(group)
    return number, end
