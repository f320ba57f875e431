"""The order in which Hint offers moves."""

from redten.kernel.search import Kernel, Search
from redten.players.hard.race import ranked
from redten.players.levels import STRONGEST, think
from redten.rules.moves import Move
from redten.rules.view import View
from redten.tasks import Task


def hints(view: View, seed: int, kernel: Kernel, budget: str) -> Task[list[Move]]:
    """The strongest level's move, and then every other legal move once, as the policy ranks them."""
    best = yield from think(STRONGEST, view, seed, kernel, budget)
    return [best] + [move for move, _, _ in ranked(Search(kernel, view), view.legal_moves()) if move != best]
