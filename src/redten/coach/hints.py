"""The order in which Hint offers moves."""

from redten.kernel.search import Kernel, Search
from redten.players.levels import think
from redten.rules.view import View
from redten.tasks import Task


def hints(view: View, seed: int, kernel: Kernel, budget: str) -> "Task[list[tuple[str, ...]]]":
    """Hard's move, and then every other legal move once, as the network ranks them."""
    best = yield from think("hard", view, seed, kernel, budget)
    moves = [cards for cards in view.legal_moves() if cards != best]
    chances = Search(kernel, view).policy(moves)
    return [best] + [moves[index] for index in sorted(range(len(moves)), key=lambda index: (-chances[index], index))]
