"""What is stored at every move: the unfinished games, the settings and the running totals."""

from redten.saves import newgame
from redten.saves.kept_game import KeptGame, results
from redten.saves.migration import save_fields
from redten.saves.newgame import Moment
from redten.saves.progress import Progress
from redten.saves.settings import Settings
from redten.saves.stored import FORMAT, BadData, Fields
from redten.saves.totals import Totals
from redten.saves.upkeep import Upkeep
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from redten.protocol.history import FaultCode
    from redten.saves.stored import Place


class Save:
    def __init__(self, current: KeptGame, settings: Settings) -> None:
        self.current = current
        self.waiting: list[KeptGame] = []  # other games in progress, from a file or from storage that came back
        self.settings = settings
        self.totals = Totals({})  # of the scored games in the stored history; only a `Ledger` changes them
        self.upkeep = Upkeep()
        self.progress = Progress()
        self.for_history: list[dict[str, object]] = []  # games that have ended, and are not stored yet
        self.accuracies: dict[str, int] = {}  # by id, for games in the stored history that lack them

    @staticmethod
    def fresh(moment: Moment, settings: Settings) -> "Save":
        return Save(newgame.fresh(moment, settings), settings)

    def write(self) -> dict[str, object]:
        return {
            "format": FORMAT,
            "current": self.current.write(),
            "waiting": [kept.write() for kept in self.waiting],
            "settings": dict(self.settings.chosen),
            "totals": self.totals.standard(),
            "house_totals": self.totals.house(),
            "progress": self.progress.write(),
            "upkeep": self.upkeep.write(),
        }

    def copy(self) -> "Save":
        """The two share their games, so a game is replaced in a copy, and never changed."""
        save = Save(self.current, Settings(self.settings.chosen))
        save.waiting, save.for_history = self.waiting[:], self.for_history[:]
        save.accuracies, save.progress = self.accuracies.copy(), self.progress.copy()
        save.totals, save.upkeep = self.totals, Upkeep.read(self.upkeep.write())
        return save

    def all_totals(self) -> Totals:
        totals = self.totals
        for result in results(self.for_history):
            totals = totals.plus(result)
        return totals

    def open_games(self) -> list[KeptGame]:
        return [kept for kept in [self.current] + self.waiting if not kept.ended]

    def unfinished(self) -> list[KeptGame]:
        return [kept for kept in self.open_games() if kept.in_progress()]

    def open_game(self, identity: str) -> KeptGame | None:
        found = [kept for kept in self.open_games() if kept.id == identity]
        return found[0] if found else None

    def replace(self, old: KeptGame, new: KeptGame) -> None:
        if old is self.current:
            self.current = new
        self.waiting = [new if kept is old else kept for kept in self.waiting if not (kept is old and new.ended)]

    def switch_to(self, kept: KeptGame) -> None:
        """Takes up one of the unfinished games. The current one waits in turn, if it is in progress."""
        self.waiting = [other for other in self.waiting + [self.current] if other.in_progress() and other is not kept]
        self.current = kept

    def apply_settings(self, names: list[str], moment: Moment) -> bool:
        """Deals an untouched game again if one of these settings is its level or its rules, and says whether it did."""
        kept, settings = self.current, self.settings
        level = settings.level() if "level" in names else kept.level
        rules = settings.rules() if "rules" in names and not (kept.daily or kept.start) else kept.game.rules
        if kept.began or (level, rules) == (kept.level, kept.game.rules):
            return False
        self.current = newgame.dealt_again(moment, kept, level, rules)
        return True

    def grade(self, identity: str, accuracy: int) -> None:
        self.accuracies[identity] = accuracy
        self.for_history = [
            dict(game, accuracy=accuracy) if game["id"] == identity else game for game in self.for_history
        ]
        if self.current.id == identity:
            self.current.accuracy = accuracy

    def close_game(self, now: int) -> None:
        """Ends the current game, finished or given up."""
        self.current.began, self.current.ended = min(self.current.began or now, now), now
        self.for_history.append(self.current.write())


class Found:
    """All that can be used of a stored or imported save. A damaged part costs only that part."""

    def __init__(self, stored: object, moment: Moment) -> None:
        self.unusable: list[Place] = []  # within the save
        self.fault: FaultCode = "damaged"  # why, if anything is unusable
        self.counted = False  # whether the totals can be trusted
        fields = self._fields(stored)
        self.save = save = Save.fresh(moment, Settings(fields.data.get("settings")))
        if stored is None or self.unusable:
            return
        progress, waiting = fields.data.get("progress"), fields.data.get("waiting")
        save.progress = Progress.read(progress)
        sound = {
            "settings": isinstance(fields.data.get("settings"), dict),
            "progress": save.progress.holds_all_of(progress),
            "waiting": isinstance(waiting, list),
        }
        self.unusable += [[name] for name in sorted(sound) if not sound[name]]
        save.current = self._game(fields.data.get("current"), ["current"]) or save.current
        for place, stored_game in enumerate(waiting if isinstance(waiting, list) else []):
            kept = self._game(stored_game, ["waiting", place])
            if kept and kept.in_progress() and not save.open_game(kept.id):
                save.waiting.append(kept)
        self._read_counts(fields)

    def _fields(self, stored: object) -> Fields:
        try:
            if stored is not None:
                return save_fields(stored)
        except BadData as fault:
            self._refuse([], fault)
        return Fields({}, "save")

    def _game(self, stored: object, place: "Place") -> KeptGame | None:
        try:
            kept = KeptGame.read(stored)
            if kept.ended and not kept.game.over:
                raise BadData("damaged", "ended")
        except BadData as fault:
            self._refuse(place, fault)
            return None
        return kept

    def _refuse(self, place: "Place", fault: BadData) -> None:
        self.unusable.append(place)
        self.fault = fault.code

    def _read_counts(self, fields: Fields) -> None:
        try:
            self.save.totals = Totals.read(fields)
            self.save.upkeep = Upkeep.read(fields.data.get("upkeep"))
        except BadData:
            return
        self.counted = True
