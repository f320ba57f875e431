"""The chance that each seat is red: how often it is so in the deals that best explain the others' moves."""

from redten.coach.tuning import FEW_CHAINS, SIDES_CHAINS, SIDES_STEPS, SIDES_WORK, SUREST
from redten.kernel.search import Kernel, Search
from redten.players.levels import level_named
from redten.rules.cards import SEATS
from redten.rules.view import View
from redten.tasks import Task


def estimate_sides(search: Search, level: str, seed: int, budget: str) -> Task[list[list[float]]]:
    """By a new search, each seat's chance of red from each chain, and perhaps from the belief network."""
    first = search.set_beliefs(seed, level_named(level).model)
    chains = yield from search.run_chains(SIDES_CHAINS, SIDES_STEPS, SIDES_WORK[budget])
    return [first] + chains if len(chains) < FEW_CHAINS else chains


def red_chances(view: View, level: str, kernel: Kernel, budget: str) -> Task[list[float]]:
    """For a table of this level. A side that counting settles has exactly 0 or 1."""
    search, chances = Search(kernel, view), view.red_chances()
    open_seats = [seat for seat in SEATS if 0 < chances[seat] < 1]
    if not open_seats or not view.table.history:
        return chances
    estimates = yield from estimate_sides(search, level, 0, budget)
    for seat in open_seats:
        average = sum([estimate[seat] for estimate in estimates]) / len(estimates)
        chances[seat] = max(1 - SUREST, min(SUREST, average))
    return chances
