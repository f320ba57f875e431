"""A lesson's positions. In each the player makes one move, and is told why the taught one is best."""

from redten.coach.reasons import reason
from redten.rules.record import read_cards, read_record
from redten.saves.newgame import Moment
from redten.saves.save import Save
from redten.session.exercise import Exercise, alike
from redten.session.public import move_shown
from redten.tasks import TYPE_CHECKING
from redten.teach.lesson_list import POSITIONS

if TYPE_CHECKING:
    from redten.protocol.coach import HabitCode
    from redten.protocol.teaching import Step, Teaching

LESSONS = ("planning", "lead", "bombs", "sides", "feeding", "covering", "alone", "declaring")
FOR_HABIT: "dict[HabitCode, str]" = {
    "passed_loose": "planning",
    "passed": "lead",
    "beat_partner": "sides",
    "bombed_early": "bombs",
    "broke_up": "planning",
    "spent_high": "lead",
}
LINES = ("your_move", "right", "wrong")


class Lesson(Exercise):
    def __init__(self, save: Save, name: str, place: int, moment: Moment) -> None:
        record, taught, tempting = POSITIONS[name][place]
        super().__init__(save, read_record(record), moment)
        self._name, self._place, self._asked = name, place, self.view()
        self._taught, self._tempting = read_cards(taught), read_cards(tempting)

    def held(self) -> bool:
        return bool(self.kept.own_moves())

    def right_move(self) -> tuple[str, ...]:
        return self._taught

    def _is_right(self) -> bool:
        return self.held() and alike(self.workings.table.moves[-1], self._taught, self._asked.table)

    def _is_last(self) -> bool:
        return self._place + 1 == len(POSITIONS[self._name])

    def _moved(self) -> None:
        if self._is_right() and self._is_last():
            self.save.progress.mark("lessons", self._name)

    def teaching(self) -> "Teaching":
        told: Teaching = {"kind": "lesson", "line": "your_move", "steps": [], "lesson": self._name}
        told["place"], told["of"] = self._place + 1, len(POSITIONS[self._name])
        if self._is_right():
            told["line"], told["steps"] = "right", ["finish" if self._is_last() else "next"]
            told["reason"] = reason(self._asked, self._taught, self._tempting, deduce=True)
            told["moves"] = (move_shown(self._taught, self._asked.table), move_shown(self._tempting, self._asked.table))
        elif self.held():
            told["line"], told["steps"] = "wrong", ["retry"]
        return told

    def take_step(self, step: "Step", moment: Moment) -> Exercise | None:
        return Lesson(self.save, self._name, self._place + (step == "next"), moment)
