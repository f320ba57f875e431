"""An endgame puzzle: all four hands are face up, and every computer plays as the solver says."""

from redten.protocol.commands import Command
from redten.protocol.learn import PuzzleLine, Step, Teaching, Theme
from redten.protocol.names import Stored
from redten.rules.game import Game
from redten.rules.moves import Move
from redten.rules.notation import BadRecord, parse_record
from redten.rules.table import Turn
from redten.saves.progress import Progress, day_number
from redten.session.context import Context
from redten.session.learn.exercise import Exercise
from redten.teach.proof import natural_move
from redten.teach.puzzle_list import PUZZLES
from redten.teach.puzzles import NAMES, daily_puzzle, next_puzzle
from redten.teach.solver import Solver

STEPS: dict[PuzzleLine, list[Step]] = {
    "slipped": ["retry", "why"],
    "refuting": ["retry"],
    "refuted": ["retry", "finish"],
    "solved": ["next", "finish"],
}
PLACES = {name: place for place, name in enumerate(NAMES)}


def solved(progress: Progress) -> set[int]:
    return {PLACES[name] for name in progress.marks["puzzles"] if name in PLACES}


def chosen_for(progress: Progress, theme: Theme | None, last: int = -1) -> int:
    """A puzzle that was solved before tries were kept counts as solved at once."""
    tries = [(PLACES[mark[:-1]], mark[-1] == "+") for mark in progress.marks["tries"] if mark[:-1] in PLACES]
    earlier = sorted(solved(progress) - {place for place, _ in tries})
    return next_puzzle([(place, True) for place in earlier] + tries, solved(progress), theme, last)


def _played_on(start: Game, record: str) -> Game:
    """The game in the record, if that has been played on from this start; or else the start."""
    try:
        return parse_record(record) if record.startswith(start.record()) else start
    except BadRecord:
        return start


class PuzzleMode(Exercise):
    kind = "puzzle"

    def __init__(self, context: Context, place: int, begun: int, theme: Theme | None = None, record: str = "") -> None:
        """`begun` is the date of the first try, which may have been before midnight. `theme` is the player's choice."""
        start = parse_record(PUZZLES[place][1])
        super().__init__(context, _played_on(start, record), len(start.table.history), open_hands=True)
        self._place, self._begun, self._theme, self._solver = place, begun, theme, Solver(self.table.game)
        self._slipped = bool(self.table.own_moves()) and not self._solver.wins(self.table.game)

    def stored(self) -> Stored:
        name, record = NAMES[self._place], self.table.game.record()
        return {"mode": self.kind, "name": name, "begun": self._begun, "theme": self._theme or "", "record": record}

    def right_move(self) -> Move:
        """The defence is as stubborn as it can be. After a slip, the play is the most natural that shows the loss."""
        return natural_move(self.table.game) if self._slipped else self._solver.best(self.table.game)

    def handle(self, command: Command) -> None:
        if command["type"] == "hint" and self.table.my_turn() and not self.table.own_moves():
            self._note_try(clean=False)
        super().handle(command)

    def _note_try(self, clean: bool) -> None:
        progress, name = self.context.save.progress, NAMES[self._place]
        if not (progress.has("puzzles", name) or progress.has("tries", name + "-")):
            progress.mark("tries", name + ("+" if clean else "-"))

    def _dates(self) -> list[int]:
        """Those whose daily puzzle it is."""
        dates = (self._begun, self.context.moment.today)
        return [date for date in dates if self._place == daily_puzzle(day_number(date))]

    def after_move(self, turn: Turn, chosen: bool) -> None:
        self._slipped, progress = not self._solver.wins(self.table.game), self.context.save.progress
        if self._slipped or self.table.game.over:
            self._note_try(clean=not self._slipped)
        if self.table.game.over and not self._slipped:
            progress.mark("puzzles", NAMES[self._place])
            for date in self._dates():
                progress.mark_day("puzzle", date)

    def _line(self) -> PuzzleLine:
        if self.table.game.over:
            return "refuted" if self._slipped else "solved"
        if self._slipped:
            return "refuting" if self.table.auto_play else "slipped"
        return "on_track" if self.table.own_moves() else "find_win"

    def teaching(self) -> Teaching:
        line, (_, _, _, theme, difficulty) = self._line(), PUZZLES[self._place]
        told: Teaching = {"line": line, "steps": STEPS.get(line, []), "place": self._place + 1}
        told["difficulty"], told["daily"] = difficulty, bool(self._dates())
        if self._theme or line == "solved":
            told["theme"] = theme
        return told

    def take_step(self, step: Step) -> None:
        context = self.context
        if step == "why":
            self.table.auto_play = True
        elif step == "retry":
            context.show(PuzzleMode(context, self._place, self._begun, self._theme))
        else:
            place = chosen_for(context.save.progress, self._theme, self._place)
            context.show(PuzzleMode(context, place, context.moment.today, self._theme))
