"""What the coach can say."""

from collections.abc import Sequence
from typing import Annotated, Literal, Required, TypedDict

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
Mark = Grade | Literal["dubious"]  # a good move by the deals, which the policy dislikes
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
    "close": "Playing the {cards} is about as good",
    "close_pass": "Passing is about as good",
    "close_call": "It is a close call",
    "strong_hand": "Your chances are good enough to raise the stake",
    "weak_hand": "Your chances are not good enough to raise the stake",
    "weak_alone": "Alone against three, it is too risky to raise the stake",
    "stays_hidden": "Your side does better while nobody knows where the red 10s are",
    "goes_out": "That empties your hand",
    "sure_exit": "Nobody can beat that, and then you go out with the {cards}",
    "feeds": "Your partner {seat} has {left_cards} left, and may go out on it",
    "blocks": "{seat} has {left_cards} left, and cannot beat it",
    "covers": "{seat} is next, with one card left, so play high",
    "lets_go": "{seat} has only {left_cards} left, but it is worth the risk",
    "inherits": "If nobody beats {seat}'s last play, you lead",
    "partner_stands": "{seat} is your partner, so let it stand",
    "no_hurry": "You can go out later, so let your partner {seat} lead first",
    "over_partner": "Your partner {seat} played low, so you can get rid of something too",
    "seems_partner": "{seat} passed on your play earlier, and looks like your partner",
    "stays_to_help": "You could get out, but it is better to stay and help your side",
    "bombs_in_time": "{seat} has only {left_cards} left, so bomb now",
    "stops": "{seat} has only {left_cards} left, so fight for the lead",
    "disinherits": "Otherwise {seat} may get the lead",
    "leaves_one_play": "Then you have just one play left, the {cards}",
    "takes_lead": "Nobody can beat that, so you lead next",
    "likely_lead": "Unless someone bombs it, you lead next",
    "saves_bomb": "Save your {cards} to bomb with later",
    "keeps": "Keep your {cards} together",
    "spare": "You can spare it, and your {cards} stays whole",
    "hides_side": "Keep your red 10 back, and stay hidden",
    "shows_side": "The red 10 tells your partner which side you are on",
    "breaks_bomb": "It is worth breaking up your {cards}",
    "leads_run": "Get it out now, while you have the lead",
    "follows_run": "It is hard to get rid of without the lead, so take the chance",
    "few_plays": "Then you can go out in {count} more plays",
    "fewer_plays": "It leaves a tidier hand, with fewer plays to go",
    "can_retake": "Your {cards} can win the lead back",
    "saves_last": "Keep your {cards} to go out with",
    "leads_single": "Get rid of a low single first",
    "leads_pair": "Get rid of a low pair first",
    "follows_single": "Take the chance to get rid of a loose card",
    "follows_pair": "Take the chance to get rid of a pair",
    "saves": "Save your {cards} for later",
    "contests": "Try to stop {seat} winning the lead",
    "tries_for_lead": "Fight for the lead",
    "just_enough": "There is no need to go higher",
    "presses": "Play high, so that {seat} cannot slip in something low",
}
HABITS = {
    "passed_loose": "You passed {times} times when loose cards would have gone.",
    "passed": "You passed {times} times when a play was better.",
    "beat_partner": "You beat your partner {times} times when a pass was better.",
    "bombed_early": "You bombed {times} times when it was better to wait.",
    "broke_up": "You broke up a pair, a run or a bomb {times} times when you need not have.",
    "spent_high": "You played too high {times} times, when lower cards or a pass were better.",
}
# The sentence on which a review opens.
STORIES = {
    "no_choices": "You made no choices in this game, so there is nothing to grade.",
    "turned": "The game turned on move {move}.",
    "costliest": "Your costliest move was move {move}.",
    "won_anyway": "You won, but move {move} was a poor one.",
    "could_improve": "You made no real mistake, but move {move} could have been better.",
    "slack": "You made no big mistake, but a few moves could have been better, such as move {move}.",
    "earned": "You played well, and won.",
    "bad_cards": "You played well; the cards were against you.",
    "bad_luck": "You played well; the luck went the other way.",
    "held": "You played well; it ended in a draw.",
    "harmless": "None of your moves cost you much.",
}
NAMES = ("You", "Fox", "Panda", "Owl")
ReasonCode = Annotated[str, tuple(REASONS)]
HabitCode = Annotated[str, tuple(HABITS)]
StoryCode = Annotated[str, tuple(STORIES)]


class Reason(TypedDict, total=False):
    code: Required[ReasonCode]
    cards: Sequence[str]
    seat: int
    left: int
    count: int


BeatenBy = Literal["nothing", "bombs", "plays"]
# The rival leads next more often, but does worse in the end; or the trick may go differently, to much the same end.
Caveat = Literal["not_worth", "evens_out"]


class Prospect(TypedDict):
    """What follows a move. `plays` is the fewest that shed the `cards` left, and `singles` are among them.

    Chances are in tenths. `leads` is the player's chance of the next lead, and `goes_out` has seats with their
    chances of being out by then.
    """

    cards: int
    plays: int
    singles: Sequence[str]
    bombs: int
    beaten_by: BeatenBy | None
    leads: int
    goes_out: list[tuple[int, int]]


class Story(TypedDict):
    """`move` counts from 1, and is 0 if it names none."""

    code: StoryCode
    move: int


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
