"""The lesson that a mistake calls for, by the coach's reason for the better move or by the kind of slip."""

from redten.coach.accuracy import slip
from redten.coach.grading import Verdict
from redten.protocol.coach import HabitCode, Reason

FOR_SLIP: dict[HabitCode, str] = {
    "passed_loose": "shedding",
    "passed": "lead",
    "beat_partner": "sides",
    "bombed_early": "bombs",
    "broke_up": "planning",
    "spent_high": "lead",
}
REASONS_TAUGHT = {
    "shedding": "leads_single follows_single follows_pair saves_last",
    "planning": "keeps spare few_plays fewer_plays breaks_bomb leads_run follows_run leaves_one_play",
    "lead": "takes_lead likely_lead leads_pair sure_exit can_retake contests tries_for_lead stops saves just_enough",
    "bombs": "saves_bomb bombs_in_time",
    "sides": "partner_stands seems_partner no_hurry over_partner",
    "feeding": "feeds stays_to_help",
    "covering": "covers blocks presses",
    "partner-leads": "inherits disinherits",
    "hiding": "hides_side shows_side",
}


def lesson_for(verdict: Verdict, reason: Reason | None) -> str | None:
    table = verdict.view.table
    if table.phase != "playing":
        return table.phase  # each round has the lesson of its name
    kind = slip(verdict)
    for lesson, codes in REASONS_TAUGHT.items():
        if reason and reason["code"] in codes.split() and (lesson != "partner-leads" or table.rules.has(lesson)):
            return lesson
    return FOR_SLIP[kind] if kind else None
