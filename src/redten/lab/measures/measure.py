"""`redten measure`."""

from pkgutil import resolve_name

from redten.lab.matches.trials import over_deals, rules_named
from redten.lab.measures import MEASURES
from redten.rules.house import Rules


def measure(what: str, games: int, start: int, rules: tuple[Rules, ...], budget: str, jobs: int) -> int:
    place = f"redten.lab.{MEASURES[what][0]}"
    answers = over_deals(resolve_name(place), range(start, start + games), rules, jobs, budget)
    print(f"{what}: {games:,} deals from number {start} under {rules_named(rules)}, budget {budget}; margins are 95%")
    print("\n".join(resolve_name(place.replace(":", ":report_"))(answers)))
    return 0
