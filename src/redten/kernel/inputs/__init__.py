"""What each of the policy's inputs means. `kernel/network/features.ts` and docs/observation.md get their places here.

Moving or changing one needs a new LAYOUT in `models.py`. It is a package of its own because the page does without it.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from redten.rules.house import NAMES


class Field(NamedTuple):
    """It has an input for each of its `values`, which is on when `meaning` is true with that value for its {}."""

    name: str
    meaning: str
    values: Sequence[str] = ("",)


class Group(NamedTuple):
    """Fields that the kernel writes as one word, once for each of its `subjects`. Those fill in {who} and {whom}."""

    name: str
    fields: list[Field]
    subjects: Sequence[tuple[str, str]] = (("", ""),)

    def offsets(self) -> list[int]:
        """Of each field within the word, and then of its end."""
        return list(accumulate((len(field.values) for field in self.fields), initial=0))


def _counts(first: int, last: int, or_more: bool = False) -> list[str]:
    return [*map(str, range(first, last)), f"{last} or more" if or_more else str(last)]


RANKS = [*_counts(3, 10), "J", "Q", "K", "A", "2"]
SEATS = ["me", "next", "across", "previous"]
OTHERS = [(seat, "") for seat in SEATS[1:]]
PAIRS = [(SEATS[seat], SEATS[(seat + step) % 4]) for seat in range(4) for step in (1, 2, 3)]
KINDS = ["a single", "a pair", "a straight", "a pair run", "a bomb of three", "a bomb of four or of red tens"]
GRADES = ["0", "up to 30%", "up to 45%", "up to 60%", "under 100%", "100%"]
LEADS = ["a single below J", "a single from J", "a pair below J", "a pair from J", "a run or a bomb"]
ENDS = [f"{left} and {chance} 60%" for left in ("1", "2", "3 to 5") for chance in ("at most", "over")]
FIRST_RULES, LATER_RULES = NAMES[:5], NAMES[5:]
if len(LATER_RULES) > 4:
    raise ValueError("there is no spare input left for another house rule")

HISTORY = [
    Group("unseen", [
        Field("unseen_once", "Exactly one card of rank {} is unseen", RANKS),
        Field("unseen_twice", "Exactly two cards of rank {} are unseen", RANKS),
        Field("unseen_often", "Three or four cards of rank {} are unseen", RANKS),
    ]),
    Group("past", [
        Field("played", "Seat {who} has played a card of rank {}", RANKS),
        Field("played_twice", "Seat {who} has played two or more cards of rank {}", RANKS[7:]),
        Field("single_passed", "The lowest single on which seat {who} has passed is {}", [
            f"{low} or {high}" for low, high in zip(RANKS[::2], RANKS[1::2])
        ]),
        Field("pair_passed", "The lowest pair on which seat {who} has passed is {}", [
            f"{low} to {high}" for low, high in zip(RANKS[::3], RANKS[2::3])
        ]),
        Field("last_lead", "The last lead of seat {who} was {}", LEADS),
    ], OTHERS),
    Group("answers", [
        Field("beat", "Seat {who} has beaten {} of the plays of seat {whom}", _counts(1, 2, or_more=True)),
        Field(
            "let_stand",
            "Seat {who} has passed on {} of the singles up to K and pairs up to Q of seat {whom}",
            _counts(1, 2, or_more=True),
        ),
        Field("beat_hard", "Seat {who} has beaten seat {whom} with a bomb, or with cards from A up"),
    ], PAIRS),
    Group("challenge", [
        Field("challenging", "It is the challenging round"),
        Field("challenger", "Seat {} has challenged", SEATS),
        Field("owes_bomb", "The challenger has yet to play three cards of one rank"),
    ]),
    # For whatever a later rule makes public. It must be off without that rule.
    Group("spare", [Field("unused", "Always off")]),
]  # fmt: skip
VIEW = [
    Group("hand", [
        *(Field(f"held_{least}", f"My hand has at least {least} of rank {{}}", RANKS) for least in (1, 2, 3, 4)),
        Field("turns", "My hand needs {} turns", _counts(0, 8, or_more=True)),
    ]),
    Group("own", [
        Field("tens_held", "My hand has {} of the red tens", _counts(1, 2)),
        Field("tens_had", "The red tens in my hand and those that I have shown add up to {}", _counts(0, 2)),
        Field("tens_unseen", "The other hands have {} of the red tens", _counts(0, 2)),
        Field("out", "The number of seats that are out is {}", _counts(1, 2)),
        Field("own_left", "The number of my cards is {}", _counts(0, 11, or_more=True)),
        Field("own_shown", "I have shown {} of the red tens", _counts(1, 2)),
    ]),
    Group("other", [
        Field("left", "The number of cards of seat {who} is {}", _counts(0, 11, or_more=True)),
        Field("shown", "Seat {who} has shown {} of the red tens", _counts(1, 2)),
        Field("partner", "The chance that seat {who} is on my side is {}", GRADES),
        Field("nearly_out", "The number of cards of seat {who}, and its chance of being on my side, are {}", ENDS),
    ], OTHERS),
    Group("trick", [
        Field("top_kind", "The play to beat is {}", [*KINDS, "none"]),
        Field("top_above", "The lowest card of the play to beat ranks above {}", RANKS[:12]),
        Field("owner", "The play to beat was made by seat {}", SEATS[1:]),
        Field("owner_partner", "The chance that its maker is on my side is {}", GRADES),
        Field("owner_left", "The number of its maker's cards is {}", _counts(0, 5)),
        Field("top_long", "The play to beat spans more than five ranks"),
    ]),
    Group("control", [
        Field("losers", "The number of my losers is {}", _counts(0, 5, or_more=True)),
        Field("winners", "The number of ranks in my hand, less my losers, is {}", _counts(0, 4, or_more=True)),
        Field("four_unseen", "All four cards of some rank are unseen"),
    ]),
    Group("rules", [
        Field("first_rules", "The house rule {} is on", FIRST_RULES),
        Field("waiting", "In a round before the first lead, the number of seats yet to speak is {}", _counts(1, 4)),
        Field("own_exposed", "I have shown a red ten without playing it"),
    ]),
    Group("exposure", [
        Field("exposed", "Seat {who} has shown a red ten without playing it"),
        Field("kept", "Seat {who} still holds {} of the red tens that it has shown", _counts(1, 2)),
    ], OTHERS),
    Group("house", [
        Field("first_out", "Seat {} was the first out", SEATS),
        Field("first_out_partner", "The chance that the first seat out is on my side is {}", GRADES),
        Field("top_lifted", "The play to beat is a high red ten or the bomb of red tens"),
        Field("high_tens", "Under tens-high, my hand has {} of the red tens", _counts(1, 2)),
        Field("tens_bomb", "Under tens-bomb, my hand has both red tens"),
        Field("high_ten_unseen", "Under tens-high, a red ten is unseen"),
        Field("tens_bomb_unseen", "Under tens-bomb, both red tens are unseen"),
        Field("later_rules", "The house rule {} is on", LATER_RULES),
        Field("unused_rules", "Always off", [""] * (4 - len(LATER_RULES))),
    ]),
]  # fmt: skip
# The policy also scores each action by which of these it has.
ACTION_FEATURES = Group("choice", [
    Field("saves_turn", "I have a play after which my hand needs {}", [
        "fewer turns", "as many turns", "one turn more", "two or more turns more"
    ]),
    Field("turns_after", "I have a play after which the turns that my hand needs are {}", _counts(0, 2)),
    Field("of_kind", "I can play {}", KINDS),
    Field("is_play", "I can play cards"),
    Field("goes_out", "I can go out"),
    Field("leaves_one_rank", "I have a play that leaves cards of one rank"),
    Field("breaks_bomb", "I have a play that takes only a part of three or four of a kind"),
    Field("breaks_pair", "I have a play that takes only a part of a pair"),
    Field("top_of_kind", "I have a play that no other hand can beat in kind"),
    Field("unbeatable", "I have a play that no other hand can beat at all"),
    Field("reveals", "I have a play that shows my first red ten"),
    Field("cheapest_clean", "I have a play that is the first of its kind to save a turn"),
    Field("can_retake", "I can play a single or a pair, and keep a higher one"),
    Field("fits_seat", "I have a play with as many cards as seat {} has left", SEATS[1:]),
    Field("spends_ten", "I have a play that spends a red ten as an ordinary ten"),
    Field("losers_after", "I have a play after which the number of my losers is {}", _counts(0, 1)),
    Field("second_of_kind", "I have a play that just one unseen play beats in kind"),
    Field("sheds_lowest", "I have a play with a card of my lowest rank"),
])  # fmt: skip
CLEAN = Group("clean", [
    Field("clean_single", "I can save a turn by playing a single {}", RANKS[:12]),
    Field("clean_pair", "I can save a turn by playing a pair of rank {}", RANKS[:12]),
])  # fmt: skip
GROUPS = [*HISTORY, *VIEW, ACTION_FEATURES, CLEAN]
STARTS = list(accumulate((group.offsets()[-1] * len(group.subjects) for group in GROUPS), initial=0))
INPUTS = STARTS[-1]


def in_order() -> Iterator[Field]:
    """Every field, once for each subject of its group, and with that filled in."""
    for group in GROUPS:
        for who, whom in group.subjects:
            for field in group.fields:
                yield field._replace(meaning=field.meaning.format("{}", who=f"*{who}*", whom=f"*{whom}*"))
