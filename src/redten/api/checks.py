"""Checks of a program's arguments, which the page's code does without."""

from redten.players.levels import BUDGETS, LEVELS
from redten.rules.view import View


def check_level(level: str, budget: str = "full") -> None:
    if level not in LEVELS or budget not in BUDGETS:
        raise ValueError(f"the level is one of {', '.join(LEVELS)}, and the budget one of {', '.join(BUDGETS)}")


def checked_view(view: object) -> View:
    if not isinstance(view, View):
        raise TypeError(f"this takes a View, such as `game.view(game.turn)` gives, and not {type(view).__name__}")
    return view


def check_in_play(view: View, on_turn: bool) -> None:
    if checked_view(view).over:
        raise ValueError("the game is over")
    if on_turn and not view.on_turn():
        raise ValueError(f"it is not the turn of seat {view.seat}")
