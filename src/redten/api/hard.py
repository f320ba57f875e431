"""The players, the coach and Hard's parts, with their arguments checked and the shipped kernel found for them."""

from typing import NamedTuple

from redten.api.batches import batched
from redten.api.checks import check_level
from redten.coach import analysis, sides
from redten.coach.english import hint_reason
from redten.coach.grading import Verdict
from redten.coach.review import Review
from redten.kernel.native import shipped_kernel
from redten.kernel.native.requests import true_values
from redten.kernel.search import Search
from redten.players import levels
from redten.rules.checks import check_in_play
from redten.rules.game import Game
from redten.rules.moves import Move
from redten.rules.view import View
from redten.tasks import run_to_end


def choose(level: str, view: View, seed: int = 0, budget: str = "full") -> Move:
    """The move of a player of this level, whose turn it is."""
    check_level(level, budget)
    check_in_play(view, on_turn=True)
    return levels.choose(level, view, seed, shipped_kernel(), budget)


@batched
def policy(view: View) -> dict[Move, float]:
    """The probability that Hard's network gives each legal move, in whole millionths, the likeliest first."""
    check_in_play(view, on_turn=True)
    moves = view.legal_moves()
    return dict(sorted(zip(moves, Search(shipped_kernel(), view).policy(moves)), key=lambda pair: -pair[1]))


@batched
def value(game: Game) -> list[float]:
    """Each seat's final points, as the critic foresees them from all four hands; or as they are, at the end."""
    if not isinstance(game, Game):
        raise TypeError(f"this takes a Game, such as `sample_deals` gives, and not {type(game).__name__}")
    return [float(points) for points in game.points() or true_values(shipped_kernel(), game)]


class Appraisal(NamedTuple):
    """The coach's move, and its reason in English if it has one.

    `values` are moves' mean points in the search's deals, and `errors` the standard errors of their gaps to `best`.
    """

    best: Move
    reason: str | None
    values: dict[Move, float]
    errors: dict[Move, float]


@batched
def analyse(view: View, level: str = "hard", every_move: bool = False) -> Appraisal:
    """What the coach makes of a turn, at a table of this level. The same view always gets the same answer.

    It values the moves that it searched. With `every_move` it looks at each as a review does, which takes far longer.
    """
    check_level(level)
    check_in_play(view, on_turn=True)
    kernel, stake = shipped_kernel(), analysis.stake(view)
    found = run_to_end(analysis.analyse(view, level, kernel))
    gaps = {move: run_to_end(found.gap(move, kernel)) for move in found.order} if every_move else dict(found.raced)
    order = sorted(gaps, key=lambda move: (move != found.best, gaps[move].behind))
    values = {move: found.value - gaps[move].behind * stake for move in order}
    errors = {move: gaps[move].noise * stake * (move != found.best) for move in order}
    return Appraisal(found.best, hint_reason(found), values, errors)


@batched
def red_chances(view: View, level: str = "hard", budget: str = "full") -> list[float]:
    """The chance that each seat is red, while play goes on at a table of this level."""
    check_level(level, budget)
    check_in_play(view, on_turn=False)
    return run_to_end(sides.red_chances(view, level, shipped_kernel(), budget))


def review(game: Game, seat: int = 0, level: str = "hard") -> list[Verdict]:
    """The coach's verdict on each of a seat's moves that was not forced, at a table of this level."""
    check_level(level)
    reviewed = Review(game, game.view(seat).seat, level)
    run_to_end(reviewed.work(shipped_kernel()))
    return reviewed.verdicts
