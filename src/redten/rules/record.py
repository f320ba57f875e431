"""The record: a game, finished or not, as one line of text such as `r1.HAND-HAND-HAND-HAND.3H-P`."""

from redten.rules.cards import PLACE
from redten.rules.finding import linked, record_in
from redten.rules.game import BadDeal, Game
from redten.rules.legality import IllegalMove
from redten.rules.spelling import plain, squeezed

VERSION = "r1"
LONGEST_RECORD = 10 * 1024  # characters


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
    return _cards(squeezed(plain(text)), at)


def readable(text: str) -> str:
    """Pasted text, plainly spelled and without its links' addresses. Raises BadRecord."""
    if len(text) > LONGEST_RECORD:
        raise BadRecord("too_long", "a record is at most 10 KB")
    if "\0" in text:
        raise BadRecord("not_a_record", "this is not UTF-8 text; save the file as UTF-8")
    return linked(plain(text))


def read_record(text: str) -> Game:
    """The game in a record, or in a link or a message that holds one. Raises BadRecord."""
    parts = (record_in(readable(text)) or "").split(".")
    if parts[0] != VERSION.upper() or len(parts) not in (2, 3):
        if len(parts) > 1 and parts[0] != VERSION.upper():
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
