"""What a position or its moves are worth, by plain rollouts."""

from redten.coach.tuning import BATCH
from redten.kernel.search import TO_THE_END, Kernel, Search
from redten.players.hard.race import mean
from redten.players.hard.tuning import HORIZON
from redten.players.levels import level_named
from redten.rules.moves import Move
from redten.rules.rng import Rng
from redten.rules.view import View
from redten.tasks import Task


def values(
    view: View, moves: list[Move | None], level: str, seed: int, kernel: Kernel, deals: int
) -> Task[list[float]]:
    """Each move's mean points over this many rollouts. None stands for the position as it is."""
    search, model = Search(kernel, view), level_named(level).model
    search.set_beliefs(Rng(seed, len(view.table.history), 1).seed(), model)
    horizon = HORIZON if model == "policy" else TO_THE_END  # the critic knows only the policy's play
    results: list[list[int]] = [[] for _ in moves]
    while len(results[0]) < deals:
        yield
        for index, batch in enumerate(search.rollouts(moves, BATCH, horizon)):
            results[index] += batch
    return [mean(scored) for scored in results]
