"""`redten measure`: each measure is a trial for one deal at a search budget, and a report on many."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from redten.lab import coach_measures, fuzz, habits, player_measures, soak
from redten.lab.trials import over_deals

MEASURES: dict[str, tuple[Callable[[str, int], Any], Callable[[list[Any]], Iterator[str]]]] = {
    "manners": (player_measures.manners, player_measures.report_manners),
    "partner": (player_measures.partner, player_measures.report_partner),
    "sides": (coach_measures.sides, coach_measures.report_sides),
    "habits": (habits.choices, habits.report),
    "losses": (coach_measures.losses, coach_measures.report_losses),
    "mistakes": (coach_measures.mistakes, coach_measures.report_mistakes),
    "soak": (soak.soak, soak.report),
    "fuzz": (fuzz.fuzz, fuzz.report),
}


def measure(what: str, games: int, start: int, budget: str, jobs: int) -> int:
    trial, report = MEASURES[what]
    outcomes = over_deals(partial(trial, budget), range(start, start + games), jobs)
    print(f"{what}: {games:,} deals from number {start}, budget {budget}; margins are 95%")
    print("\n".join(report(outcomes)))
    return 0
