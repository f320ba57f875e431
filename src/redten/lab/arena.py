"""`redten arena`: each deal is played twice, with the two players' sides swapped."""

import json
from functools import partial

from redten.lab.contestants import play
from redten.lab.trials import Estimate, Trial, over_deals, rules_named, seed_for
from redten.rules.house import Rules
from redten.rules.outcome import BLACK, RED


def duplicate(first: str, second: str, timeout: float, trial: Trial) -> tuple[float, float]:
    """The first player's share of the two wins, with a draw as half, and its side's mean points."""
    points = []
    for own in (RED, BLACK):
        game = trial.deal()
        play(game, [first if side == own else second for side in game.sides], seed_for(trial.number), timeout)
        points.append(sum(scored for scored, side in zip(game.points() or [], game.sides) if side == own))
    return sum((scored > 0) + (scored >= 0) for scored in points) / 4, sum(points) / 2


def arena(
    first: str, second: str, deals: int, start: int, rules: tuple[Rules, ...], timeout: float, jobs: int, as_json: bool
) -> int:
    results = over_deals(partial(duplicate, first, second, timeout), range(start, start + deals), rules, jobs)
    wins, points = (Estimate.of(column) for column in zip(*results))
    if as_json:
        figures = {"win_share": wins.mean, "win_margin": wins.margin, "points": points.mean}
        print(json.dumps({"a": first, "b": second, "deals": deals, **figures, "points_margin": points.margin}))
    else:
        print(f"{first} against {second}, {deals} deals played twice under {rules_named(rules)}, with 95% margins")
        print(f"win share: {wins:.1%}\nside's points a game: {points:+.3f}")
    return 0
