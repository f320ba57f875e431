"""How the levels treat a partner, and whether they double wisely."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from redten.coach.review import decisions
from redten.coach.values import values
from redten.kernel.native import shipped_kernel
from redten.kernel.search import Search
from redten.lab.matches.contestants import play
from redten.lab.matches.trials import Estimate, Trial, seed_for
from redten.players.hard.race import ranked
from redten.players.levels import LEVELS
from redten.players.manners import KINDS, occasions, sensible
from redten.players.tactics import winning_move
from redten.rules.cards import SEATS
from redten.rules.game import Game
from redten.rules.moves import PASS, Move
from redten.rules.outcome import RED
from redten.rules.phases import ROUNDS
from redten.rules.view import View
from redten.tasks import run_to_end

MISSES_WIN = "Misses a sure win in one play or two"
GAIN_DEALS = 256


class Occasion(NamedTuple):
    """A turn at which a level could make some kind of move. If it did, `gain` is what that was worth."""

    level: str
    kind: str
    gain: float | None


def _grouped(games: list[list[Occasion]]) -> dict[tuple[str, str], list[float | None]]:
    gains = defaultdict(list)
    for level, kind, gain in (occasion for game in games for occasion in game):
        gains[level, kind].append(gain)
    return gains


def _points_after(game: Game, move: Move, level: str, trial: Trial) -> float:
    """The mover's points, when this level plays on from that move in all four seats."""
    mover, game = game.table.turn, game.copy()
    game.play(move)
    return (play(game, [f"{level}:{trial.budget}"] * 4, seed_for(trial.number)).points() or [])[mover]


def manners(trial: Trial) -> list[Occasion]:
    """A silly move's gain is over the policy's favourite sensible one, by fresh rollouts, at a stake of 1."""
    found = []
    for level in LEVELS:
        game = trial.play([level] * 4)
        for view, made in decisions(game):
            moves = view.legal_moves()
            if winning_move(view, moves):
                found.append(Occasion(level, MISSES_WIN, None if winning_move(view, [made]) else 0))
                continue
            sound = sensible(view, moves)
            for kind, silly in occasions(view, moves):
                gain = _gain(view, made, sound, level, trial) if made in silly and made not in sound else None
                found.append(Occasion(level, KINDS[kind], gain))
    return found


def _gain(view: View, made: Move, sound: list[Move], level: str, trial: Trial) -> float:
    kernel, seed = shipped_kernel(), seed_for(trial.number, "manners")
    rival = next(move for move, _, _ in ranked(Search(kernel, view), view.legal_moves()) if move in sound)
    mine, other = run_to_end(values(view, [made, rival], level, seed, kernel, GAIN_DEALS))
    return (mine - other) / view.table.stake


def report_manners(games: list[list[Occasion]]) -> Iterator[str]:
    seen = _grouped(games)
    for level in LEVELS:
        yield f"{level}:"
        for kind in (MISSES_WIN, *KINDS.values()):
            gains = [gain for gain in seen[level, kind] if gain is not None]
            gained = f", gaining {Estimate.of(gains):+.2f} points" if gains and kind != MISSES_WIN else ""
            yield f"  {kind}: {len(gains)} of {len(seen[level, kind])} turns{gained}"


def doubling(trial: Trial) -> list[Occasion]:
    """A declaration's or a challenge's gain is the seat's points, less those when the game is played on from a pass."""
    found = []
    for level in LEVELS:
        game = trial.play([level] * 4)
        for view, made in decisions(game):
            if view.table.phase in ROUNDS:
                before, points = game.rewound(len(view.table.history)), (game.points() or [])[view.seat]
                gain = points - _points_after(before, PASS, level, trial) if made else None
                found.append(Occasion(level, view.table.phase, gain))
    return found


def report_doubling(games: list[list[Occasion]]) -> Iterator[str]:
    seen = _grouped(games)
    for level in LEVELS:
        for phase in ROUNDS:
            if turns := seen[level, phase]:
                share = Estimate.of([gain is not None for gain in turns])
                gain = Estimate.of([gain for gain in turns if gain is not None])
                yield f"{level}, {phase}: at {share:.1%} of {len(turns)} chances, gaining {gain:+.2f} points each time"


def partner(trial: Trial) -> list[int]:
    """A Normal's points against two Hards, beside a Hard and beside a Normal. Nothing for one against three."""
    sides, seat = trial.deal().sides, trial.number % 4
    if sides.count(RED) == 1:
        return []
    points = []
    for beside in ("hard", "normal"):
        names = ["normal" if other == seat else beside if sides[other] == sides[seat] else "hard" for other in SEATS]
        points.append((trial.play(names).points() or [])[seat])
    return points


def report_partner(games: list[list[int]]) -> Iterator[str]:
    pairs = [points for points in games if points]
    yield f"{len(pairs)} deals of two against two; a Normal's points a game"
    yield f"beside a Hard: {Estimate.of([hard for hard, _ in pairs]):+.3f}"
    yield f"beside a Normal: {Estimate.of([normal for _, normal in pairs]):+.3f}"
    yield f"difference: {Estimate.of([hard - normal for hard, normal in pairs]):+.3f}"
