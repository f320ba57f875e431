"""Changes to the history, and to the save that must agree with it, within one transaction."""

from redten.protocol.history import ImportOutcome
from redten.protocol.names import Notice, Stored
from redten.protocol.worker import IO, Place
from redten.saves.daily import Attempt, Daily
from redten.saves.save import Save
from redten.saves.saved_game import ABANDONED, ASSISTED, PRACTICE, SCORED, GameSummary, SavedGame, summaries
from redten.saves.stored import LARGEST, BadData
from redten.saves.totals import Totals
from redten.storage.io import BATCH, STANDING, TALLIES, Cursor, database

CACHES = (TALLIES, STANDING)


def _stored_attempts(daily: Daily) -> list[Cursor]:
    return [Cursor("number", number) for number in daily.numbers]


def _first_stored_attempt(daily: Daily) -> IO[list[Attempt]]:
    """The earliest attempt in the stored history, or an empty list."""
    first: list[Attempt] = []
    for cursor in _stored_attempts(daily):
        while games := (yield from cursor.next()):
            first = sorted(first + [(summary.began, summary.id) for summary in summaries(games)])[:1]
    return first


def _coming_last(games: list[Stored]) -> IO[list[Stored]]:
    """The games, made to end after all of the history. A clock that is or was wrong would put them in past matches."""
    latest = summaries((yield from database.page("ended", (), None, 1, True))["games"])
    last, placed = latest[0].ended if latest else 0, []
    for game in games:
        last = min(max(game["ended"], last + 1), LARGEST)
        placed.append(game if last == game["ended"] else dict(game, ended=last, dated=game["ended"]))
    return placed


class Transaction:
    """It works on a copy of the save, so that nothing has changed if the transaction fails."""

    def __init__(self, save: Save) -> None:
        self.save = save.copy()
        self.changed_settings: list[str] = []  # by another save
        self.kept_settings: list[str] = []  # though the other save has them otherwise
        self.report: dict[ImportOutcome, int] = {}  # how many games or parts met each outcome
        self.notices: list[Notice] = []  # for the table
        self.daily_played: int | None = None  # once looked up: today's date if the history has its deal, or 0
        self.wrote = False
        self.dates: set[int] = set()  # of the daily deals whose attempts must be compared

    def note(self, outcome: ImportOutcome, count: int = 1) -> None:
        if count:
            self.report[outcome] = self.report.get(outcome, 0) + count

    def set_aside(self, places: list[Place]) -> IO[None]:
        """Keeps data that cannot be used as it was found, and only once."""
        for start in range(0, len(places), BATCH):
            yield from database.set_aside(places[start : start + BATCH])

    def recount(self) -> IO[set[int]]:
        """Counts the totals afresh, and gives the dates of the daily deals that count."""
        save, dates, cursor = self.save, set(), Cursor("ended")
        save.totals, save.upkeep.games = Totals({}), 0
        while games := (yield from cursor.next()):
            for summary in summaries(games):
                save.totals = save.totals.plus(summary)
                save.upkeep.games += 1
                self._mark_day(summary)
                if summary.daily and summary.kind != PRACTICE:
                    dates.add(summary.daily)
        return dates

    # Games that have ended

    def add_own_games(self) -> IO[None]:
        games, self.save.for_history = self.save.for_history, []
        for start in range(0, len(games), BATCH):
            yield from self.add((yield from _coming_last(games[start : start + BATCH])))
        self.save.upkeep.at_risk += len(games)
        accuracies, self.save.accuracies = self.save.accuracies, {}
        if accuracies:
            found = summaries((yield from database.find(list(accuracies))))
            # An earlier version's coach may have given another, and the list must agree with the review.
            graded = [summary for summary in found if summary.accuracy != accuracies[summary.id]]
            yield from self._grade([each.fields.changed({"accuracy": accuracies[each.id]}).data for each in graded])

    def add(self, games: list[Stored]) -> IO[None]:
        """Adds the checked games that the history lacks, or has only as given up."""
        found = yield from database.find([game["id"] for game in games])
        here = {summary.id: summary for summary in summaries(found)}
        yield from self.set_aside([["games", game["id"]] for game in found if game["id"] not in here])
        taken, graded, replaced = [], [], LARGEST
        for game in games:
            summary = GameSummary(game)
            known = here.get(summary.id)
            self._end_if_finished(summary)
            if self.save.open_game(summary.id):
                self.note("still_played")
            elif known is None or known.outcome == ABANDONED != summary.outcome:
                self._count(summary, known)
                here[summary.id], replaced = summary, min(replaced, known.ended if known else LARGEST)
                taken.append(game)
            else:
                self.note("known" if known.record == summary.record else "differs")
                if known.record == summary.record and known.accuracy is None and summary.accuracy is not None:
                    graded.append(known.fields.changed({"accuracy": summary.accuracy}).data)
        self.note("added", len(taken))
        yield from self._put(taken, replaced)
        yield from self._grade(graded)

    def _end_if_finished(self, summary: GameSummary) -> None:
        """A game that is open here ends if it was finished elsewhere, but not if it was only given up there."""
        saved = self.save.open_game(summary.id)
        if saved and summary.outcome != ABANDONED:
            try:
                self.save.replace(saved, SavedGame.read(summary.fields.data))
            except BadData:
                return
            self.note("finished")

    def _count(self, summary: GameSummary, instead_of: GameSummary | None) -> None:
        save = self.save
        save.totals = save.totals.plus(summary)
        if instead_of:
            save.totals = save.totals.plus(instead_of, -1)
        else:
            save.upkeep.games += 1
        if summary.daily:
            self.dates.add(summary.daily)
        self._mark_day(summary)

    def _mark_day(self, summary: GameSummary) -> None:
        if summary.daily and summary.outcome != ABANDONED:
            self.save.progress.mark_day("deal", summary.daily)

    def _grade(self, games: list[Stored]) -> IO[None]:
        return self._put(games, caches=(TALLIES,))

    def _put(self, games: list[Stored], replaced: int = LARGEST, caches: tuple[str, ...] = CACHES) -> IO[None]:
        """`replaced` is the earliest end of a game whose place they take. A cache that reaches so far is dropped."""
        if not games:
            return
        self.wrote = True
        for name in caches:
            cache = yield from database.recall(name)
            if cache and min([replaced] + [game["ended"] for game in games]) <= cache["last"][0]:
                yield from database.remember(name, None)
        yield from database.put(games)

    # Another save

    def join(self, other: Save, may_take_the_table: bool) -> IO[None]:
        """Takes the other's unfinished games and progress, and its settings where none was chosen here."""
        self.save.progress.join(other.progress)
        settings = self.save.settings
        for name, value in sorted(other.settings.chosen.items()):
            if value != settings[name]:
                (self.kept_settings if name in settings.chosen else self.changed_settings).append(name)
            settings.chosen.setdefault(name, value)
        self.note("unknown_settings", other.settings.unknown)
        theirs = other.unfinished()
        found = summaries((yield from database.find([saved.id for saved in theirs + self.save.open_games()])))
        over = [summary.id for summary in found + summaries(self.save.for_history)]
        for summary in found:
            self._end_if_finished(summary)
        for saved in theirs:
            mine = self.save.open_game(saved.id)
            if mine:
                self._take_the_further(mine, saved)
            elif saved.id in over:
                self.note("over_here")
            elif may_take_the_table and not self.save.current.in_progress():
                self.save.current = saved
                self.note("resumed")
            else:
                self.save.waiting.append(saved)
                self.note("waiting")

    def _take_the_further(self, mine: SavedGame, theirs: SavedGame) -> None:
        own, other = mine.game.table.moves, theirs.game.table.moves
        shared = min(len(own), len(other))
        same_deal = (mine.game.dealt, mine.game.rules) == (theirs.game.dealt, theirs.game.rules)
        if not same_deal or own[:shared] != other[:shared]:
            # Two games have grown from one. Only one of them can ever be in the history.
            self.note("differs")
        elif len(other) > len(own):
            kind = [kind for kind in (PRACTICE, ASSISTED, SCORED) if kind in (mine.kind, theirs.kind)][0]
            self.save.replace(mine, theirs.as_kind(kind))
            self.note("advanced")
        elif len(other) < len(own):
            self.note("behind")

    # The daily deal

    def look_up(self, daily: Daily) -> IO[None]:
        self.daily_played = daily.date if (yield from _first_stored_attempt(daily)) else 0

    def settle_dailies(self) -> IO[None]:
        """Makes practice of every attempt at a daily deal but the first."""
        for date in sorted(self.dates | {saved.daily for saved in self.save.open_games() if saved.daily}):
            daily = Daily(date)
            attempts = (yield from _first_stored_attempt(daily)) + daily.attempts_in_memory(self.save)
            if attempts:
                yield from self._keep_only(daily, min(attempts)[1])

    def _keep_only(self, daily: Daily, first: str) -> IO[None]:
        def is_late(game: SavedGame | GameSummary) -> bool:
            return game.daily == daily.date and game.kind != PRACTICE and game.id != first

        for saved in [self.save.current] + self.save.waiting:
            if is_late(saved):
                self.save.replace(saved, saved.as_kind(PRACTICE))
                self.note("late_daily", int(not saved.ended))  # or else it is counted below
        for cursor in _stored_attempts(daily):
            while games := (yield from cursor.next()):
                late = [summary for summary in summaries(games) if is_late(summary)]
                for summary in late:
                    self.save.totals = self.save.totals.plus(summary, -1)
                self.note("late_daily", len(late))
                yield from self._put([summary.fields.changed({"kind": PRACTICE}).data for summary in late])
