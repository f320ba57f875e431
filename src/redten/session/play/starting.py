"""Putting another game on the table. One that is in progress is given up only if the player agrees."""

from redten.players.levels import LEVELS
from redten.rules.game import Game
from redten.saves.new_game import fresh, named
from redten.saves.saved_game import SavedGame
from redten.session.context import Context


def _offer(context: Context, offered: SavedGame) -> None:
    def take() -> None:
        if context.save.current.in_progress():
            context.save.close_game(context.moment.now)
        context.save.current = offered
        context.show()

    if context.save.current.in_progress():
        context.ask_to_forfeit("give_up", take)
    else:
        take()


def _saved_game(context: Context, level: str, game: Game, number: int) -> SavedGame:
    return named(context.moment, level, game, number, context.daily(), context.daily_tried())


def new_game(context: Context) -> None:
    _offer(context, fresh(context.moment, context.save.settings))


def switch_to(context: Context, unfinished: SavedGame) -> None:
    context.save.switch_to(unfinished)
    context.show()


def open_text(context: Context, text: str) -> SavedGame | None:
    """Opens the deal or the record in it. A finished game is given back instead, to be shown. Raises BadRecord."""
    from redten.rules.record import level_linked, read_deal  # most visits never need it

    game, number = read_deal(text)
    if not context.daily().has_number(number):  # the daily deal is standard, also by its number
        game = read_deal(text, context.save.settings.rules())[0]
    level = (level_linked(text, LEVELS) if game.over else None) or context.save.settings.level()
    saved, begun = _saved_game(context, level, game, number), context.daily().unfinished(context.save)
    if saved.ended:
        return saved
    if begun and saved.daily and not saved.start and game.rules == begun.game.rules:
        switch_to(context, begun)
    else:
        _offer(context, saved)
    return None


def replay(context: Context, played: SavedGame, step: int) -> None:
    """Plays a finished game again from this move, with its seed, so that the same moves get the same answers."""
    if played.ended and 0 <= step < len(played.game.table.history):
        saved = _saved_game(context, played.level, played.game.rewound(step), played.number)
        saved.seed, saved.budget = played.seed, played.budget
        _offer(context, saved)
