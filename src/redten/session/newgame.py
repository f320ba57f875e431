"""The ways a game begins, and how each one counts."""

from redten.rules.dealing import LAST_SHUFFLE, daily_number, deal
from redten.rules.game import Game
from redten.rules.pasted import read_deal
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


def daily(moment: Moment, level: str, last_tried: int) -> KeptGame:
    number = daily_number(moment.today)
    kept = practice(moment, level, deal(number), number)
    if last_tried < moment.today:
        kept.kind = SCORED
    return kept


def practice(moment: Moment, level: str, game: Game, number: int) -> KeptGame:
    kept = KeptGame(moment.identity, game, number, PRACTICE, level, moment.seed)
    if number == daily_number(moment.today):
        kept.daily = moment.today
    if game.winner:
        kept.ended = moment.now
    return kept


def from_text(moment: Moment, level: str, text: str) -> KeptGame:
    """A practice game from a deal number, a record or a link. Raises BadRecord."""
    game, number = read_deal(text)
    return practice(moment, level, game, number)
