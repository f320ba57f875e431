"""What is drawn alike in a game and in its review."""

from typing import Literal, TypedDict

from redten.protocol.names import Cards, HouseRule, PlayKind, Preset, SeatNumber, Side
from redten.rules.codes import Phase

MoveEvent = Literal["pass", "play", "run", "bomb", "big_bomb", "reveal", "declaration"]
RemarkCode = Literal["bombed", "long_run", "partner_found", "nearly_out", "declared", "outbid"]


class RuleSet(TypedDict):
    letters: str
    names: list[HouseRule]
    preset: Preset | None
    shortest_straight: int


class Play(TypedDict):
    kind: PlayKind
    low: int
    high: int
    size: int
    is_bomb: bool


class MoveShown(TypedDict):
    """A pass has no cards. A declaration has the tens that it shows, and no play."""

    cards: Cards
    play: Play | None
    declares: bool


class Remark(TypedDict):
    seat: SeatNumber
    code: RemarkCode


class LogEntry(MoveShown):
    """`place` counts from 1 if the seat went out, and `stake` is the new one."""

    seat: SeatNumber
    leads: bool
    phase: Phase
    left: int
    nearly_out: bool
    place: int
    stake: int
    reveals: Side | None
    event: MoveEvent
    remark: Remark | None


class Seat(TypedDict):
    """`last` is its latest move in this trick, as a place in the log. `holds` has its declared tens, until played."""

    left: int
    nearly_out: bool
    side: Side | None
    must_be_black: bool
    relation: Literal["partner", "opponent"] | None
    holds: Cards
    place: int
    caught: bool
    last: int | None
    on_turn: bool
