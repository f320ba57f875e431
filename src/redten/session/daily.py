"""Goes at the daily deal. The first is the first time that the player moved in those cards, however and wherever."""

from redten.players.thought import TYPE_CHECKING
from redten.rules.dealing import daily_number, deal, long_number
from redten.session.kept_game import results
from redten.session.storage import Pages

if TYPE_CHECKING:
    from redten.session.save import Save
    from redten.session.storage import Errands

    Go = tuple[int, str]  # when it began, and the game's id


class Daily:
    def __init__(self, date: int) -> None:
        self.date = date
        self.number = daily_number(date)
        self._numbers = (str(self.number), str(long_number(deal(self.number))))  # a record's cards have the long one

    def has_number(self, number: int | str) -> bool:
        return str(number) in self._numbers

    def stored_games(self) -> list[Pages]:
        return [Pages("number", number) for number in self._numbers]

    def first_stored_go(self) -> "Errands[list[Go]]":
        """The earliest go in the stored history, or an empty list."""
        first: list[Go] = []
        for pages in self.stored_games():
            while games := (yield from pages.next()):
                first = sorted(first + [(result.began, result.id) for result in results(games)])[:1]
        return first

    def goes_in_memory(self, save: "Save") -> "list[Go]":
        games = save.unfinished() + results(save.for_history)
        return [(game.began, game.id) for game in games if self.has_number(game.number)]
