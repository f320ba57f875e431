"""Reading the history: the games in storage, and those in memory that could not be stored yet."""

from redten.rules.house import Rules
from redten.saves.kept_game import ABANDONED, KeptGame, Result, results
from redten.saves.save import Save
from redten.saves.stored import BadData
from redten.storage.errands import BATCH, Failure, Pages, ask, transaction
from redten.storage.statistics import Statistics
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from redten.protocol.history import Figures, ListedGame, Read
    from redten.storage.errands import Answer, Errands

LATELY = 10  # games


class History:
    """Every game once, oldest first and a batch at a time. Of two copies, the stored one stands unless given up."""

    def __init__(self, save: Save, with_stored: bool) -> None:
        self._pages = Pages("ended") if with_stored else None
        self._held = save.for_history

    def next(self) -> "Errands[list[dict[str, Any]]]":
        while self._pages and (stored := (yield from self._pages.next())):
            games = self._without_copies(stored) if self._held else stored
            if games:
                return games
        games, self._held = self._held[:BATCH], self._held[BATCH:]
        return games

    def _without_copies(self, stored: "list[dict[str, Any]]") -> "list[dict[str, Any]]":
        finished = [result.id for result in results(stored) if result.outcome != ABANDONED]
        self._held = [game for game in self._held if game["id"] not in finished]
        held = [game["id"] for game in self._held]
        return [game for game in stored if game["id"] not in held]


def _read(reader: "Callable[[bool], Errands[Answer]]") -> "Errands[Read[Answer]]":
    """What the reader finds; or, marked as partial, what it finds without storage."""
    try:
        return {"found": (yield from transaction("readonly", lambda: reader(True))), "partial": False}
    except Failure:
        return {"found": (yield from reader(False)), "partial": True}


def statistics(save: Save, rules: Rules) -> "Errands[Read[Figures]]":
    def gather(with_stored: bool) -> "Errands[Figures]":
        gathered, history = Statistics(rules), History(save, with_stored)
        while games := (yield from history.next()):
            for result in results(games):
                gathered.add(result)
        return gathered.report()

    return _read(gather)


def latest(save: Save, rules: Rules, kind: str, count: int) -> "Errands[Read[list[ListedGame]]]":
    """The last games of one kind under these rules, newest first."""

    def wanted(result: Result) -> bool:
        return result.kind == kind and result.rules == rules

    def gather(with_stored: bool) -> "Errands[list[ListedGame]]":
        rows = [result.listed() for result in reversed(results(save.for_history)) if wanted(result)]
        held, pages = [row["id"] for row in rows], Pages("kind", kind, backwards=True)
        while with_stored and len(rows) < count and (games := (yield from pages.next())):
            rows += [result.listed() for result in results(games) if wanted(result) and result.id not in held]
        return rows[:count]

    return _read(gather)


def past_game(save: Save, identity: str) -> "Errands[object]":
    """Raises Failure."""
    found = [game for game in save.for_history if game["id"] == identity]
    found = found or (yield from transaction("readonly", lambda: ask("find", [identity])))
    return found[0] if found else None


def ungraded(save: Save) -> "Errands[list[KeptGame]]":
    """The latest games that were left before the coach had been through them. Format 1 was never graded unasked."""

    def gather(with_stored: bool) -> "Errands[list[KeptGame]]":
        stored = (yield from Pages("ended", backwards=True).next(LATELY)) if with_stored else []
        games = []
        for game in stored + save.for_history:
            try:
                if game.get("accuracy", 0) is None and game.get("outcome") != ABANDONED:
                    games.append(KeptGame.read(game))
            except BadData:
                continue
        return [kept for kept in games if kept.game.over]

    return (yield from _read(gather))["found"]
