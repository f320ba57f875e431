"""The coach's reasons, in English. It is a package of its own because the page does without it."""

from collections.abc import Sequence

from redten.coach.advice import advice
from redten.coach.analysis import Analysis
from redten.protocol.coach import NAMES, REASONS, Reason
from redten.rules.cards import RANK, rank_name, red_tens

COURTS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}


def _play_name(cards: Sequence[str]) -> str:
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
        cards=_play_name(reason["cards"]) if "cards" in reason else "",
        left_cards="one card" if reason.get("left") == 1 else f"{reason.get('left')} cards",
        count=reason.get("count"),
    )


def hint_reason(found: Analysis) -> str | None:
    return reason_shown(advice(found, deduce=False).reason if len(found.order) > 1 else None, found.view.seat)
