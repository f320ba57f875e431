"""Attempts at the daily deal. The first is the first time that the player moved in those cards, on any device."""

from typing import TYPE_CHECKING, TypeAlias

from redten.rules.dealing import daily_number, deal, long_number
from redten.saves.saved_game import SavedGame, summaries

if TYPE_CHECKING:
    from redten.saves.save import Save

Attempt: TypeAlias = tuple[int, str]  # when it began, and the game's id


class Daily:
    def __init__(self, date: int) -> None:
        self.date = date
        self.number = daily_number(date)
        self.numbers = (str(self.number), str(long_number(deal(self.number))))  # a record's cards have the long one

    def has_number(self, number: int | str) -> bool:
        return str(number) in self.numbers

    def unfinished(self, save: "Save") -> SavedGame | None:
        """A game in these cards that the player has begun, and can go on with."""
        found = [saved for saved in save.unfinished() if saved.daily == self.date]
        return found[0] if found else None

    def attempts_in_memory(self, save: "Save") -> list[Attempt]:
        games = save.unfinished() + summaries(save.for_history)
        return [(game.began, game.id) for game in games if self.has_number(game.number)]
