"""A lesson's positions. In each the player makes one move, and is told why the taught one is best."""

from redten.coach.advice import correction
from redten.protocol.learn import Step, Teaching
from redten.protocol.names import Stored
from redten.rules.moves import Move
from redten.rules.notation import parse_move
from redten.rules.table import Turn
from redten.saves.saved_game import HUMAN
from redten.session.context import Context
from redten.session.learn.exercise import Exercise, alike
from redten.session.table.public import move_shown
from redten.teach.lesson_list import POSITIONS

LINES = ("your_move", "right", "wrong")


class LessonMode(Exercise):
    kind = "lesson"

    def __init__(self, context: Context, name: str, place: int = 0, record: str = "") -> None:
        position, taught, tempting = POSITIONS[name][place]
        super().__init__(context, position, record)
        self._name, self._place, self._asked = name, place, self.table.game.rewound(self.table.start).view(HUMAN)
        self._taught, self._tempting = parse_move(taught), parse_move(tempting)

    def stored(self) -> Stored:
        return {"mode": self.kind, "name": self._name, "place": self._place, "record": self.table.game.record()}

    def holds_table(self) -> bool:
        return bool(self.table.own_moves())

    def right_move(self) -> Move:
        return self._taught

    def _is_right(self) -> bool:
        return self.holds_table() and alike(self.table.game.table.moves[-1], self._taught, self._asked.table)

    def _is_last(self) -> bool:
        return self._place + 1 == len(POSITIONS[self._name])

    def after_move(self, turn: Turn, chosen: bool) -> None:
        if self._is_right() and self._is_last():
            self.context.save.progress.mark("lessons", self._name)

    def teaching(self) -> Teaching:
        told: Teaching = {"line": "your_move", "steps": [], "lesson": self._name}
        told["place"], told["of"] = self._place + 1, len(POSITIONS[self._name])
        if self._is_right():
            told["line"], told["steps"] = "right", ["finish" if self._is_last() else "next"]
            told["reason"] = correction(self._asked, self._taught, self._tempting).reason
            told["taught"] = move_shown(self._taught, self._asked.table)
        elif self.holds_table():
            told["line"], told["steps"] = "wrong", ["retry"]
        return told

    def take_step(self, step: Step) -> None:
        self.context.show(LessonMode(self.context, self._name, self._place + (step == "next")))
