"""The guided game, the lessons, the puzzles and today's things to do."""

from typing import Annotated, Literal, Required, TypedDict

from redten.protocol.coach import Reason
from redten.protocol.names import Cards, Registered
from redten.protocol.public import MoveShown
from redten.rules.house import NAMES

ExerciseKind = Literal["guided", "lesson", "puzzle"]
Step = Literal["next", "retry", "why", "finish"]
Line = Annotated[str, Registered("lines")]
LessonName = Annotated[str, Registered("lessons")]
Tip = Annotated[str, ("alone", "against_one", "first_out", "new_rules", "chat_app", *NAMES)]


class Teaching(TypedDict, total=False):
    """What the teacher says and offers. `reason` is for the move `taught`."""

    line: Required[Line]
    steps: Required[list[Step]]
    suggested: Cards
    lesson: LessonName
    place: int
    of: int
    reason: Reason | None
    taught: MoveShown


class Syllabus(TypedDict):
    """Each lesson and puzzle says whether it is done. Dates are written as 20261231."""

    guided: Literal["new", "begun", "done"]
    lessons: list[tuple[LessonName, bool]]
    puzzles: list[bool]
    today: int
    daily_puzzle: int
    streak: int
    deal_days: list[int]
    puzzle_days: list[int]
