"""Hard takes the network's best few moves and races them, played out in imagined deals of the unseen cards."""

from redten.kernel.search import Kernel, Model, Search
from redten.players.estimate import gain
from redten.players.manners import partner_holds_table, winning_move
from redten.rules.chance import Chance
from redten.rules.plays import PASS
from redten.rules.view import View

# Network evaluations a move.
BUDGETS = {"full": 30_000, "light": 6_000, "none": 0}

STRANGERS = Model("hard", 1.0, 0.04)  # the others may be anyone, so no move of theirs rules a deal out
CANDIDATES = 4
LEAST_CHANCE = 0.01  # a move that the network likes less than this is not searched
WEIGHING_SHARE = 0.12  # of the budget, spent on the first weighing of deals
BATCH, MOST_DEALS, STEPS = 32, 640, 3
DROP_AT = 1.7  # standard errors behind the leader
TRUST = 0.02  # points by which the network's favourite must be beaten, for each tenfold in its chance
COURTESY = 0.2  # points that beating a partner's high play must gain
OVERRUN = 1200  # the most work that one imagined deal can take


def choose(view: View, moves: list[tuple[str, ...]], chance: Chance, kernel: Kernel, budget: str) -> tuple[str, ...]:
    winner = winning_move(view, moves)
    if winner:
        return winner
    search = Search(kernel, view)
    handicaps = _candidates(view, moves, search.policy(moves))
    if len(handicaps) == 1 or not BUDGETS[budget]:
        return handicaps[0][0]
    search.suppose(STRANGERS, chance.seed(), int(BUDGETS[budget] * WEIGHING_SHARE))
    return _race(search, handicaps, BUDGETS[budget] - OVERRUN)


def _candidates(view: View, moves: list[tuple[str, ...]], chances: list[float]) -> list[tuple[tuple[str, ...], float]]:
    """The moves worth searching, each with the points by which it must win; the least handicap first."""
    ranked = sorted(range(len(moves)), key=lambda index: (-chances[index], index))
    best = chances[ranked[0]]
    kept = [index for index in ranked[:CANDIDATES] if chances[index] >= LEAST_CHANCE]
    candidates = [(moves[index], TRUST * _tenfolds(best / chances[index])) for index in kept]
    if not partner_holds_table(view):
        return candidates
    plays = [(cards, COURTESY * (len(cards) < len(view.hand)) - 0.001) for cards, _ in candidates if cards]
    return sorted([(PASS, 0.0)] + plays, key=lambda entry: (entry[1], moves.index(entry[0])))


def _tenfolds(ratio: float) -> float:
    """Near enough log10, from arithmetic that every interpreter rounds alike."""
    return 2.6 * (ratio - 1) / (ratio + 1 + 4 * ratio**0.5)


def _race(search: Search, candidates: list[tuple[tuple[str, ...], float]], work_limit: int) -> tuple[str, ...]:
    racing = [cards for cards, _ in candidates]
    handicap = dict(candidates)
    points: dict[tuple[str, ...], list[int]] = {cards: [] for cards in racing}
    leader = racing[0]
    while len(racing) > 1 and search.work < work_limit and len(points[leader]) < MOST_DEALS:
        for index, batch in enumerate(search.explore(racing, BATCH, STEPS, work_limit)[1:]):
            points[racing[index]] += batch
        leader = max(racing, key=lambda cards: sum(points[cards]) / len(points[cards]) - handicap[cards])
        still = []
        for cards in racing:
            ahead, noise = gain(points[leader], points[cards])
            if cards == leader or ahead + handicap[cards] - handicap[leader] < DROP_AT * noise:
                still.append(cards)
        racing = still
    return leader
