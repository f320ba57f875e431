"""Splitting a hand into the plays that get it out soonest."""

from redten.rules.cards import RANK, RED_TENS, TWO, rank_counts, red_tens, without
from redten.rules.house import Rules
from redten.rules.patterns import ABOVE_TWO, BOMB3, BOMB4, PAIR, PAIR_RUN, PATTERNS, SINGLE, STRAIGHT, Pattern
from redten.rules.plays import patterns_in, red_ten_plays


def _cost(pattern: Pattern) -> int:
    """In hundredths of a turn: a play takes a turn to shed, less the turns it wins by taking the lead."""
    rank = pattern.low
    return {
        SINGLE: 118 - 3 * rank - rank**4 // 300 - 60 * (rank >= TWO),
        PAIR: 112 - 4 * rank - rank**3 // 14,
        STRAIGHT: 85 - 3 * pattern.high - 5 * pattern.length + 18 * max(0, 5 - pattern.length),
        PAIR_RUN: 30 - 2 * pattern.high,
        BOMB3: -70 - 4 * rank,
        BOMB4: -125 - rank,
    }[pattern.kind]


COST = {pattern: _cost(pattern) for pattern in PATTERNS}
_WHOLE_RANK = {(pattern.low, pattern.width): pattern for pattern in PATTERNS if pattern.length == 1}


def less(counts: tuple[int, ...], pattern: Pattern) -> tuple[int, ...]:
    return tuple([count - taken for count, taken in zip(counts, pattern.counts)])


class Planner:
    """The cheapest splits of one hand and of its parts."""

    def __init__(self, hand: tuple[str, ...], rules: Rules, costs: dict[Pattern, int] = COST) -> None:
        self.hand = hand
        self._costs = costs
        self._lifted = red_ten_plays(rules)
        self._runs = [pattern for pattern in patterns_in(rank_counts(hand), 0, None, rules) if pattern.length > 1]
        self._known: dict[bytes, tuple[int, list[Pattern]]] = {}

    def plan(self, spent: tuple[str, ...] = ()) -> tuple[int, list[Pattern]]:
        """The cost and the plays of what the spent cards leave; by default, of the whole hand."""
        rest = without(self.hand, spent)
        return self._keeping_tens(rank_counts(rest), red_tens(rest))

    def _keeping_tens(self, counts: tuple[int, ...], reds: int) -> tuple[int, list[Pattern]]:
        cost, plays = self._split(counts)
        for play in self._lifted:
            if play.size <= reds:
                rest_cost, rest = self._keeping_tens(less(counts, play), reds - play.size)
                if rest_cost + self._costs[play] < cost:
                    cost, plays = rest_cost + self._costs[play], [play] + rest
        return cost, plays

    def _split(self, counts: tuple[int, ...]) -> tuple[int, list[Pattern]]:
        key = bytes(counts)
        if key not in self._known:
            plays = [_WHOLE_RANK[rank, count] for rank, count in enumerate(counts) if count]
            cost = sum([self._costs[pattern] for pattern in plays])
            for run in self._runs:
                if min(counts[run.low : run.high + 1]) >= run.width:
                    rest_cost, rest = self._split(less(counts, run))
                    if rest_cost + self._costs[run] < cost:
                        cost, plays = rest_cost + self._costs[run], [run] + rest
            self._known[key] = (cost, plays)
        return self._known[key]


def grouped(hand: tuple[str, ...], rules: Rules, costs: dict[Pattern, int] = COST) -> list[tuple[str, ...]]:
    """The hand's cards, in the plays of its cheapest split: singles first and bombs last."""
    plan = sorted(Planner(hand, rules, costs).plan()[1], key=PATTERNS.index)
    lifted = tuple([ten for ten in RED_TENS if ten in hand][: sum([p.size for p in plan if p.low == ABOVE_TWO])])
    groups, rest = [], without(hand, lifted)
    for pattern in plan:
        group: tuple[str, ...] = ()
        for card in lifted if pattern.low == ABOVE_TWO else rest:
            if rank_counts(group)[RANK[card]] < pattern.counts[RANK[card]]:
                group += (card,)
        groups.append(group)
        rest, lifted = without(rest, group), without(lifted, group)
    return groups
