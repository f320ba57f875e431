"""Fits Hard's habits (`coach/sides.py`) to its own games. They need fitting again whenever its play changes."""

from collections.abc import Iterator
from itertools import product
from math import log
from statistics import fmean

from redten.coach.sides import HABITS
from redten.kernel.native import shipped_kernel
from redten.kernel.search import Habits, Search
from redten.lab.contestants import play
from redten.lab.player_measures import decisions
from redten.lab.trials import Estimate, seed_for
from redten.rules.dealing import deal

SHARPNESSES = (0.4, 0.5, 0.6, 0.67, 0.75, 0.85, 1, 1.5)
WHIMS = (0, 0.02, 0.05, 0.07, 0.09, 0.12, 0.16, 0.25)

Choice = tuple[float, list[float]]  # the network's chance of the move made, and of every legal move


def choices(budget: str, number: int) -> list[Choice]:
    made = []
    for view, cards in decisions(play(deal(number), [f"hard:{budget}"] * 4, seed_for(number))):
        chosen, *every = Search(shipped_kernel(), view).policy([cards, *view.legal_moves()])
        made.append((chosen, every))
    return made


def surprise(habits: Habits, made: list[Choice]) -> float:
    return fmean(log(sum(map(habits.weight, every)) / habits.weight(chosen)) for chosen, every in made)


def report(games: list[list[Choice]]) -> Iterator[str]:
    made, used = [choice for game in games for choice in game], HABITS["hard"]
    overruled = Estimate.of([chosen < max(every) for chosen, every in made])
    yield f"Hard overruled its network in {overruled:.1%} of {len(made):,} decisions"
    tried = [Habits(sharpness, whim, used.least, used.slip) for sharpness, whim in product(SHARPNESSES, WHIMS)]
    for name, habits in (("in use", used), ("best fit", min(tried, key=lambda habits: surprise(habits, made)))):
        yield f"{name}: sharpness {habits.sharpness}, whim {habits.whim}; log loss {surprise(habits, made):.3f}"
