"""Hard takes the network's best few moves and races them, played on in imagined deals of the unseen cards."""

from math import sqrt

from redten.kernel.search import Kernel, Search
from redten.players.hard.race import gain, mean
from redten.players.manners import partner_holds_table, winning_move
from redten.players.strengths import BUDGETS
from redten.rules.moves import PASS
from redten.rules.rng import Rng
from redten.rules.view import View
from redten.tasks import TYPE_CHECKING, Task

if TYPE_CHECKING:
    Move = tuple[str, ...]

FEWEST_MOVES, MOST_MOVES = 4, 6
LEAST_CHANCE = 0.0001  # a move that the network likes less than this is searched only among the fewest
BATCH, GLANCE, MOST_DEALS = 16, 32, 480
HORIZON = 20  # decisions played in an imagined deal before the critic judges it
DROP_AT_A_GLANCE, DROP_AT = 3, 1.8  # standard errors behind the leader
NEGLIGIBLE = 0.015  # points; a move that could gain no more than this is dropped too
TRUST = 0.04  # the most points by which a move must beat the network's favourite
TRUST_UNSURE = 0.15  # while a red ten is hidden: the deals then say less, and an odd move misleads the table
COURTESY = 0.2  # the points that beating a partner's high play must gain
GLANCING, WALKING = 0.15, 0.4  # the most of the budget that each may take
MOST_WALKS, COUNTED = 24, 440


def think(view: View, moves: "list[Move]", rng: Rng, kernel: Kernel, budget: str) -> "Task[Move]":
    winner = winning_move(view, moves)
    if winner:
        return winner
    search, limit = Search(kernel, view), BUDGETS[budget]
    handicaps = _handicaps(view, moves, search.policy(moves))
    racing = sorted(handicaps, key=lambda cards: (handicaps[cards], moves.index(cards)))
    if not limit:
        return racing[0]
    search.set_beliefs(rng.seed())
    stake = view.table.stake  # the margins above are for a game that nobody has doubled
    racing = yield from _race(search, racing, handicaps, stake, GLANCE, int(GLANCING * limit), DROP_AT_A_GLANCE)
    if len(racing) > 1 and view.table.history:
        enough = search.work + int(WALKING * limit)
        yield from search.run_chains(MOST_WALKS, COUNTED, enough, limit=enough)
    return (yield from _race(search, racing, handicaps, stake, MOST_DEALS, limit, DROP_AT))[0]


def _race(
    search: Search,
    racing: "list[Move]",
    handicaps: "dict[Move, float]",
    stake: int,
    deals: int,
    limit: int,
    drop: float,
) -> "Task[list[Move]]":
    """The moves that are not clearly behind after this many deals or this much work, the leader first."""
    points: dict[Move, list[int]] = {cards: [] for cards in racing}
    leader = racing[0]
    while len(racing) > 1 and len(points[leader]) < deals:
        yield
        batches = search.rollouts(racing, BATCH, HORIZON, limit)
        if not batches[0]:
            break
        for index, cards in enumerate(racing):
            points[cards] += [result // stake for result in batches[index]]
        leader = max(racing, key=lambda cards: mean(points[cards]) - handicaps[cards])
        gains = [gain(points[leader], points[cards]) for cards in racing]
        racing = [
            cards
            for cards, (ahead, noise) in zip(racing, gains)
            if cards == leader or ahead + handicaps[cards] - handicaps[leader] + NEGLIGIBLE < drop * noise
        ]
    return [leader] + [cards for cards in racing if cards != leader]


def _handicaps(view: View, moves: "list[Move]", chances: list[float]) -> "dict[Move, float]":
    """The moves worth searching, each with the points by which it must win."""
    ranked = sorted(range(len(moves)), key=lambda index: (-chances[index], index))
    kept = ranked[:FEWEST_MOVES] + [
        index for index in ranked[FEWEST_MOVES:MOST_MOVES] if chances[index] >= LEAST_CHANCE
    ]
    trust = TRUST if view.table.both_tens_shown() else TRUST_UNSURE
    handicaps = {moves[index]: trust * (1 - sqrt(sqrt(chances[index] / chances[ranked[0]]))) for index in kept}
    if partner_holds_table(view):
        for cards in list(handicaps):
            handicaps[cards] += COURTESY * (0 < len(cards) < len(view.hand))
        handicaps[PASS] = min(TRUST, handicaps.get(PASS, TRUST))
    return handicaps
