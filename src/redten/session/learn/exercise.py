"""A position played for a teacher, over the game in progress. It scores nothing, and never enters the history."""

from redten.protocol.commands import Command
from redten.protocol.learn import ExerciseKind, Step, Teaching
from redten.protocol.screen import LearnScreen
from redten.rules.game import Game
from redten.rules.moves import Move
from redten.session.context import Context, Mode
from redten.session.table.controller import Hints, TableController
from redten.session.table.screen import table_shown
from redten.tasks import Task


class Exercise(Mode):
    """Each kind says what the right move is, what the teacher says, and what its buttons do."""

    kind: ExerciseKind

    def __init__(self, context: Context, game: Game, start: int, open_hands: bool = False) -> None:
        """The first `start` moves came with the position."""
        super().__init__(context)
        self.table = TableController(context.moment.identity, game, start, self, open_hands)
        context.save.settings.choose("welcomed", True)

    def right_move(self) -> Move:
        """For whichever seat is on turn."""
        raise NotImplementedError

    def teaching(self) -> Teaching:
        raise NotImplementedError

    def take_step(self, step: Step) -> None:
        """Does what one of the teacher's buttons asks, other than finishing."""
        raise NotImplementedError

    def handle(self, command: Command) -> None:
        if command["type"] == "new":
            self.context.show()
        elif command["type"] == "take_step":
            self._press([step for step in self.teaching()["steps"] if step == command["step"]])
        elif command["type"] == "confirm" and not self.table.my_turn():
            self._press(self.teaching()["steps"])
        else:
            self.table.handle(command)

    def _press(self, steps: list[Step]) -> None:
        """The first of these buttons, if there is one."""
        if steps[:1] == ["finish"]:
            self.context.show()
        elif steps:
            self.take_step(steps[0])

    def next_move(self) -> Task[Move]:
        yield
        return self.right_move()

    def hints(self) -> Task[Hints]:
        return [(yield from self.next_move())], None

    def screen(self) -> LearnScreen:
        table = table_shown(self.table, self.context.save.settings)
        return {"mode": self.kind, "table": table, "teaching": self.teaching()}
