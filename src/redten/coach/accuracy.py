"""A whole game's decisions together: the accuracy, whether they earn praise, any habit, and the story."""

from math import sqrt

from redten.coach.afterstate import Afterstate, Situation
from redten.coach.analysis import stake
from redten.coach.grading import Verdict
from redten.coach.reasons import Rivalry
from redten.coach.tuning import DOUBT_WEIGHT, ENOUGH_DECISIONS, PRAISED_FROM, RECURS, WORTHLESS
from redten.protocol.coach import Habit, HabitCode, Story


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


def slip(verdict: Verdict) -> HabitCode | None:
    """The kind of a decision that had a better move."""
    view = verdict.view
    around = Situation(view, True)
    played, best = Afterstate(around, verdict.played), Afterstate(around, verdict.best)
    if not played.play:
        return None if not best.play else "passed_loose" if best.is_loose() else "passed"
    if view.table.owner in around.partners and not best.play:
        return "beat_partner"
    if played.is_bomb() and not best.is_bomb():
        return "bombed_early"
    if any(fact["code"] in ("keeps", "spare") for fact in Rivalry(around, best, played, None, True).facts()):
        return "broke_up"
    return "spent_high" if not best.play or played.play.beats(best.play) else None


def habit(verdicts: list[Verdict]) -> Habit | None:
    """The commonest kind of slip, if it recurs."""
    slips = [slip(verdict) for verdict in verdicts if verdict.is_slip()]
    if slips.count("passed_loose") < RECURS:
        slips = ["passed" if kind == "passed_loose" else kind for kind in slips]
    found = sorted([(slips.count(code), code) for code in slips if code])
    if not found or found[-1][0] < RECURS:
        return None
    return {"code": found[-1][1], "times": found[-1][0]}


def story(verdicts: list[Verdict], points: int, worth: float) -> Story:
    """Of a game that ended with these points, from cards that were worth this much."""
    if not verdicts:
        return {"code": "no_choices", "move": 0}
    worst = max(
        verdicts, key=lambda verdict: (verdict.is_mistake(), verdict.is_fault() * verdict.loss, -_score(verdict))
    )
    if worst.is_mistake():
        turned = worst.analysis.value > 0 > worst.value and points < 0
        return {"code": "won_anyway" if points > 0 else "turned" if turned else "costliest", "move": worst.index + 1}
    if praised(verdicts):
        lost = "bad_cards" if worth < 0 else "bad_luck"
        return {"code": "earned" if points > 0 else lost if points else "held", "move": 0}
    slips, scored = [verdict for verdict in verdicts if verdict.is_slip()], accuracy(verdicts) or 0
    if not slips and scored >= PRAISED_FROM:
        return {"code": "harmless", "move": 0}
    return {"code": "slack" if len(slips) > 1 else "could_improve", "move": worst.index + 1}
