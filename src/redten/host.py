"""The session and its storage, as the page's worker calls them (`protocol/worker.py`): JSON text in, JSON text out."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from redten.protocol.commands import Command
from redten.protocol.history import DataFault, Figures, ImportReport, ListedGame, Read
from redten.protocol.ladder import StandingShown
from redten.protocol.learn import Syllabus
from redten.protocol.names import Bundle, Stored
from redten.protocol.public import LogEntry
from redten.protocol.screen import Common, ModeScreen
from redten.protocol.worker import IO, Events, Queries
from redten.rules.house import Rules
from redten.saves.match import new_standing
from redten.saves.new_game import Moment
from redten.saves.save import Save
from redten.saves.stored import BadData
from redten.session.context import Device
from redten.session.session import Session
from redten.storage.io import Failure, atomically
from redten.storage.kept_standing import KeptStanding
from redten.storage.sync import Merge, SaveSync
from redten.storage.transaction import Transaction

if TYPE_CHECKING:

    def _keeps_the_contract(host: "Host") -> tuple[Events, Queries]:
        return host, host


ABOUT_THE_DAILY = ("look", "daily", "open", "replay")  # commands that must know whether it has been played
FEW, MANY = 2, 20  # batches of the history that are counted at a time: between moves, and while the player waits


class Host:
    def __init__(self, relay: Callable[[str, str], str], moment: str) -> None:
        self._relay = relay
        self.session = Session(Moment(**json.loads(moment)))
        self._sync = SaveSync()
        self._standing = KeptStanding()
        self._log_sent: list[LogEntry] = []
        self._running: IO[object]

    def call(self, method: str, arguments: str) -> str:
        return json.dumps(getattr(self, method)(*json.loads(arguments)))

    def work(self, now: int) -> dict[str, bool]:
        self.session.moment.now = now
        return self.session.work()

    def screen(self) -> tuple[ModeScreen, Common, int]:
        """The table's log lacks this many moves at its start: they are as in the last screen."""
        screen = self.session.modes[-1].screen()
        table = screen["beneath"]["table"] if screen["mode"] == "review" else screen["table"]
        log, sent = table["log"], self._log_sent
        same = len(sent) if sent and len(log) >= len(sent) and log[len(sent) - 1] is sent[-1] else 0
        table["log"], self._log_sent = log[same:], log
        return screen, self.session.common(), same

    def start(self, name: str, given: list[object], moment: dict[str, Any]) -> dict[str, object]:
        """Begins one of the events or queries below, and takes its first step."""
        self.session.moment = Moment(**moment)
        self._running = getattr(self, name)(*given)
        return self.step(None)

    def step(self, reply: Any) -> dict[str, object]:
        """Gives the next {"request": …} for I/O, or the end: a {"value": …} or a {"fault": …}."""
        try:
            return {"request": self._running.send(reply)}
        except StopIteration as done:
            return {"value": done.value}
        except BadData as bad:
            fault: DataFault = {"code": bad.code, "field": bad.field, "game": bad.game}
        except Failure as failure:
            fault = {"code": failure.code, "field": "", "game": 0}
        return {"fault": fault}

    # Events

    def open(self) -> IO[Bundle | None]:
        yield from self.catch_up()
        self.session.standing = yield from self._standing.recall(self.session.save)
        self.session.resume_modes()
        return self.session.awaited()

    def code_loaded(self, bundle: Bundle) -> IO[None]:
        yield from self.store(lambda: self.session.code_loaded(bundle))
        yield from self._count(FEW)

    def attach_kernel(self, weights_version: str, speed: float) -> IO[None]:
        from redten.kernel.relayed import RelayedKernel
        from redten.storage.history.reading import ungraded

        session = self.session
        session.device = Device(RelayedKernel(self._relay, weights_version), speed)
        yield from self.store(lambda: session.take_up(session.save))
        for saved in (yield from ungraded(session.save)):
            session.grader.review_of(saved)

    def command(self, command: Command) -> IO[None]:
        if command["type"] in ABOUT_THE_DAILY:
            yield from self.catch_up()
        yield from self.store(lambda: self.session.handle(command))

    def store(self, change: Callable[[], None] = lambda: None) -> IO[None]:
        """Makes a change and stores it. If another tab wrote first, the change is made again on that tab's save."""
        change()
        if self._sync.has_news(self.session.save):
            yield from self.catch_up(change)

    def catch_up(self, change: Callable[[], None] = lambda: None) -> IO[None]:
        """What cannot be stored stays in memory, and is tried again with the next change."""
        try:
            yield from self._commit(change, None)
        except Failure:
            told = self._sync.unsaved
            self._sync.note_failure(self.session.save)
            if self._sync.unsaved and not told:
                self.session.notices.append("cannot_save")
        yield from self._count(FEW)

    def _commit(self, change: Callable[[], None], merge: Merge | None) -> IO[Transaction]:
        """Raises Failure."""
        session = self.session
        while True:
            done = yield from self._sync.store(session.save, session.moment, session.daily(), merge)
            if not isinstance(done, Save):
                break
            self._standing.behind = True
            session.take_up(done)
            change()
        self._standing.behind = self._standing.behind or done.wrote
        session.take_up(done.save)
        session.daily_played = session.daily_played if done.daily_played is None else done.daily_played
        session.notices = [old for old in session.notices if old not in done.notices and old != "cannot_save"]
        session.notices += done.notices
        return done

    def _count(self, batches: int) -> IO[bool]:
        """Brings the standing towards the history, and says whether there is more to do."""
        session = self.session
        if "later" not in session.arrived or not (self._standing.behind or session.save.for_history):
            return False
        session.standing = yield from self._standing.count(session.save, batches)
        return session.standing is None

    def tally(self, batches: int = FEW) -> IO[bool]:
        from redten.storage.history.tallies import tally_more

        if (yield from self._count(batches)):
            return True
        try:
            return (yield from atomically("readwrite", lambda: tally_more(batches)))
        except Failure:
            return False

    def _tally_all(self) -> IO[None]:
        while (yield from self.tally(MANY)):
            pass

    # Queries

    def statistics(self, rules: str) -> IO[Read[Figures]]:
        from redten.storage.history.reading import statistics

        yield from self._tally_all()
        return (yield from statistics(self.session.save, Rules.from_letters(rules)))

    def latest(self, rules: str, kind: str, count: int) -> IO[Read[list[ListedGame]]]:
        from redten.storage.history.reading import latest

        yield from self._tally_all()
        return (yield from latest(self.session.save, Rules.from_letters(rules), kind, count))

    def past_game(self, identity: str) -> IO[Stored | None]:
        from redten.storage.history.reading import past_game

        return past_game(self.session.save, identity)

    def standing(self, latest: bool) -> IO[StandingShown]:
        from redten.session.match.screen import standing_shown

        while (yield from self._count(MANY)):
            pass
        standing = self.session.standing or new_standing()
        return (yield from standing_shown(standing, self.session.save, self._standing.behind, latest))

    def syllabus(self) -> IO[Syllabus]:
        from redten.session.learn.syllabus import syllabus

        yield from self.catch_up()
        return syllabus(self.session.save, self.session.moment.today)

    def export_file(self, partial: bool) -> IO[int]:
        from redten.storage.history.exporting import Export

        if partial:
            return (yield from Export(self.session.save).partial())
        yield from self.catch_up()
        return (yield from Export(self.session.save).whole(self._sync, self.session.moment))

    def import_file(self, salvage: bool) -> IO[ImportReport]:
        """Raises BadData or Failure, and then nothing has changed."""
        from redten.storage.history.importing import Import

        device = self.session.device
        file = Import(self.session.moment, salvage, device.kernel if device else None)
        yield from file.check()
        report = file.report((yield from self._commit(lambda: None, file.merge)))
        if "resumed" in report["outcomes"]:
            yield from self.store(self.session.return_to_game)
        yield from self._tally_all()
        return report
