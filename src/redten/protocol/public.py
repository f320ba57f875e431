"""What is drawn alike in a game and in its review."""

from typing import Literal, TypedDict

from redten.protocol.coach import Caveat, Prospect, Reason
from redten.protocol.names import Cards, HouseRule, PlayKind, Preset, SeatNumber, Side
from redten.rules.codes import Phase

MoveEvent = Literal["pass", "play", "run", "bomb", "big_bomb", "reveal", "declaration", "challenge"]
# What a seat says with a move that is no play. After a challenge it shows its red tens, has none, or has shown them.
Said = Literal["pass", "declare", "no_declaration", "challenge", "no_challenge", "show", "no_ten", "shown_already"]


class RuleSet(TypedDict):
    letters: str
    names: list[HouseRule]
    preset: Preset | None
    shortest_straight: int
    tens_rank_high: bool


class Play(TypedDict):
    kind: PlayKind
    low: int
    high: int
    size: int
    is_bomb: bool


class MoveShown(TypedDict):
    """It is a `play`, or else it is `said`, and then its cards are the red tens that it shows, if any."""

    cards: Cards
    play: Play | None
    said: Said | None


class AdviceShown(TypedDict):
    """`prospects` has the move's and the rival's, once play has begun. The move is `ahead` if the deals favour it.

    With `even`, the page adds that the rival does about as well.
    """

    move: MoveShown
    reason: Reason | None
    rival: MoveShown
    ahead: bool
    even: bool
    caveat: Caveat | None
    prospects: list[Prospect]


class LogEntry(MoveShown):
    """`place` counts from 1 if the seat went out, and `stake` is the new one.

    `heir` is the seat that this move leaves with the lead, because its partner is out. `wording` picks one of the
    ways to call it. A `silent` move is a forced pass that tells nobody anything, and the page makes nothing of it.
    """

    seat: SeatNumber
    leads: bool
    heir: SeatNumber | None
    phase: Phase
    left: int
    nearly_out: bool
    place: int
    stake: int
    reveals: Side | None
    event: MoveEvent
    wording: int
    silent: bool


class Seat(TypedDict):
    """`last` is its latest move in this trick, as a place in the log. `holds` has its shown tens, until played."""

    left: int
    nearly_out: bool
    side: Side | None
    must_be_black: bool
    alone: bool
    relation: Literal["partner", "opponent"] | None
    holds: Cards
    challenged: bool
    place: int
    caught: bool
    last: int | None
    on_turn: bool
