"""The three levels behind one call."""

from redten.players import easy, normal
from redten.players.strengths import LEVELS
from redten.players.thought import TYPE_CHECKING, finish
from redten.rules.chance import Chance
from redten.rules.view import View

if TYPE_CHECKING:
    from redten.kernel.search import Kernel
    from redten.players.thought import Thought


def think(level: str, view: View, seed: int, kernel: "Kernel | None", budget: str) -> "Thought[tuple[str, ...]]":
    """`choose`, in short steps."""
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    chance = Chance(seed, len(view.table.history))
    if level == "easy":
        return easy.choose(view, moves, chance)
    if level == "normal":
        return normal.choose(view, moves)
    if level != "hard" or kernel is None:
        raise ValueError(f"the level is one of {', '.join(LEVELS)}, and hard needs a kernel")
    from redten.players import hard  # the page gets it with the kernel

    return (yield from hard.think(view, moves, chance, kernel, budget))


def choose(level: str, view: View, seed: int, kernel: "Kernel | None" = None, budget: str = "full") -> tuple[str, ...]:
    """The move of a player of this level, whose turn it is. Hard needs the kernel."""
    return finish(think(level, view, seed, kernel, budget))
