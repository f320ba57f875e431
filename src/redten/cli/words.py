"""Cards, moves and the coach's reasons, in words for the terminal."""

from collections.abc import Sequence

from redten.protocol.coach import NAMES, REASONS, Reason
from redten.rules.cards import RANK, rank_name, red_tens
from redten.rules.moves import kind_of
from redten.rules.notation import BadRecord
from redten.rules.table import Table

SUIT_SIGNS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}
COURTS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}


def cards_shown(cards: tuple[str, ...]) -> str:
    return " ".join(rank_name(RANK[card]) + SUIT_SIGNS[card[1]] for card in cards)


def move_shown(cards: tuple[str, ...], table: Table) -> str:
    if kind_of(cards) == "challenge":
        return "a challenge"
    if kind_of(cards) == "declaration":
        return f"a declaration ({cards_shown(cards[1:])})"
    return f"{table.pattern_of(cards)} ({cards_shown(cards)})" if cards else "a pass"


def _named(cards: Sequence[str]) -> str:
    """A play, as the coach's sentences name it."""
    low, high = rank_name(RANK[cards[0]]), rank_name(RANK[cards[-1]])
    if low != high:
        return f"{'pair run' if cards[0][0] == cards[1][0] else 'straight'} {low}–{high}"
    colour = {0: "black ", len(cards): "red "}.get(red_tens(tuple(cards)), "") if low == "10" else ""
    name = colour + COURTS.get(low, low)
    return (name, f"{'two' if colour == 'red ' else 'pair of'} {name}s", f"three {name}s", f"four {name}s")[
        len(cards) - 1
    ]


def reason_shown(reason: Reason | None, viewer: int) -> str | None:
    """The other seats have the page's names, counted from the viewer's."""
    if reason is None:
        return None
    return REASONS[reason["code"]].format(
        seat=NAMES[(reason.get("seat", 0) - viewer) % 4],
        cards=_named(reason["cards"]) if "cards" in reason else "",
        left_cards="one card" if reason.get("left") == 1 else f"{reason.get('left')} cards",
        count=reason.get("count"),
    )


def fault_shown(fault: BadRecord) -> str:
    return f"move {fault.at}: {fault}" if fault.at else str(fault)
