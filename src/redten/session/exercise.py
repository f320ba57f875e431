"""A position played for a teacher, over the game in progress. It scores nothing, and never enters the history."""

from redten.rules.cards import red_tens
from redten.rules.game import Game
from redten.rules.table import Table
from redten.saves.kept_game import PRACTICE, KeptGame
from redten.saves.newgame import Moment
from redten.saves.save import Save
from redten.session.sitting import Sitting
from redten.session.thinking import Job
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from redten.protocol.teaching import Step, Teaching
    from redten.tasks import Task


def alike(move: tuple[str, ...], other: tuple[str, ...], table: Table) -> bool:
    """Whether two moves differ only in their suits."""
    return (table.pattern_of(move), red_tens(move)) == (table.pattern_of(other), red_tens(other))


class Exercise(Sitting):
    """Each kind says what the right move is, what the teacher says, and what its buttons do."""

    def __init__(self, save: Save, game: Game, moment: Moment) -> None:
        super().__init__(save, KeptGame(moment.identity, game, 1, PRACTICE, "normal", 0), None)

    def right_move(self) -> tuple[str, ...]:
        """For whichever seat is on turn."""
        raise NotImplementedError

    def teaching(self) -> "Teaching":
        raise NotImplementedError

    def take_step(self, step: "Step", moment: Moment) -> "Exercise | None":
        """Does what one of the teacher's buttons asks, and gives the exercise to go on with."""
        raise NotImplementedError

    def held(self) -> bool:
        """Whether the table waits for one of those buttons."""
        return False

    def my_turn(self) -> bool:
        return super().my_turn() and not self.held()

    def moves_by_itself(self) -> bool:
        return not (self.kept.game.over or self.held() or self.my_turn())

    def needs_kernel(self) -> bool:
        return False

    def undo_point(self) -> int | None:
        return None

    def hint(self) -> None:
        if self.my_turn():
            self.workings.hints, self.workings.hints_asked = [self.right_move()], 1
            self._show_hint()

    def job(self) -> Job | None:
        wanted = self.moves_by_itself() and self.workings.coming is None
        return Job("move", self.workings, self._prepare_move()) if wanted else None

    def _prepare_move(self) -> "Task[None]":
        yield
        self.workings.coming = self.right_move()

    def _finished(self, now: int) -> None:
        self.kept.ended = now
