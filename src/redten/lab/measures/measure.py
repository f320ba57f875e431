"""`redten measure`: each measure is a trial for one deal at a search budget, and a report on many."""

from collections.abc import Callable, Iterator
from typing import Any

from redten.lab.matches.trials import Trial, over_deals, rules_named
from redten.lab.measures import blunders, calibration, coach, fuzz, grades, players, soak
from redten.lab.training import fit_normal
from redten.rules.house import Rules

MEASURES: dict[str, tuple[Callable[[Trial], Any], Callable[[list[Any]], Iterator[str]]]] = {
    "manners": (players.manners, players.report_manners),
    "partner": (players.partner, players.report_partner),
    "blunders": (blunders.blunders, blunders.report),
    "merits": (fit_normal.valued, fit_normal.report),
    "sides": (coach.sides, coach.report_sides),
    "habits": (calibration.choices, calibration.report),
    "losses": (coach.losses, coach.report_losses),
    "mistakes": (coach.mistakes, coach.report_mistakes),
    "accuracy": (grades.accuracies, grades.report_accuracies),
    "reasons": (grades.reasons, grades.report_reasons),
    "soak": (soak.soak, soak.report),
    "fuzz": (fuzz.fuzz, fuzz.report),
}


def measure(what: str, games: int, start: int, rules: tuple[Rules, ...], budget: str, jobs: int) -> int:
    trial, report = MEASURES[what]
    answers = over_deals(trial, range(start, start + games), rules, jobs, budget)
    print(f"{what}: {games:,} deals from number {start} under {rules_named(rules)}, budget {budget}; margins are 95%")
    print("\n".join(report(answers)))
    return 0
