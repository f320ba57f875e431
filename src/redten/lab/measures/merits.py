"""Fits what each merit is worth to Normal (`players/normal.py`), so that its moves lose least by the critic."""

from collections.abc import Iterator

from redten.coach.review import decisions
from redten.kernel.native import shipped_kernel
from redten.kernel.native.requests import true_values
from redten.lab.matches.contestants import play
from redten.lab.matches.trials import Estimate, Trial, seed_for
from redten.players.manners import partner_holds_table
from redten.players.merits import Merits
from redten.players.normal import WORTH
from redten.rules.game import Game

STEPS, SOFTNESS = 400, 15  # the second in hundredths of a turn

Decision = list[tuple[dict[str, float], float]]  # each move's merits, and the points that it leads to


def _value(game: Game, move: tuple[str, ...]) -> float:
    mover = game.table.turn
    game.play(move)
    return true_values(shipped_kernel(), game)[mover]


def appraised(trial: Trial) -> list[Decision]:
    """The critic judges each move in the real deal, which over many games is a fair draw of the unseen cards."""
    game, found = play(trial.deal(), ["normal"] * 4, seed_for(trial.number)), []
    for view, _ in decisions(game):
        table, moves = view.table, view.legal_moves()
        if table.phase != "playing" or partner_holds_table(view) or view.hand in moves:
            continue
        merits, before = Merits(view), game.rewound(len(table.history))
        found.append([(merits.of(move), _value(before.copy(), move) / table.stake) for move in moves])
    return found


def report(games: list[list[Decision]]) -> Iterator[str]:
    import torch

    made = [decision for game in games for decision in game]
    amounts = torch.tensor([[merits.get(name, 0) for name in WORTH] for moves in made for merits, _ in moves])
    points = torch.tensor([scored for moves in made for _, scored in moves])
    owner = torch.repeat_interleave(torch.tensor([len(moves) for moves in made]))

    def expected(worth: torch.Tensor, softness: float) -> torch.Tensor:
        scores, blank = amounts @ worth / softness, torch.zeros(len(made))
        odds = (scores - blank.scatter_reduce(0, owner, scores.detach(), "amax", include_self=False)[owner]).exp()
        return blank.index_add(0, owner, odds * points) / blank.index_add(0, owner, odds)

    used = torch.tensor([float(worth) for worth in WORTH.values()])
    fitted = used.clone().requires_grad_()
    optimiser = torch.optim.Adam([fitted], lr=2, maximize=True)
    for _ in range(STEPS):
        optimiser.zero_grad()
        torch.autograd.backward(expected(fitted * used[0] / fitted[0], SOFTNESS).mean())
        optimiser.step()
    fitted = (fitted * used[0] / fitted[0]).detach().round()  # the plan's worth sets the scale
    gain = Estimate.of((expected(fitted, 0.01) - expected(used, 0.01)).tolist())
    yield f"over {len(made):,} decisions, the best fit gains {gain:.4f} points a decision on the worths in use"
    yield str({name: int(worth) for name, worth in zip(WORTH, fitted)})
