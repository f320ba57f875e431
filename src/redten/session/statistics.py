"""Wins, points and streaks, gathered from the history in one pass, oldest game first."""

from redten.players.strengths import LEVELS
from redten.players.thought import TYPE_CHECKING
from redten.rules.house import EVERY, STANDARD, Rules
from redten.session.kept_game import ABANDONED, DRAWN, HUMAN, KINDS, ROLES, WON, Result
from redten.session.public import rules_shown

if TYPE_CHECKING:
    from redten.session.protocol.history import Figures, TallyShown

CHART_POINTS = 120


class Tally:
    """The games of one kind: scored, assisted or practice."""

    def __init__(self) -> None:
        self.rows = {name: [0, 0, 0] for name in ("all",) + LEVELS + ROLES}  # games, wins, points
        self.abandoned = self.draws = self.streak = self.best_streak = 0
        self._chart: list[tuple[int, int]] = []  # games and running points, at every `_stride`th game
        self._stride = 1
        self._lowest = self._highest = (0, 0)
        self._first = self._latest = 0

    def add(self, result: Result) -> None:
        if result.outcome == ABANDONED:
            self.abandoned += 1
            return
        won = result.outcome == WON
        for name in ("all", result.level, result.role):
            games, wins, points = self.rows[name]
            self.rows[name] = [games + 1, wins + won, points + result.points[HUMAN]]
        if result.outcome == DRAWN:
            self.draws += 1
        else:
            self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        self._first, self._latest = self._first or result.ended, result.ended
        games, _, points = self.rows["all"]
        if points < self._lowest[1]:
            self._lowest = (games, points)
        if points > self._highest[1]:
            self._highest = (games, points)
        if (games - 1) % self._stride == 0:
            self._chart.append((games, points))
        if len(self._chart) > CHART_POINTS:
            self._chart = [point for place, point in enumerate(self._chart) if place % 2 == 0]
            self._stride *= 2

    def report(self) -> "TallyShown":
        games, _, points = self.rows["all"]
        return {
            "rows": {name: {"games": row[0], "wins": row[1], "points": row[2]} for name, row in self.rows.items()},
            "draws": self.draws,
            "abandoned": self.abandoned,
            "streak": self.streak,
            "best_streak": self.best_streak,
            "chart": sorted(set(self._chart + [(0, 0), self._lowest, self._highest, (games, points)])),
            "span": (self._first, self._latest),
        }


class Statistics:
    """Of the games under one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._played = {STANDARD, rules}
        self._tallies = {kind: Tally() for kind in KINDS}

    def add(self, result: Result) -> None:
        self._played.add(result.rules)
        if result.rules == self._rules:
            self._tallies[result.kind].add(result)

    def report(self) -> "Figures":
        return {
            "tallies": {kind: tally.report() for kind, tally in self._tallies.items()},
            "played": [rules_shown(rules) for rules in EVERY if rules in self._played],
        }
