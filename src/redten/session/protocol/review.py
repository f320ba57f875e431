"""A finished game under review."""

from typing import TypedDict

from redten.coach.codes import Reason
from redten.session.protocol.names import BySeat, Cards, SeatNumber, Side
from redten.session.protocol.public import LogEntry, Move, Seat


class Mistake(TypedDict):
    step: int
    played: Move
    better: Move
    loss: float
    reason: Reason | None


class FairnessTest(TypedDict):
    seat: SeatNumber
    hands: BySeat[Cards]
    move: Move
    same: bool
    as_played: bool


class ReviewShown(TypedDict):
    """`chart` has steps and expected points, which lie within `stake`."""

    step: int
    log: list[LogEntry]
    seats: BySeat[Seat]
    hands: BySeat[Cards]
    true_sides: BySeat[Side]
    progress: float
    chart: list[tuple[int, float]]
    stake: int
    points: int
    worth: float | None
    play: float | None
    luck: float | None
    mistakes: list[Mistake]
    can_test: bool
    test: FairnessTest | None
