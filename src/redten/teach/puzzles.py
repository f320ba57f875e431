"""Which puzzle comes next for a player, and which is the day's. A puzzle's place counts from the easiest."""

from redten.protocol.learn import Theme
from redten.teach.puzzle_list import PUZZLES

THEMES: tuple[Theme, ...] = ("order", "timing", "split", "bomb", "partner", "feed", "cover")
NAMES = tuple([str(puzzle[0]) for puzzle in PUZZLES])  # by the deals that they came from, whatever their order
HARDEST = 5
# The difficulty that is aimed at settles where the player solves two puzzles in three at the first try.
AFTER_A_SOLVE, AFTER_A_MISS = 0.25, -0.5
STRIDE = 163  # from one day's place to the next. It shares no factor with the number of puzzles, so it reaches all


def daily_puzzle(day: int) -> int:
    """For a day's number."""
    return day * STRIDE % len(PUZZLES)


def next_puzzle(tries: list[tuple[int, bool]], solved: set[int], theme: Theme | None, last: int = -1) -> int:
    """`tries` has the place of each puzzle tried, in order, and whether it was solved at the first try.

    A theme that was missed comes back after one puzzle of another, until one of its puzzles is solved at once.
    """
    aim, latest = 1.0, {}
    for count, (place, clean) in enumerate(tries, 1):
        latest[PUZZLES[place][3]] = (count, clean)
        if not clean or PUZZLES[place][4] > aim - 1:
            aim = max(1, min(HARDEST, aim + (AFTER_A_SOLVE if clean else AFTER_A_MISS)))
    tried = {place for place, _ in tries}

    def distance(place: int) -> tuple[int, int, float, int, int]:
        seen, clean = latest.get(PUZZLES[place][3], (0, True))
        owed = not clean and seen < len(tries)
        if place in solved:
            return 1, 0, 0, 0, (place - last - 1) % len(PUZZLES)
        return 0, place in tried, abs(PUZZLES[place][4] - int(aim)) - 1.5 * owed, seen, place

    return min(
        [place for place in range(len(PUZZLES)) if place != last and theme in (None, PUZZLES[place][3])], key=distance
    )
