"""The session as the page's worker calls it (`web/src/worker/python.ts`): JSON text in, JSON text out."""

import json

from redten.kernel.search import Kernel
from redten.players.thought import TYPE_CHECKING
from redten.session.kept_game import KeptGame, results
from redten.session.newgame import Moment
from redten.session.save import Save
from redten.session.session import Session
from redten.session.sitting import Device
from redten.session.statistics import Statistics
from redten.session.stored import FORMAT, BadData, Fields

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class RelayedKernel(Kernel):
    def __init__(self, relay: "Callable[[str, str], str]", weights_version: str) -> None:
        self._relay = relay
        self.weights_version = weights_version

    def ask(self, request: str, numbers: list[int]) -> list[int]:
        answer: list[int] = json.loads(self._relay(request, json.dumps(numbers)))
        return answer


class Host:
    def __init__(self, relay: "Callable[[str, str], str]") -> None:
        self._relay = relay
        self._session: Session | None = None
        self._stored: dict[str, object] | None = None
        self._statistics = Statistics()

    def call(self, method: str, arguments: str) -> str:
        """Answers {"value": …}, or {"fault": …} for stored or imported data that cannot be used."""
        try:
            return json.dumps({"value": getattr(self, method)(*json.loads(arguments))})
        except BadData as fault:
            return json.dumps({"fault": {"code": fault.code, "field": fault.field}})

    @property
    def session(self) -> Session:
        assert self._session is not None
        return self._session

    def open(self, stored: "Any", moment: "dict[str, Any]") -> None:
        if self._session is None:
            self._session = Session(stored, Moment(**moment))
        else:
            self.session.moment = Moment(**moment)
            self.session.resume(stored)
        self._stored = stored

    def equip(self, weights_version: str, speed: float) -> None:
        self.session.equip(Device(RelayedKernel(self._relay, weights_version), speed))

    def command(self, command: "dict[str, Any]", moment: "dict[str, Any]") -> None:
        self.session.command(command, Moment(**moment))

    def work(self, now: int) -> dict[str, bool]:
        return {"changed": self.session.work(now), "more": self.session.job() is not None}

    def screen(self) -> dict[str, object]:
        return self.session.screen()

    def changes(self) -> dict[str, object] | None:
        """What is to be stored, in one transaction, if anything changed since the last call."""
        save = self.session.save
        stored, games, save.for_history = save.write(), save.for_history, []
        if stored == self._stored and not games:
            return None
        self._stored = stored
        return {"save": stored, "games": games}

    # The history, a batch of games at a time

    def recount(self, games: list[object]) -> None:
        for result in results(games):
            self.session.save.count(result)

    def tally(self, games: list[object]) -> None:
        for result in results(games):
            self._statistics.add(result)

    def statistics(self) -> dict[str, object]:
        gathered, self._statistics = self._statistics, Statistics()
        return gathered.report()

    def listing(self, games: list[object]) -> list[dict[str, object]]:
        return [result.listed() for result in results(games)]

    # Export and import, in which everything is checked before anything is merged

    def file_header(self) -> dict[str, object]:
        return {"format": FORMAT, "save": self.session.save.write()}

    def check_file(self, header: object) -> None:
        fields = Fields(header, "file")
        fields.check_format()
        Save.read(fields.data.get("save"))

    def check_game(self, stored: object) -> dict[str, object]:
        kept = KeptGame.read(stored)
        if not kept.ended:
            raise BadData("damaged", "ended")
        return kept.write()

    def merge_games(self, imported: list[dict[str, object]], here: list[object]) -> int:
        return self.session.save.merge_games(imported, here)

    def merge_save(self, imported: object, its_game_is_over_here: bool) -> None:
        session = self.session
        session.save.merge(Save.read(imported), its_game_is_over_here)
        if session.save.current is not session.sitting.kept:
            session.sit()
