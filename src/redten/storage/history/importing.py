"""Import (docs/formats.md). Every game is checked before anything changes, and then all is merged in one transaction.

The worker holds the file and the checked games. Python sees a batch at a time, so that its memory stays small.
"""

from redten.kernel.referee import Referee
from redten.kernel.search import Kernel
from redten.protocol.history import ImportReport, SavePart
from redten.protocol.names import Stored
from redten.protocol.worker import IO, Place
from redten.rules.notation import LONGEST_RECORD
from redten.saves.migration import game_fields
from redten.saves.new_game import Moment
from redten.saves.save import LoadedSave
from redten.saves.saved_game import SavedGame, checked_fields, result_fields
from redten.saves.stored import APP, BadData, Fields
from redten.storage.io import BATCH, Cursor, files
from redten.storage.transaction import Transaction

LARGEST_FILE = 50 * 1024 * 1024
NAMED_PARTS: list[SavePart] = ["settings", "progress"]
CHECKED_AT_ONCE = 25  # games
CHECKING_SHARE = 0.6  # of the progress bar


class Import:
    """A damaged part refuses the file. With `salvage`, which the player may then ask for, the rest is imported."""

    def __init__(self, moment: Moment, salvage: bool, kernel: Kernel | None) -> None:
        self._referee = Referee(kernel) if kernel else None
        self._moment = moment
        self._salvage = salvage
        self._checked = self._dropped = 0
        self._aside: list[Place] = []  # what the file itself holds aside
        self._damaged: list[Place] = []

    def check(self) -> IO[None]:
        """Raises BadData."""
        yield from self._check_header()
        self._loaded = yield from self._check_save()
        yield from self._check_aside()
        yield from self._check_games()
        self._partial = (yield from files.part(["file", "partial"])) is True

    def report(self, merged: Transaction) -> ImportReport:
        merged.note("set_aside", len(self._damaged))
        merged.note("dropped", self._dropped)
        merged.note("partial", int(self._partial))
        return {
            "outcomes": merged.report,
            "changed": merged.changed_settings,
            "kept": merged.kept_settings,
            "damaged": [part for part in NAMED_PARTS if [part] in self._loaded.unusable],
        }

    def _check_header(self) -> IO[None]:
        if (yield from files.size()) > LARGEST_FILE:
            raise BadData("too_big")
        if not (yield from files.parse()):
            raise BadData("not_json")
        if (yield from files.part(["file", "app"])) != APP:
            raise BadData("not_ours")
        Fields({"format": (yield from files.part(["file", "format"]))}, "file").format()

    def _check_save(self) -> IO[LoadedSave]:
        stored = yield from files.part(["file", "save"])
        loaded = LoadedSave(stored, self._moment)
        if stored is None or [] in loaded.unusable:
            self._refuse(BadData(loaded.fault, "save"), ["file", "save"], stored)
        else:
            for place in loaded.unusable:
                self._put_aside(["file", "save"] + place, (yield from files.part(["file", "save"] + place)))
        return loaded

    def _check_aside(self) -> IO[None]:
        for index in range((yield from files.length(["file", "aside"])) or 0):
            place: Place = ["file", "aside", index]
            if (yield from files.part(place)) is None:
                self._refuse(BadData("damaged", "aside"), place, None)
            else:
                self._aside.append(place)

    def _check_games(self) -> IO[None]:
        count = yield from files.length(["file", "games"])
        if count is None:
            self._refuse(BadData("damaged", "games"), ["file", "games"], None)
        index = 0
        while count and index < count:
            checked = []
            for stored in (yield from files.games(index, CHECKED_AT_ONCE)):
                try:
                    checked.append(check_game(stored, self._referee))
                except BadData as fault:
                    fault.game = index + 1
                    self._refuse(fault, ["file", "games", index], stored)
                index += 1
            self._checked += len(checked)
            yield from files.hold(checked)
            yield from files.progress(CHECKING_SHARE * index / count)

    def _refuse(self, fault: BadData, place: Place, data: object) -> None:
        if not self._salvage:
            raise fault
        self._put_aside(place, data)

    def _put_aside(self, place: Place, data: object) -> None:
        if data is None or len(self._damaged) >= BATCH:
            self._dropped += 1
        else:
            self._damaged.append(place)

    def merge(self, transaction: Transaction) -> IO[None]:
        restoring = not (yield from Cursor("ended").next())
        for start in range(0, self._checked, BATCH):
            yield from transaction.add((yield from files.held(start, BATCH)))
            yield from files.progress(CHECKING_SHARE + (1 - CHECKING_SHARE) * start / self._checked)
        yield from transaction.join(self._loaded.save, may_take_the_table=True)
        yield from transaction.set_aside(self._aside + self._damaged)
        if restoring:
            transaction.dates = set()  # with no other history to meet, the file's comes back as it was
        elif "added" in transaction.report:
            transaction.dates = yield from transaction.recount()
        yield from transaction.settle_dailies()


def check_game(stored: object, referee: Referee | None = None) -> Stored:
    """A game for the history, replayed, and with its outcome worked out again.

    Python replays it if the kernel has not arrived, or will not vouch for it.
    """
    fields = game_fields(stored)
    record = fields.text("record", LONGEST_RECORD)
    if replayed := referee and referee.replay(record):
        hand, moves, points = replayed
        game = dict(checked_fields(fields, moves, points is not None), record=record, **result_fields(hand, points))
    else:
        game = SavedGame.read(stored).write()
    if not game["ended"]:
        raise BadData("damaged", "ended")
    return game
