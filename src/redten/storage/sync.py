"""Keeps a tab's save and storage in step, with any number of tabs sharing one game.

Each write raises the stored revision. A tab that meets a revision it has not seen takes up that save, unless it has
work of its own that could not be stored: then the two are joined, so that no game of either is lost.
"""

from collections.abc import Callable
from typing import TypeAlias

from redten.protocol.names import Notice
from redten.protocol.worker import IO
from redten.saves.daily import Daily
from redten.saves.new_game import Moment
from redten.saves.save import LoadedSave, Save
from redten.storage.io import atomically, database
from redten.storage.transaction import Transaction

Merge: TypeAlias = Callable[[Transaction], IO[None]]

TOLD_AT_THE_TABLE: list[Notice] = ["waiting", "late_daily"]


class SaveSync:
    def __init__(self) -> None:
        self.unsaved = False  # whether the tab has work that could not be stored
        self._revision: int | None = None  # of the stored save that the tab's has grown from
        self._taken_up: LoadedSave | None = None  # that save, until a write has set its unusable parts aside
        self._stored: object = None  # the tab's save as storage has it
        self._tried: object = None  # and as it was at the last try to store it
        self._looked_up = (-1, 0)  # the revision and the date for which the daily deal was last looked up

    def has_news(self, save: Save) -> bool:
        """Whether the save has changed since the last try to store it."""
        return save.write() != self._tried or bool(save.accuracies)

    def note_failure(self, save: Save) -> None:
        self._tried = save.write()
        self.unsaved = self.unsaved or self._tried != self._stored

    def store(self, save: Save, moment: Moment, daily: Daily, merge: Merge | None) -> IO[Transaction | Save]:
        """Stores the save, and whatever `merge` adds to it, whole or not at all. Raises Failure.

        If another tab wrote first, it stores nothing, and gives that tab's save to go on from.
        """
        done, self._revision = yield from atomically("readwrite", lambda: self._write(save, moment, daily, merge))
        if isinstance(done, LoadedSave):
            self._taken_up, self._stored = done, done.save.write()
            done.save.accuracies = save.accuracies
            return done.save
        self._stored = self._tried = done.save.write()
        self.unsaved, self._taken_up, self._looked_up = False, None, (self._revision, daily.date)
        return done

    def stored_apart(self, moment: Moment) -> IO[LoadedSave | None]:
        """The stored save, if it holds anything that the tab's does not."""
        state = yield from database.load()
        return self._taken_up if state["revision"] == self._revision else LoadedSave(state["save"], moment)

    def _write(
        self, save: Save, moment: Moment, daily: Daily, merge: Merge | None
    ) -> IO[tuple[Transaction | LoadedSave, int]]:
        state = yield from database.load()
        transaction, loaded, revision = Transaction(save), self._taken_up, state["revision"]
        if revision != self._revision:
            loaded = yield from _counted(LoadedSave(state["save"], moment))
            if not self.unsaved and state["save"] is not None:
                return loaded, revision
            transaction.save.totals, transaction.save.upkeep = loaded.save.totals, loaded.save.upkeep
            yield from transaction.join(loaded.save, may_take_the_table=False)
        if loaded and loaded.unusable:
            yield from transaction.set_aside([["save"] + place for place in loaded.unusable])
            transaction.notices.append("kept_later" if loaded.fault == "later_version" else "kept_damaged")
        yield from transaction.add_own_games()
        yield from transaction.settle_dailies()
        transaction.notices += [notice for notice in TOLD_AT_THE_TABLE if notice in transaction.report]
        if merge:
            transaction.report, transaction.kept_settings = {}, []
            yield from merge(transaction)
        transaction.save.apply_settings(transaction.changed_settings, moment)
        if transaction.wrote or (revision, daily.date) != self._looked_up:
            yield from transaction.look_up(daily)
        stored = transaction.save.write()
        if not transaction.wrote and stored == state["save"]:
            return transaction, revision
        yield from database.store(stored, revision + 1)
        return transaction, revision + 1


def _counted(loaded: LoadedSave) -> IO[LoadedSave]:
    """With its totals counted afresh from the history, if they cannot be trusted."""
    if not loaded.counted:
        transaction = Transaction(loaded.save)
        yield from transaction.recount()
        loaded.save = transaction.save
        loaded.save.upkeep.at_risk = loaded.save.upkeep.games
    return loaded
