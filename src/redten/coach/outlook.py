"""The coach's figures: the chance that each seat is red, and what moves are worth, at a table of a given level."""

from redten.kernel.search import Kernel, Model, Search
from redten.players.thought import TYPE_CHECKING
from redten.rules.cards import SEATS
from redten.rules.chance import Chance
from redten.rules.view import View

if TYPE_CHECKING:
    from collections.abc import Sequence

    from redten.players.thought import Thought

# Fitted on games at each level, for `redten measure sides`.
TABLES = {"easy": Model("easy", 1.0, 0.01), "normal": Model("normal", 1.0, 0.01), "hard": Model("hard", 1.0, 0.02)}
COUNTING_SHARE = 0.06  # of a chance, taken from counting alone: play is evidence, never proof

WEIGHING = 3000  # evaluations
BATCH, STEPS = 32, 4
NO_LIMIT = 1 << 29
SIDES_DEALS = 512


def play_out(
    view: View, moves: "Sequence[tuple[str, ...] | None]", level: str, seed: int, kernel: Kernel, deals: int
) -> "Thought[list[list[int]]]":
    """As `Search.explore`, over this many deals."""
    search = Search(kernel, view)
    search.suppose(TABLES[level], Chance(seed, len(view.table.history), 1).seed(), min(WEIGHING, deals * 12))
    columns: list[list[int]] = [[] for _ in range(len(moves) + 1)]
    while len(columns[0]) < deals:
        yield
        for index, batch in enumerate(search.explore(moves, BATCH, STEPS, NO_LIMIT)):
            columns[index] += batch
    return columns


def red_chances(view: View, level: str, seed: int, kernel: Kernel) -> "Thought[list[float]]":
    """The chance that each seat is red, given how a table of this level would have played."""
    counted = view.red_chances()
    if not view.table.history or all(chance in (0, 1) for chance in counted):
        return counted
    (reds,) = yield from play_out(view, [], level, seed, kernel, SIDES_DEALS)
    read = [sum([red >> seat & 1 for red in reds]) / len(reds) for seat in SEATS]
    return [read[seat] + COUNTING_SHARE * (counted[seat] - read[seat]) for seat in SEATS]
