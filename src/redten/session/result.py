"""How a finished game is shown."""

from redten.rules.cards import SEATS
from redten.rules.game import Game
from redten.rules.notation import write_deal
from redten.rules.outcome import DRAW, RED, Outcome
from redten.saves.kept_game import KeptGame
from redten.saves.save import Save
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from redten.protocol.table import Ending, Result


def _ending(game: Game, outcome: Outcome) -> "Ending":
    if outcome.winner == DRAW:
        return "draw"
    if outcome.caught:
        return "caught_all" if outcome.all_caught else "caught"
    if game.sides.count(RED) > 1:
        return "side_out"
    return "lone_first" if outcome.winner == RED else "beat_lone"


def result_shown(kept: KeptGame, outcome: Outcome, save: Save) -> "Result":
    game = kept.game
    return {
        "outcome": kept.outcome(),
        "winner": None if outcome.winner == DRAW else outcome.winner,
        "ending": _ending(game, outcome),
        "first": outcome.order[0],
        "finishers": [seat for seat in outcome.order if game.sides[seat] == game.sides[outcome.order[-1]]],
        "caught": outcome.caught,
        "hands": game.hands,
        "points": outcome.points,
        "totals": save.all_totals().under(game.rules),
        "guessed_right": [kept.guesses[seat] == game.sides[seat] if kept.guesses[seat] else None for seat in SEATS],
        "accuracy": kept.accuracy,
        "number": str(kept.number),
        "record": kept.record(),
        "deal": write_deal(game, kept.number),
        "own": kept.is_own_result(),
        "shared": kept.came_finished(),
        "can_go_back": save.current.in_progress(),
    }
