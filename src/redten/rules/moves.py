"""A move is a tuple: the cards of a play, nothing for a pass, ("X",) for a challenge, or a mark and the red tens that
are shown, as in ("D", "TH")."""

from typing import TypeAlias

from redten.rules.cards import RED_TENS
from redten.rules.codes import MoveKind

Move: TypeAlias = tuple[str, ...]

PASS: Move = ()
CHALLENGE: Move = ("X",)
DECLARE = "D"


def kind_of(move: Move) -> MoveKind:
    return "pass" if not move else "declaration" if move[0] == DECLARE else "challenge" if move == CHALLENGE else "play"


def cards_spent(move: Move) -> tuple[str, ...]:
    """The cards that leave the hand."""
    return move if kind_of(move) == "play" else ()


def tens_exposed(move: Move) -> tuple[str, ...]:
    """The red tens that are shown, and stay in the hand."""
    return move[1:] if kind_of(move) == "declaration" else ()


def declaration(hand: tuple[str, ...]) -> Move:
    """The move that shows every red ten of this hand."""
    return (DECLARE,) + tuple([ten for ten in RED_TENS if ten in hand])
