"""A match, and the standing that holds the latest at each table. `ladder/standing.py` counts games into it."""

from typing import TYPE_CHECKING

from redten.protocol.ladder import Score
from redten.protocol.names import Stored
from redten.rules.cards import SEATS
from redten.rules.house import Rules

if TYPE_CHECKING:
    from redten.saves.saved_game import SavedGame

GAMES = 8
SHAPE = 1  # a standing of another shape is counted afresh; raise it when the standing or the ladder changes


def new_standing() -> Stored:
    """`last` is the key of the last game counted. Until it is `whole`, there are games after that."""
    return {"shape": SHAPE, "last": None, "whole": True, "rating": 0, "played": 0, "won": 0, "matches": {}}


def table_name(level: str, rules: Rules) -> str:
    return f"{level} {rules.letters}"


def match_at(standing: Stored, table: str, ending_with: str | None = None) -> Stored:
    """The match that this table's next game belongs to; or else a finished one, if it has the game of this id.

    It has its games' `ids` and points, and its `forfeits`. A finished one has the `ratings` before and after it.
    """
    match: Stored | None = standing["matches"].get(table)
    if match and (len(match["ids"]) < GAMES or ending_with in match["ids"]):
        return match
    return {"ids": [], "games": [], "forfeits": 0}


def points_in(match: Stored) -> list[int]:
    return [sum([game[seat] for game in match["games"]]) for seat in SEATS]


def places(points: list[int]) -> list[int]:
    """Seats that are level share the higher place."""
    return [1 + len([other for other in points if other > own]) for own in points]


def score(standing: Stored, saved: "SavedGame") -> Score | None:
    """For a scored game. Nothing, if it is over and its match has gone on without it."""
    match = match_at(standing, table_name(saved.level, saved.game.rules), saved.id)
    if saved.ended and saved.id not in match["ids"]:
        return None
    played, points = len(match["ids"]), points_in(match)
    return {
        "game": played + (saved.id not in match["ids"]),
        "of": GAMES,
        "points": points,
        "places": places(points),
        "finished": played == GAMES,
    }
