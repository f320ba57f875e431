"""What keyboards, links and chat apps make of a record's characters, undone."""

DIGITS = "0123456789"
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

_SPELLINGS = (
    ("♠♤", "S"),
    ("♥♡", "H"),
    ("♣♧", "C"),
    ("♦♢", "D"),
    ("‐‑‒–—−", "-"),
    ("。", "."),
    ("’", "'"),
    ("\t\r\n\u00a0\u2009\u202f\u3000", " "),
    ("\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff", ""),
)
_PLAIN = {spelling: plain for spellings, plain in _SPELLINGS for spelling in spellings}
_PLAIN.update({letter.lower(): letter for letter in LETTERS})
_PLAIN.update({chr(code + 0xFEE0): chr(code).upper() for code in range(0x21, 0x7F)})  # full-width


def plain(text: str) -> str:
    """The text in ASCII capitals, with `T` for a card's 10. Whatever has no such spelling becomes `?`."""
    return _tens("".join([_PLAIN.get(letter, letter if letter < "\x80" else "?") for letter in _unquote(text)]))


def squeezed(text: str) -> str:
    """Plain text without its spaces."""
    return _tens(text.replace(" ", ""))


def _tens(text: str) -> str:
    for suit in "SHCD":
        text = text.replace("10" + suit, "T" + suit)
    return text


def leading(text: str, letters: str) -> str:
    """The run of these letters with which the text begins."""
    return text[: len(text) - len(text.lstrip(letters))]


def _unquote(text: str) -> str:
    """Undoes a link's percent-escapes. MicroPython has no `urllib`."""
    first, *parts = text.split("%")
    try:
        return (first.encode() + b"".join([_unescaped(part) for part in parts])).decode()
    except ValueError:
        return text


def _unescaped(part: str) -> bytes:
    escaped = len(part) >= 2 and all(letter in "0123456789abcdefABCDEF" for letter in part[:2])
    return bytes.fromhex(part[:2]) + part[2:].encode() if escaped else ("%" + part).encode()
