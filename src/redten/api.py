"""What `import redten` gives (docs/programming.md). Here the players and the coach find their own kernel."""

from redten.coach import sides
from redten.coach.accuracy import accuracy
from redten.coach.grading import Verdict
from redten.coach.review import Review
from redten.kernel.native import shipped_kernel
from redten.kernel.search import Kernel
from redten.players import levels
from redten.players.levels import BUDGETS, LEVELS
from redten.rules.dealing import deal, redeal
from redten.rules.game import BadDeal, Game
from redten.rules.house import BadRules, Rules
from redten.rules.legality import IllegalMove
from redten.rules.moves import Move
from redten.rules.notation import BadRecord
from redten.rules.question import BadQuestion, read_question
from redten.rules.record import read_cards, read_record, write_cards, write_record
from redten.rules.view import View
from redten.tasks import run_to_end

__all__ = [
    "BadDeal",
    "BadQuestion",
    "BadRecord",
    "BadRules",
    "Game",
    "IllegalMove",
    "Rules",
    "Verdict",
    "View",
    "accuracy",
    "choose",
    "deal",
    "read_cards",
    "read_question",
    "read_record",
    "red_chances",
    "redeal",
    "review",
    "write_cards",
    "write_record",
]


def _check(level: str, budget: str = "full") -> None:
    if level not in LEVELS or budget not in BUDGETS:
        raise ValueError(f"the level is one of {', '.join(LEVELS)}, and the budget one of {', '.join(BUDGETS)}")


def choose(level: str, view: View, seed: int = 0, kernel: Kernel | None = None, budget: str = "full") -> Move:
    """The move of a player of this level, whose turn it is."""
    _check(level, budget)
    if view.seat != view.table.turn or not view.hand or not view.ten_placings():
        raise ValueError(f"it is not the turn of seat {view.seat}")
    return levels.choose(level, view, seed, kernel or shipped_kernel(), budget)


def red_chances(view: View, level: str = "hard", budget: str = "full") -> list[float]:
    """The chance that each seat is red, while play goes on at a table of this level."""
    _check(level, budget)
    if not view.ten_placings():
        raise ValueError("the game is over")
    return run_to_end(sides.red_chances(view, level, shipped_kernel(), budget))


def review(game: Game, seat: int = 0, level: str = "hard") -> list[Verdict]:
    """The coach's verdict on each of a seat's moves that was not forced, at a table of this level."""
    _check(level)
    reviewed = Review(game, game.view(seat).seat, level)
    run_to_end(reviewed.work(shipped_kernel()))
    return reviewed.verdicts
