"""The chance that each seat is red: how often it is so in the deals that best explain the others' moves."""

from redten.kernel.search import Habits, Kernel, Search
from redten.players.hard import LEAST_CHANCE
from redten.players.thought import TYPE_CHECKING
from redten.rules.cards import SEATS
from redten.rules.view import View

if TYPE_CHECKING:
    from redten.players.thought import Thought

# Hard's search overrules its network, but only for a move that the network allows; `redten measure habits` fits how.
# The rest were chosen for calibration. More slip lets the walks move more freely, and makes them less sure.
HABITS = {
    "easy": Habits(sharpness=1, whim=0, least=0, slip=0.01),
    "normal": Habits(sharpness=1.25, whim=0, least=0, slip=0.003),
    "hard": Habits(sharpness=0.67, whim=0.09, least=LEAST_CHANCE, slip=0.001),
}
# By search budget, the network evaluations after which no new walk begins.
READING_WORK = {"full": 20_000, "light": 6_000, "none": 6_000}
MOST_WALKS, SKIPPED, COUNTED = 64, 60, 940
SUREST = 0.99  # only counting can be certain


def red_chances(view: View, level: str, kernel: Kernel, budget: str) -> "Thought[list[float]]":
    """For a table of this level. A side that counting settles has exactly 0 or 1."""
    chances = view.red_chances()
    open_seats = [seat for seat in SEATS if 0 < chances[seat] < 1]
    if not open_seats or not view.table.history:
        return chances
    search = Search(kernel, view)
    readings = [search.suppose(level, 0)]  # the reader's own answer is about as good as one walk's
    search.assume(HABITS[level])
    while len(readings) <= MOST_WALKS and search.work < READING_WORK[budget]:
        yield
        readings.append(search.walk(SKIPPED, COUNTED))
    for seat in open_seats:
        average = sum([reading[seat] for reading in readings]) / len(readings)
        chances[seat] = max(1 - SUREST, min(SUREST, average))
    return chances
