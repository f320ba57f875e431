"""Requests for the worker, which does the I/O (`protocol/worker.py`). A failure never looks like an empty answer."""

from collections.abc import Callable
from typing import Any

from redten.protocol.history import FaultCode
from redten.protocol.names import Stored
from redten.protocol.worker import IO, Access, Answer, Database, Files, Index
from redten.saves.match import SHAPE

# Games in one request. MicroPython writes long JSON in quadratic time, and collects garbage only between calls.
BATCH = 100
TALLIES = "tallies"  # the name that the statistics' tallies are remembered by
STANDING = "standing"  # and the matches and the rating


class Failure(Exception):
    """Storage is `full`, `unavailable` or `silent`. The transaction has been undone, and its connection dropped."""

    def __init__(self, code: FaultCode) -> None:
        super().__init__(code)
        self.code: FaultCode = code


class _Worker:
    """A call of any method yields its name and arguments as a request."""

    def __getattr__(self, name: str) -> Any:
        def request(*given: object) -> IO[object]:
            reply = yield name, given
            if "failure" in reply:
                raise Failure(reply["failure"])
            return reply.get("value")

        return request


database: Database = _Worker()
files: Files = _Worker()


def atomically(access: Access, work: Callable[[], IO[Answer]]) -> IO[Answer]:
    """Does all of the work or none. It gets a second try, since Safari drops the connections of background tabs."""

    def attempt() -> IO[Answer]:
        yield from database.begin(access)
        answer = yield from work()
        yield from database.commit()
        return answer

    try:
        return (yield from attempt())
    except Failure:
        return (yield from attempt())


def recalled_standing() -> IO[Stored | None]:
    found = yield from database.recall(STANDING)
    return found if found and found["shape"] == SHAPE else None


class Cursor:
    """The history in the order of an index, a batch at a time: those games whose keys begin with `prefix`."""

    def __init__(self, index: Index, *prefix: str, backwards: bool = False, after: object = None) -> None:
        self._index, self._prefix, self._backwards = index, prefix, backwards
        self._last = after
        self._done = False

    def next(self) -> IO[list[Stored]]:
        if self._done:
            return []
        batch = yield from database.page(self._index, self._prefix, self._last, BATCH, self._backwards)
        self._last, self._done = batch["last"], len(batch["games"]) < BATCH
        return batch["games"]
