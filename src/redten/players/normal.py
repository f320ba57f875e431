"""Normal plans its hand, counts cards, keeps its bombs, helps a known partner, and blocks and covers an opponent.

Its evaluation is linear: a move's score, in hundredths of a turn, is the sum of its features times their weights.
"""

from redten.players.evaluation import Features
from redten.players.manners import sensible
from redten.players.plan import Planner
from redten.rules.moves import Move
from redten.rules.rng import Rng
from redten.rules.view import View

DECLARES_BELOW = 250  # the cost of a hand that is worth doubling
ALONE_NEEDS = 100  # less again, with no partner
CHALLENGES_BELOW = 375  # it also brings out the sides, which helps Black
DECLARER_NEEDS = 325  # less again, for each seat that has declared

# `redten measure merits` fits these to the critic's values.
WEIGHT = {
    "plan": -100,
    "plays_left": -25,
    "shows_ten": -70,
    "one_play_left": 130,
    "runs_out": 235,
    "lets_partner_out": 200,
    "lets_next_out": -500,
    "lets_rival_out": -105,
    "leads_run": 145,
    "leads_bomb": -190,
    "leads_high": -115,
    "lead_holds": -45,
    "can_retake": 45,
    "beats_rival": 105,
    "can_use_lead": 175,
    "stops_rival": 100,
    "stops_first_out": 130,
    "takes_lead_from_out": -90,
    "beats_partner_high": -40,
    "stops_partner": -130,
    "bombs": -190,
    "bombs_in_time": 130,
    "follows_high": -85,
}


def choose(view: View, moves: list[Move], _: Rng) -> Move:
    if view.table.phase == "declaring":
        return moves[Planner(view.hand, view.table.rules).plan()[0] < DECLARES_BELOW - ALONE_NEEDS * view.alone()]
    if view.table.phase == "challenging":
        declarers = len([tens for tens in view.table.exposed if tens])
        return moves[Planner(view.hand, view.table.rules).plan()[0] < CHALLENGES_BELOW - DECLARER_NEEDS * declarers]
    moves = sensible(view, moves)
    if len(moves) == 1:
        return moves[0]
    features = Features(view)
    # Whole numbers, so that the order of adding cannot matter.
    return max(moves, key=lambda move: sum([round(WEIGHT[name] * much) for name, much in features.of(move).items()]))
