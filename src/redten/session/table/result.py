"""How a finished game is shown."""

from redten.protocol.table import Doubling, Ending, Result
from redten.rules.cards import SEATS
from redten.rules.game import Game
from redten.rules.outcome import DRAW, LONE_STAKE, RED, Outcome
from redten.saves.saved_game import HUMAN, own_outcome
from redten.session.table.controller import TableController


def _ending(game: Game, outcome: Outcome) -> Ending:
    if outcome.winner == DRAW:
        return "draw"
    if outcome.caught:
        return "caught_all" if outcome.all_caught else "caught"
    if game.sides.count(RED) > 1:
        return "side_out"
    return "lone_first" if outcome.winner == RED else "beat_lone"


def _factors(game: Game, outcome: Outcome) -> list[tuple[Doubling, int]]:
    table = game.table
    declarers = len([turn for turn in table.history if turn.phase == "declaring" and turn.move])
    times: list[tuple[Doubling, int]] = [
        ("declared", declarers),
        ("challenged", table.challenger is not None),
        ("caught", outcome.all_caught),
    ]
    return [(doubling, 2**count) for doubling, count in times if count and outcome.winner != DRAW]


def result_shown(table: TableController, outcome: Outcome) -> Result:
    game, guesses = table.game, table.guesses
    return {
        "outcome": own_outcome(outcome.points),
        "winner": None if outcome.winner == DRAW else outcome.winner,
        "ending": _ending(game, outcome),
        "first": outcome.order[0],
        "finishers": [seat for seat in outcome.order if game.sides[seat] == game.sides[outcome.order[-1]]],
        "caught": outcome.caught,
        "hands": game.hands,
        "points": outcome.points,
        "base": LONE_STAKE if game.view(HUMAN).alone() else 1,
        "lone": game.sides.index(RED) if game.sides.count(RED) == 1 and game.sides[HUMAN] != RED else None,
        "factors": _factors(game, outcome),
        "guessed_right": [guesses[seat] == game.sides[seat] if guesses[seat] else None for seat in SEATS],
        "shared": table.start == len(game.table.history),
    }
