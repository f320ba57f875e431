"""Splitting a hand into the plays that get it out soonest."""

from redten.rules.cards import TWO, rank_counts
from redten.rules.plays import BOMB3, BOMB4, PAIR, PAIR_RUN, PATTERNS, SINGLE, STRAIGHT, Pattern, patterns_in


def _cost(pattern: Pattern) -> int:
    """In hundredths of a turn: a play takes a turn to shed, less the turns it wins by taking the lead."""
    rank = pattern.low
    return {
        SINGLE: 118 - 3 * rank - rank**4 // 300 - 60 * (rank == TWO),
        PAIR: 112 - 4 * rank - rank**3 // 14,
        STRAIGHT: 85 - 3 * pattern.high - 5 * pattern.length,
        PAIR_RUN: 30 - 2 * pattern.high,
        BOMB3: -70 - 4 * rank,
        BOMB4: -125 - rank,
    }[pattern.kind]


COST = {pattern: _cost(pattern) for pattern in PATTERNS}
_WHOLE_RANK = {(pattern.low, pattern.width): pattern for pattern in PATTERNS if pattern.length == 1}


def less(counts: tuple[int, ...], pattern: Pattern) -> tuple[int, ...]:
    return tuple([count - pattern.counts[rank] for rank, count in enumerate(counts)])


class Planner:
    """The cheapest splits of one hand and of its parts."""

    def __init__(self, hand: tuple[str, ...]) -> None:
        self.counts = rank_counts(hand)
        self._runs = [pattern for pattern in patterns_in(self.counts) if pattern.length > 1]
        self._known: dict[tuple[int, ...], tuple[int, list[Pattern]]] = {}

    def whole(self) -> tuple[int, list[Pattern]]:
        """The cost of the whole hand, and its plays."""
        return self._split(self.counts)

    def after(self, pattern: Pattern) -> tuple[int, list[Pattern]]:
        """The cost and the plays of what this play leaves."""
        return self._split(less(self.counts, pattern))

    def _split(self, counts: tuple[int, ...]) -> tuple[int, list[Pattern]]:
        if counts not in self._known:
            plays = [_WHOLE_RANK[rank, count] for rank, count in enumerate(counts) if count]
            cost = sum([COST[pattern] for pattern in plays])
            for run in self._runs:
                if min(counts[run.low : run.high + 1]) >= run.width:
                    rest_cost, rest = self._split(less(counts, run))
                    if rest_cost + COST[run] < cost:
                        cost, plays = rest_cost + COST[run], [run] + rest
            self._known[counts] = (cost, plays)
        return self._known[counts]


def grouped(hand: tuple[str, ...]) -> list[tuple[str, ...]]:
    """The hand's cards, in the plays of its cheapest split: singles first and bombs last."""
    groups, rest = [], list(hand)
    for pattern in sorted(Planner(hand).whole()[1], key=PATTERNS.index):
        group: list[str] = []
        for card in rest:
            held = rank_counts(tuple(group) + (card,))
            if all(count <= pattern.counts[rank] for rank, count in enumerate(held)):
                group.append(card)
        rest = [card for card in rest if card not in group]
        groups.append(tuple(group))
    return groups
