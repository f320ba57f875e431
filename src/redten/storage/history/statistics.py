"""Wins, points and streaks, gathered from the history in one pass, oldest game first."""

from redten.players.levels import LEVELS
from redten.protocol.history import Figures, TallyShown
from redten.rules.house import EVERY, STANDARD, Rules
from redten.saves.saved_game import ABANDONED, DRAWN, HUMAN, KINDS, ROLES, WON, GameSummary
from redten.saves.settings import rules_shown

CHART_POINTS = 120
AVERAGED = 10  # games, in the chart of accuracy


def _thinned(values: list[int], first: int) -> list[tuple[int, int]]:
    """A line for a chart, counted from `first`. It keeps its ends and its extremes."""
    places = set(range(0, len(values), len(values) // CHART_POINTS + 1))
    if values:
        places |= {len(values) - 1, values.index(min(values)), values.index(max(values))}
    return [(first + place, values[place]) for place in sorted(places)]


class Tally:
    """The games of one kind: scored, assisted or practice."""

    def __init__(self) -> None:
        self.rows = {name: [0, 0, 0] for name in ("all",) + LEVELS + ROLES}  # games, wins, points
        self.abandoned = self.draws = self.streak = self.best_streak = 0
        self._points = [0]  # the running total
        self._accuracy: list[int] = []  # the running mean
        self._recent: list[int] = []
        self._first = self._latest = 0

    def add(self, summary: GameSummary) -> None:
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
        self._first, self._latest = self._first or summary.ended, summary.ended
        self._points.append(self.rows["all"][2])
        if summary.accuracy is not None:
            self._recent = self._recent[1 - AVERAGED :] + [summary.accuracy]
            self._accuracy.append(round(sum(self._recent) / len(self._recent)))

    def report(self) -> TallyShown:
        return {
            "rows": {name: {"games": row[0], "wins": row[1], "points": row[2]} for name, row in self.rows.items()},
            "draws": self.draws,
            "abandoned": self.abandoned,
            "streak": self.streak,
            "best_streak": self.best_streak,
            "chart": _thinned(self._points, 0),
            "accuracy": _thinned(self._accuracy, 1),
            "span": (self._first, self._latest),
        }


class Statistics:
    """Of the games under one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._played = {STANDARD, rules}
        self._tallies = {kind: Tally() for kind in KINDS}

    def add(self, summary: GameSummary) -> None:
        self._played.add(summary.rules)
        if summary.rules == self._rules:
            self._tallies[summary.kind].add(summary)

    def report(self) -> Figures:
        return {
            "tallies": {kind: tally.report() for kind, tally in self._tallies.items()},
            "played": [rules_shown(rules) for rules in EVERY if rules in self._played],
        }
