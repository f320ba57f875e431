"""Counts the history into matches and a rating, oldest game first."""

from redten.ladder.rating import TABLES, change, forfeit, owed, rating_shown
from redten.protocol.names import Stored
from redten.saves.match import GAMES, match_at, places, points_in, table_name
from redten.saves.saved_game import ABANDONED, HUMAN, PRACTICE, SCORED, GameSummary


def counted(standing: Stored, games: list[GameSummary]) -> Stored:
    """The standing after these games. The one given is left as it was."""
    standing = dict(standing, matches=dict(standing["matches"]))
    for game in games:
        if game.kind == PRACTICE:
            continue
        table = table_name(game.level, game.rules)
        match = standing["matches"][table] = dict(match_at(standing, table))
        if game.kind != SCORED or game.outcome == ABANDONED:
            match["forfeited"] += 1
            continue
        match["ids"], match["games"] = match["ids"] + [game.id], match["games"] + [game.points]
        if len(match["ids"]) == GAMES:
            before, points = standing["rating"], points_in(match)
            placed = before + change(before, game.level, points)
            match["penalty"] = min(placed, owed(before, game.level, match))
            standing["rating"] = placed - match["penalty"]
            standing["played"] += 1
            standing["won"] += places(points)[HUMAN] == 1
            match["ratings"] = [before, standing["rating"]]
            standing["latest"] = [table, match]
    standing["tier"] = rating_shown(standing["rating"])["tier"]
    standing["forfeits"] = {level: forfeit(standing["rating"], level) for level in TABLES}
    return standing
