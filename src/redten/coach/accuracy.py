"""A whole game's decisions together: the accuracy, whether they earn praise, and any habit."""

from math import sqrt

from redten.coach.afterstate import Afterstate, Situation
from redten.coach.grading import Verdict, stake
from redten.coach.reasons import facts
from redten.coach.tuning import DOUBT_WEIGHT, ENOUGH_DECISIONS, PRAISED_FROM, RECURS, WORTHLESS
from redten.protocol.coach import Habit, HabitCode

KEEPS_WHOLE = ("keeps_bomb", "keeps_run", "keeps_pair")


def _score(verdict: Verdict) -> float:
    """From 0 to 1. Once a game is all but decided no move loses much, so the policy's opinion counts too."""
    lost = sqrt(verdict.loss / stake(verdict.view) / WORTHLESS)
    return max(0, 1 - max(lost, DOUBT_WEIGHT * verdict.doubt))


def accuracy(verdicts: list[Verdict]) -> int | None:
    """From 0 to 100; None if there was no choice to make."""
    if not verdicts:
        return None
    average = sum([_score(verdict) for verdict in verdicts]) / len(verdicts)
    return round(100 * average * average)


def praised(verdicts: list[Verdict]) -> bool:
    clean = not habit(verdicts) and not any(verdict.is_mistake() for verdict in verdicts)
    return clean and len(verdicts) >= ENOUGH_DECISIONS and (accuracy(verdicts) or 0) >= PRAISED_FROM


def _slip(verdict: Verdict) -> HabitCode | None:
    """The kind of a decision that had a better move."""
    view = verdict.view
    around = Situation(view, True)
    played, best = Afterstate(around, verdict.played), Afterstate(around, verdict.best)
    if not played.play:
        return None if not best.play else "passed_loose" if around.is_loose(best.move) else "passed"
    if view.table.owner in around.partners and not best.play:
        return "beat_partner"
    if played.is_bomb() and not best.is_bomb():
        return "bombed_early"
    if any(fact["code"] in KEEPS_WHOLE for fact in facts(view, verdict.best, verdict.played, True)):
        return "broke_up"
    return "spent_high" if not best.play or best.play.high < played.play.high else None


def habit(verdicts: list[Verdict]) -> Habit | None:
    """The commonest kind of slip, if it recurs."""
    slips = [_slip(verdict) for verdict in verdicts if verdict.loss or verdict.is_doubtful()]
    if slips.count("passed_loose") < RECURS:
        slips = ["passed" if slip == "passed_loose" else slip for slip in slips]
    found = sorted([(slips.count(code), code) for code in slips if code])
    if not found or found[-1][0] < RECURS:
        return None
    return {"code": found[-1][1], "times": found[-1][0]}
