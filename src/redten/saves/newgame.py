"""The ways a game begins, and how each one counts."""

from redten.rules.dealing import LAST_SHUFFLE, deal
from redten.rules.game import Game
from redten.rules.house import STANDARD, Rules
from redten.saves.daily import Daily
from redten.saves.kept_game import PRACTICE, SCORED, KeptGame
from redten.saves.settings import Settings


class Moment:
    """What the host knows and Python does not: the time, the date as 20261231, and 36 random hex digits."""

    def __init__(self, now: int, today: int, random: str) -> None:
        self.now = now
        self.today = today
        self.identity = random[:16]
        self.number = 1 + int(random[16:29], 16) % LAST_SHUFFLE
        self.seed = int(random[29:36], 16)


def fresh(moment: Moment, settings: Settings) -> KeptGame:
    game = deal(moment.number, settings.rules())
    return KeptGame(moment.identity, game, moment.number, SCORED, settings.level(), moment.seed)


def named(moment: Moment, level: str, game: Game, number: int) -> KeptGame:
    """A game that the player chose, by its number, a link or a replay."""
    kept = KeptGame(moment.identity, game, number, PRACTICE, level, moment.seed)
    if game.over:
        kept.began = kept.ended = moment.now
    return kept


def as_daily(kept: KeptGame, daily: Daily, played: bool) -> None:
    """Marks a game in the daily's cards. A first go is scored, unless moves or house rules came with it."""
    if daily.has_number(kept.number):
        kept.number, kept.daily = daily.number, daily.date
        if not played and not kept.start and kept.game.rules == STANDARD:
            kept.kind = SCORED


def dealt_again(moment: Moment, kept: KeptGame, level: str, rules: Rules) -> KeptGame:
    """An untouched deal, at another level or under other rules. It counts as it did."""
    game = kept.game.rewound(kept.start) if rules == kept.game.rules else Game(kept.game.dealt, rules)
    again = KeptGame(moment.identity, game, kept.number, kept.kind, level, moment.seed)
    again.daily = kept.daily
    return again
