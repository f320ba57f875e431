"""The review as the page draws it."""

from math import ceil
from typing import TYPE_CHECKING

from redten.coach.accuracy import accuracy, habit, story
from redten.coach.grading import Verdict
from redten.protocol.review import Decision, Overall, ReviewShown
from redten.saves.saved_game import own_role
from redten.saves.settings import rules_shown
from redten.session.review.lessons import FOR_SLIP, lesson_for
from redten.session.table.public import advice_shown, latest_play, move_shown, seats_shown
from redten.session.table.screen import table_shown

if TYPE_CHECKING:
    from redten.session.review.mode import ReviewMode

OPTIONS_SHOWN = 3


def review_shown(mode: "ReviewMode") -> ReviewShown:
    game, review, verdict, test = mode.shown, mode.review, mode.verdict(), mode.test
    chart = review.expected()
    slips = [judged for judged in review.verdicts if judged.is_slip()]
    mistakes = [judged.index + 1 for judged in [judged for judged in slips if judged.is_fault()] or slips]
    onward = [step for step in mistakes if step > mode.step] + [step for step in mistakes if step < mode.step]
    return {
        "step": mode.step,
        "start": review.start,
        "log": mode.log,
        "seats": seats_shown(game, mode.face_up and not test),
        "role": own_role(game.dealt[review.seat]),
        "rules": rules_shown(game.rules),
        "top": latest_play(game.table),
        "face_up": mode.face_up,
        "hands": test["hands"] if test else game.hands,
        "progress": review.progress(),
        "chart": chart,
        "stake": max([1, abs(review.points())] + [ceil(abs(points)) for _, points in chart]),
        "marks": [{"step": judged.index + 1, "grade": judged.mark()} for judged in review.verdicts],
        "next_mistake": onward[0] if onward else None,
        "overall": _overall(mode) if mode.step in (review.start, len(mode.log)) else None,
        "decision": _decision(mode, verdict) if verdict else None,
        "trial": table_shown(mode.table, mode.context.save.settings) if mode.trying else None,
        "accuracy": accuracy(review.verdicts) if review.progress() == 1 else None,
        "can_test": mode.can_test(),
        "test": test,
    }


def _overall(mode: "ReviewMode") -> Overall | None:
    review, parts = mode.review, mode.review.parts()
    if parts is None:
        return None
    recurring = habit(review.verdicts)
    return {
        "story": story(review.verdicts, review.points(), parts[0]),
        "habit": recurring,
        "lesson": FOR_SLIP[recurring["code"]] if recurring else None,
        "points": review.points(),
        "worth": parts[0],
        "play": parts[1],
        "luck": parts[2],
    }


def _decision(mode: "ReviewMode", verdict: Verdict) -> Decision:
    table, retry = verdict.view.table, mode.retry
    withheld = verdict.is_fault() and mode.step not in mode.disclosed
    options, advice = ([], None) if withheld else (verdict.top(OPTIONS_SHOWN), verdict.advice())
    return {
        "grade": verdict.mark(),
        "loss": verdict.loss,
        "stake": table.stake,
        "options": [
            {"move": move_shown(move, table), "behind": behind, "played": move == verdict.played}
            for move, behind in options
        ],
        "advice": advice_shown(advice) if advice else None,
        "lesson": lesson_for(verdict, advice.reason) if advice and verdict.is_slip() else None,
        "retry": None if retry is None else {"move": move_shown(retry, table), "grade": mode.retry_grade},
    }
