"""Export (docs/formats.md): everything, as of one moment, or else no file. The worker puts the file together."""

from redten.saves.kept_game import results
from redten.saves.save import Save
from redten.saves.stored import APP, FORMAT
from redten.saves.totals import Totals
from redten.storage.errands import ask, transaction
from redten.storage.history import History
from redten.storage.keeper import Keeper
from redten.storage.ledger import Ledger
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from redten.storage.errands import Errands


class Export:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._count = 0
        self._totals = Totals({})

    def whole(self) -> "Errands[int]":
        """Says how many games of the history the file holds. Raises Failure."""
        yield from self._keeper.catch_up()
        yield from self._finish((yield from transaction("readonly", self._read)), {})
        return self._count

    def partial(self) -> "Errands[int]":
        """Only what is in memory, for when storage cannot be read."""
        save = self._keeper.session.save
        yield from self._begin()
        yield from self._write_all(History(save, with_stored=False))
        yield from self._finish(save, {"partial": True})
        return self._count

    def _begin(self) -> "Errands[None]":
        self._count, self._totals = 0, Totals({})
        yield from ask("begin_file")

    def _read(self) -> "Errands[Save]":
        yield from self._begin()
        ledger = Ledger(self._keeper.session.save)
        found = yield from self._keeper.stored_apart()
        if found:
            yield from ledger.join(found.save, may_take_the_table=False)
            yield from ask("write_aside", [["save"] + place for place in found.unusable])
        yield from ask("write_stored_aside")
        yield from self._write_all(History(ledger.save, with_stored=True))
        return ledger.save

    def _write_all(self, history: History) -> "Errands[None]":
        while games := (yield from history.next()):
            yield from self._write(games)

    def _write(self, games: "list[dict[str, Any]]") -> "Errands[None]":
        readable = results(games)
        for result in readable:
            self._totals = self._totals.plus(result)
        self._count += len(readable)
        yield from ask("write_games", [result.fields.data for result in readable])
        if len(readable) < len(games):
            written = [result.id for result in readable]
            yield from ask("write_aside", [["games", game["id"]] for game in games if game["id"] not in written])

    def _finish(self, save: Save, marks: dict[str, object]) -> "Errands[None]":
        save = save.copy()
        save.totals = self._totals
        stored = save.write()
        del stored["upkeep"]  # it is about this device
        yield from ask("end_file", dict(marks, app=APP, format=FORMAT, save=stored))
