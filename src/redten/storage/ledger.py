"""Changes to the history, and to the save that must agree with it, within one transaction."""

from redten.saves.daily import Daily
from redten.saves.kept_game import ABANDONED, ASSISTED, PRACTICE, SCORED, KeptGame, Result, results
from redten.saves.save import Save
from redten.saves.stored import BadData
from redten.saves.totals import Totals
from redten.storage.errands import BATCH, Pages, ask
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from redten.protocol.history import Fate
    from redten.protocol.screen import Notice
    from redten.saves.daily import Go
    from redten.saves.stored import Place
    from redten.storage.errands import Errands


def _stored_goes(daily: Daily) -> list[Pages]:
    return [Pages("number", number) for number in daily.numbers]


def _first_stored_go(daily: Daily) -> "Errands[list[Go]]":
    """The earliest go in the stored history, or an empty list."""
    first: list[Go] = []
    for pages in _stored_goes(daily):
        while games := (yield from pages.next()):
            first = sorted(first + [(result.began, result.id) for result in results(games)])[:1]
    return first


class Ledger:
    """It works on a copy of the save, so that nothing has changed if the transaction fails."""

    def __init__(self, save: Save) -> None:
        self.save = save.copy()
        self.changed_settings: list[str] = []  # by another save
        self.kept_settings: list[str] = []  # though the other save has them otherwise
        self.report: dict[Fate, int] = {}  # how many games or parts met each fate
        self.notices: list[Notice] = []  # for the table
        self.daily_played: int | None = None  # once looked up: today's date if the history has a go at its deal, or 0
        self.wrote = False
        self.dates: set[int] = set()  # of the daily deals whose goes must be compared

    def note(self, fate: "Fate", count: int = 1) -> None:
        if count:
            self.report[fate] = self.report.get(fate, 0) + count

    def set_aside(self, places: "list[Place]") -> "Errands[None]":
        """Keeps data that cannot be used as it was found, and only once."""
        for start in range(0, len(places), BATCH):
            yield from ask("set_aside", places[start : start + BATCH])

    def recount(self) -> "Errands[set[int]]":
        """Counts the totals afresh, and gives the dates of the daily deals that count."""
        save, dates, pages = self.save, set(), Pages("ended")
        save.totals, save.upkeep.games = Totals({}), 0
        while games := (yield from pages.next()):
            for result in results(games):
                save.totals = save.totals.plus(result)
                save.upkeep.games += 1
                self._mark_day(result)
                if result.daily and result.kind != PRACTICE:
                    dates.add(result.daily)
        return dates

    # Games that have ended

    def add_own_games(self) -> "Errands[None]":
        games, self.save.for_history = self.save.for_history, []
        for start in range(0, len(games), BATCH):
            yield from self.add(games[start : start + BATCH])
        self.save.upkeep.at_risk += len(games)
        accuracies, self.save.accuracies = self.save.accuracies, {}
        if accuracies:
            found = yield from ask("find", list(accuracies))
            yield from self._put([dict(game, accuracy=accuracies[game["id"]]) for game in found])

    def add(self, games: "list[dict[str, Any]]") -> "Errands[None]":
        """Adds the checked games that the history lacks, or has only as given up."""
        found = yield from ask("find", [game["id"] for game in games])
        here = {result.id: result for result in results(found)}
        yield from self.set_aside([["games", game["id"]] for game in found if game["id"] not in here])
        taken, graded = [], []
        for game in games:
            result = Result(game)
            known = here.get(result.id)
            self._end_if_finished(result)
            if self.save.open_game(result.id):
                self.note("still_played")
            elif known is None or known.outcome == ABANDONED != result.outcome:
                self._count(result, known)
                here[result.id] = result
                taken.append(game)
            else:
                self.note("known" if known.record == result.record else "differs")
                if known.record == result.record and known.accuracy is None and result.accuracy is not None:
                    graded.append(known.fields.changed({"accuracy": result.accuracy}).data)
        self.note("added", len(taken))
        yield from self._put(taken + graded)

    def _end_if_finished(self, result: Result) -> None:
        """A game that is open here ends if it was finished elsewhere, but not if it was only given up there."""
        kept = self.save.open_game(result.id)
        if kept and result.outcome != ABANDONED:
            try:
                self.save.replace(kept, KeptGame.read(result.fields.data))
            except BadData:
                return
            self.note("finished")

    def _count(self, result: Result, instead_of: Result | None) -> None:
        save = self.save
        save.totals = save.totals.plus(result)
        if instead_of:
            save.totals = save.totals.plus(instead_of, -1)
        else:
            save.upkeep.games += 1
        if result.daily:
            self.dates.add(result.daily)
        self._mark_day(result)

    def _mark_day(self, result: Result) -> None:
        if result.daily and result.outcome != ABANDONED:
            self.save.progress.mark_day("deal", result.daily)

    def _put(self, games: "list[dict[str, Any]]") -> "Errands[None]":
        if games:
            self.wrote = True
            yield from ask("put", games)

    # Another save

    def join(self, other: Save, may_take_the_table: bool) -> "Errands[None]":
        """Takes the other's unfinished games and progress, and its settings where none was chosen here."""
        self.save.progress.join(other.progress)
        settings = self.save.settings
        for name, value in sorted(other.settings.chosen.items()):
            if value != settings[name]:
                (self.kept_settings if name in settings.chosen else self.changed_settings).append(name)
            settings.chosen.setdefault(name, value)
        self.note("unknown_settings", other.settings.unknown)
        theirs = other.unfinished()
        found = results((yield from ask("find", [kept.id for kept in theirs + self.save.open_games()])))
        over = [result.id for result in found + results(self.save.for_history)]
        for result in found:
            self._end_if_finished(result)
        for kept in theirs:
            mine = self.save.open_game(kept.id)
            if mine:
                self._take_the_further(mine, kept)
            elif kept.id in over:
                self.note("over_here")
            elif may_take_the_table and not self.save.current.in_progress():
                self.save.current = kept
                self.note("resumed")
            else:
                self.save.waiting.append(kept)
                self.note("waiting")

    def _take_the_further(self, mine: KeptGame, theirs: KeptGame) -> None:
        own, other = mine.game.table.moves, theirs.game.table.moves
        shared = min(len(own), len(other))
        if (mine.game.dealt, mine.game.rules) != (theirs.game.dealt, theirs.game.rules) or own[:shared] != other[
            :shared
        ]:
            # Two games have grown from one. Only one of them can ever be in the history.
            self.note("differs")
        elif len(other) > len(own):
            kind = [kind for kind in (PRACTICE, ASSISTED, SCORED) if kind in (mine.kind, theirs.kind)][0]
            self.save.replace(mine, theirs.as_kind(kind))
            self.note("advanced")
        elif len(other) < len(own):
            self.note("behind")

    # The daily deal

    def look_up(self, daily: Daily) -> "Errands[None]":
        self.daily_played = daily.date if (yield from _first_stored_go(daily)) else 0

    def settle_dailies(self) -> "Errands[None]":
        """Makes practice of every go at a daily deal but the first."""
        for date in sorted(self.dates | {kept.daily for kept in self.save.open_games() if kept.daily}):
            daily = Daily(date)
            goes = (yield from _first_stored_go(daily)) + daily.goes_in_memory(self.save)
            if goes:
                yield from self._keep_only(daily, min(goes)[1])

    def _keep_only(self, daily: Daily, first: str) -> "Errands[None]":
        def is_late(game: "KeptGame | Result") -> bool:
            return game.daily == daily.date and game.kind != PRACTICE and game.id != first

        for kept in [self.save.current] + self.save.waiting:
            if is_late(kept):
                self.save.replace(kept, kept.as_kind(PRACTICE))
                self.note("late_daily", int(not kept.ended))  # or else it is counted below
        for pages in _stored_goes(daily):
            while games := (yield from pages.next()):
                late = [result for result in results(games) if is_late(result)]
                for result in late:
                    self.save.totals = self.save.totals.plus(result, -1)
                self.note("late_daily", len(late))
                yield from self._put([result.fields.changed({"kind": PRACTICE}).data for result in late])
