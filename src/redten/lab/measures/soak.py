"""Random games through the Python rules and the kernel, which must agree at every move."""

import random
from collections.abc import Iterator

from redten.kernel.moves import move_number
from redten.kernel.native import shipped_kernel
from redten.kernel.native.requests import refereed
from redten.lab.matches.trials import Trial
from redten.problem import Problem
from redten.rules.cards import DECK, SEATS
from redten.rules.game import Game
from redten.rules.outcome import DRAW


def broken_invariant(game: Game) -> str | None:
    table, points, last_side = game.table, game.points() or [], game.sides[game.table.out[-1]]
    checks = {
        "every card is in one place": sorted(table.played + sum(game.hands, ())) == sorted(DECK),
        "the counts match the hands": table.left == tuple(map(len, game.hands)),
        "the points sum to nothing": sum(points) == 0,
        "the last play ends it": table.out[-1] == table.history[-1].seat,
        "only a draw scores nothing": all(points) == (game.winner != DRAW),
        "the other side still holds cards": any(game.hands[s] for s in SEATS if game.sides[s] != last_side),
    }
    return next((name for name, holds in checks.items() if not holds), None)


def soak(trial: Trial) -> int:
    """Plays one game, and returns its number of moves."""
    game, rng, expected = trial.deal(), random.Random(trial.number), []
    while game.turn is not None:
        moves = game.legal_moves()
        expected += [game.turn, len(moves), *(move_number(move, game.table) for move in moves)]
        game.play(rng.choice(moves))
    agreed = refereed(shipped_kernel(), game) == expected + (game.points() or [])
    if broken := broken_invariant(game) if agreed else "the kernel agrees with the rules":
        raise Problem(f"it is not so that {broken}, in {game.record()}")
    return len(game.table.history)


def report_soak(moves: list[int]) -> Iterator[str]:
    yield f"{sum(moves):,} moves: the same turns, legal moves and points in both, and no invariant broken"
