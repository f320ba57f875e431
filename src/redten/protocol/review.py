"""A finished game under review."""

from typing import TypedDict

from redten.protocol.coach import Habit, Mark, Story
from redten.protocol.learn import LessonName
from redten.protocol.names import BySeat, Cards, Role, SeatNumber
from redten.protocol.public import AdviceShown, LogEntry, MoveShown, RuleSet, Seat
from redten.protocol.table import TableShown


class Option(TypedDict):
    move: MoveShown
    behind: float
    played: bool


class Retry(TypedDict):
    """It has no grade while it is being judged."""

    move: MoveShown
    grade: Mark | None


class Decision(TypedDict):
    """The options and the advice are withheld while the player may look for the move.

    The advice is set against the move played, or is the hint's if that was played. The `stake` is the one that the
    table showed, so it leaves out a lone player's 3.
    """

    grade: Mark
    loss: float
    stake: int
    options: list[Option]
    advice: AdviceShown | None
    lesson: LessonName | None
    retry: Retry | None


class Marked(TypedDict):
    step: int
    grade: Mark


class Overall(TypedDict):
    story: Story
    habit: Habit | None
    lesson: LessonName | None
    points: int
    worth: float
    play: float
    luck: float


class FairnessTest(TypedDict):
    seat: SeatNumber
    hands: BySeat[Cards]
    move: MoveShown
    same: bool
    as_played: bool


class ReviewShown(TypedDict):
    """The table after `step` moves. `chart` has steps and expected points, which lie within `stake`."""

    step: int
    start: int
    log: list[LogEntry]
    seats: BySeat[Seat]
    role: Role
    rules: RuleSet
    top: int | None
    face_up: bool
    hands: BySeat[Cards]
    progress: float
    chart: list[tuple[int, float]]
    stake: int
    marks: list[Marked]
    next_mistake: int | None
    accuracy: int | None
    overall: Overall | None
    decision: Decision | None
    trial: TableShown | None
    can_test: bool
    test: FairnessTest | None
