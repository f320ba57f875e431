"""Export (docs/formats.md): everything, as of one moment, or else no file. The worker puts the file together."""

from redten.protocol.names import Stored
from redten.protocol.worker import IO
from redten.saves.new_game import Moment
from redten.saves.save import Save
from redten.saves.saved_game import summaries
from redten.saves.stored import APP, FORMAT
from redten.saves.totals import Totals
from redten.storage.history.reading import History
from redten.storage.io import atomically, database, files
from redten.storage.sync import SaveSync
from redten.storage.transaction import Transaction


class Export:
    def __init__(self, save: Save) -> None:
        self._save = save
        self._count = 0
        self._totals = Totals({})

    def whole(self, sync: SaveSync, moment: Moment) -> IO[int]:
        """Says how many games of the history the file holds. Raises Failure."""
        yield from self._finish((yield from atomically("readonly", lambda: self._read(sync, moment))), {})
        return self._count

    def partial(self) -> IO[int]:
        """Only what is in memory, for when storage cannot be read."""
        yield from self._begin()
        yield from self._write_all(History(self._save, with_stored=False))
        yield from self._finish(self._save, {"partial": True})
        return self._count

    def _begin(self) -> IO[None]:
        self._count, self._totals = 0, Totals({})
        yield from files.begin_export()

    def _read(self, sync: SaveSync, moment: Moment) -> IO[Save]:
        yield from self._begin()
        transaction = Transaction(self._save)
        found = yield from sync.stored_apart(moment)
        if found:
            yield from transaction.join(found.save, may_take_the_table=False)
            yield from database.export_aside([["save"] + place for place in found.unusable])
        yield from database.export_stored_aside()
        yield from self._write_all(History(transaction.save, with_stored=True))
        return transaction.save

    def _write_all(self, history: History) -> IO[None]:
        while games := (yield from history.next()):
            yield from self._write(games)

    def _write(self, games: list[Stored]) -> IO[None]:
        readable = summaries(games)
        for summary in readable:
            self._totals = self._totals.plus(summary)
        self._count += len(readable)
        yield from files.export_games([summary.fields.data for summary in readable])
        if len(readable) < len(games):
            written = [summary.id for summary in readable]
            yield from database.export_aside([["games", game["id"]] for game in games if game["id"] not in written])

    def _finish(self, save: Save, marks: dict[str, object]) -> IO[None]:
        save = save.copy()
        save.totals = self._totals
        stored = save.write()
        del stored["upkeep"], stored["modes"]  # they are about this device
        yield from files.end_export(dict(marks, app=APP, format=FORMAT, save=stored))
