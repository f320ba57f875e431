"""The ways a game begins, and how each one counts."""

from redten.rules.dealing import LAST_SHUFFLE, deal
from redten.rules.game import Game
from redten.session.daily import Daily
from redten.session.kept_game import PRACTICE, SCORED, KeptGame


class Moment:
    """What the host knows and Python does not: the time, the date as 20261231, and 36 random hex digits."""

    def __init__(self, now: int, today: int, random: str) -> None:
        self.now = now
        self.today = today
        self.identity = random[:16]
        self.number = 1 + int(random[16:29], 16) % LAST_SHUFFLE
        self.seed = int(random[29:36], 16)


def fresh(moment: Moment, level: str) -> KeptGame:
    return KeptGame(moment.identity, deal(moment.number), moment.number, SCORED, level, moment.seed)


def named(moment: Moment, level: str, game: Game, number: int) -> KeptGame:
    """A game that the player chose, by its number, a link or a replay."""
    kept = KeptGame(moment.identity, game, number, PRACTICE, level, moment.seed)
    if game.winner:
        kept.began = kept.ended = moment.now
    return kept


def as_daily(kept: KeptGame, daily: Daily, played: bool) -> None:
    """Marks a game in the daily's cards. A first go is scored, unless moves came with it."""
    if daily.has_number(kept.number):
        kept.number, kept.daily = daily.number, daily.date
        if not played and not kept.start:
            kept.kind = SCORED
