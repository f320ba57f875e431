"""Every pattern that is a play under some rules, and which beats which. That never depends on the rules."""

from redten.rules.cards import RANKS, TEN, TWO, rank_name

SINGLE, PAIR, STRAIGHT, PAIR_RUN, BOMB3, BOMB4 = KINDS = ("single", "pair", "straight", "pair_run", "bomb3", "bomb4")
SHORTEST_PAIR_RUN = 3
ABOVE_TWO = TWO + 1  # the rank of the red tens, where a house rule lifts them
_POWER = {BOMB3: 1, BOMB4: 2}


class Pattern:
    """`width` cards of each of `length` consecutive ranks, from `low` up to `high`."""

    def __init__(self, kind: str, low: int, length: int, width: int) -> None:
        self.kind = kind
        self.low = low
        self.high = low + length - 1
        self.length = length
        self.width = width
        self.size = length * width
        self.power = _POWER.get(kind, 0)
        self.is_bomb = self.power > 0
        self.start = TEN if low == ABOVE_TWO else low  # the rank printed on its lowest card
        self.counts = (0,) * self.start + (width,) * length + (0,) * (len(RANKS) - self.start - length)

    def beats(self, other: "Pattern") -> bool:
        if self.kind == other.kind:
            return self.length == other.length and self.low > other.low
        return self.power > other.power

    def __reduce__(self) -> tuple[object, tuple[int]]:
        """Patterns are compared by identity, which a copy or a pickle must keep."""
        return _numbered, (PATTERNS.index(self),)

    def __repr__(self) -> str:
        return f"Pattern({self.kind!r}, {self.low}, {self.length}, {self.width})"

    def __str__(self) -> str:
        if self.low == ABOVE_TWO:
            return "the bomb of both red tens" if self.is_bomb else "a red ten"
        low, high = rank_name(self.low), rank_name(self.high)
        if self.kind == SINGLE:
            return f"a single {low}"
        if self.kind == PAIR:
            return f"a pair of {low}s"
        if self.is_bomb:
            return f"a bomb of {'three' if self.kind == BOMB3 else 'four'} {low}s"
        return f"a {'straight' if self.kind == STRAIGHT else 'pair run'} from {low} to {high}"


def _numbered(place: int) -> Pattern:
    return PATTERNS[place]


def _sets(kind: str, width: int) -> list[Pattern]:
    return [Pattern(kind, rank, 1, width) for rank in range(len(RANKS))]


def _runs(kind: str, shortest: int, width: int) -> list[Pattern]:
    lengths = range(shortest, TWO // width + 1)
    return [Pattern(kind, low, length, width) for length in lengths for low in range(TWO - length + 1)]


TOP_TEN, TENS_BOMB = Pattern(SINGLE, ABOVE_TWO, 1, 1), Pattern(BOMB4, ABOVE_TWO, 1, 2)
PATTERNS = (
    _sets(SINGLE, 1)
    + [TOP_TEN]
    + _sets(PAIR, 2)
    + _runs(STRAIGHT, 3, 1)
    + _runs(PAIR_RUN, SHORTEST_PAIR_RUN, 2)
    + _sets(BOMB3, 3)
    + _sets(BOMB4, 4)
    + [TENS_BOMB]
)
