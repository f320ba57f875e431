"""`redten measure merits`: fits the weights of Normal's evaluation, so that its moves lose least by the critic."""

from collections.abc import Iterator

import torch

from redten.coach.review import decisions
from redten.kernel.native import shipped_kernel
from redten.kernel.native.requests import true_values
from redten.lab.matches.trials import Estimate, Trial
from redten.lab.training.networks import log_softmax_by
from redten.players.evaluation import Features
from redten.players.manners import sensible
from redten.players.normal import WEIGHT
from redten.rules.game import Game
from redten.rules.moves import Move

STEPS, SOFTNESS = 400, 15  # the second in hundredths of a turn

Decision = list[tuple[dict[str, float], float]]  # each move's features, and the points that it leads to


def _value(game: Game, move: Move) -> float:
    mover = game.table.turn
    game.play(move)
    return true_values(shipped_kernel(), game)[mover]


def valued(trial: Trial) -> list[Decision]:
    """The critic judges each move in the real deal, which over many games is a fair draw of the unseen cards."""
    game, found = trial.play(["normal"] * 4), []
    for view, _ in decisions(game):
        table, moves = view.table, sensible(view, view.legal_moves())
        if table.phase != "playing" or len(moves) == 1:
            continue
        features, before = Features(view), game.rewound(len(table.history))
        found.append([(features.of(move), _value(before.copy(), move) / table.stake) for move in moves])
    return found


def report_valued(games: list[list[Decision]]) -> Iterator[str]:
    made = [decision for game in games for decision in game]
    amounts = torch.tensor([[features.get(name, 0) for name in WEIGHT] for moves in made for features, _ in moves])
    points = torch.tensor([scored for moves in made for _, scored in moves])
    owner = torch.repeat_interleave(torch.tensor([len(moves) for moves in made]))

    def expected(weight: torch.Tensor, softness: float) -> torch.Tensor:
        chances = log_softmax_by(owner, amounts @ weight / softness, len(made)).exp()
        return torch.zeros(len(made)).index_add(0, owner, chances * points)

    used = torch.tensor([float(weight) for weight in WEIGHT.values()])
    fitted = used.clone().requires_grad_()
    optimiser = torch.optim.Adam([fitted], lr=2, maximize=True)
    for _ in range(STEPS):
        optimiser.zero_grad()
        torch.autograd.backward(expected(fitted * used[0] / fitted[0], SOFTNESS).mean())
        optimiser.step()
    fitted = (fitted * used[0] / fitted[0]).detach().round()  # the plan's weight sets the scale
    gain = Estimate.of((expected(fitted, 0.01) - expected(used, 0.01)).tolist())
    yield f"over {len(made):,} decisions, the best fit gains {gain:.4f} points a decision on the weights in use"
    yield str({name: int(weight) for name, weight in zip(WEIGHT, fitted)})
