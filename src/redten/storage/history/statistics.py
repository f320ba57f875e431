"""Wins, points and streaks, gathered from the history oldest game first.

What is gathered stays small, and is plain data, so that it can be stored and carried on from.
"""

from typing import Any

from redten.players.levels import LEVELS
from redten.protocol.history import TallyShown
from redten.protocol.names import Stored
from redten.saves.saved_game import ABANDONED, DRAWN, HUMAN, ROLES, WON, GameSummary

CHART_POINTS = 120
AVERAGED = 10  # games, in the chart of accuracy
LISTED = 31  # the latest games, whose ids are kept


class Line:
    """A chart's line. It keeps one value in every `stride`, and its last, lowest and highest with their places."""

    def __init__(self) -> None:
        self.kept: list[int] = []
        self.stride, self.count = 1, 0
        self.last = self.lowest = self.highest = [0, 0]

    def add(self, value: int) -> None:
        self.last = [self.count, value]
        if not self.count or value < self.lowest[1]:
            self.lowest = self.last
        if not self.count or value > self.highest[1]:
            self.highest = self.last
        if self.count % self.stride == 0:
            self.kept.append(value)
        if len(self.kept) > CHART_POINTS:
            self.kept, self.stride = [self.kept[place] for place in range(0, len(self.kept), 2)], self.stride * 2
        self.count += 1

    def points(self, first: int) -> list[tuple[int, int]]:
        """With its places counted from `first`."""
        values = {place * self.stride: value for place, value in enumerate(self.kept)}
        values.update({place: value for place, value in (self.last, self.lowest, self.highest) if self.count})
        return [(first + place, values[place]) for place in sorted(values)]


def _fill(target: object, stored: Stored) -> Any:
    for name, value in stored.items():
        setattr(target, name, value)
    return target


class Tally:
    """The games of one kind, under one set of rules."""

    def __init__(self) -> None:
        self.rows = {name: [0, 0, 0] for name in ("all",) + LEVELS + ROLES}  # games, wins, points
        self.abandoned = self.draws = self.streak = self.best_streak = self.first = self.latest = 0
        self.ids: list[str] = []  # of the latest games
        self.recent: list[int] = []  # accuracies
        self.totals, self.accuracy = Line(), Line()  # the running total of points, and the running mean
        self.totals.add(0)

    def write(self) -> Stored:
        return dict(self.__dict__, totals=dict(self.totals.__dict__), accuracy=dict(self.accuracy.__dict__))

    @staticmethod
    def read(stored: Stored) -> "Tally":
        tally: Tally = _fill(Tally(), stored)
        tally.totals, tally.accuracy = _fill(Line(), stored["totals"]), _fill(Line(), stored["accuracy"])
        return tally

    def count(self) -> int:
        return self.rows["all"][0] + self.abandoned

    def add(self, summary: GameSummary) -> None:
        self.ids = self.ids[1 - LISTED :] + [summary.id]
        if summary.outcome == ABANDONED:
            self.abandoned += 1
            return
        won = summary.outcome == WON
        for name in ("all", summary.level, summary.role):
            games, wins, points = self.rows[name]
            self.rows[name] = [games + 1, wins + won, points + summary.points[HUMAN]]
        if summary.outcome == DRAWN:
            self.draws += 1
        else:
            self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.first, self.latest = self.first or summary.dated, summary.dated
        self.totals.add(self.rows["all"][2])
        if summary.accuracy is not None:
            self.recent = self.recent[1 - AVERAGED :] + [summary.accuracy]
            self.accuracy.add(round(sum(self.recent) / len(self.recent)))

    def report(self) -> TallyShown:
        return {
            "rows": {name: {"games": row[0], "wins": row[1], "points": row[2]} for name, row in self.rows.items()},
            "draws": self.draws,
            "abandoned": self.abandoned,
            "streak": self.streak,
            "best_streak": self.best_streak,
            "chart": self.totals.points(0),
            "accuracy": self.accuracy.points(1),
            "span": (self.first, self.latest),
        }
