"""How a finished game is shown."""

from redten.protocol.table import Ending, Result
from redten.rules.cards import SEATS
from redten.rules.game import Game
from redten.rules.outcome import DRAW, RED, Outcome
from redten.saves.saved_game import own_outcome
from redten.session.table.controller import TableController


def _ending(game: Game, outcome: Outcome) -> Ending:
    if outcome.winner == DRAW:
        return "draw"
    if outcome.caught:
        return "caught_all" if outcome.all_caught else "caught"
    if game.sides.count(RED) > 1:
        return "side_out"
    return "lone_first" if outcome.winner == RED else "beat_lone"


def result_shown(table: TableController, outcome: Outcome) -> Result:
    game, guesses = table.game, table.guesses
    return {
        "outcome": own_outcome(game),
        "winner": None if outcome.winner == DRAW else outcome.winner,
        "ending": _ending(game, outcome),
        "first": outcome.order[0],
        "finishers": [seat for seat in outcome.order if game.sides[seat] == game.sides[outcome.order[-1]]],
        "caught": outcome.caught,
        "hands": game.hands,
        "points": outcome.points,
        "guessed_right": [guesses[seat] == game.sides[seat] if guesses[seat] else None for seat in SEATS],
        "shared": table.start == len(game.table.history),
    }
