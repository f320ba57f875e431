"""Cards, moves and the coach's reasons, in words for the terminal."""

from collections.abc import Sequence

from redten.protocol.coach import NAMES, REASONS, Reason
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


def ranks_shown(cards: Sequence[str]) -> str:
    """As players say them: 999, or 9 10 J."""
    names = [rank_name(RANK[card]) for card in cards]
    return (" " if "10" in names else "").join(names)


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def reason_shown(reason: Reason, viewer: int) -> str:
    """The other seats have the page's names, counted from the viewer's."""
    count = reason.get("count", 0)
    return REASONS[reason["code"]].format(
        seat=NAMES[(reason.get("seat", 0) - viewer) % 4],
        cards=ranks_shown(reason.get("cards", ())),
        left_cards=_counted(reason.get("left", 0), "card"),
        count=count,
        count_cards=_counted(count, "card"),
        count_plays=_counted(count, "play"),
        other=reason.get("other") or "none",
    )


def fault_shown(fault: BadRecord) -> str:
    return f"move {fault.at}: {fault}" if fault.at else str(fault)
