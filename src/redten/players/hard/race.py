"""Successive elimination, which Hard and the coach share. Rollouts give hundredths, and this gives points."""

from math import sqrt

from redten.kernel.search import NO_LIMIT, Search
from redten.players.hard.tuning import HORIZON, NEGLIGIBLE
from redten.rules.moves import Move


def mean(results: list[int]) -> float:
    return sum(results) / len(results) / 100


def ranked(search: Search, moves: list[Move]) -> list[tuple[Move, float, float]]:
    """The moves from the policy's favourite down, each with its prior, and the doubt of it, from 0 to 1."""
    priors = search.policy(moves)
    order = sorted(range(len(moves)), key=lambda place: (-priors[place], place))
    return [(moves[place], priors[place], 1 - sqrt(sqrt(priors[place] / priors[order[0]]))) for place in order]


class Race:
    """Moves that are played on in the same determinizations. `moves` has the entrants that have not been dropped.

    A move leads only by more than its handicap. Results are divided by `stake`.
    """

    def __init__(self, search: Search, moves: list[Move], handicaps: dict[Move, float], stake: int = 1) -> None:
        self._search, self._handicaps, self._stake = search, handicaps, stake
        self._results: dict[Move, list[int]] = {move: [] for move in moves}
        self.entrants, self.moves, self.leader, self.deals = moves, moves, moves[0], 0

    def play(self, deals: int, limit: int = NO_LIMIT, modelled: bool = True) -> bool:
        """Plays each move on in this many more deals. False if the limit on the work allows none."""
        batches = self._search.rollouts(self.moves, deals, HORIZON, limit, modelled)
        for move, batch in zip(self.moves, batches):
            self._results[move] += [result // self._stake for result in batch]
        if batches[0]:
            self.deals += len(batches[0])
            self.leader = max(self.moves, key=lambda move: self.value(move) - self._handicaps[move])
        return bool(batches[0])

    def value(self, move: Move) -> float:
        return mean(self._results[move])

    def gain(self, move: Move, rival: Move) -> tuple[float, float]:
        """How much more one move scores than another in the same deals, and the standard error of that."""
        gaps = [result - other for result, other in zip(self._results[move], self._results[rival])]
        average = mean(gaps)
        # The half keeps a short run of equal results from looking certain.
        spread = (sum([gap * gap for gap in gaps]) / 10_000 + 0.5) / len(gaps) - average * average
        return average, sqrt(spread / len(gaps))

    def drop(self, errors: float) -> None:
        """Drops the moves that fall short, by this many standard errors, of taking the lead."""
        self.moves = [move for move in self.moves if move == self.leader or self._may_lead(move, errors)]

    def _may_lead(self, move: Move, errors: float) -> bool:
        behind, noise = self.gain(self.leader, move)
        return behind + (NEGLIGIBLE - self._handicaps[self.leader] + self._handicaps[move]) < errors * noise
