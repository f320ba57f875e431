"""What is stored at every move: the current game, the settings and the running totals."""

from redten.rules.cards import SEATS
from redten.session.kept_game import ABANDONED, SCORED, KeptGame, Result, results
from redten.session.settings import Settings
from redten.session.stored import FORMAT, LATEST_TIME, BadData, Fields


class Save:
    def __init__(self, current: KeptGame, settings: Settings) -> None:
        self.current = current
        self.settings = settings
        self.totals = [0] * 4  # of the scored games in the history
        self.daily = 0  # the last date whose daily deal was tried
        self.for_history: list[dict[str, object]] = []  # to be stored along with this save, or not at all

    def write(self) -> dict[str, object]:
        return {
            "format": FORMAT,
            "current": self.current.write(),
            "settings": dict(self.settings.chosen),
            "totals": self.totals[:],
            "daily": self.daily,
        }

    @staticmethod
    def read(stored: object) -> "Save":
        fields = Fields(stored, "save")
        fields.check_format()
        save = Save(KeptGame.read(fields.data.get("current")), Settings(fields.data.get("settings")))
        save.totals = fields.wholes("totals", LATEST_TIME)
        save.daily = fields.whole("daily", 0, 99991231)
        if save.current.ended and not save.current.game.winner:
            raise BadData("damaged", "ended")
        return save

    def count(self, result: Result) -> None:
        if result.kind == SCORED:
            self.totals = [self.totals[seat] + result.points[seat] for seat in SEATS]

    def close_game(self, now: int) -> None:
        """Puts the current game, finished or given up, into the history and the totals."""
        self.current.ended = now
        self._keep(self.current.write())

    def _keep(self, stored: dict[str, object]) -> None:
        self.for_history.append(stored)
        self.count(Result(stored))

    def merge_games(self, imported: list[dict[str, object]], here: list[object]) -> int:
        """Adds the checked games that the history lacks, or has only as given up, and says how many."""
        known = {result.id: result.outcome for result in results(here)}
        added = 0
        for stored in imported:
            result = Result(stored)
            if result.id == self.current.id and not self.current.ended:
                if result.outcome == ABANDONED:
                    continue  # given up elsewhere, but still being played here
                self.current = KeptGame.read(stored)
            if result.id not in known or known[result.id] == ABANDONED != result.outcome:
                known[result.id] = result.outcome
                self._keep(stored)
                added += 1
        return added

    def merge(self, imported: "Save", its_game_is_over_here: bool) -> None:
        """Takes the other's settings where none was chosen here, and its game unless one is being played here."""
        for name, value in imported.settings.chosen.items():
            self.settings.chosen.setdefault(name, value)
        self.daily = max(self.daily, imported.daily)
        if imported.current.in_progress() and not self.current.in_progress() and not its_game_is_over_here:
            self.current = imported.current
