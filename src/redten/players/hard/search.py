"""Hard takes the policy's best few moves and races them, played on in determinizations of the unseen cards."""

from redten.kernel.search import Kernel, Search
from redten.players.hard import tuning
from redten.players.hard.race import Race, ranked
from redten.players.manners import sensible
from redten.players.tactics import last_play
from redten.rules.moves import Move
from redten.rules.rng import Rng
from redten.rules.view import View
from redten.tasks import Task


def search(view: View, moves: list[Move], rng: Rng, kernel: Kernel, budget: int) -> Task[Move]:
    root = Search(kernel, view)
    handicaps = candidates(view, ranked(root, moves))

    def survivors(racing: list[Move], deals: int, limit: int, errors: float) -> Task[list[Move]]:
        """The moves that are not clearly behind after this many deals or this much work, the leader first."""
        race = Race(root, racing, handicaps, view.table.stake)
        while len(race.moves) > 1 and race.deals < deals:
            yield
            if not race.play(tuning.BATCH, limit):
                break
            race.drop(errors)
        return [race.leader] + [move for move in race.moves if move != race.leader]

    racing = sorted(handicaps, key=lambda move: (handicaps[move], moves.index(move)))
    if not budget:
        return racing[0]
    root.set_beliefs(rng.seed())
    limit = int(tuning.FIRST_ROUND_SHARE * budget)
    racing = yield from survivors(racing, tuning.FIRST_ROUND_DEALS, limit, tuning.FIRST_ROUND_ERRORS)
    if len(racing) > 1 and view.table.history:
        limit = root.work + int(tuning.CHAINS_SHARE * budget)
        yield from root.run_chains(tuning.MOST_CHAINS, tuning.CHAIN_STEPS, limit, limit)
    return (yield from survivors(racing, tuning.MOST_DEALS, budget, tuning.ELIMINATION_ERRORS))[0]


def candidates(view: View, ranking: list[tuple[Move, float, float]]) -> dict[Move, float]:
    """The moves worth searching, each with the points by which it must win."""
    weight = tuning.PRIOR_WEIGHT if view.table.both_tens_shown() else tuning.PRIOR_WEIGHT_HIDDEN
    handicaps = {}
    for place, (move, prior, doubt) in enumerate(ranking[: tuning.MOST_CANDIDATES]):
        if place < tuning.FEWEST_CANDIDATES or prior >= tuning.LEAST_PRIOR:
            handicaps[move] = weight * doubt
    moves = [move for move, _, _ in ranking]
    sound = sensible(view, moves)
    penalty = tuning.STAYING_PENALTY if last_play(view, moves) else tuning.SILLY_PENALTY
    handicaps[sound[0]] = min(tuning.PRIOR_WEIGHT, handicaps.get(sound[0], tuning.PRIOR_WEIGHT))
    return {move: handicap + penalty * (move not in sound) for move, handicap in handicaps.items()}
