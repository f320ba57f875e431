"""What a move in a composed position is worth against the best defence, in each deal that fits."""

from redten.players.levels import choose
from redten.rules.game import Game
from redten.rules.moves import Move
from redten.teach.composed import Position, move_named
from redten.teach.solver import Solver


def natural_move(game: Game) -> Move:
    """For the seat on turn: Normal's, unless that lets a win slip. Before the first lead, it passes if it may."""
    if game.table.phase != "playing":
        return game.legal_moves()[0]
    solver, after = Solver(game), game.copy()
    after.play(choose("normal", game.view(game.table.turn), 0))
    return after.table.moves[-1] if solver.wins(after) == solver.wins(game) else solver.best(game)


def _points(game: Game, name: str) -> int:
    """For each point that the learner stands to win. The game is played on."""
    move = move_named(name, game)
    assert move is not None
    game.play(move)
    while game.table.phase != "playing":
        game.play(game.legal_moves()[0])
    return game.table.stake * (1 if Solver(game).wins(game) else -1)


def refutation(position: Position, name: str) -> Game | None:
    """A deal in which this move does worse than the taught one, before either is made."""
    for game in position.deals():
        if _points(game.copy(), name) < _points(game.copy(), position.right[0]):
            return game
    return None
