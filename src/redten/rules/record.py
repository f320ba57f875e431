"""The record: a game, finished or not, as one line of text such as `r1.HAND-HAND-HAND-HAND.3H-P`."""

from redten.rules.cards import PLACE
from redten.rules.game import BadDeal, Game
from redten.rules.legality import IllegalMove

VERSION = "r1"
LONGEST_RECORD = 10 * 1024  # characters

# What keyboards and chat apps make of a record's characters, and the marks that they add unseen.
_SPELLINGS = (("♠♤", "S"), ("♥♡", "H"), ("♣♧", "C"), ("♦♢", "D"), ("‐‑‒–—−", "-"), ("。", "."))
_PLAIN = {spelling: plain for spellings, plain in _SPELLINGS for spelling in spellings}
_UNSEEN = " \t\r\n\u00a0\u00ad\u200b\u200e\u200f\u2009\u202f\u2060\u3000\ufe0e\ufe0f\ufeff"
_AROUND = "\"'`<>()[],;!“”‘’「」"


class BadRecord(ValueError):
    """`at` counts moves from 1, and is 0 for a fault in the deal. `code` is for the page to put into words."""

    def __init__(self, code: str, reason: str, at: int = 0) -> None:
        super().__init__(reason)
        self.code = code
        self.at = at


def write_cards(cards: tuple[str, ...]) -> str:
    return "".join(cards) or "P"


def write_record(game: Game) -> str:
    hands = "-".join([write_cards(hand) for hand in game.dealt])
    moves = "-".join([write_cards(cards) for cards in game.table.moves])
    return f"{VERSION}.{hands}.{moves}"


def read_cards(text: str, at: int = 0) -> tuple[str, ...]:
    """A hand, a play or a pass, as people write it. `at` is the move to blame if it is none."""
    return _cards(tidy(text), at)


def read_record(text: str) -> Game:
    """The game in a record or in a link to one. Raises BadRecord."""
    if len(text) > LONGEST_RECORD:
        raise BadRecord("too_long", "a record is at most 10 KB")
    if "\0" in text:
        raise BadRecord("not_a_record", "this is not UTF-8 text; save the file as UTF-8")
    parts = _bare(tidy(_unquote(text)).split("#")[-1]).rstrip(".").split(".")
    if parts[0] != VERSION.upper() or len(parts) not in (2, 3):
        if len(parts) > 1 and parts[0][:1] == "R" and parts[0][1:].isdigit() and parts[0] != VERSION.upper():
            raise BadRecord("later_version", f"this version reads {VERSION} records, not {parts[0][:8].lower()}")
        raise BadRecord("not_a_record", f"a record looks like {VERSION}.HAND-HAND-HAND-HAND.MOVE-MOVE")
    try:
        game = Game([_cards(hand, 0) for hand in parts[1].split("-")])
    except BadDeal as fault:
        raise BadRecord("bad_deal", str(fault)) from None
    for index, move in enumerate(parts[2].split("-") if len(parts) == 3 else []):
        try:
            game.play(_cards(move, index + 1))
        except IllegalMove as fault:
            raise BadRecord("illegal_move", str(fault), index + 1) from None
    return game


def _cards(text: str, at: int) -> tuple[str, ...]:
    if text == "P":
        return ()
    if not text:
        raise BadRecord("bad_card", "no cards are given; a pass is written P", at)
    cards = tuple([text[place : place + 2] for place in range(0, len(text), 2)])
    for card in cards:
        if card not in PLACE:
            raise BadRecord("bad_card", f"{card!r} is not a card", at)
    return cards


def tidy(text: str) -> str:
    """Typed or pasted text in plain capitals, without spaces."""
    letters = [_PLAIN.get(letter) or _narrow(letter) for letter in text if letter not in _UNSEEN]
    plain = "".join([letter.upper() if "a" <= letter <= "z" else letter for letter in letters])
    for suit in "SHCD":
        plain = plain.replace("10" + suit, "T" + suit)
    return plain


def _narrow(letter: str) -> str:
    """A Chinese keyboard's full-width letter, digit or stop as the ASCII one."""
    return chr(ord(letter) - 0xFEE0) if 0xFF01 <= ord(letter) <= 0xFF5E else letter


def _bare(text: str) -> str:
    """The text without the quotes and brackets round it. MicroPython's `strip` works on bytes."""
    kept = [place for place, letter in enumerate(text) if letter not in _AROUND]
    return text[kept[0] : kept[-1] + 1] if kept else ""


def _unquote(text: str) -> str:
    """Undoes a link's percent-escapes. MicroPython has no `urllib`."""
    parts = text.split("%")
    try:
        escaped = [bytes.fromhex(part[:2]) + part[2:].encode() for part in parts[1:]]
        return (parts[0].encode() + b"".join(escaped)).decode()
    except ValueError:
        return text
