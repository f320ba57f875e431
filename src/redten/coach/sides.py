"""The chance that each seat is red: how often it is so in the deals that best explain the others' moves."""

from redten.kernel.search import Kernel, Search
from redten.players.strengths import MODELS
from redten.rules.cards import SEATS
from redten.rules.view import View
from redten.tasks import Task

# By search budget, the network evaluations after which no new walk begins.
READING_WORK = {"full": 20_000, "light": 6_000, "none": 6_000}
MOST_WALKS, COUNTED = 64, 940
FEW_WALKS = 8  # fewer are too sure without the reader's answer among them, and more are too unsure with it
SUREST = 0.99  # only counting can be certain


def read_table(search: Search, level: str, seed: int, budget: str) -> "Task[list[list[float]]]":
    """A whole reading, by a new search: each seat's chance of red, from each walk and perhaps from the reader."""
    first = search.set_beliefs(seed, MODELS[level])
    walked = yield from search.run_chains(MOST_WALKS, COUNTED, READING_WORK[budget])
    return [first] + walked if len(walked) < FEW_WALKS else walked


def red_chances(view: View, level: str, kernel: Kernel, budget: str) -> "Task[list[float]]":
    """For a table of this level. A side that counting settles has exactly 0 or 1."""
    search, chances = Search(kernel, view), view.red_chances()
    open_seats = [seat for seat in SEATS if 0 < chances[seat] < 1]
    if not open_seats or not view.table.history:
        return chances
    readings = yield from read_table(search, level, 0, budget)
    for seat in open_seats:
        average = sum([reading[seat] for reading in readings]) / len(readings)
        chances[seat] = max(1 - SUREST, min(SUREST, average))
    return chances
