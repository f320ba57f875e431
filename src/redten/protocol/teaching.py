"""The guided game, the lessons, the puzzles and today's things to do."""

from typing import Annotated, Literal, Required, TypedDict

from redten.protocol.coach import Reason
from redten.protocol.names import Cards
from redten.protocol.public import Move
from redten.session import guiding, lessons, puzzling

Kind = Literal["guide", "lesson", "puzzle"]
Step = Literal["next", "retry", "why", "finish"]
Line = Annotated[str, guiding.LINES + lessons.LINES + puzzling.LINES]
LessonName = Annotated[str, lessons.LESSONS]
Tip = Literal["alone", "against_one", "first_out", "tens-high", "tens-bomb", "short-straights", "declaring", "catching"]


class Teaching(TypedDict, total=False):
    """What the teacher says and offers. `reason` sets the first of `moves` against the second."""

    kind: Required[Kind]
    line: Required[Line]
    steps: Required[list[Step]]
    suggested: Cards
    lesson: LessonName
    place: int
    of: int
    reason: Reason | None
    moves: tuple[Move, Move]


class Syllabus(TypedDict):
    """Each lesson and puzzle says whether it is done. Dates are written as 20261231."""

    guide: Literal["new", "begun", "done"]
    lessons: list[tuple[LessonName, bool]]
    puzzles: list[bool]
    today: int
    daily_puzzle: int
    streak: int
    deal_days: list[int]
    puzzle_days: list[int]
