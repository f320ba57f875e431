"""One decision, valued against its alternatives in the same determinizations."""

from typing import TypeAlias

from redten.coach import tuning
from redten.coach.reasons import reason
from redten.kernel.moves import move_number
from redten.kernel.search import Kernel, Search
from redten.players.hard.race import Race, ranked
from redten.players.hard.tuning import ELIMINATION_ERRORS, NEGLIGIBLE
from redten.players.levels import level_named
from redten.protocol.coach import Grade, Reason
from redten.rules.moves import Move
from redten.rules.outcome import LONE_STAKE
from redten.rules.record import write_cards
from redten.rules.rng import Rng
from redten.rules.view import View
from redten.tasks import Task

Doubts: TypeAlias = list[tuple[Move, float]]


FAULTS: tuple[Grade, ...] = ("inaccuracy", "mistake", "blunder")


def stake(view: View) -> int:
    return view.table.stake * (LONE_STAKE if view.alone() else 1)


class Verdict:
    """`options` has moves and their expected points, best first.

    `doubt`, from 0 to 1, is the policy's dislike of the move played, as far as the deals leave it standing.
    """

    def __init__(self, view: View, played: Move, options: list[tuple[Move, float]], noise: float, doubt: float) -> None:
        self.view = view
        self.index = len(view.table.history)
        self.played = played
        self.options = options
        self.noise = noise
        self.doubt = doubt
        self.value = dict(options)[played]
        self.behind = options[0][1] - self.value  # as measured
        self.loss = self.behind if self.behind > tuning.SIGNIFICANT_ERRORS * noise else 0.0
        self.best = options[0][0] if self.behind > NEGLIGIBLE * stake(view) or doubt > tuning.DOUBTFUL else played

    def __repr__(self) -> str:
        played, best = write_cards(self.played), write_cards(self.best)
        return f"<Verdict on move {self.index + 1}: {played}, {self.grade()}; best {best}; loss {self.loss:.2f}>"

    def grade(self) -> Grade:
        faults = [grade for grade, least in zip(FAULTS, tuning.GRADE_LOSSES) if self.loss >= least * stake(self.view)]
        return faults[-1] if faults else "best" if self.best == self.played else "good"

    def is_mistake(self) -> bool:
        return self.grade() in ("mistake", "blunder")

    def is_doubtful(self) -> bool:
        """Whether the policy dislikes the move and the deals prefer another, by however little."""
        return self.doubt > tuning.DOUBTFUL and self.best != self.played

    def top(self, count: int) -> list[tuple[Move, float]]:
        """The best few moves, with the one played among them, and how far each is behind the first."""
        others = [move for move, _ in self.options if move not in (self.best, self.played)]
        shown = ([self.played] if self.played != self.best else []) + others
        values = dict(self.options)
        moves = [self.best] + [move for move, _ in self.options if move in shown[: count - 1]]
        return [(move, max(0.0, values[self.best] - values[move])) for move in moves]

    def reason(self) -> Reason | None:
        """Why the best move beats its rival."""
        return reason(self.view, self.best, self.rival(), deduce=True)

    def rival(self) -> Move:
        """The move played; or, if that is the best, the next."""
        return self.played if self.best != self.played else self.top(2)[1][0]


def judge(view: View, played: Move, level: str, seed: int, kernel: Kernel, budget: str) -> Task[Verdict]:
    """For a move that was not forced. The others' cards are read for a table of this level.

    They play on at that level in half of the deals, and well in the rest. Hard, whose move is the hint, leans on a weak
    table about as far; and a move that rests wholly on its quirks teaches nothing.
    """
    rng, search = Rng(seed, len(view.table.history), 1), Search(kernel, view)
    doubts = _candidates(search, view, played)
    search.set_beliefs(rng.seed(), level_named(level).model)
    shares = tuning.DOUBTED_SHARES if doubts[0][1] > tuning.DOUBTFUL else tuning.LIKED_SHARES
    verdict = yield from _opinion(search, view, doubts, budget, shares)
    if not verdict.is_mistake():
        return verdict
    # A few chains can stray, and the noise of their deals does not show that.
    search.set_beliefs(rng.seed(), level_named(level).model)
    second = yield from _opinion(search, view, doubts, budget, tuning.SECOND_OPINION_SHARES)
    return second if second.loss < verdict.loss else verdict


def _candidates(search: Search, view: View, played: Move) -> Doubts:
    """The move played and the policy's favourites among the rest, each with the policy's doubt of it."""
    others = [move for move in view.legal_moves() if move_number(move, view.table) != move_number(played, view.table)]
    doubts = [(move, doubt) for move, _, doubt in ranked(search, [played] + others)]
    return [(played, dict(doubts)[played])] + [other for other in doubts if other[0] != played][: tuning.ALTERNATIVES]


def _opinion(search: Search, view: View, doubts: Doubts, budget: str, shares: dict[int, float]) -> Task[Verdict]:
    unit, played, moves = stake(view), doubts[0][0], [move for move, _ in doubts]
    race = Race(search, moves, {move: tuning.PRIOR_WEIGHT * unit * doubt for move, doubt in doubts})
    while race.deals < tuning.MOST_DEALS[budget]:
        if race.deals in shares and view.table.history:
            yield from _run_chains(search, view, budget, shares[race.deals])
        yield
        race.play(tuning.BATCH, modelled=race.deals // tuning.BATCH % 2 == 0)
        if race.deals >= tuning.FEWEST_DEALS:
            race.moves = [move for move in race.moves if _matters(race, move, played, unit)]
            if _is_settled(race, played, unit):
                break
    leader, favourite = race.leader, min(doubts, key=lambda candidate: candidate[1])[0]
    order = sorted([(move != leader, max(0, race.gain(leader, move)[0]), place) for place, move in enumerate(moves)])
    options = [(moves[place], race.value(leader) - behind) for _, behind, place in order]
    borne_out = max(0, min(1, race.gain(played, favourite)[0] / (tuning.VINDICATED * unit)))
    return Verdict(view, played, options, race.gain(leader, played)[1], doubts[0][1] * (1 - borne_out))


def _run_chains(search: Search, view: View, budget: str, share: float) -> Task[object]:
    """Half as much work will do once the sides are known."""
    work = tuning.SIDES_WORK[budget] // (1 if any(0 < chance < 1 for chance in view.red_chances()) else 2)
    return search.run_chains(int(share * tuning.GRADING_CHAINS), tuning.GRADING_STEPS, search.work + int(share * work))


def _matters(race: Race, move: Move, played: Move, unit: int) -> bool:
    """Whether it is the move played or the leader; or may yet be the best, and by enough to change the grade."""
    if move in (played, race.leader):
        return True
    ahead, noise = race.gain(move, played)
    could_fault = ahead + ELIMINATION_ERRORS * noise > tuning.INACCURACY * unit
    return could_fault and not race.is_clearly_behind(move, ELIMINATION_ERRORS, NEGLIGIBLE * unit)


def _is_settled(race: Race, played: Move, unit: int) -> bool:
    """Whether more deals would hardly change the grade."""
    ahead, noise = race.gain(race.leader, played)
    is_clear = all(abs(ahead - least * unit) > ELIMINATION_ERRORS * noise for least in tuning.GRADE_LOSSES)
    return all(move in (played, race.leader) for move in race.moves) and (race.leader == played or is_clear)
