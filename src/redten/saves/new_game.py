"""The ways a game begins, and how each one counts."""

from redten.rules.dealing import LAST_SHUFFLE, deal
from redten.rules.game import Game
from redten.rules.house import STANDARD, Rules
from redten.saves.daily import Daily
from redten.saves.saved_game import PRACTICE, SCORED, SavedGame
from redten.saves.settings import Settings


class Moment:
    """What the host knows and Python does not: the time, the date as 20261231, and 36 random hex digits."""

    def __init__(self, now: int, today: int, random: str) -> None:
        self.now = now
        self.today = today
        self.identity = random[:16]
        self.number = 1 + int(random[16:29], 16) % LAST_SHUFFLE
        self.seed = int(random[29:36], 16)


def fresh(moment: Moment, settings: Settings) -> SavedGame:
    game = deal(moment.number, settings.rules())
    return SavedGame(moment.identity, game, moment.number, SCORED, settings.level(), moment.seed)


def named(moment: Moment, level: str, game: Game, number: int, daily: Daily, tried: bool) -> SavedGame:
    """A game that the player chose, by its number, a link or a replay. It is practice, unless it is the first attempt
    at the daily deal, from the start and under the standard rules."""
    saved = SavedGame(moment.identity, game, number, PRACTICE, level, moment.seed)
    if game.over:
        saved.began = saved.ended = moment.now
    if daily.has_number(number):
        saved.number, saved.daily = daily.number, daily.date
        if not tried and not saved.start and game.rules == STANDARD:
            saved.kind = SCORED
    return saved


def dealt_again(moment: Moment, saved: SavedGame, level: str, rules: Rules) -> SavedGame:
    """An untouched deal, at another level or under other rules. It counts as it did."""
    game = saved.game.rewound(saved.start) if rules == saved.game.rules else Game(saved.game.dealt, rules)
    again = SavedGame(moment.identity, game, saved.number, saved.kind, level, moment.seed)
    again.daily = saved.daily
    return again
