"""Easy sheds its lowest cards without a plan. It splits pairs, overlooks runs and bombs too soon."""

from redten.players.manners import partner_holds_table
from redten.rules.cards import RANK, rank_counts
from redten.rules.chance import Chance
from redten.rules.plays import PASS, pattern_of
from redten.rules.view import View

# How often in a hundred it makes each beginner's mistake.
OVERLOOKS_RUN = 75
FORGETS_PARTNER = 40
BOMBS_TOO_SOON = 45
NEARLY_OUT = 4


def choose(view: View, moves: list[tuple[str, ...]], chance: Chance) -> tuple[str, ...]:
    for cards in moves:
        if len(cards) == len(view.hand):
            return cards
    owner = view.table.owner
    return _lead(view, moves, chance) if owner is None else _follow(view, moves, owner, chance)


def _lead(view: View, moves: list[tuple[str, ...]], chance: Chance) -> tuple[str, ...]:
    counts = rank_counts(view.hand)
    loose = [rank for rank, count in enumerate(counts) if 0 < count < 3]
    if not loose:
        return view.hand[: counts[RANK[view.hand[0]]]]
    longest = 2 if chance.below(100) < OVERLOOKS_RUN else len(view.hand)
    return max([cards for cards in moves if RANK[cards[0]] == loose[0] and len(cards) <= longest], key=len)


def _follow(view: View, moves: list[tuple[str, ...]], owner: int, chance: Chance) -> tuple[str, ...]:
    partner = view.partner_chances()[owner] == 1
    if partner and (partner_holds_table(view) or chance.below(100) >= FORGETS_PARTNER):
        return PASS
    counts = rank_counts(view.hand)
    will_bomb = not partner and (view.table.left[owner] <= NEARLY_OUT or chance.below(100) < BOMBS_TOO_SOON)
    for cards in moves:
        pattern = pattern_of(cards)
        if pattern is None:
            continue
        if pattern.is_bomb:
            if will_bomb and counts[pattern.low] == pattern.width:
                return cards
        elif pattern.length > 1 or counts[pattern.low] < 3:
            return cards
    return PASS
