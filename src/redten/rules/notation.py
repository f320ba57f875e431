"""The notation of a record: a game, finished or not, as one line of text (docs/formats.md).

r1.HAND-HAND-HAND-HAND.3H-P         the standard rules
r2.DC.HAND-HAND-HAND-HAND.DTH-P     house rules
"""

from redten.rules.cards import PLACE, RED_TENS
from redten.rules.codes import RecordFault
from redten.rules.dealing import LAST_SHUFFLE
from redten.rules.fault import Fault
from redten.rules.game import BadDeal, Game
from redten.rules.house import STANDARD, BadRules, Rules
from redten.rules.legality import IllegalMove
from redten.rules.moves import CHALLENGE, DECLARE, declaration

LONGEST_RECORD = 10 * 1024  # characters


class BadRecord(Fault):
    """`at` counts moves from 1, and is 0 for a fault in the deal. `code` is for the page to put into words,
    with `given`, the part of the text that is to blame, where that helps."""

    def __init__(self, code: RecordFault, reason: str, at: int = 0, given: str = "") -> None:
        super().__init__(reason)
        self.code: RecordFault = code
        self.at = at
        self.given = given[:12]


def parse_record(text: str) -> Game:
    """The game in a record that is spelled as `Game.record` spells it. Raises BadRecord."""
    version, *parts = text.replace("r", "R", 1).rstrip(".").split(".")
    if parts and version not in ("R1", "R2"):
        raise BadRecord("later_version", f"this version reads r1 and r2 records, not {version[:8].lower()}")
    rules = parse_rules(parts.pop(0)) if parts and version == "R2" else STANDARD
    if len(parts) not in (1, 2):
        raise BadRecord("not_a_record", "a record looks like r1.HAND-HAND-HAND-HAND.MOVE-MOVE")
    try:
        game = Game([_cards(hand, 0) for hand in parts[0].split("-")], rules)
    except BadDeal as fault:
        raise BadRecord("bad_deal", str(fault)) from None
    for index, move in enumerate(parts[1].split("-") if len(parts) == 2 else []):
        try:
            game.play(parse_move(move, index + 1))
        except IllegalMove as fault:
            raise BadRecord("illegal_move", str(fault), index + 1, move) from None
    return game


def write_deal(game: Game, number: int) -> str:
    """The shortest text that names a game's cards and its house rules: 2026, 2026_DC, or else a record."""
    if number > LAST_SHUFFLE:
        return game.rewound(0).record()
    return f"{number}_{game.rules.letters}".rstrip("_")


def rules_of(record: str) -> Rules:
    """The rules of a record as `Game.record` wrote it, without replaying it. Raises BadRecord."""
    return parse_rules(record.split(".")[1]) if record.startswith("r2.") else STANDARD


def parse_rules(letters: str) -> Rules:
    if "-" in letters:
        raise BadRecord("not_a_record", "an r2 record has its rules' letters first, as in r2.DC.HAND-HAND-HAND-HAND")
    try:
        return Rules.from_letters(letters)
    except BadRules as fault:
        raise BadRecord("bad_rule", str(fault), given=fault.given) from None


def parse_move(text: str, at: int = 0) -> tuple[str, ...]:
    if (text,) == CHALLENGE:
        return CHALLENGE
    if text[:1] != DECLARE:
        return _cards(text, at)
    if text[1:] not in RED_TENS + ("THTD", "TDTH"):
        raise BadRecord("bad_declaration", f"{text[:12]!r} is no declaration; they are DTH, DTD and DTHTD", at, text)
    return declaration(_cards(text[1:], at))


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
