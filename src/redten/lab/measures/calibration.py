"""Policy calibration: how each level's moves follow its model. Hard's is fitted to its own games."""

from collections.abc import Iterator
from itertools import product
from math import log
from statistics import fmean

from tqdm import trange

from redten.kernel.models import EASY_IMITATION, NORMAL_IMITATION, POLICY, Calibration
from redten.kernel.native import NativeKernel, shipped_kernel
from redten.kernel.search import Kernel, Search
from redten.lab.matches.trials import Estimate, Trial, seed_for
from redten.players.hard.tuning import LEAST_PRIOR
from redten.players.levels import choose
from redten.rules.house import EVERY, STANDARD

# These make the chances of red come true. A higher floor lets the chains move more freely, and makes them less sure.
IMITATIONS = {EASY_IMITATION: Calibration(1, 0, 0, floor=0.01), NORMAL_IMITATION: Calibration(1.5, 0, 0, floor=0.001)}
HARDS_FLOOR = 0.003
SHARPNESSES = (0.4, 0.5, 0.6, 0.67, 0.75, 0.85, 1, 1.5)
EPSILONS = (0, 0.02, 0.05, 0.07, 0.09, 0.12, 0.16, 0.25)
FIRST_DEAL = 3_100_001

Choice = tuple[float, list[float]]  # the network's chance of the move made, and of every legal move


def choices(trial: Trial, kernel: Kernel | None = None) -> list[Choice]:
    made, game, kernel = [], trial.deal(), kernel or shipped_kernel()
    while game.turn is not None:
        view, moves = game.view(game.turn), game.legal_moves()
        game.play(move := choose("hard", view, seed_for(trial.number), kernel, trial.budget))
        if len(moves) > 1:
            chosen, *every = Search(kernel, view).policy([move, *moves])
            made.append((chosen, every))
    return made


def log_loss(fit: Calibration, made: list[Choice]) -> float:
    return fmean(log(sum(map(fit.weight, every)) / fit.weight(chosen)) for chosen, every in made)


def best_fit(made: list[Choice]) -> Calibration:
    """Hard's search overrules its network, but seldom for a move that the network all but rules out."""
    tried = [Calibration(*numbers, LEAST_PRIOR, HARDS_FLOOR) for numbers in product(SHARPNESSES, EPSILONS)]
    return min(tried, key=lambda fit: log_loss(fit, made))


def fitted_calibrations(weights: bytes, games: int) -> dict[int, Calibration]:
    """By role, for these weights. Every other game has the standard rules."""
    kernel, made = NativeKernel(), []
    kernel.load(weights)
    for game in trange(games, desc="calibrating", unit="game"):
        rules = EVERY[game // 2 % len(EVERY)] if game % 2 else STANDARD
        made += choices(Trial(FIRST_DEAL + game, rules, "full"), kernel)
    return {POLICY: best_fit(made), **IMITATIONS}


def report_choices(games: list[list[Choice]]) -> Iterator[str]:
    made = [choice for game in games for choice in game]
    overruled = Estimate.of([chosen < max(every) for chosen, every in made])
    yield f"Hard overruled its network in {overruled:.1%} of {len(made):,} decisions"
    for name, fit in (("in use", shipped_kernel().calibration(POLICY)), ("best fit", best_fit(made))):
        yield f"{name}: sharpness {fit.sharpness}, epsilon {fit.epsilon}; log loss {log_loss(fit, made):.3f}"
