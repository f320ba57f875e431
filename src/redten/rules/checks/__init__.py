"""Checks of the views that programs give. It is a package of its own because the page does without it."""

from redten.rules.view import View


def checked_view(view: object) -> View:
    if not isinstance(view, View):
        raise TypeError(f"this takes a View, such as `game.view(game.turn)` gives, and not {type(view).__name__}")
    return view


def check_in_play(view: View, on_turn: bool) -> None:
    if checked_view(view).over:
        raise ValueError("the game is over")
    if on_turn and not view.on_turn():
        raise ValueError(f"it is not the turn of seat {view.seat}")
