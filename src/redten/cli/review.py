"""`redten review`: the coach's review of a finished game."""

import json

from redten.cli.records import answer_each
from redten.cli.words import cards_shown, move_shown
from redten.coach.accuracy import accuracy, habit, praised, story
from redten.coach.english import reason_shown
from redten.coach.grading import Verdict
from redten.coach.review import Review
from redten.kernel.native import shipped_kernel
from redten.players.levels import LEVELS, STRONGEST
from redten.protocol.coach import HABITS, NAMES, STORIES
from redten.rules.game import Game
from redten.rules.notation import BadRecord
from redten.rules.record import level_linked, write_cards
from redten.tasks import run_to_end


def _reason(verdict: Verdict) -> str | None:
    return reason_shown(verdict.advice().reason, verdict.view.seat)


def report(review: Review) -> str:
    game, seat, verdicts = review.game, review.seat, review.verdicts
    worth, play, luck = review.parts() or (0, 0, 0)
    others = ", ".join(f"{NAMES[step]} is seat {(seat + step) % 4}" for step in (1, 2, 3))
    opening = story(verdicts, review.points(), worth)
    told = [
        STORIES[opening["code"]].format(**opening),
        f"Seat {seat} ({game.sides[seat]}) held {cards_shown(game.dealt[seat])} and scored {review.points():+}.",
        f"{others}.",
        f"The deal was worth {worth:+.2f} points, the play {play:+.2f}, and luck {luck:+.2f}.",
    ]
    if verdicts:
        told.append(f"Accuracy {accuracy(verdicts)}.")
    if recurring := habit(verdicts):
        told.append(HABITS[recurring["code"]].format(**recurring))
    for verdict in (verdict for verdict in verdicts if verdict.is_fault()):
        told += [
            f"\nMove {verdict.index + 1} lost {verdict.loss:.2f} points: {verdict.grade()}.",
            f"  Played: {move_shown(verdict.played, game.table)}",
            f"  Better: {move_shown(verdict.best, game.table)}. {_reason(verdict) or ''}",
        ]
    return "\n".join(told) + "\n"


def as_line(verdicts: list[Verdict]) -> str:
    decisions = [
        {
            "move": verdict.index + 1,
            "played": write_cards(verdict.played),
            "best": write_cards(verdict.best),
            "loss": round(verdict.loss, 3),
            "grade": verdict.grade(),
            "reason": _reason(verdict),
        }
        for verdict in verdicts
    ]
    return json.dumps({"accuracy": accuracy(verdicts), "praised": praised(verdicts), "decisions": decisions})


def review(source: str | None, seat: int, level: str | None, as_json: bool) -> int:
    def answer(game: Game, line: str) -> str:
        if not game.over:
            raise BadRecord("not_a_record", "the game is not finished, so it cannot be reviewed yet")
        reviewed = Review(game, seat, level or level_linked(line, LEVELS) or STRONGEST)
        run_to_end(reviewed.work(shipped_kernel()))
        return as_line(reviewed.verdicts) if as_json else report(reviewed)

    return answer_each(source, answer, as_json, "review")
