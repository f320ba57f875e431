"""Errands for the worker, which does the I/O (`web/src/worker/errands.ts`).

Whatever needs storage or a file is a generator: it yields an errand, and is sent the reply. A failure is raised, and
never looks like an empty answer.
"""

from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, TypeVar

    from redten.protocol.history import FaultCode

    Answer = TypeVar("Answer")
    Errands = Generator[tuple[object, ...], dict[str, Any], Answer]

# Games in one errand. MicroPython writes long JSON in quadratic time, and collects garbage only between calls.
BATCH = 100


class Failure(Exception):
    """Storage is `full`, `unavailable` or `silent`. The transaction has been undone, and its connection dropped."""

    def __init__(self, code: "FaultCode") -> None:
        super().__init__(code)
        self.code: FaultCode = code


def ask(*errand: object) -> "Errands[Any]":
    reply = yield errand
    if "failure" in reply:
        raise Failure(reply["failure"])
    return reply.get("value")


def transaction(mode: str, work: "Callable[[], Errands[Answer]]") -> "Errands[Answer]":
    """Does all of the work or none. It gets a second try, since Safari drops the connections of background tabs."""
    try:
        return (yield from _once(mode, work))
    except Failure:
        return (yield from _once(mode, work))


def _once(mode: str, work: "Callable[[], Errands[Answer]]") -> "Errands[Answer]":
    yield from ask("begin", mode)
    answer = yield from work()
    yield from ask("commit")
    return answer


class Pages:
    """The history in the order of an index, a batch at a time: those games whose keys begin with `prefix`."""

    def __init__(self, index: str, *prefix: object, backwards: bool = False) -> None:
        self._index = index
        self._prefix = prefix
        self._backwards = backwards
        self._last: object = None
        self._done = False

    def next(self, most: int = 0) -> "Errands[list[dict[str, Any]]]":
        most = most or BATCH
        if self._done:
            return []
        page = yield from ask("page", self._index, self._prefix, self._last, most, self._backwards)
        games: list[dict[str, Any]] = page["games"]
        self._last, self._done = page["last"], len(games) < most
        return games
