"""A finished game under review."""

from typing import TypedDict

from redten.protocol.coach import Grade, Habit, Reason
from redten.protocol.names import BySeat, Cards, Role, SeatNumber
from redten.protocol.public import LogEntry, Move, Seat
from redten.protocol.table import Table
from redten.protocol.teaching import LessonName


class Option(TypedDict):
    move: Move
    behind: float
    played: bool


class Attempt(TypedDict):
    """It has no grade while it is being judged."""

    move: Move
    grade: Grade | None


class Decision(TypedDict):
    """`reason` sets the first option against `rival`. All three are withheld while the player may look for the move."""

    grade: Grade
    loss: float
    options: list[Option]
    reason: Reason | None
    rival: Move | None
    attempt: Attempt | None


class Mark(TypedDict):
    step: int
    grade: Grade


class Overall(TypedDict):
    praised: bool
    habit: Habit | None
    lesson: LessonName | None
    points: int
    worth: float
    play: float
    luck: float


class FairnessTest(TypedDict):
    seat: SeatNumber
    hands: BySeat[Cards]
    move: Move
    same: bool
    as_played: bool


class ReviewShown(TypedDict):
    """The table after `step` moves. `chart` has steps and expected points, which lie within `stake`."""

    step: int
    start: int
    log: list[LogEntry]
    seats: BySeat[Seat]
    role: Role
    top: int | None
    face_up: bool
    hands: BySeat[Cards]
    progress: float
    chart: list[tuple[int, float]]
    stake: int
    marks: list[Mark]
    next_mistake: int | None
    accuracy: int | None
    overall: Overall | None
    decision: Decision | None
    trial: Table | None
    can_test: bool
    test: FairnessTest | None
