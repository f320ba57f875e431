"""The players, the coach and Hard's parts, with their arguments checked and the shipped kernel found for them."""

from collections.abc import Callable, Iterable
from functools import wraps
from operator import index
from typing import Concatenate, Generic, NamedTuple, ParamSpec, Protocol, TypeVar, overload

from redten.api.words import reason_shown
from redten.coach import analysis, sides
from redten.coach.advice import advice
from redten.coach.grading import Verdict, judge
from redten.coach.review import Review
from redten.kernel.native import shipped_kernel
from redten.kernel.native.requests import drawn_deals, true_values, with_suits
from redten.kernel.search import Kernel, Search
from redten.players import levels
from redten.players.levels import BUDGETS, LEVELS
from redten.rules.cards import SEATS, without
from redten.rules.dealing import game_at, redeal
from redten.rules.game import Game
from redten.rules.moves import Move
from redten.rules.rng import Rng
from redten.rules.view import View
from redten.tasks import run_to_end

Options = ParamSpec("Options")
One = TypeVar("One", contravariant=True)
Answer = TypeVar("Answer")
MOST_DEALS = 1_000_000


class Batched(Protocol, Generic[One, Options, Answer]):
    @overload
    def __call__(self, one: One, /, *given: Options.args, **named: Options.kwargs) -> Answer: ...
    @overload
    def __call__(self, many: Iterable[One], /, *given: Options.args, **named: Options.kwargs) -> list[Answer]: ...


def batched(function: Callable[Concatenate[One, Options], Answer]) -> Batched[One, Options, Answer]:
    """Given any number of first arguments, it gives a list of the answers."""

    @wraps(function)
    def either(*given: object, **named: object) -> object:
        if given and isinstance(given[0], Iterable):
            return [function(one, *given[1:], **named) for one in given[0]]  # type: ignore[arg-type]
        return function(*given, **named)  # type: ignore[arg-type]

    return either  # type: ignore[return-value]


def _check(level: str, budget: str = "full") -> None:
    if level not in LEVELS or budget not in BUDGETS:
        raise ValueError(f"the level is one of {', '.join(LEVELS)}, and the budget one of {', '.join(BUDGETS)}")


def _check_view(view: View, on_turn: bool) -> None:
    if not isinstance(view, View):
        raise TypeError(f"this takes a View, such as `game.view(game.turn)` gives, and not {type(view).__name__}")
    over = bool(view.table.out) and not view.ten_placings()
    if on_turn and (over or view.seat != view.table.turn):
        raise ValueError(f"it is not the turn of seat {view.seat}")
    if over:
        raise ValueError("the game is over")


def choose(level: str, view: View, seed: int = 0, kernel: Kernel | None = None, budget: str = "full") -> Move:
    """The move of a player of this level, whose turn it is."""
    _check(level, budget)
    _check_view(view, on_turn=True)
    return levels.choose(level, view, seed, kernel or shipped_kernel(), budget)


@batched
def policy(view: View) -> dict[Move, float]:
    """The probability that Hard's network gives each legal move, the likeliest first."""
    _check_view(view, on_turn=True)
    moves = view.legal_moves()
    return dict(sorted(zip(moves, Search(shipped_kernel(), view).policy(moves)), key=lambda pair: -pair[1]))


@batched
def value(game: Game) -> list[float]:
    """Each seat's final points, as the critic foresees them from all four hands; or as they are, at the end."""
    if not isinstance(game, Game):
        raise TypeError(f"this takes a Game, such as `sample_deals` gives, and not {type(game).__name__}")
    return [float(points) for points in game.points() or true_values(shipped_kernel(), game)]


class Appraisal(NamedTuple):
    """The coach's move, its reason in English if it has one, and moves' expected points, the best first."""

    best: Move
    reason: str | None
    values: dict[Move, float]


@batched
def analyse(view: View, level: str = "hard", every_move: bool = False) -> Appraisal:
    """What the coach makes of a turn, at a table of this level. The same view always gets the same answer.

    It values the moves that it searched. With `every_move` it grades each as a review does, which takes far longer.
    """
    _check(level)
    _check_view(view, on_turn=True)
    kernel = shipped_kernel()
    found = run_to_end(analysis.analyse(view, level, kernel))
    if every_move:
        verdicts = [run_to_end(judge(found, move, kernel)) for move in found.order]
    else:
        verdicts = [Verdict(found, move, gap) for move, gap in found.raced]
    verdicts.sort(key=lambda verdict: (verdict.loss, found.order.index(verdict.played)))
    reason = advice(found, deduce=False).reason if len(found.order) > 1 else None
    ordered = {verdict.played: verdict.value for verdict in verdicts}
    return Appraisal(found.best, reason_shown(reason, view.seat), ordered)


@batched
def red_chances(view: View, level: str = "hard", budget: str = "full") -> list[float]:
    """The chance that each seat is red, while play goes on at a table of this level."""
    _check(level, budget)
    _check_view(view, on_turn=False)
    return run_to_end(sides.red_chances(view, level, shipped_kernel(), budget))


@batched
def sample_deals(
    view: View, count: int, seed: int = 0, by: str = "uniform", level: str = "hard", budget: str = "light"
) -> list[Game]:
    """Games that look the same from this view.

    They are drawn `by` "uniform", from all that fit; or by "belief", as they explain the play at a table of this level.
    """
    _check(level, budget)
    _check_view(view, on_turn=False)
    if by not in ("uniform", "belief") or not 0 <= index(count) <= MOST_DEALS:
        raise ValueError(f'`by` is "uniform" or "belief", and the count from 0 to {MOST_DEALS:,}')
    rng, kernel, table = Rng(seed), shipped_kernel(), view.table
    if by == "uniform":
        return [redeal(view, rng.seed()) for _ in range(count)]
    search = Search(kernel, view)
    run_to_end(sides.estimate_sides(search, level, rng.seed(), budget if table.history else "none"))
    known = [view.hand if seat == view.seat else view.known_cards(seat) for seat in SEATS]
    loose, played = rng.shuffled(without(view.unseen(), sum(known, ()))), list(map(table.played_by, SEATS))
    deals = (with_suits(hands, known, loose) for hands in drawn_deals(kernel, index(count)))
    return [game_at(table, [hand + gone for hand, gone in zip(hands, played)]) for hands in deals]


def review(game: Game, seat: int = 0, level: str = "hard") -> list[Verdict]:
    """The coach's verdict on each of a seat's moves that was not forced, at a table of this level."""
    _check(level)
    reviewed = Review(game, game.view(seat).seat, level)
    run_to_end(reviewed.work(shipped_kernel()))
    return reviewed.verdicts
