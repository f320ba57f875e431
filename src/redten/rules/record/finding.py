"""Finding a record or a deal number among the words, brackets and parameters that chat apps put round it.

All text here is `plain`. Nothing that may be a move is ever dropped: in doubt it stays, and the reader names it.
Loops go over pieces that were split off once: a slice copies, and on MicroPython an index walks the whole text.
"""

from redten.rules.cards import PLACE
from redten.rules.record.spelling import DIGITS, LETTERS, leading, squeezed

_AROUND = " \"'`<>()[]{},;:!?.*_~"
_GROUPING = tuple(" ,.-'")
_PAST_THE_DECK = 2 * len(PLACE) + 1  # characters; no hand or move is as long


def linked(text: str) -> str:
    """The text without its links; or, if that has no record, what follows the `#` of the first link that has one."""
    words = text.split(" ")
    unlinked = " ".join([word for word in words if "://" not in word])
    for place, word in enumerate(words):
        address, mark, rest = word.partition("#")
        if mark and "/" in address and rest:
            has_record = unlinked != text and "-" in (record_in(unlinked) or "")
            return unlinked if has_record else " ".join(["#" + rest] + words[place + 1 :])
    return unlinked


def record_in(text: str) -> str | None:
    """The first record, without its spaces. A label before it, such as "round r2.", has no dash and is passed over."""
    parts, start = (" " + text).split("R"), 0
    for place in range(1, len(parts)):
        rest = parts[place].lstrip(DIGITS)
        if parts[place - 1][-1:] not in LETTERS and rest != parts[place] and rest.lstrip()[:1] == ".":
            start = place
        if start and "-" in parts[place]:
            break
    return squeezed(_up_to_its_end("R" + "R".join(parts[start:]).split("#")[0])).rstrip(".") if start else None


def _up_to_its_end(text: str) -> str:
    words = leading(text.split("--")[0], DIGITS + LETTERS + ".- ").split(" ")
    record = " ".join(words[: _start_of_prose(words)])
    goes_on = any(_is_move(squeezed(part.strip(_AROUND))) for part in text[len(record) :].split("-"))
    return text if goes_on else record


def _start_of_prose(words: list[str]) -> int:
    spaced = " " in " ".join(words).split("-")[0].strip()  # between cards, so "AS" is the ace of spades
    before, dashed = "", False
    for place in range(1, len(words)):
        before, dashed = (before + words[place - 1])[-_PAST_THE_DECK:], dashed or "-" in words[place - 1]
        word = words[place].rstrip(".")
        if word == "-":
            # After moves whose dashes have no spaces, a note may begin with cards: "-3H-P - 6S was better".
            reach = 6 if "-" in words[place - 1].split(".")[-1] else 1
            after = " ".join(words[place + 1 : place + 1 + reach]).split("-")[0].split()
            if any(later.isalpha() and len(later) > 2 and not _is_move(later) for later in after):
                return place
        elif word and "-" not in word and "." not in word and not (spaced and _is_move(word)):
            last = before.replace(".", "-").split("-")[-1]
            if _is_move(last) or (dashed and before[-1] == "."):
                return place
    return len(words)


def _is_move(text: str) -> bool:
    cards = text[1:] if text[:2] == "DT" else text  # a declaration
    return text in ("P", "X") or (bool(cards) and all(cards[at : at + 2] in PLACE for at in range(0, len(cards), 2)))


def numbers_in(text: str) -> list[str]:
    """The number after the first `#` that has one, or else each that stands alone. Thousands are joined up."""
    bare = text.strip(_AROUND + "#").replace(" ", "")
    if bare.isdigit():
        return [bare]
    for digit in DIGITS:
        text = text.replace(digit, "\n" + digit + "\n")
    runs = (" " + text).replace("\n\n", "").split("\n")  # those of digits are at the odd places
    found, start = set(), 1
    while start < len(runs):
        number, end = _number_at(runs, start)
        before = runs[start - 1].replace("?", " ").replace(":", " ").split(" ")
        whole = not runs[end][:1].isalpha()
        if whole and before[-1][-1:] == "#":
            return [number]
        if whole and len(before) > 1 and not before[-1].strip(_AROUND):
            found.add(number)
        start = end + 1
    return sorted(found)


def _number_at(runs: list[str], start: int) -> tuple[str, int]:
    parts, end, grouped = [runs[start]], start + 1, len(runs[start]) <= 3
    while end + 1 < len(runs) and runs[end] in _GROUPING:
        mark, group = runs[end], runs[end + 1]
        if grouped and len(group) == 3:
            parts.append(group)
        elif mark != " ":
            parts.append(mark + group)  # a fraction or a date, which is no deal's number
        else:
            break
        end += 2
    return "".join(parts), end
