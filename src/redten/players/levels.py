"""The three levels behind one call."""

from redten.players import easy, normal
from redten.players.strengths import LEVELS
from redten.rules.rng import Rng
from redten.rules.view import View
from redten.tasks import TYPE_CHECKING, Task, run_to_end

if TYPE_CHECKING:
    from redten.kernel.search import Kernel


def think(level: str, view: View, seed: int, kernel: "Kernel | None", budget: str) -> "Task[tuple[str, ...]]":
    """`choose`, in short steps."""
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    rng = Rng(seed, len(view.table.history))
    if level == "easy":
        return easy.choose(view, moves, rng)
    if level == "normal":
        return normal.choose(view, moves)
    if level != "hard" or kernel is None:
        raise ValueError(f"the level is one of {', '.join(LEVELS)}, and hard needs a kernel")
    from redten.players.hard import search  # the page gets it with the kernel

    return (yield from search.think(view, moves, rng, kernel, budget))


def choose(level: str, view: View, seed: int, kernel: "Kernel | None" = None, budget: str = "full") -> tuple[str, ...]:
    """The move of a player of this level, whose turn it is. Hard needs the kernel."""
    return run_to_end(think(level, view, seed, kernel, budget))
