"""The registry of levels, and the one call behind which they all choose."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from redten.players import easy, normal
from redten.players.tactics import winning_move
from redten.rules.moves import Move
from redten.rules.rng import Rng
from redten.rules.view import View
from redten.tasks import Task, run_to_end

if TYPE_CHECKING:
    from redten.kernel.models import Model
    from redten.kernel.search import Kernel

Chooser: TypeAlias = Callable[[View, list[Move], Rng], Move]
Searcher: TypeAlias = Callable[[View, list[Move], Rng, "Kernel", int], Task[Move]]

# The most network evaluations for a move. With none, the policy plays alone.
BUDGETS = {"full": 30_000, "light": 6_000, "none": 0}


class Level:
    """It picks one of several legal moves by `choose`; or, if it needs the kernel, by `search`, within a budget.

    `model` is the network that plays most like it. The coach reads and plays a table of this level by that one.
    """

    def __init__(
        self, name: str, model: "Model", choose: Chooser | None = None, search: Searcher | None = None
    ) -> None:
        self.name, self.model, self.choose, self.search = name, model, choose, search
        self.needs_kernel = search is not None


def _hard(view: View, moves: list[Move], rng: Rng, kernel: "Kernel", budget: int) -> Task[Move]:
    from redten.players.hard.search import search  # the page gets it with the kernel

    return search(view, moves, rng, kernel, budget)


# From the weakest up, as they are listed to people. Nothing else depends on the order.
_REGISTRY = (
    Level("easy", "easy_imitation", choose=easy.choose),
    Level("normal", "normal_imitation", choose=normal.choose),
    Level("hard", "policy", search=_hard),
)
LEVELS = tuple([level.name for level in _REGISTRY])
STRONGEST = "hard"  # it plays for the player


def level_named(name: str) -> Level:
    if name not in LEVELS:
        raise ValueError(f"the level is one of {', '.join(LEVELS)}")
    return _REGISTRY[LEVELS.index(name)]


def think(level: str, view: View, seed: int, kernel: "Kernel | None", budget: str) -> Task[Move]:
    """`choose`, in short steps. No level is asked about a forced move, or about one that it can tell wins."""
    player, moves = level_named(level), view.legal_moves()
    plain = moves[0] if len(moves) == 1 else winning_move(view, moves)
    if plain is not None:
        return plain
    rng = Rng(seed, len(view.table.history))
    if player.choose:
        return player.choose(view, moves, rng)
    if not (player.search and kernel):
        raise ValueError(f"{level} needs a kernel")
    return (yield from player.search(view, moves, rng, kernel, BUDGETS[budget]))


def choose(level: str, view: View, seed: int, kernel: "Kernel | None" = None, budget: str = "full") -> Move:
    """The move of a player of this level, whose turn it is."""
    return run_to_end(think(level, view, seed, kernel, budget))
