"""The session as the page's worker calls it (`web/src/worker/python.ts`): JSON text in, JSON text out."""

import json

from redten.rules.house import Rules
from redten.saves.newgame import Moment
from redten.saves.stored import BadData
from redten.session.session import Session
from redten.session.sitting import Device
from redten.storage.errands import Failure
from redten.storage.keeper import Keeper
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from redten.protocol.history import Fault
    from redten.protocol.public import LogEntry
    from redten.protocol.screen import Screen
    from redten.protocol.teaching import Syllabus
    from redten.storage.errands import Errands


class Host:
    def __init__(self, relay: "Callable[[str, str], str]", moment: str) -> None:
        self._relay = relay
        self.session = Session(Moment(**json.loads(moment)))
        self._keeper = Keeper(self.session)
        self._log_sent: list[LogEntry] = []
        self._task: Errands[object]

    def call(self, method: str, arguments: str) -> str:
        return json.dumps(getattr(self, method)(*json.loads(arguments)))

    def work(self, now: int) -> dict[str, bool]:
        return {"changed": self.session.work(now), "more": self.session.job() is not None}

    def screen(self) -> "tuple[Screen, int]":
        """The screen, whose log lacks this many moves at its start: they are as in the last one."""
        screen = self.session.screen()
        log, sent = screen["table"]["log"], self._log_sent
        same = len(sent) if sent and len(log) >= len(sent) and log[len(sent) - 1] is sent[-1] else 0
        screen["table"]["log"], self._log_sent = log[same:], log
        return screen, same

    def syllabus(self, moment: "dict[str, Any]") -> "Syllabus":
        from redten.session.learning import syllabus

        return syllabus(self.session.save, Moment(**moment).today)

    def start(self, task: str, given: list[object], moment: "dict[str, Any]") -> dict[str, object]:
        """Begins one of the tasks below, and takes its first step."""
        self.session.moment = Moment(**moment)
        self._task = getattr(self, task)(*given)
        return self.step(None)

    def step(self, reply: "Any") -> dict[str, object]:
        """Gives the task's next {"errand": …}, or its end: a {"value": …} or a {"fault": …}."""
        try:
            return {"errand": self._task.send(reply)}
        except StopIteration as done:
            return {"value": done.value}
        except BadData as bad:
            fault: Fault = {"code": bad.code, "field": bad.field, "game": bad.game}
        except Failure as failure:
            fault = {"code": failure.code, "field": "", "game": 0}
        return {"fault": fault}

    # Tasks, which send the worker on errands

    def catch_up(self) -> "Errands[None]":
        return self._keeper.catch_up()

    def keep(self) -> "Errands[None]":
        return self._keeper.keep()

    def equip(self, weights_version: str, speed: float) -> "Errands[None]":
        from redten.kernel.relayed import RelayedKernel
        from redten.storage import history

        self.session.equip(Device(RelayedKernel(self._relay, weights_version), speed))
        yield from self._keeper.keep()
        for kept in (yield from history.ungraded(self.session.save)):
            self.session.grader.review_of(kept)

    def extend(self) -> "Errands[None]":
        return self._keeper.keep(self.session.extend)

    def command(self, command: "dict[str, Any]") -> "Errands[None]":
        return self._keeper.command(command)

    def statistics(self, rules: str) -> "Errands[object]":
        from redten.storage import history

        return history.statistics(self.session.save, Rules.from_letters(rules))

    def latest(self, rules: str, kind: str, count: int) -> "Errands[object]":
        from redten.storage import history

        return history.latest(self.session.save, Rules.from_letters(rules), kind, count)

    def past_game(self, identity: str) -> "Errands[object]":
        from redten.storage import history

        return history.past_game(self.session.save, identity)

    def export_file(self, partial: bool) -> "Errands[int]":
        from redten.storage.exporting import Export

        export = Export(self._keeper)
        return export.partial() if partial else export.whole()

    def import_file(self, size: int, salvage: bool) -> "Errands[object]":
        from redten.storage.importing import Import

        return Import(self._keeper, salvage).run(size)
