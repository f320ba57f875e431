"""The review of one seat's play. Each decision is judged from what the seat knew when it was made."""

from redten.coach.analysis import Analyses
from redten.coach.grading import Verdict, judge
from redten.coach.values import values
from redten.kernel.search import Kernel
from redten.players.levels import STRONGEST
from redten.rules.game import Game
from redten.rules.moves import Move
from redten.rules.view import View
from redten.tasks import Task

WORTH_DEALS = 256


def decisions(game: Game, start: int = 0) -> list[tuple[View, Move]]:
    """Each move from `start` on that was not forced, with the view from which it was made."""
    found, replayed = [], game.rewound(start)
    for turn in game.table.history[start:]:
        if len(replayed.legal_moves()) > 1:
            found.append((replayed.view(turn.seat), turn.move))
        replayed.play(turn.move)
    return found


class Review:
    """Fills in as `work` is run. The moves before `start` were given, and are not judged."""

    def __init__(self, game: Game, seat: int, level: str, start: int = 0, analyses: Analyses | None = None) -> None:
        self.game = game
        self.seat = seat
        self.level = level
        self._analyses = analyses or Analyses()
        self.start = start
        self.decisions = [decision for decision in decisions(game, start) if decision[0].seat == seat]
        self.verdicts: list[Verdict] = []
        self.worth: float | None = None  # expected points before the first of those moves; it is found last

    def progress(self) -> float:
        return (len(self.verdicts) + (self.worth is not None)) / (len(self.decisions) + 1)

    def points(self) -> int:
        return (self.game.points() or [])[self.seat]

    def expected(self) -> list[tuple[int, float]]:
        """The points to be expected, by the number of moves made."""
        after = [(verdict.index + 1, verdict.value) for verdict in self.verdicts]
        if self.worth is None:
            return after
        return [(self.start, self.worth)] + after + [(len(self.game.table.history), self.points())]

    def parts(self) -> tuple[float, float, float] | None:
        """The starting position's worth, what the seat's choices lost, and the rest; None until known.

        They are rounded to hundredths here, so that they still add up to the points when shown.
        """
        if self.worth is None:
            return None
        worth, play = round(100 * self.worth), -round(100 * sum([verdict.loss for verdict in self.verdicts]))
        return worth / 100, play / 100, (100 * self.points() - worth - play) / 100

    def work(self, kernel: Kernel) -> Task[None]:
        """Carries on from wherever an earlier run was dropped."""
        for view, played in self.decisions[len(self.verdicts) :]:
            analysis = yield from self._analyses.of(view, self.level, kernel)
            self.verdicts.append((yield from judge(analysis, played, kernel)))
        view = self.game.rewound(self.start).view(self.seat)
        self.worth = (yield from values(view, [None], STRONGEST, 0, kernel, WORTH_DEALS))[0]
