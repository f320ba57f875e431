"""What this device has to lose, and when the player was last troubled about it."""

from redten.protocol.screen import UpkeepShown
from redten.saves.stored import LARGEST, Fields

DAY = 24 * 60 * 60 * 1000
MUCH_TO_LOSE = 20  # games
BETWEEN_REMINDERS = 14 * DAY
BETWEEN_REQUESTS = 30 * DAY  # for persistent storage, which some browsers put to the player as a question
NAMES = ("games", "at_risk", "exported", "reminded", "asked")


class Upkeep:
    def __init__(self) -> None:
        self.games = 0  # in the stored history
        self.at_risk = 0  # those played here since the last export
        self.exported = self.reminded = self.asked = 0  # times

    def write(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in NAMES}

    @staticmethod
    def read(stored: object) -> "Upkeep":
        fields, upkeep = Fields(stored, "upkeep"), Upkeep()
        for name in NAMES:
            setattr(upkeep, name, fields.whole(name, 0, LARGEST))
        return upkeep

    def note(self, event: str, now: int) -> None:
        """The player has `exported` everything, been `reminded` to, or been `asked` for persistent storage."""
        setattr(self, event, now)
        if event == "exported":
            self.at_risk = 0

    def screen(self, now: int, between_games: bool) -> UpkeepShown:
        # A time far in the future came from a wrong clock, and silences nothing.
        def long_since(time: int, span: int) -> bool:
            return abs(now - time) >= span

        overdue = long_since(self.exported, BETWEEN_REMINDERS) and long_since(self.reminded, BETWEEN_REMINDERS)
        return {
            "exported": self.exported,
            "at_risk": self.at_risk,
            "first_game": not self.games,
            "remind": between_games and overdue and self.at_risk >= MUCH_TO_LOSE,
            "ask_to_persist": between_games and self.games > 0 and long_since(self.asked, BETWEEN_REQUESTS),
        }
