"""Cards, moves and faults, in words for the terminal."""

from redten.rules.cards import RANK, rank_name
from redten.rules.moves import kind_of
from redten.rules.notation import BadRecord
from redten.rules.table import Table

SUIT_SIGNS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}


def cards_shown(cards: tuple[str, ...]) -> str:
    return " ".join(rank_name(RANK[card]) + SUIT_SIGNS[card[1]] for card in cards)


def move_shown(cards: tuple[str, ...], table: Table) -> str:
    if kind_of(cards) == "challenge":
        return "a challenge"
    if kind_of(cards) == "declaration":
        return f"a declaration ({cards_shown(cards[1:])})"
    return f"{table.pattern_of(cards)} ({cards_shown(cards)})" if cards else "a pass"


def fault_shown(fault: BadRecord) -> str:
    return f"move {fault.at}: {fault}" if fault.at else str(fault)
