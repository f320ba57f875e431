"""What the coach can say."""

from collections.abc import Sequence
from typing import Annotated, Literal, Required, TypedDict

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
EvidenceCode = Literal[
    "tens_accounted",
    "by_counting",
    "challenged",
    "showed_none",
    "did_not_declare",
    "did_not_challenge",
    "let_stand",
    "beat",
    "led",
    "holds_share",
]

# The codes of reasons and habits, each with its English, whose fields in braces the command and the page fill in.
REASONS = {
    "goes_out": "Plays your last cards",
    "doubles": "Doubles the points, with a hand that can go out in {count_plays}",
    "undoubled": "Keeps your side hidden, and does not double the points",
    "challenges": "Doubles the points, with the bomb {cards} and a hand that can go out in {count_plays}",
    "unchallenged": "Keeps your bomb a secret, and does not double the points",
    "blocks": "{seat} has {left_cards} left, and cannot beat it",
    "covers": "{seat} plays next with one card: {count} of the unseen cards would beat it, against {other}",
    "feeds": "Your partner {seat} has {left_cards} left, and has a better chance to go out on it",
    "partner_stands": "Lets your partner {seat}'s play stand",
    "inherits": "If {seat}'s last play stands, the lead is yours",
    "disinherits": "If {seat}'s last play stood, the lead would go to your opponents",
    "leaves_one_play": "Leaves only {cards} to go out with",
    "takes_lead": "Nobody can beat it, so you can then lead {cards}",
    "likely_lead": "Only a bomb can beat it, and you need the lead for {cards}",
    "bombs_in_time": "Bombs {seat}, who has only {left_cards} left",
    "saves_bomb": "Saves the bomb {cards} for later",
    "keeps_bomb": "Keeps the bomb {cards} whole",
    "keeps_run": "Keeps the run {cards} whole",
    "keeps_pair": "Keeps the pair {cards} whole",
    "hides_side": "Keeps your red ten, and your side, hidden",
    "shows_side": "Shows your side to your partner",
    "fewer_plays": "Leaves a hand that can go out in {count_plays}, against {other}",
    "can_retake": "You hold {cards} to win the lead back",
    "sheds_loose": "Sheds the loose {cards} while that is cheap",
    "sheds_lowest": "Gets rid of {cards}, the lowest that you hold",
    "sheds_more": "Sheds {count_cards}, against {other}",
    "contests": "Does not let your opponent {seat}'s play stand",
    "harder": "Is harder to beat",
    "saves": "Saves {cards} for later",
}
HABITS = {
    "passed_loose": "You passed {times} times when loose cards would have gone.",
    "passed": "You passed {times} times when a play was better.",
    "beat_partner": "You beat your partner {times} times when a pass was better.",
    "bombed_early": "You bombed {times} times when it was better to wait.",
    "broke_up": "You broke up a pair, a run or a bomb {times} times when you need not have.",
    "spent_high": "You spent cards {times} times when lower ones, or a pass, were better.",
}
NAMES = ("You", "Fox", "Panda", "Owl")
ReasonCode = Annotated[str, tuple(REASONS)]
HabitCode = Annotated[str, tuple(HABITS)]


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
