"""When a game is over, and what it scores (rules 12 and 13, and the house rules `declaring` and `catching`)."""

from redten.rules.cards import SEATS
from redten.rules.house import Rules

RED, BLACK, DRAW = "red", "black", "draw"
LONE_STAKE = 3
MOST_POINTS = 12  # for a lone player who declares and catches all three


class Outcome:
    """`winner` is a side or DRAW. `order` has the seats as they went out, and `caught` those that were caught."""

    def __init__(self, rules: Rules, sides: tuple[str, ...], order: tuple[int, ...], stake: int) -> None:
        self.order = order
        last = sides[order[-1]]
        self.winner = DRAW if rules.catching and sides[order[0]] != last else last
        losers = [seat for seat in SEATS if sides[seat] != last]
        catches = rules.catching and self.winner != DRAW
        self.caught = [seat for seat in losers if seat not in order] if catches else []
        self.all_caught = self.caught == losers
        self.stake = 0 if self.winner == DRAW else stake * (2 if self.all_caught else 1)
        lone = LONE_STAKE if sides.count(RED) == 1 else 1
        self.points = [self.stake * (1 if side == last else -1) * (lone if side == RED else 1) for side in sides]


def is_over(rules: Rules, sides: tuple[str, ...], order: tuple[int, ...]) -> bool:
    """Whether the game has ended by the time that these seats are out."""
    if not order:
        return False
    if sides.count(RED) == 1 and not rules.catching:
        return True
    out = [sides[seat] for seat in order]
    return out.count(RED) == sides.count(RED) or out.count(BLACK) == sides.count(BLACK)
