"""An endgame puzzle: all four hands are face up, and every computer plays as the solver says."""

from redten.protocol.learn import Step, Teaching
from redten.protocol.names import Stored
from redten.rules.moves import Move
from redten.rules.rng import Rng
from redten.rules.table import Turn
from redten.saves.save import Save
from redten.saves.saved_game import WON, own_outcome
from redten.session.context import Context
from redten.session.learn.exercise import Exercise
from redten.teach.puzzle_list import PUZZLES
from redten.teach.solver import Solver

LINES = ("find_win", "on_track", "slipped", "refuting", "solved", "refuted")
NAMES = tuple([str(number) for number, _, _ in PUZZLES])  # by the deals that they came from, whatever their order


def daily_puzzle(date: int) -> int:
    return Rng(date, 1).below(len(PUZZLES))


def is_solved(save: Save, place: int) -> bool:
    return save.progress.has("puzzles", NAMES[place])


class PuzzleMode(Exercise):
    kind = "puzzle"

    def __init__(self, context: Context, place: int, begun: int, record: str = "") -> None:
        """`begun` is the date of the first try, which may have been before midnight."""
        super().__init__(context, PUZZLES[place][1], record, open_hands=True)
        self._place, self._begun, self._solver = place, begun, Solver(self.table.game)
        self._slipped = bool(self.table.own_moves()) and self._is_lost()

    def stored(self) -> Stored:
        return {"mode": self.kind, "name": NAMES[self._place], "begun": self._begun, "record": self.table.game.record()}

    def right_move(self) -> Move:
        return self._solver.best(self.table.game)

    def _is_lost(self) -> bool:
        if self.table.game.over:
            return own_outcome(self.table.game.points()) != WON
        return {move: effort for effort, move in self._solver.efforts(self.table.game)}[self.right_move()] < 0

    def after_move(self, turn: Turn, chosen: bool) -> None:
        self._slipped, progress = self._is_lost(), self.context.save.progress
        if self.table.game.over and not self._slipped:
            progress.mark("puzzles", NAMES[self._place])
            for date in (self._begun, self.context.moment.today):
                if self._place == daily_puzzle(date):
                    progress.mark_day("puzzle", date)

    def teaching(self) -> Teaching:
        line = "on_track" if self.table.own_moves() else "find_win"
        steps: list[Step] = []
        if self.table.game.over:
            line, steps = ("refuted", ["retry", "finish"]) if self._slipped else ("solved", ["next", "finish"])
        elif self._slipped:
            line, steps = ("refuting", ["retry"]) if self.table.auto_play else ("slipped", ["retry", "why"])
        return {"line": line, "steps": steps, "place": self._place + 1, "of": len(PUZZLES)}

    def take_step(self, step: Step) -> None:
        context = self.context
        if step == "why":
            self.table.auto_play = True
        elif step == "retry":
            context.show(PuzzleMode(context, self._place, self._begun))
        else:
            later = [(self._place + ahead) % len(PUZZLES) for ahead in range(1, len(PUZZLES))]
            unsolved = [place for place in later if not is_solved(context.save, place)]
            context.show(*[PuzzleMode(context, place, context.moment.today) for place in unsolved[:1]])
