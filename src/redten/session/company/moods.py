"""The look on each face."""

from redten.protocol.company import Mood
from redten.protocol.ladder import Score
from redten.protocol.public import LogEntry
from redten.protocol.table import Result
from redten.rules.cards import SEATS
from redten.rules.outcome import RED
from redten.session.company.remarks import LINGERS, reds_shown


def moods(log: list[LogEntry], result: Result | None, score: Score | None) -> list[Mood | None]:
    if score and score["finished"]:
        return at_the_finish(list(score["places"]))
    if result:
        points, caught = result["points"], result["caught"]
        return ["crying" if seat in caught else _after_a_game(points[seat]) for seat in SEATS]
    out = [move["seat"] for move in log if move["place"]]
    lately = [move for move in log[-LINGERS:] if move["event"] in ("bomb", "big_bomb", "challenge") or _shows_ten(move)]
    if not lately:
        return ["glad" if seat in out else None for seat in SEATS]
    move = lately[-1]
    pleased = out + [move["seat"]] + (reds_shown(log) if _shows_ten(move) else [])
    others: Mood = "curious" if move["event"] in ("reveal", "declaration") else "shocked"
    return ["glad" if seat in pleased else others for seat in SEATS]


def at_the_finish(places: list[int]) -> list[Mood | None]:
    return ["crowned" if place == 1 else "glum" if place == max(places) else None for place in places]


def _after_a_game(points: int) -> Mood | None:
    return "glad" if points > 0 else "glum" if points else None


def _shows_ten(move: LogEntry) -> bool:
    return move["reveals"] == RED
