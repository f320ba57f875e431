"""Reading the history: the games in storage, and those in memory that could not be stored yet."""

from collections.abc import Callable

from redten.protocol.history import Figures, ListedGame, Read
from redten.protocol.names import Stored
from redten.protocol.worker import IO, Answer
from redten.rules.house import EVERY, Rules
from redten.saves.save import Save
from redten.saves.saved_game import ABANDONED, GameSummary, SavedGame, summaries
from redten.saves.settings import rules_shown
from redten.saves.stored import BadData
from redten.storage.history.tallies import Tallies
from redten.storage.io import BATCH, Cursor, Failure, atomically, database

LATELY = 10  # games


class History:
    """Every game once, oldest first and a batch at a time. Of two copies, the stored one stands unless given up."""

    def __init__(self, save: Save, with_stored: bool, after: object = None) -> None:
        self._cursor = Cursor("ended", after=after) if with_stored else None
        self._held = save.for_history

    def next(self) -> IO[list[Stored]]:
        while self._cursor and (stored := (yield from self._cursor.next())):
            games = self._without_copies(stored) if self._held else stored
            if games:
                return games
        games, self._held = self._held[:BATCH], self._held[BATCH:]
        return games

    def _without_copies(self, stored: list[Stored]) -> list[Stored]:
        finished = [summary.id for summary in summaries(stored) if summary.outcome != ABANDONED]
        self._held = [game for game in self._held if game["id"] not in finished]
        held = [game["id"] for game in self._held]
        return [game for game in stored if game["id"] not in held]


def _read(reader: Callable[[bool], IO[Answer]]) -> IO[Read[Answer]]:
    """What the reader finds; or, marked as partial, what it finds without storage."""
    try:
        return {"found": (yield from atomically("readonly", lambda: reader(True))), "partial": False}
    except Failure:
        return {"found": (yield from reader(False)), "partial": True}


def _tallied(save: Save, rules: Rules, with_stored: bool) -> IO[Tallies]:
    """Whole, for these rules. A game in memory may replace any stored one, so with one of those, all are read again."""
    tallies = (yield from Tallies.recalled()) if with_stored and not save.for_history else Tallies()
    history = History(save, with_stored, after=tallies.last)
    while games := (yield from history.next()):
        yield from tallies.add(summaries(games), only=rules.letters)
    return tallies


def statistics(save: Save, rules: Rules) -> IO[Read[Figures]]:
    def gather(with_stored: bool) -> IO[Figures]:
        tallies = yield from _tallied(save, rules, with_stored)
        kinds, played = (yield from tallies.under(rules.letters)), tallies.played + ["", rules.letters]
        return {
            "tallies": {kind: tally.report() for kind, tally in kinds.items()},
            "played": [rules_shown(each) for each in EVERY if each.letters in played],
        }

    return _read(gather)


def latest(save: Save, rules: Rules, kind: str, count: int) -> IO[Read[list[ListedGame]]]:
    """The last games of one kind under these rules, newest first."""

    def wanted(summary: GameSummary) -> bool:
        return summary.kind == kind and summary.rules == rules

    def gather(with_stored: bool) -> IO[list[ListedGame]]:
        rows = [summary.listed() for summary in reversed(summaries(save.for_history)) if wanted(summary)]
        if with_stored and not save.for_history:
            tally = (yield from (yield from _tallied(save, rules, True)).under(rules.letters))[kind]
            if len(tally.ids) >= min(count, tally.count()):
                found = yield from database.find(tally.ids[-count:])
                return [summary.listed() for summary in reversed(summaries(found))]
        held, cursor = [row["id"] for row in rows], Cursor("kind", kind, backwards=True)
        while with_stored and len(rows) < count and (games := (yield from cursor.next())):
            rows += [summary.listed() for summary in summaries(games) if wanted(summary) and summary.id not in held]
        return rows[:count]

    return _read(gather)


def past_game(save: Save, identity: str) -> IO[Stored | None]:
    """Raises Failure."""
    found = [game for game in save.for_history if game["id"] == identity]
    found = found or (yield from atomically("readonly", lambda: database.find([identity])))
    return found[0] if found else None


def ungraded(save: Save) -> IO[list[SavedGame]]:
    """The latest games that were left before the coach had been through them. Format 1 was never graded unasked."""

    def gather(with_stored: bool) -> IO[list[SavedGame]]:
        stored = (yield from database.page("ended", (), None, LATELY, True))["games"] if with_stored else []
        games = []
        for game in stored + save.for_history:
            try:
                if game.get("accuracy", 0) is None and game.get("outcome") != ABANDONED:
                    games.append(SavedGame.read(game))
            except BadData:
                continue
        return [saved for saved in games if saved.game.over]

    return (yield from _read(gather))["found"]
