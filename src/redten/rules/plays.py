"""The 122 patterns of ranks that are plays, and which beats which (rules 3 and 5 to 8)."""

from redten.rules.cards import RANK, RANKS, RED_TENS, TEN, TWO, in_order, rank_counts, rank_name

SINGLE, PAIR, STRAIGHT, PAIR_RUN, BOMB3, BOMB4 = KINDS = ("single", "pair", "straight", "pair_run", "bomb3", "bomb4")
SHORTEST_STRAIGHT, SHORTEST_PAIR_RUN = 5, 3
PASS: tuple[str, ...] = ()


class Pattern:
    """`width` cards of each of `length` consecutive ranks, from `low` up to `high`."""

    def __init__(self, kind: str, low: int, length: int, width: int) -> None:
        self.kind = kind
        self.low = low
        self.high = low + length - 1
        self.length = length
        self.width = width
        self.size = length * width
        self.is_bomb = kind in (BOMB3, BOMB4)
        self.counts = (0,) * low + (width,) * length + (0,) * (TWO - self.high)

    def beats(self, other: "Pattern") -> bool:
        if self.kind == other.kind:
            return self.length == other.length and self.low > other.low
        return self.is_bomb and self.width > other.width

    def __repr__(self) -> str:
        return f"Pattern({self.kind!r}, {self.low}, {self.length}, {self.width})"

    def __str__(self) -> str:
        low, high = rank_name(self.low), rank_name(self.high)
        if self.kind == SINGLE:
            return f"a single {low}"
        if self.kind == PAIR:
            return f"a pair of {low}s"
        if self.is_bomb:
            return f"a bomb of {'three' if self.kind == BOMB3 else 'four'} {low}s"
        return f"a {'straight' if self.kind == STRAIGHT else 'pair run'} from {low} to {high}"


def _sets(kind: str, width: int) -> list[Pattern]:
    return [Pattern(kind, rank, 1, width) for rank in range(len(RANKS))]


def _runs(kind: str, shortest: int, width: int) -> list[Pattern]:
    lengths = range(shortest, TWO // width + 1)
    return [Pattern(kind, low, length, width) for length in lengths for low in range(TWO - length + 1)]


PATTERNS = (
    _sets(SINGLE, 1)
    + _sets(PAIR, 2)
    + _runs(STRAIGHT, SHORTEST_STRAIGHT, 1)
    + _runs(PAIR_RUN, SHORTEST_PAIR_RUN, 2)
    + _sets(BOMB3, 3)
    + _sets(BOMB4, 4)
)
# Keyed by bytes: MicroPython hashes a tuple by adding up its items.
_BY_COUNTS = {bytes(pattern.counts): pattern for pattern in PATTERNS}

# Each pattern with one bit for each rank that it spans, to test against the ranks held `width` times.
_SPANS = [(pattern, ((1 << pattern.length) - 1) << pattern.low) for pattern in PATTERNS]
_ANSWERS: dict[Pattern | None, list[tuple[Pattern, int]]] = {None: _SPANS}


def pattern_of(cards: tuple[str, ...]) -> Pattern | None:
    """The play that these cards make, or None: for a pass, and for cards that are no play."""
    return _BY_COUNTS.get(bytes(rank_counts(cards)))


def patterns_in(counts: tuple[int, ...], to_beat: Pattern | None = None) -> list[Pattern]:
    """The patterns that cards with these rank counts can make, and that beat `to_beat`."""
    if to_beat is not None and to_beat not in _ANSWERS:
        _ANSWERS[to_beat] = [entry for entry in _SPANS if entry[0].beats(to_beat)]
    held = [0] * 5
    for rank, count in enumerate(counts):
        for width in range(1, count + 1):
            held[width] |= 1 << rank
    return [pattern for pattern, span in _ANSWERS[to_beat] if held[pattern.width] & span == span]


def legal_moves(hand: tuple[str, ...], to_beat: Pattern | None) -> list[tuple[str, ...]]:
    """One move for each pattern and number of red tens spent, in the order of PATTERNS, after any pass."""
    by_rank: list[list[str]] = [[] for _ in RANKS]
    reds: list[str] = []
    for card in hand:
        (reds if card in RED_TENS else by_rank[RANK[card]]).append(card)
    moves = [] if to_beat is None else [PASS]
    for pattern in patterns_in(rank_counts(hand), to_beat):
        width = pattern.width
        others = [
            card for rank in range(pattern.low, pattern.high + 1) if rank != TEN for card in by_rank[rank][:width]
        ]
        if pattern.counts[TEN]:
            for spent in range(max(0, width - len(by_rank[TEN])), min(width, len(reds)) + 1):
                moves.append(in_order(others + reds[:spent] + by_rank[TEN][: width - spent]))
        else:
            moves.append(tuple(others))
    return moves
