"""A match, and the standing that holds the latest at each table. `ladder/standing.py` counts games into it."""

from redten.protocol.ladder import Score
from redten.protocol.names import Stored
from redten.rules.cards import SEATS
from redten.rules.house import Rules
from redten.saves.saved_game import SCORED, SavedGame

GAMES = 8
FIRST_TIER = "newcomer"
SHAPE = 2  # a standing of another shape is counted afresh; raise it when the standing or the ladder changes


def new_standing() -> Stored:
    """`last` is the key of the last game counted. Until it is `whole`, there are games after that.

    `forfeits` has what one would cost at each level, and `latest` the table and the match that finished last.
    """
    counts = {"rating": 0, "played": 0, "won": 0}
    return dict(counts, shape=SHAPE, last=None, whole=True, tier=FIRST_TIER, forfeits={}, matches={}, latest=None)


def table_name(level: str, rules: Rules) -> str:
    return f"{level} {rules.letters}"


def match_at(standing: Stored, table: str, ending_with: str | None = None) -> Stored:
    """The match that this table's next game belongs to; or else a finished one, if it has the game of this id.

    It has its games' `ids` and points, and how many others were `forfeited`. A finished one has the `ratings` before
    and after it, and the `penalty` for those.
    """
    match: Stored | None = standing["matches"].get(table)
    if match and (len(match["ids"]) < GAMES or ending_with in match["ids"]):
        return match
    return {"ids": [], "games": [], "forfeited": 0}


def points_in(match: Stored) -> list[int]:
    return [sum([game[seat] for game in match["games"]]) for seat in SEATS]


def places(points: list[int]) -> list[int]:
    """Seats that are level share the higher place."""
    return [1 + len([other for other in points if other > own]) for own in points]


def score(standing: Stored, saved: SavedGame) -> Score | None:
    """For a game that is no practice. Nothing, if it was scored and its match has gone on without it."""
    match = match_at(standing, table_name(saved.level, saved.game.rules), saved.id)
    if saved.kind == SCORED and saved.ended and saved.id not in match["ids"]:
        return None
    played, points = len(match["ids"]), points_in(match)
    return {
        "game": played + (saved.id not in match["ids"]),
        "of": GAMES,
        "points": points,
        "places": places(points),
        "finished": played == GAMES,
        "counts": saved.kind == SCORED,
        "tier": standing["tier"],
    }
