"""The statistics' tallies, kept in storage up to some game, so that only the games after it need reading.

They are only a cache. A change to a game that they hold drops them (`Transaction`), and they are then counted afresh.
"""

from redten.players.levels import LEVELS
from redten.protocol.worker import IO
from redten.saves.saved_game import KINDS, GameSummary, summaries
from redten.storage.history.statistics import Tally
from redten.storage.io import BATCH, TALLIES, database

SHAPE = " ".join(("1",) + LEVELS)  # tallies of another shape are not read; raise the number when `Tally` changes
UNSETTLED = 12  # the latest games are left out, since their accuracy may be yet to come


class Tallies:
    """`last` is the key of the last game that they hold, or None."""

    def __init__(self) -> None:
        self.last: object = None
        self.played: list[str] = []  # the letters of each set of rules that has games
        self._stored: list[str] = []
        self._loaded: dict[str, dict[str, Tally]] = {}

    @staticmethod
    def recalled() -> IO["Tallies"]:
        tallies, head = Tallies(), (yield from database.recall(TALLIES))
        if head and head["shape"] == SHAPE:
            tallies.last, tallies.played, tallies._stored = head["last"], head["played"], head["played"][:]
        return tallies

    def under(self, letters: str) -> IO[dict[str, Tally]]:
        """By kind of game."""
        if letters in self._stored and letters not in self._loaded:
            stored = yield from database.recall(f"{TALLIES} {letters}")
            self._loaded[letters] = {kind: Tally.read(stored[kind]) for kind in KINDS}
        if letters not in self._loaded:
            self._loaded[letters] = {kind: Tally() for kind in KINDS}
        return self._loaded[letters]

    def add(self, games: list[GameSummary], only: str | None = None) -> IO[None]:
        """With `only`, the games under other rules are not counted."""
        for summary in games:
            letters = summary.rules.letters
            if letters not in self.played:
                self.played.append(letters)
            if only in (None, letters):
                (self._loaded.get(letters) or (yield from self.under(letters)))[summary.kind].add(summary)

    def store(self) -> IO[None]:
        for letters, kinds in self._loaded.items():
            yield from database.remember(f"{TALLIES} {letters}", {kind: kinds[kind].write() for kind in KINDS})
        yield from database.remember(TALLIES, {"shape": SHAPE, "last": self.last, "played": self.played})


def tally_more(batches: int) -> IO[bool]:
    """Within a transaction, adds up to this many batches of games to the stored tallies. True if some are left."""
    tallies = yield from Tallies.recalled()
    began, more = tallies.last, True
    while more and batches:
        games = (yield from database.page("ended", (), tallies.last, BATCH + UNSETTLED, False))["games"]
        more, batches = len(games) == BATCH + UNSETTLED, batches - 1
        settled = summaries(games[:-UNSETTLED])
        if not settled:
            more = False
            break
        yield from tallies.add(settled)
        tallies.last = [settled[-1].ended, settled[-1].id]
    if tallies.last != began:
        yield from tallies.store()
    return more
