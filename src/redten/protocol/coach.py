"""What the coach can say. The page and the command have words for each code. For type checking only."""

from collections.abc import Sequence
from typing import Literal, Required, TypedDict

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
HabitCode = Literal["passed_loose", "passed", "beat_partner", "bombed_early", "broke_up", "spent_high"]
EvidenceCode = Literal["tens_accounted", "by_counting", "did_not_declare", "let_stand", "beat", "led", "holds_share"]

ReasonCode = Literal[
    "goes_out",
    "doubles",
    "undoubled",
    "blocks",
    "covers",
    "feeds",
    "partner_stands",
    "leaves_one_play",
    "takes_lead",
    "likely_lead",
    "bombs_in_time",
    "saves_bomb",
    "keeps_bomb",
    "keeps_run",
    "keeps_pair",
    "hides_side",
    "shows_side",
    "fewer_plays",
    "can_retake",
    "sheds_loose",
    "sheds_lowest",
    "sheds_more",
    "contests",
    "harder",
    "saves",
]


class Reason(TypedDict, total=False):
    """`count` is the move's figure, and `other` the same figure for the move that it is preferred to."""

    code: Required[ReasonCode]
    cards: Sequence[str]
    seat: int
    left: int
    count: int
    other: int


class Habit(TypedDict):
    code: HabitCode
    times: int


class Evidence(TypedDict, total=False):
    """`shift` is how far it moves the chance of red. `top` is the play of `other` that `cards`, or a pass, answered."""

    code: Required[EvidenceCode]
    shift: float
    cards: Sequence[str]
    other: int
    top: Sequence[str]
    left: int
    of: int
