"""The chance that each seat is red: how often it is so in the deals that best explain the others' moves."""

from redten.kernel.search import Habits, Kernel, Search
from redten.players.thought import TYPE_CHECKING
from redten.rules.cards import SEATS
from redten.rules.view import View

if TYPE_CHECKING:
    from redten.players.thought import Thought

# By search budget, the network evaluations after which no new walk begins.
READING_WORK = {"full": 20_000, "light": 6_000, "none": 6_000}
MOST_WALKS, SKIPPED, COUNTED = 64, 60, 940
SUREST = 0.99  # only counting can be certain


def red_chances(view: View, level: str, kernel: Kernel, budget: str) -> "Thought[list[float]]":
    """For a table of this level. A side that counting settles has exactly 0 or 1."""
    return (yield from read_sides(Search(kernel, view), view, level, kernel.habits(level), budget, 0))


def read_sides(
    search: Search, view: View, level: str, habits: Habits, budget: str, seed: int
) -> "Thought[list[float]]":
    """As `red_chances`. It leaves the search ready to imagine deals with the sides as often as they are read."""
    chances = view.red_chances()
    readings = [search.suppose(level, seed)]  # the reader's own answer is about as good as one walk's
    open_seats = [seat for seat in SEATS if 0 < chances[seat] < 1]
    if not open_seats or not view.table.history:
        return chances
    search.assume(habits)
    while len(readings) <= MOST_WALKS and search.work < READING_WORK[budget]:
        yield
        readings.append(search.walk(SKIPPED, COUNTED))
    search.believe(COUNTED)
    for seat in open_seats:
        average = sum([reading[seat] for reading in readings]) / len(readings)
        chances[seat] = max(1 - SUREST, min(SUREST, average))
    return chances
