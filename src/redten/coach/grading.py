"""One decision, valued against its alternatives in the same imagined deals."""

from math import sqrt

from redten.coach.outlook import BATCH
from redten.coach.reasons import reason
from redten.coach.sides import READING_WORK
from redten.kernel.moves import move_number
from redten.kernel.search import Kernel, Search
from redten.players.hard.race import gain, mean
from redten.players.hard.search import HORIZON
from redten.players.strengths import MODELS
from redten.rules.outcome import LONE_STAKE
from redten.rules.record import write_cards
from redten.rules.rng import Rng
from redten.rules.view import View
from redten.tasks import TYPE_CHECKING, Task

if TYPE_CHECKING:
    from redten.protocol.coach import Grade, Reason

    Move = tuple[str, ...]
    Doubts = list[tuple[Move, float]]

# Losses are in points for each point at stake.
GRADES: "list[tuple[Grade, float]]" = [("blunder", 0.4), ("mistake", 0.2), ("inaccuracy", 0.08)]
NEGLIGIBLE = 0.015
SURE_AT = 2.5  # standard errors; a smaller loss is noise
DROP_AT = 1.8
TRUST = 0.02  # the most by which a move that the network dislikes must lead, to be called the best
VINDICATED = 0.05  # a lead over the network's favourite that ends all doubt
ALTERNATIVES = 4
FIRST_DEALS = 64
# A long walk tends to stay near one kind of deal, so many short ones give steadier values than a few long ones.
MOST_WALKS, COUNTED = 180, 300
# Shares of the work that reads the sides, by the deals played before them.
GLANCE_FIRST, FIRST_OPINION, SECOND_OPINION = {0: 0.2, FIRST_DEALS: 0.4}, {0: 0.6}, {0: 1.0}
DOUBTFUL = 0.5
DEALS = {"full": 384, "light": 128, "none": 64}  # at most, by search budget


def stake(view: View) -> int:
    return view.table.stake * (LONE_STAKE if view.alone() else 1)


class Verdict:
    """`options` has moves and their expected points, best first.

    `doubt`, from 0 to 1, is the network's dislike of the move played, as far as the deals leave it standing.
    """

    def __init__(
        self, view: View, played: "Move", options: "list[tuple[Move, float]]", noise: float, doubt: float
    ) -> None:
        self.view = view
        self.index = len(view.table.history)
        self.played = played
        self.options = options
        self.noise = noise
        self.doubt = doubt
        self.value = dict(options)[played]
        self.behind = options[0][1] - self.value  # as measured
        self.loss = self.behind if self.behind > SURE_AT * noise else 0.0
        self.best = options[0][0] if self.behind > NEGLIGIBLE * stake(view) or doubt > DOUBTFUL else played

    def __repr__(self) -> str:
        played, best = write_cards(self.played), write_cards(self.best)
        return f"<Verdict on move {self.index + 1}: {played}, {self.grade()}; best {best}; loss {self.loss:.2f}>"

    def grade(self) -> "Grade":
        for grade, least in GRADES:
            if self.loss >= least * stake(self.view):
                return grade
        return "best" if self.best == self.played else "good"

    def is_mistake(self) -> bool:
        return self.grade() in ("mistake", "blunder")

    def is_doubtful(self) -> bool:
        """Whether the network dislikes the move and the deals prefer another, by however little."""
        return self.doubt > DOUBTFUL and self.best != self.played

    def top(self, count: int) -> "list[tuple[Move, float]]":
        """The best few moves, with the one played among them, and how far each is behind the first."""
        others = [move for move, _ in self.options if move not in (self.best, self.played)]
        shown = ([self.played] if self.played != self.best else []) + others
        values = dict(self.options)
        behind = [
            (move, max(0, values[self.best] - values[move])) for move, _ in self.options if move in shown[: count - 1]
        ]
        return [(self.best, 0.0)] + behind

    def reason(self) -> "Reason | None":
        """Why the best move beats its rival."""
        return reason(self.view, self.best, self.rival(), deduce=True)

    def rival(self) -> "Move":
        """The move played; or, if that is the best, the next."""
        return self.played if self.best != self.played else self.top(2)[1][0]


def judge(view: View, played: "Move", level: str, seed: int, kernel: Kernel, budget: str) -> "Task[Verdict]":
    """For a move that was not forced. The others' cards are read for a table of this level.

    They play on at that level in half of the deals, and well in the rest. Hard, whose move is the hint, leans on a weak
    table about as far; and a move that rests wholly on its quirks teaches nothing.
    """
    chance = Rng(seed, len(view.table.history), 1)
    search = Search(kernel, view)
    doubts = _candidates(search, view, played)
    shares = FIRST_OPINION if doubts[0][1] > DOUBTFUL else GLANCE_FIRST
    verdict = yield from _opinion(search, view, doubts, level, chance.seed(), budget, shares)
    if verdict.is_mistake():  # a few walks can stray, and the noise of their deals does not show that
        second = yield from _opinion(search, view, doubts, level, chance.seed(), budget, SECOND_OPINION)
        return second if second.loss < verdict.loss else verdict
    return verdict


def _opinion(
    search: Search, view: View, doubts: "Doubts", level: str, seed: int, budget: str, shares: dict[int, float]
) -> "Task[Verdict]":
    unit, played = stake(view), doubts[0][0]
    search.set_beliefs(seed, MODELS[level])
    points: dict[Move, list[int]] = {move: [] for move, _ in doubts}
    handicap = {move: TRUST * unit * doubt for move, doubt in doubts}
    racing, leader = [move for move, _ in doubts], played
    while len(points[played]) < DEALS[budget] and not _settled(racing, leader, played, points, unit):
        yield from _walk(search, view, budget, shares.get(len(points[played]), 0))
        yield
        modelled = len(points[played]) // BATCH % 2 == 0
        for move, batch in zip(racing, search.rollouts(racing, BATCH, HORIZON, modelled=modelled)):
            points[move] += batch
        leader = max(racing, key=lambda move: mean(points[move]) - handicap[move])
        if len(points[played]) >= FIRST_DEALS:
            racing = [
                move
                for move in racing
                if move in (played, leader) or _matters(points[move], points[leader], points[played], unit)
            ]
    behind = {move: max(0, gain(points[leader], points[move])[0]) for move, _ in doubts}
    ranked = sorted([(move != leader, behind[move], place, move) for place, (move, _) in enumerate(doubts)])
    options = [(move, mean(points[leader]) - behind[move]) for _, _, _, move in ranked]
    favourite = min(doubts, key=lambda candidate: candidate[1])[0]
    borne_out = max(0, min(1, gain(points[played], points[favourite])[0] / (VINDICATED * unit)))
    return Verdict(view, played, options, gain(points[leader], points[played])[1], doubts[0][1] * (1 - borne_out))


def _walk(search: Search, view: View, budget: str, share: float) -> "Task[None]":
    """Half as much work will do once the sides are known."""
    if share and view.table.history:
        work = READING_WORK[budget] // (1 if any(0 < chance < 1 for chance in view.red_chances()) else 2)
        yield from search.run_chains(int(share * MOST_WALKS), COUNTED, search.work + int(share * work))


def _candidates(search: Search, view: View, played: "Move") -> "Doubts":
    """The move played and the network's favourites among the rest, each with the network's doubt of it."""
    others = [move for move in view.legal_moves() if move_number(move, view.table) != move_number(played, view.table)]
    moves = [played] + others
    chances = search.policy(moves)
    places = [0] + sorted(range(1, len(moves)), key=lambda place: (-chances[place], place))[:ALTERNATIVES]
    return [(moves[place], 1 - sqrt(sqrt(chances[place] / max(chances)))) for place in places]


def _matters(points: list[int], leading: list[int], played: list[int], unit: int) -> bool:
    """Whether a move may yet be the best, and by enough to change the grade."""
    (behind, noise), (ahead, spread) = gain(leading, points), gain(points, played)
    return behind + NEGLIGIBLE * unit < DROP_AT * noise and ahead + DROP_AT * spread > GRADES[-1][1] * unit


def _settled(racing: "list[Move]", leader: "Move", played: "Move", points: "dict[Move, list[int]]", unit: int) -> bool:
    """Whether more deals would hardly change the grade."""
    if len(points[played]) < FIRST_DEALS or any(move not in (played, leader) for move in racing):
        return False
    ahead, noise = gain(points[leader], points[played])
    return leader == played or all(abs(ahead - least * unit) > DROP_AT * noise for _, least in GRADES)
