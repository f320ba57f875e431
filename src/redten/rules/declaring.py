"""The round before the first lead, under the house rule `declaring`. A declaration is ("D", "TH"), say."""

from redten.rules.cards import RED_TENS

DECLARE = "D"


def is_declaration(move: tuple[str, ...]) -> bool:
    return bool(move) and move[0] == DECLARE


def declaration(hand: tuple[str, ...]) -> tuple[str, ...]:
    """The move that shows every red ten of this hand."""
    return (DECLARE,) + tuple([ten for ten in RED_TENS if ten in hand])


def cards_spent(move: tuple[str, ...]) -> tuple[str, ...]:
    """The cards that leave the hand. A declarer keeps the tens that it shows."""
    return () if is_declaration(move) else move
