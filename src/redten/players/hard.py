"""Hard takes the network's best few moves and races them, played on in imagined deals of the unseen cards."""

from math import sqrt

from redten.kernel.search import Kernel, Search
from redten.players.estimate import gain, mean
from redten.players.manners import partner_holds_table, winning_move
from redten.players.strengths import BUDGETS
from redten.players.thought import TYPE_CHECKING
from redten.rules.chance import Chance
from redten.rules.plays import PASS
from redten.rules.view import View

if TYPE_CHECKING:
    from redten.players.thought import Thought

CANDIDATES = 6
LEAST_CHANCE = 0.0001  # a move that the network likes less than this is not searched
BATCH, MOST_DEALS = 16, 480
HORIZON = 20  # decisions played in an imagined deal before the critic judges it
DROP_AT = 1.8  # standard errors behind the leader
NEGLIGIBLE = 0.015  # points; a move that could gain no more than this is dropped too
TRUST = 0.04  # the most points by which a move must beat the network's favourite
COURTESY = 0.2  # the points that beating a partner's high play must gain


def think(
    view: View, moves: list[tuple[str, ...]], chance: Chance, kernel: Kernel, budget: str
) -> "Thought[tuple[str, ...]]":
    winner = winning_move(view, moves)
    if winner:
        return winner
    search = Search(kernel, view)
    handicaps = _handicaps(view, moves, search.policy(moves))
    racing = sorted(handicaps, key=lambda cards: (handicaps[cards], moves.index(cards)))
    leader, limit = racing[0], BUDGETS[budget]
    if len(racing) == 1 or not limit:
        return leader
    search.suppose("strangers", chance.seed())
    points: dict[tuple[str, ...], list[int]] = {cards: [] for cards in racing}
    stake = view.table.stake()  # the margins above are for a game that nobody has doubled
    while len(racing) > 1 and len(points[leader]) < MOST_DEALS:
        yield
        batches = search.explore(racing, BATCH, HORIZON, limit)
        if not batches[0]:
            break
        for index, cards in enumerate(racing):
            points[cards] += [result // stake for result in batches[index]]
        leader = max(racing, key=lambda cards: mean(points[cards]) - handicaps[cards])
        racing = _still_racing(racing, leader, points, handicaps)
    return leader


def _handicaps(view: View, moves: list[tuple[str, ...]], chances: list[float]) -> dict[tuple[str, ...], float]:
    """The moves worth searching, each with the points by which it must win."""
    ranked = sorted(range(len(moves)), key=lambda index: (-chances[index], index))
    kept = [index for index in ranked[:CANDIDATES] if chances[index] >= LEAST_CHANCE]
    handicaps = {moves[index]: TRUST * (1 - sqrt(sqrt(chances[index] / chances[ranked[0]]))) for index in kept}
    if partner_holds_table(view):
        for cards in list(handicaps):
            handicaps[cards] += COURTESY * (0 < len(cards) < len(view.hand))
        handicaps[PASS] = handicaps.get(PASS, TRUST)
    return handicaps


def _still_racing(
    racing: list[tuple[str, ...]],
    leader: tuple[str, ...],
    points: dict[tuple[str, ...], list[int]],
    handicaps: dict[tuple[str, ...], float],
) -> list[tuple[str, ...]]:
    kept = []
    for cards in racing:
        ahead, noise = gain(points[leader], points[cards])
        if cards == leader or ahead + handicaps[cards] - handicaps[leader] + NEGLIGIBLE < DROP_AT * noise:
            kept.append(cards)
    return kept
