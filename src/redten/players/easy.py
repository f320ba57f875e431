"""Easy sheds its lowest cards without a plan. It splits pairs, overlooks runs and bombs too soon."""

from redten.players.tactics import last_play, partner_holds_table
from redten.rules.cards import ACE, RANK, RED_TENS, rank_counts, red_tens, without
from redten.rules.moves import PASS, Move
from redten.rules.patterns import ABOVE_TWO
from redten.rules.plays import red_ten_plays
from redten.rules.rng import Rng
from redten.rules.view import View

# How often in a hundred it makes each beginner's mistake.
OVERLOOKS_RUN = 75
FORGETS_PARTNER = 40
BOMBS_TOO_SOON = 45
NEARLY_OUT = 4
DECLARES_WITH = 6  # aces, 2s, lifted red tens and cards in bombs
CHALLENGES_WITH = 7


def choose(view: View, moves: list[Move], rng: Rng) -> Move:
    if view.table.phase == "declaring":
        return moves[_high_cards(view) >= DECLARES_WITH + view.alone()]
    if view.table.phase == "challenging":
        return moves[_high_cards(view) >= CHALLENGES_WITH]
    owner = view.table.owner
    return last_play(view, moves) or (_lead(view, moves, rng) if owner is None else _follow(view, moves, owner, rng))


def _lifted_tens(view: View) -> tuple[str, ...]:
    lifted = any(play.size <= red_tens(view.hand) for play in red_ten_plays(view.table.rules))
    return tuple([ten for ten in RED_TENS if lifted and ten in view.hand])


def _high_cards(view: View) -> int:
    lifted = _lifted_tens(view)
    counts = rank_counts(without(view.hand, lifted))
    return len(lifted) + sum([count for rank, count in enumerate(counts) if rank >= ACE or count >= 3])


def _lead(view: View, moves: list[Move], rng: Rng) -> Move:
    lifted = _lifted_tens(view)
    plain = without(view.hand, lifted)
    counts = rank_counts(plain)
    loose = [rank for rank, count in enumerate(counts) if 0 < count < 3]
    if not loose:
        return plain[: counts[RANK[plain[0]]]]
    longest = 2 if rng.below(100) < OVERLOOKS_RUN else len(view.hand)
    leads = [cards for cards in moves if RANK[cards[0]] == loose[0] and without(cards, lifted) == cards]
    return max([cards for cards in leads if len(cards) <= longest], key=len)


def _follow(view: View, moves: list[Move], owner: int, rng: Rng) -> Move:
    partner = view.partner_chances()[owner] == 1
    if partner and (partner_holds_table(view) or view.table.passed_over(owner) or rng.below(100) >= FORGETS_PARTNER):
        return PASS
    counts, lifted = rank_counts(view.hand), _lifted_tens(view)
    will_bomb = not partner and (view.table.left[owner] <= NEARLY_OUT or rng.below(100) < BOMBS_TOO_SOON)
    for cards in moves:
        pattern = view.table.pattern_of(cards)
        if pattern is None:
            continue
        if pattern.low == ABOVE_TWO:
            if will_bomb or not (partner or pattern.is_bomb):
                return cards
        elif without(cards, lifted) != cards:
            continue
        elif pattern.is_bomb:
            if will_bomb and counts[pattern.low] == pattern.width:
                return cards
        elif pattern.length > 1 or counts[pattern.low] < 3:
            return cards
    return PASS
