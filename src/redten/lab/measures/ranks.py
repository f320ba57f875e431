"""The rank that each level earns as the player, at a table of each level."""

import random
from collections.abc import Iterator
from itertools import accumulate

from redten.lab.matches.trials import Estimate, Trial
from redten.ladder.rating import TIERS, change, rating_shown
from redten.players.levels import LEVELS
from redten.saves.match import GAMES, points_in

CAREERS = 2000


def ranks(trial: Trial) -> dict[tuple[str, str], list[int]]:
    """The points, by the table's level and the player's."""
    return {(table, own): trial.play([own] + [table] * 3).points() or [] for table in LEVELS for own in LEVELS}


def _career(table: str, games: list[list[int]]) -> list[int]:
    """The rating at the start, and after each match."""
    matches = [{"games": games[end - GAMES : end]} for end in range(GAMES, len(games) + 1, GAMES)]
    results = [points_in(match) for match in matches]
    return list(accumulate(results, lambda rating, points: rating + change(rating, table, points), initial=0))


def report_ranks(deals: list[dict[tuple[str, str], list[int]]]) -> Iterator[str]:
    """To show what luck can do, it also draws many other careers from the same games."""
    yield f"{len(deals) // GAMES} matches; in brackets, the middle 95% of {CAREERS} careers drawn from their games"
    rng = random.Random(0)
    for table in LEVELS:
        yield f"at {table}:"
        ends = []
        for own in LEVELS:
            games = [deal[table, own] for deal in deals]
            others = [_career(table, rng.choices(games, k=len(games))) for _ in range(CAREERS)]
            ends.append([career[-1] for career in others])
            rating, spread = _career(table, games)[-1], sorted(ends[-1])
            top = sum(rating_shown(max(career))["tier"] == TIERS[-1] for career in others) / CAREERS
            yield (
                f"  {own}: {rating_shown(rating)['tier']}, {rating}"
                f" ({spread[CAREERS // 40]} to {spread[-CAREERS // 40]}); {top:.1%} ever reach the top"
            )
        yield f"  careers in order: {Estimate.of([list(each) == sorted(set(each)) for each in zip(*ends)]):.1%}"
