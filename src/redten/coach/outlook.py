"""What the analysis sees coming after a move and after its rival. It is the evidence for a reason."""

from redten.coach.tuning import OUTLOOK_DEALS
from redten.kernel.search import Search, Trick
from redten.players.hard.race import Race
from redten.rules.moves import Move
from redten.rules.outcome import RED
from redten.rules.view import View


class Outlook:
    """`points` has what each of the two moves is worth. Before the first lead there are no `tricks`."""

    def __init__(self, points: tuple[float, float], partner: list[float], tricks: tuple[Trick, Trick] | None) -> None:
        self.points, self.partner, self.tricks = points, partner, tricks


def outlook(search: Search, view: View, race: Race, move: Move, rival: Move) -> Outlook:
    points = race.value(move), race.value(rival)
    if view.table.phase != "playing":
        return Outlook(points, view.partner_chances(), None)
    red, mine, theirs = search.tricks(move, rival, OUTLOOK_DEALS)
    return Outlook(points, [chance if view.side == RED else 1 - chance for chance in red], (mine, theirs))
