"""The three levels behind one call."""

from redten.kernel.search import Kernel
from redten.players import easy, hard, normal
from redten.rules.chance import Chance
from redten.rules.view import View

LEVELS = ("easy", "normal", "hard")


def choose(level: str, view: View, seed: int, kernel: Kernel | None = None, budget: str = "full") -> tuple[str, ...]:
    """The move of a player of this level, whose turn it is. Hard needs the kernel."""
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
    return hard.choose(view, moves, chance, kernel, budget)
