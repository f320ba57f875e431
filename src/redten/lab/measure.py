"""`redten measure`: each measure is a trial for one deal at a search budget, and a report on many."""

from collections.abc import Callable, Iterator
from typing import Any

from redten.lab import blunders, coach_measures, fuzz, grade_measures, habits, merits, player_measures, soak
from redten.lab.trials import Trial, over_deals, rules_named
from redten.rules.house import Rules

MEASURES: dict[str, tuple[Callable[[Trial], Any], Callable[[list[Any]], Iterator[str]]]] = {
    "manners": (player_measures.manners, player_measures.report_manners),
    "partner": (player_measures.partner, player_measures.report_partner),
    "blunders": (blunders.blunders, blunders.report),
    "merits": (merits.appraised, merits.report),
    "sides": (coach_measures.sides, coach_measures.report_sides),
    "habits": (habits.choices, habits.report),
    "losses": (coach_measures.losses, coach_measures.report_losses),
    "mistakes": (coach_measures.mistakes, coach_measures.report_mistakes),
    "accuracy": (grade_measures.accuracies, grade_measures.report_accuracies),
    "reasons": (grade_measures.reasons, grade_measures.report_reasons),
    "soak": (soak.soak, soak.report),
    "fuzz": (fuzz.fuzz, fuzz.report),
}


def measure(what: str, games: int, start: int, rules: tuple[Rules, ...], budget: str, jobs: int) -> int:
    trial, report = MEASURES[what]
    outcomes = over_deals(trial, range(start, start + games), rules, jobs, budget)
    print(f"{what}: {games:,} deals from number {start} under {rules_named(rules)}, budget {budget}; margins are 95%")
    print("\n".join(report(outcomes)))
    return 0
