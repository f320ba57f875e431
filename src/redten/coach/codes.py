"""What the coach can say. The page and the command have words for each code. For type checking only."""

from typing import Literal, Required, TypedDict

ReasonCode = Literal[
    "goes_out",
    "partner_stands",
    "feeds_partner",
    "blocks",
    "leaves_one_play",
    "unbeatable",
    "stays_hidden",
    "sheds_many",
    "keeps_bomb",
    "keeps_straight",
    "keeps_pair_run",
    "contests",
    "doubles",
    "hides_side",
    "keeps_high",
    "sheds_loose",
]

EvidenceCode = Literal[
    "tens_accounted",
    "by_counting",
    "played_black_ten",
    "did_not_declare",
    "let_stand",
    "beat",
    "bombed",
    "holds_share",
]


class Reason(TypedDict, total=False):
    code: Required[ReasonCode]
    seat: int
    left: int
    count: int
    rank: int


class Evidence(TypedDict, total=False):
    code: Required[EvidenceCode]
    other: int
    times: int
    rank: int
    left: int
    of: int
