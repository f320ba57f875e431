"""What is stored at every move: the unfinished games, the settings and the running totals."""

from redten.protocol.history import FaultCode
from redten.protocol.worker import Place
from redten.rules.house import STANDARD
from redten.saves import new_game
from redten.saves.migration import save_fields
from redten.saves.new_game import Moment
from redten.saves.progress import Progress
from redten.saves.saved_game import SavedGame, summaries
from redten.saves.settings import Settings
from redten.saves.stored import FORMAT, BadData, Fields
from redten.saves.totals import Totals
from redten.saves.upkeep import Upkeep


class Save:
    def __init__(self, current: SavedGame, settings: Settings) -> None:
        self.current = current
        self.waiting: list[SavedGame] = []  # other games in progress, from a file or from storage that came back
        self.settings = settings
        self.totals = Totals({})  # of the scored games in the stored history; only a `Transaction` changes them
        self.upkeep = Upkeep()
        self.progress = Progress()
        self.modes: list[object] = []  # what lies over the game, such as a puzzle, as each mode describes itself
        self.for_history: list[dict[str, object]] = []  # games that have ended, and are not stored yet
        self.accuracies: dict[str, int] = {}  # by id, for games in the stored history that lack them

    @staticmethod
    def fresh(moment: Moment, settings: Settings) -> "Save":
        return Save(new_game.fresh(moment, settings), settings)

    def write(self) -> dict[str, object]:
        return {
            "format": FORMAT,
            "current": self.current.write(),
            "waiting": [saved.write() for saved in self.waiting],
            "settings": dict(self.settings.chosen),
            "totals": self.totals.under(STANDARD),
            "house_totals": self.totals.house(),
            "progress": self.progress.write(),
            "upkeep": self.upkeep.write(),
            "modes": self.modes,
        }

    def copy(self) -> "Save":
        """The two share their games, so a game is replaced in a copy, and never changed."""
        save = Save(self.current, Settings(self.settings.chosen))
        save.waiting, save.for_history, save.modes = self.waiting[:], self.for_history[:], self.modes
        save.accuracies, save.progress = self.accuracies.copy(), self.progress.copy()
        save.totals, save.upkeep = self.totals, Upkeep.read(self.upkeep.write())
        return save

    def all_totals(self) -> Totals:
        totals = self.totals
        for summary in summaries(self.for_history):
            totals = totals.plus(summary)
        return totals

    def open_games(self) -> list[SavedGame]:
        return [saved for saved in [self.current] + self.waiting if not saved.ended]

    def unfinished(self) -> list[SavedGame]:
        return [saved for saved in self.open_games() if saved.in_progress()]

    def open_game(self, identity: str) -> SavedGame | None:
        found = [saved for saved in self.open_games() if saved.id == identity]
        return found[0] if found else None

    def replace(self, old: SavedGame, new: SavedGame) -> None:
        if old is self.current:
            self.current = new
        self.waiting = [new if saved is old else saved for saved in self.waiting if not (saved is old and new.ended)]

    def switch_to(self, saved: SavedGame) -> None:
        """Takes up one of the unfinished games. The current one waits in turn, if it is in progress."""
        self.waiting = [other for other in self.waiting + [self.current] if other.in_progress() and other is not saved]
        self.current = saved

    def apply_settings(self, names: list[str], moment: Moment) -> None:
        """Deals an untouched game again if one of these settings is its level or its rules."""
        saved, settings = self.current, self.settings
        level = settings.level() if "level" in names else saved.level
        rules = settings.rules() if "rules" in names and not (saved.daily or saved.start) else saved.game.rules
        if not saved.began and (level, rules) != (saved.level, saved.game.rules):
            self.current = new_game.dealt_again(moment, saved, level, rules)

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


class LoadedSave:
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
            saved = self._game(stored_game, ["waiting", place])
            if saved and saved.in_progress() and not save.open_game(saved.id):
                save.waiting.append(saved)
        save.modes = fields.data["modes"] if isinstance(fields.data.get("modes"), list) else []
        self._read_counts(fields)

    def _fields(self, stored: object) -> Fields:
        try:
            if stored is not None:
                return save_fields(stored)
        except BadData as fault:
            self._refuse([], fault)
        return Fields({}, "save")

    def _game(self, stored: object, place: Place) -> SavedGame | None:
        try:
            saved = SavedGame.read(stored)
            if saved.ended and not saved.game.over:
                raise BadData("damaged", "ended")
        except BadData as fault:
            self._refuse(place, fault)
            return None
        return saved

    def _refuse(self, place: Place, fault: BadData) -> None:
        self.unusable.append(place)
        self.fault = fault.code

    def _read_counts(self, fields: Fields) -> None:
        try:
            self.save.totals = Totals.read(fields)
            self.save.upkeep = Upkeep.read(fields.data.get("upkeep"))
        except BadData:
            return
        self.counted = True
