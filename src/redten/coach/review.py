"""The review of one seat's play. Each decision is judged from what the seat knew when it was made."""

from redten.coach.outlook import play_out
from redten.coach.reasons import reason
from redten.kernel.moves import move_number
from redten.kernel.search import Kernel
from redten.players.estimate import gain, mean
from redten.players.levels import think
from redten.players.thought import TYPE_CHECKING
from redten.rules.game import Game
from redten.rules.outcome import LONE_STAKE
from redten.rules.view import View

if TYPE_CHECKING:
    from redten.coach.codes import Reason
    from redten.players.thought import Thought

MOST_MISTAKES = 3
SMALLEST_MISTAKE = 0.2  # points, for each point at stake
SURE_AT = 2.5  # standard errors
DEALS = {"full": 384, "light": 128, "none": 64}  # for comparing two moves, by search budget
CHART_DEALS, WORTH_DEALS = 192, 768


class Verdict:
    """Move `index` of a game against Hard's. `loss` is signed; `noise` is its standard error."""

    def __init__(self, view: View, played: tuple[str, ...], best: tuple[str, ...], loss: float, noise: float) -> None:
        self.view = view
        self.index = len(view.table.history)
        self.played = played
        self.best = best
        self.loss = loss
        self.noise = noise

    def is_mistake(self) -> bool:
        stake = self.view.table.stake() * (LONE_STAKE if self.view.alone() else 1)
        return self.loss >= SMALLEST_MISTAKE * stake and self.loss > SURE_AT * self.noise

    def reason(self) -> "Reason | None":
        return reason(self.view, self.best, [self.played], deduce=True)


def judge(
    view: View, played: tuple[str, ...], level: str, seed: int, kernel: Kernel, budget: str
) -> "Thought[Verdict]":
    """Compares a move with Hard's in fresh deals, so that the luck which favoured Hard's is not counted again."""
    best = yield from think("hard", view, seed, kernel, budget)
    if move_number(best, view.table) == move_number(played, view.table):
        return Verdict(view, played, played, 0, 0)
    if_best, if_played = yield from play_out(view, [best, played], level, seed, kernel, DEALS[budget])
    loss, noise = gain(if_best, if_played)
    return Verdict(view, played, best, loss, noise)


class Review:
    """Fills in as `work` is run. The moves before `start` were given, and are not judged."""

    def __init__(self, game: Game, seat: int, level: str, seed: int, start: int = 0) -> None:
        self.game = game
        self.seat = seat
        self.level = level
        self.seed = seed
        self.start = start
        history = game.table.history
        self.turns = [index for index in range(start, len(history)) if history[index].seat == seat]
        self.worth: float | None = None  # expected points before the first of those moves
        self.verdicts: list[Verdict] = []
        self.expected: list[tuple[int, float]] = []  # by the number of moves made

    def progress(self) -> float:
        return len(self.expected) / (len(self.turns) + 1)

    def mistakes(self) -> list[Verdict]:
        found = [verdict for verdict in self.verdicts if verdict.is_mistake()]
        return sorted(found, key=lambda verdict: (-verdict.loss, verdict.index))[:MOST_MISTAKES]

    def points(self) -> int:
        return (self.game.points() or [])[self.seat]

    def parts(self) -> list[float | None]:
        """The deal's worth, what the seat's choices gained against Hard's, and the rest; None until known.

        They are rounded to hundredths here, so that they still add up to the points when shown.
        """
        if self.worth is None:
            return [None, None, None]
        worth = round(100 * self.worth)
        if self.progress() < 1:
            return [worth / 100, None, None]
        play = -round(100 * sum([verdict.loss for verdict in self.verdicts]))
        return [worth / 100, play / 100, (100 * self.points() - worth - play) / 100]

    def work(self, kernel: Kernel, budget: str) -> "Thought[None]":
        """Carries on from wherever an earlier run was dropped."""
        if self.worth is None:
            self.worth = yield from self._expect(self.start, kernel, WORTH_DEALS)
            self.expected.append((self.start, self.worth))
        for index in self.turns[len(self.verdicts) :]:
            view, played = self.game.rewound(index).view(self.seat), self.game.table.history[index].move
            verdict = yield from judge(view, played, self.level, self.seed, kernel, budget)
            expected = yield from self._expect(index + 1, kernel, CHART_DEALS)
            self.verdicts.append(verdict)
            self.expected.append((index + 1, expected))

    def _expect(self, moves: int, kernel: Kernel, deals: int) -> "Thought[float]":
        game = self.game.rewound(moves)
        if game.outcome:
            return game.outcome.points[self.seat]
        (points,) = yield from play_out(game.view(self.seat), [None], self.level, self.seed, kernel, deals)
        return mean(points)
