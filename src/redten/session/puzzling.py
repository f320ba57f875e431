"""An endgame puzzle: all four hands are face up, and every computer plays as the solver says."""

from redten.rules.record import read_record
from redten.rules.rng import Rng
from redten.saves.kept_game import WON
from redten.saves.newgame import Moment
from redten.saves.save import Save
from redten.session.exercise import Exercise
from redten.tasks import TYPE_CHECKING
from redten.teach.puzzle_list import PUZZLES
from redten.teach.solver import Solver

if TYPE_CHECKING:
    from redten.protocol.teaching import Step, Teaching

LINES = ("find_win", "on_track", "slipped", "refuting", "solved", "refuted")


def daily_puzzle(date: int) -> int:
    return Rng(date, 1).below(len(PUZZLES))


def is_solved(save: Save, place: int) -> bool:
    return save.progress.has("puzzles", str(PUZZLES[place][0]))


class Puzzling(Exercise):
    open_hands = True

    def __init__(self, save: Save, place: int, moment: Moment, begun: int = 0) -> None:
        """`begun` is the date of the first try, which may have been before midnight."""
        super().__init__(save, read_record(PUZZLES[place][1]), moment)
        self._place, self._dates = place, (begun or moment.today, moment.today)
        self._solver = Solver(self.kept.game)
        self._slipped = False

    def right_move(self) -> tuple[str, ...]:
        return self._solver.best(self.kept.game)

    def _moved(self) -> None:
        game = self.kept.game
        if game.over:
            self._slipped = self.kept.outcome() != WON
        else:
            self._slipped = {move: effort for effort, move in self._solver.efforts(game)}[self.right_move()] < 0
        if game.over and not self._slipped:
            self.save.progress.mark("puzzles", str(PUZZLES[self._place][0]))
            for date in self._dates:
                if self._place == daily_puzzle(date):
                    self.save.progress.mark_day("puzzle", date)

    def teaching(self) -> "Teaching":
        line = "on_track" if self.kept.own_moves() else "find_win"
        steps: list[Step] = []
        if self.kept.game.over:
            line, steps = ("refuted", ["retry", "finish"]) if self._slipped else ("solved", ["next", "finish"])
        elif self._slipped:
            line, steps = ("refuting", ["retry"]) if self.auto_play else ("slipped", ["retry", "why"])
        return {"kind": "puzzle", "line": line, "steps": steps, "place": self._place + 1, "of": len(PUZZLES)}

    def take_step(self, step: "Step", moment: Moment) -> Exercise | None:
        if step == "why":
            self.auto_play = True
            return self
        if step == "retry":
            return Puzzling(self.save, self._place, moment, self._dates[0])
        later = [(self._place + ahead) % len(PUZZLES) for ahead in range(1, len(PUZZLES))]
        unsolved = [place for place in later if not is_solved(self.save, place)]
        return Puzzling(self.save, unsolved[0], moment) if unsolved else None
