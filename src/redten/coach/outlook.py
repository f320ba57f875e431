"""What moves are worth, at a table of a given level."""

from redten.kernel.search import TO_THE_END, Kernel, Search
from redten.players.hard.search import HORIZON
from redten.players.strengths import MODELS
from redten.rules.rng import Rng
from redten.rules.view import View
from redten.tasks import TYPE_CHECKING, Task

if TYPE_CHECKING:
    from collections.abc import Sequence


BATCH = 32


def play_out(
    view: View, moves: "Sequence[tuple[str, ...] | None]", level: str, seed: int, kernel: Kernel, deals: int
) -> "Task[list[list[int]]]":
    """As `Search.explore`, over this many deals."""
    search = Search(kernel, view)
    search.set_beliefs(Rng(seed, len(view.table.history), 1).seed(), MODELS[level])
    horizon = HORIZON if level == "hard" else TO_THE_END  # the critic knows only Hard's play
    points: list[list[int]] = [[] for _ in moves]
    while len(points[0]) < deals:
        yield
        for index, batch in enumerate(search.rollouts(moves, BATCH, horizon)):
            points[index] += batch
    return points
