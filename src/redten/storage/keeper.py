"""Keeps the session and storage in step, with any number of tabs sharing one game.

Each write raises the stored revision. A tab that meets a revision it has not seen takes up that save, unless it has
work of its own that could not be stored: then the two are joined, so that no game of either is lost.
"""

from redten.saves.save import Found
from redten.session.session import Session
from redten.storage.errands import Failure, ask, transaction
from redten.storage.ledger import Ledger
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from redten.protocol.screen import Notice
    from redten.storage.errands import Errands

    Change = Callable[[], None]
    Merge = Callable[[Ledger], Errands[None]]

ABOUT_THE_DAILY = ("look", "daily", "open", "replay")  # commands that must know whether it has been played
TOLD_AT_THE_TABLE: "list[Notice]" = ["waiting", "late_daily"]


def _nothing() -> None:
    pass


class Keeper:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._revision: int | None = None  # of the stored save that the session's has grown from
        self._taken_up: Found | None = None  # that save, until a write has set its unusable parts aside
        self._stored: object = None  # the session's save as storage has it
        self._tried: object = None  # and as it was at the last try to store it
        self._looked_up = (-1, 0)  # the revision and the date for which the session knows whether the daily was played

    def command(self, command: "dict[str, Any]") -> "Errands[None]":
        if command["type"] in ABOUT_THE_DAILY:
            yield from self.catch_up()
        yield from self.keep(lambda: self.session.command(command))

    def keep(self, change: "Change" = _nothing) -> "Errands[None]":
        """Makes a change and stores it. If another tab wrote first, the change is made again on that tab's save."""
        change()
        if self.session.save.write() != self._tried or self.session.save.accuracies:
            yield from self.catch_up(change)

    def catch_up(self, change: "Change" = _nothing) -> "Errands[None]":
        """What cannot be stored stays in memory, and is tried again with the next change."""
        try:
            yield from self.store(change)
        except Failure:
            self._tried = self.session.save.write()
            if self._tried != self._stored:
                self.session.fail_to_save()

    def store(self, change: "Change" = _nothing, merge: "Merge | None" = None) -> "Errands[Ledger]":
        """Stores the session, and whatever `merge` adds to it, whole or not at all. Raises Failure."""
        ledger, self._revision = yield from transaction("readwrite", lambda: self._write(change, merge))
        self._stored = self._tried = ledger.save.write()
        self._taken_up, self._looked_up = None, (self._revision, self.session.moment.today)
        self.session.adopt(ledger.save, ledger.daily_played, ledger.notices)
        return ledger

    def stored_apart(self) -> "Errands[Found | None]":
        """The stored save, if it holds anything that the session's does not."""
        state = yield from ask("load")
        return self._taken_up if state["revision"] == self._revision else Found(state["save"], self.session.moment)

    def _write(self, change: "Change", merge: "Merge | None") -> "Errands[tuple[Ledger, int]]":
        state = yield from ask("load")
        ledger = yield from self._open_ledger(state, change)
        yield from ledger.add_own_games()
        yield from ledger.settle_dailies()
        ledger.notices += [fate for fate in TOLD_AT_THE_TABLE if fate in ledger.report]
        if merge:
            ledger.report, ledger.kept_settings = {}, []
            yield from merge(ledger)
        ledger.save.apply_settings(ledger.changed_settings, self.session.moment)
        daily = self.session.daily()
        if ledger.wrote or (state["revision"], daily.date) != self._looked_up:
            yield from ledger.look_up(daily)
        stored = ledger.save.write()
        if not ledger.wrote and stored == state["save"]:
            return ledger, state["revision"]
        yield from ask("store", stored, state["revision"] + 1)
        return ledger, state["revision"] + 1

    def _open_ledger(self, state: "dict[str, Any]", change: "Change") -> "Errands[Ledger]":
        """Brings the stored save and the session's together."""
        session, found = self.session, self._taken_up
        if state["revision"] != self._revision:
            found = yield from self._read(state["save"])
            if session.saved and state["save"] is not None:
                self._revision, self._taken_up, self._stored = state["revision"], found, state["save"]
                session.resume(found.save)
                change()
        ledger = Ledger(session.save)
        if found and state["revision"] != self._revision:
            ledger.save.totals, ledger.save.upkeep = found.save.totals, found.save.upkeep
            yield from ledger.join(found.save, may_take_the_table=False)
        if found and found.unusable:
            yield from ledger.set_aside([["save"] + place for place in found.unusable])
            ledger.notices.append("kept_later" if found.fault == "later_version" else "kept_damaged")
        return ledger

    def _read(self, stored: object) -> "Errands[Found]":
        found = Found(stored, self.session.moment)
        if not found.counted:
            ledger = Ledger(found.save)
            yield from ledger.recount()
            found.save = ledger.save
            found.save.upkeep.at_risk = found.save.upkeep.games
        return found
