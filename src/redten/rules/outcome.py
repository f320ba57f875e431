"""When a game is over, and what it scores (rules 12 and 13, and the house rule `catching`).

The kernel's scores are generated from this module, for each way that the sides can lie and the seats can go out.
"""

from redten.rules.cards import SEATS
from redten.rules.house import Rules

RED, BLACK, DRAW = "red", "black", "draw"
LONE_STAKE = 3
_MOST_POINTS: dict[Rules, int] = {}


class Outcome:
    """`winner` is a side or DRAW. `order` has the seats as they went out, and `caught` those that were caught."""

    def __init__(self, rules: Rules, sides: tuple[str, ...], order: tuple[int, ...], stake: int) -> None:
        self.order = order
        last = sides[order[-1]]
        self.winner = DRAW if rules.has("catching") and sides[order[0]] != last else last
        losers = [seat for seat in SEATS if sides[seat] != last]
        catches = rules.has("catching") and self.winner != DRAW
        self.caught = [seat for seat in losers if seat not in order] if catches else []
        self.all_caught = self.caught == losers
        self.stake = 0 if self.winner == DRAW else stake * (2 if self.all_caught else 1)
        lone = LONE_STAKE if sides.count(RED) == 1 else 1
        self.points = [self.stake * (1 if side == last else -1) * (lone if side == RED else 1) for side in sides]


def is_over(rules: Rules, sides: tuple[str, ...], order: tuple[int, ...]) -> bool:
    """Whether the game has ended by the time that these seats are out."""
    if not order:
        return False
    if sides.count(RED) == 1 and not rules.has("catching"):
        return True
    out = [sides[seat] for seat in order]
    return out.count(RED) == sides.count(RED) or out.count(BLACK) == sides.count(BLACK)


def outcomes(rules: Rules, sides: tuple[str, ...], order: tuple[int, ...] = (), stake: int = 1) -> list[Outcome]:
    """Every way in which the game can still end, once these seats are out."""
    if is_over(rules, sides, order):
        return [Outcome(rules, sides, order, stake)]
    return [end for seat in SEATS if seat not in order for end in outcomes(rules, sides, order + (seat,), stake)]


def most_points(rules: Rules) -> int:
    """The most that a seat can win or lose in one game."""
    if rules not in _MOST_POINTS:
        ends: list[Outcome] = []
        for reds in (1, 2):
            stake = 2 ** (reds * rules.has("declaring") + rules.has("challenging"))
            ends += outcomes(rules, (RED,) * reds + (BLACK,) * (4 - reds), (), stake)
        _MOST_POINTS[rules] = max([abs(points) for end in ends for points in end.points])
    return _MOST_POINTS[rules]
