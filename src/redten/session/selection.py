"""What a sweep across the hand selects."""

from redten.rules.cards import RANK, in_order, without
from redten.rules.legality import refusal
from redten.rules.plays import Pattern, legal_moves


def swept(selected: tuple[str, ...], crossed: tuple[str, ...], to_beat: Pattern | None) -> tuple[str, ...]:
    """The selection after a sweep. Cards that cannot be played are thinned to the longest run among them."""
    fresh = without(crossed, selected)
    if not fresh:
        return without(selected, crossed)
    together = selected + fresh
    if refusal(together, together, to_beat):
        for top in (to_beat, None):
            runs = [cards for cards in legal_moves(together, top) if len(cards) > 4 and not without(selected, cards)]
            if runs:
                return max(runs, key=lambda cards: (RANK[cards[-1]] - RANK[cards[0]], len(cards)))
    return in_order(together)
