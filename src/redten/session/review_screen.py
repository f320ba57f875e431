"""The review as the page draws it."""

from math import ceil

from redten.coach.accuracy import accuracy, habit, praised
from redten.coach.grading import Verdict
from redten.session.lessons import FOR_HABIT
from redten.session.public import latest_play, move_shown, seats_shown
from redten.session.reviewing import SOUND, Reviewing
from redten.session.screen import table_screen
from redten.session.sitting import Device
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from redten.protocol.review import Decision, Overall, ReviewShown

OPTIONS_SHOWN = 3


def review_screen(reviewing: Reviewing, device: Device | None) -> "ReviewShown":
    game, review, verdict, test = reviewing.shown, reviewing.review, reviewing.verdict(), reviewing.test
    chart = review.expected()
    return {
        "step": reviewing.step,
        "start": review.start,
        "log": reviewing.log,
        "seats": seats_shown(game, reviewing.face_up and not test),
        "role": reviewing.kept.role(),
        "top": latest_play(game.table),
        "face_up": reviewing.face_up,
        "hands": test["hands"] if test else game.hands,
        "progress": review.progress(),
        "chart": chart,
        "stake": max([1, abs(review.points())] + [ceil(abs(points)) for _, points in chart]),
        "marks": [{"step": judged.index + 1, "grade": judged.grade()} for judged in review.verdicts],
        "next_mistake": reviewing.next_mistake(),
        "overall": _overall(reviewing) if reviewing.step in (review.start, len(reviewing.log)) else None,
        "decision": _decision(reviewing, verdict) if verdict else None,
        "trial": table_screen(reviewing.trial) if reviewing.trial else None,
        "accuracy": accuracy(review.verdicts) if review.progress() == 1 else None,
        "can_test": reviewing.can_test(device),
        "test": test,
    }


def _overall(reviewing: Reviewing) -> "Overall | None":
    review, parts = reviewing.review, reviewing.review.parts()
    if parts is None:
        return None
    recurring = habit(review.verdicts)
    return {
        "praised": praised(review.verdicts),
        "habit": recurring,
        "lesson": FOR_HABIT[recurring["code"]] if recurring else None,
        "points": review.points(),
        "worth": parts[0],
        "play": parts[1],
        "luck": parts[2],
    }


def _decision(reviewing: Reviewing, verdict: Verdict) -> "Decision":
    table, attempt = verdict.view.table, reviewing.attempt
    withheld = verdict.grade() not in SOUND and reviewing.step not in reviewing.disclosed
    options = [] if withheld else verdict.top(OPTIONS_SHOWN)
    return {
        "grade": verdict.grade(),
        "loss": verdict.loss,
        "options": [
            {"move": move_shown(move, table), "behind": behind, "played": move == verdict.played}
            for move, behind in options
        ],
        "reason": None if withheld else verdict.reason(),
        "rival": None if withheld else move_shown(verdict.rival(), table),
        "attempt": None if attempt is None else {"move": move_shown(attempt, table), "grade": reviewing.attempt_grade},
    }
