"""The game on the table."""

from typing import Literal, TypedDict

from redten.protocol.coach import Evidence
from redten.protocol.names import BySeat, Cards, OwnOutcome, Role, SeatNumber, Side
from redten.protocol.public import AdviceShown, LogEntry, MoveShown, Play, RuleSet, Seat
from redten.rules.codes import Phase, Refusal

Ending = Literal["side_out", "lone_first", "beat_lone", "caught", "caught_all", "draw"]
Doubling = Literal["declared", "challenged", "caught"]


class Choice(TypedDict):
    play: Play | None
    legal: bool
    reveals: bool


class Hint(TypedDict):
    """The coach's first has its `advice`. `plan` is what it leaves, in plays."""

    place: int
    of: int
    move: MoveShown
    advice: AdviceShown | None
    plan: list[Cards]


class Reading(TypedDict):
    """The evidence is empty until it has been asked for and weighed."""

    red: float
    evidence: list[Evidence]


class Result(TypedDict):
    """`finishers` is the side that went all out, in order. `shared` is somebody's finished game, from a link.

    The player wins or loses `base` times each of the `factors`. `lone` is any other seat that played alone.
    """

    outcome: OwnOutcome
    winner: Side | None
    ending: Ending
    first: SeatNumber
    finishers: list[SeatNumber]
    caught: list[SeatNumber]
    hands: BySeat[Cards]
    points: BySeat[int]
    base: int
    lone: SeatNumber | None
    factors: list[tuple[Doubling, int]]
    guessed_right: BySeat[bool | None]
    shared: bool


class TableShown(TypedDict):
    """`game` and `position` are ids, and `top` is the latest play's place in the log.

    `lead_from` is the seat that is out, if its partner now has the lead.
    `pause` is the milliseconds before a move that needs only time.
    `completion` has the selected cards that came up by themselves, and that a tap therefore leaves raised.
    """

    game: str
    position: str
    state: Literal["loading", "your-turn", "waiting", "over"]
    rules: RuleSet
    stake: int
    seats: BySeat[Seat]
    role: Role | None
    guesses: BySeat[Side | None]
    log: list[LogEntry]
    phase: Phase
    top: int | None
    lead_from: SeatNumber | None
    to_beat: Play | None
    hand: list[Cards]
    open_hands: BySeat[Cards] | None
    useless: Cards
    selected: Cards
    completion: Cards
    choice: Choice | None
    refused: Refusal | None
    cannot_beat: bool
    hint: Hint | None
    pause: int | None
    needs_kernel: bool
    auto_play: bool
    can_skip: bool
    unseen: list[int]
    unseen_tens: int
    reading: BySeat[Reading | None] | None
    result: Result | None
