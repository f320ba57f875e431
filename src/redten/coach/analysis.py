"""The one search of a position, from which the hints, the values, the grades and the reasons all come.

It follows from the seat's view, the table's level and the weights, and from nothing else.
"""

from redten.coach import tuning
from redten.coach.outlook import Outlook, outlook
from redten.kernel.moves import move_number
from redten.kernel.search import NO_LIMIT, Kernel, Search
from redten.players.hard.race import Race, ranked
from redten.players.hard.search import candidates
from redten.players.hard.tuning import ELIMINATION_ERRORS, FIRST_ROUND_ERRORS
from redten.players.levels import level_named
from redten.players.manners import sensible
from redten.players.tactics import winning_move
from redten.rules.moves import Move
from redten.rules.outcome import LONE_STAKE
from redten.rules.rng import Rng
from redten.rules.view import View
from redten.tasks import Task


def stake(view: View) -> int:
    return view.table.stake * (LONE_STAKE if view.alone() else 1)


class Gap:
    """How far a move is behind the best one, for each point at stake, with the standard error of that.

    `loss` is the part of it that the coach stands by.
    """

    def __init__(self, behind: float, noise: float, seen: Outlook | None = None) -> None:
        self.behind, self.noise, self.outlook = behind, noise, seen
        self.loss = max(0.0, behind - tuning.CAUTION * noise)

    def is_clear(self) -> bool:
        return self.loss >= tuning.LEAST_LOSS


class Analysis:
    """`order` has every legal move, the best first. `doubts` has how much less the policy likes each, from 0 to 1."""

    def __init__(self, view: View, level: str, race: Race, order: list[Move], doubts: dict[Move, float]) -> None:
        self.view, self.level, self.order = view, level, order
        self.best, self.rival = order[0], order[:2][-1]
        self.value = race.value(self.best) * stake(view)
        self.doubts = {move: max(0.0, doubt - doubts[self.best]) for move, doubt in doubts.items()}
        self.outlook: Outlook | None = None  # of the best move and its rival
        # The gaps that are final. A move that seems to be a fault has none until it has been looked at again.
        self.raced = raced = [(move, Gap(*race.gain(self.best, move))) for move in race.entrants]
        self.gaps = {move: gap for move, gap in raced if gap.behind < tuning.INACCURACY}
        self.margin = Gap(*race.gain(self.best, self.rival)) if self.rival in race.entrants else Gap(0, 0)
        # The moves that the deals, the policy and good manners all find about as good as the best.
        level_with = [move for move, gap in raced if gap.behind < tuning.CLOSE and self.doubts[move] < tuning.DOUBTFUL]
        self.close = [move for move in sensible(view, order) if move in level_with and move != self.best]

    def listed(self, move: Move) -> Move:
        """The move in `order` that differs from this one only in its suits."""
        table = self.view.table
        return self.order[[move_number(one, table) for one in self.order].index(move_number(move, table))]

    def gap(self, move: Move, kernel: Kernel) -> Task[Gap]:
        """For a move in `order`. Looking at one again changes nothing about any other."""
        if move not in self.gaps:
            self.gaps[move] = yield from self._look_again(move, kernel)
        return self.gaps[move]

    def _look_again(self, move: Move, kernel: Kernel) -> Task[Gap]:
        """In fresh deals. A few chains can stray, and the noise does not show it, so a mistake gets a second set."""
        search, pair = Search(kernel, self.view), [self.best, move]
        race = Race(search, pair, dict.fromkeys(pair, 0.0), stake(self.view))
        for look, work in enumerate(tuning.LOOKS_WORK):
            read_the_play(search, self.view, self.level, 1 + look)
            yield from run_chains(search, self.view, work)
            for batch in range(tuning.LOOK_BATCHES):
                yield from play_batch(race)
                if batch and _is_settled(*race.gain(self.best, move)):
                    break
            if not tuning.MISTAKE <= Gap(*race.gain(self.best, move)).loss < tuning.BEYOND_DOUBT:
                break
        behind, noise = race.gain(self.best, move)
        return Gap(behind, noise, outlook(search, self.view, race, self.best, move))


def _is_settled(behind: float, noise: float) -> bool:
    """Whether more deals would hardly change the grade."""
    return all(abs(behind - least) > ELIMINATION_ERRORS * noise for least in tuning.GRADE_LOSSES)


def read_the_play(search: Search, view: View, level: str, stream: int) -> None:
    """Begins on one of the position's streams of random numbers."""
    search.set_beliefs(Rng(stream, len(view.table.history), 1).seed(), level_named(level).model)


def run_chains(search: Search, view: View, work: int) -> Task[None]:
    """Half as much work will do once the sides are known."""
    if view.table.history:
        work //= 1 if any(0 < chance < 1 for chance in view.red_chances()) else 2
        yield from search.run_chains(work // tuning.LEAST_CHAIN_WORK, tuning.CHAIN_STEPS, search.work + work)


def play_batch(race: Race, limit: int = NO_LIMIT) -> Task[bool]:
    """The others play on at the table's level in half of the deals, and well in the rest.

    A move that rests wholly on a weak table's quirks teaches nothing.
    """
    for modelled in (True, False):
        yield
        if not race.play(tuning.BATCH // 2, limit, modelled):
            return False
    return True


def analyse(view: View, level: str, kernel: Kernel) -> Task[Analysis]:
    """For the seat on turn, at a table of this level."""
    search, moves = Search(kernel, view), view.legal_moves()
    ranking, win = ranked(search, moves), winning_move(view, moves)
    handicaps = {win: 0.0} if win else candidates(view, ranking)
    liked = [move for move, _, _ in ranking]
    entrants = sorted(handicaps, key=lambda move: (handicaps[move], liked.index(move)))
    race = Race(search, entrants, handicaps, stake(view))
    read_the_play(search, view, level, 0)
    yield from play_batch(race)
    race.drop(FIRST_ROUND_ERRORS)
    if len(race.moves) > 1:
        yield from run_chains(search, view, tuning.CHAINS_WORK)
    while len(race.moves) > 1 and race.deals < tuning.MOST_DEALS and (yield from play_batch(race, tuning.BUDGET)):
        race.drop(ELIMINATION_ERRORS)
    best = race.leader
    behind = sorted([(race.gain(best, one)[0] + handicaps[one], liked.index(one)) for one in handicaps if one != best])
    order = [best] + [liked[place] for _, place in behind] + [move for move in liked if move not in handicaps]
    analysis = Analysis(view, level, race, order, {move: doubt for move, _, doubt in ranking})
    analysis.outlook = None if win or len(moves) == 1 else outlook(search, view, race, best, analysis.rival)
    if analysis.rival in analysis.gaps:
        analysis.gaps[analysis.rival].outlook = analysis.outlook
    return analysis


class Analyses:
    """The latest ones, so that a review need not repeat the work of the hints. One kernel makes them all."""

    def __init__(self) -> None:
        self._kept: list[tuple[object, Analysis]] = []

    def of(self, view: View, level: str, kernel: Kernel) -> Task[Analysis]:
        table = view.table
        position = (view.hand, level, view.seat, table.rules.letters, table.first, table.moves)
        for known, analysis in self._kept:
            if known == position:
                return analysis
        analysis = yield from analyse(view, level, kernel)
        self._kept = [(position, analysis)] + self._kept[: tuning.ANALYSES_KEPT - 1]
        return analysis
