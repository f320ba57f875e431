"""How the computer players react."""

from typing import Literal, TypedDict

from redten.protocol.names import BySeat, SeatNumber

Mood = Literal["glad", "shocked", "curious", "glum", "crying", "crowned"]
RemarkCode = Literal[
    "bombed",
    "outbid",
    "long_run",
    "ten_shown",
    "partner_found",
    "nearly_out",
    "declared",
    "challenged",
    "won_match",
    "lost_match",
]


class Remark(TypedDict):
    """It is about the move `at` this place in the log. `wording` picks one of the seat's ways to say it."""

    seat: SeatNumber
    code: RemarkCode
    wording: int
    at: int


class Company(TypedDict):
    moods: BySeat[Mood | None]
    remark: Remark | None
