"""Which plays a set of rules allows, and which of them some cards make (rules 3 and 5 to 8)."""

from redten.rules.cards import RANK, RANKS, RED_TENS, TEN, in_order, rank_counts, red_tens
from redten.rules.house import Rules
from redten.rules.moves import PASS, Move
from redten.rules.patterns import ABOVE_TWO, PATTERNS, STRAIGHT, TENS_BOMB, TOP_TEN, Pattern

# Keyed by bytes: MicroPython hashes a tuple by adding up its items.
_BY_COUNTS = {bytes(pattern.counts): pattern for pattern in PATTERNS if pattern.low != ABOVE_TWO}
_ANSWERS: dict[Rules, dict[Pattern | None, list[tuple[Pattern, int]]]] = {}


def red_ten_plays(rules: Rules) -> list[Pattern]:
    """The plays that red tens alone make above the 2."""
    return [TOP_TEN] * rules.has("tens-high") + [TENS_BOMB] * rules.has("tens-bomb")


def allows(rules: Rules, pattern: Pattern, reds: int) -> bool:
    """Whether cards with this many red tens among them are played as this pattern."""
    lifted = [play for play in red_ten_plays(rules) if play.size == pattern.size == reds]
    if lifted or pattern.low == ABOVE_TWO:
        return pattern in lifted
    tens = pattern.counts[TEN]
    return tens - 2 <= reds <= tens and (pattern.kind != STRAIGHT or pattern.length >= rules.shortest_straight)


def pattern_of(cards: tuple[str, ...], rules: Rules) -> Pattern | None:
    """The play that these cards make, or None: for a pass, and for cards that are no play."""
    if cards and cards[0] in RED_TENS:
        for play in red_ten_plays(rules):
            if play.size == len(cards) == red_tens(cards):
                return play
    pattern = _BY_COUNTS.get(bytes(rank_counts(cards)))
    return None if pattern and pattern.kind == STRAIGHT and pattern.length < rules.shortest_straight else pattern


def _answers(rules: Rules, to_beat: Pattern | None) -> list[tuple[Pattern, int]]:
    """The patterns that beat `to_beat`, each with a bit for every rank that it spans."""
    if rules not in _ANSWERS:
        allowed = [pattern for pattern in PATTERNS if any(allows(rules, pattern, reds) for reds in (0, 1, 2))]
        _ANSWERS[rules] = {None: [(pattern, ((1 << pattern.length) - 1) << pattern.low) for pattern in allowed]}
    known = _ANSWERS[rules]
    if to_beat is not None and to_beat not in known:
        known[to_beat] = [entry for entry in known[None] if entry[0].beats(to_beat)]
    return known[to_beat]


def patterns_in(counts: tuple[int, ...], reds: int, to_beat: Pattern | None, rules: Rules) -> list[Pattern]:
    """The patterns that beat `to_beat`, and that cards with these rank counts and this many red tens can make."""
    held, bit = [0] * 5, 1  # for each width, a bit for every rank with at least that many cards
    for count in counts + (reds,):
        held[count] |= bit
        bit <<= 1
    for width in (3, 2, 1):
        held[width] |= held[width + 1]
    found = [pattern for pattern, span in _answers(rules, to_beat) if held[pattern.width] & span == span]
    if reds and counts[TEN] == reds:  # with no black ten, a lifted red ten makes no ordinary single or pair
        return [pattern for pattern in found if pattern.size > 2 or allows(rules, pattern, pattern.counts[TEN])]
    return found


def legal_moves(hand: tuple[str, ...], to_beat: Pattern | None, rules: Rules) -> list[Move]:
    """One move for each pattern and number of red tens spent, in the order of PATTERNS, after any pass."""
    by_rank: list[list[str]] = [[] for _ in RANKS]
    reds: list[str] = []
    for card in hand:
        (reds if card in RED_TENS else by_rank[RANK[card]]).append(card)
    moves = [] if to_beat is None else [PASS]
    for pattern in patterns_in(rank_counts(hand), len(reds), to_beat, rules):
        width, ranks = pattern.width, range(pattern.start, pattern.start + pattern.length)
        others = [card for rank in ranks if rank != TEN for card in by_rank[rank][:width]]
        if pattern.counts[TEN]:
            for spent in range(max(0, width - len(by_rank[TEN])), min(width, len(reds)) + 1):
                if allows(rules, pattern, spent):
                    moves.append(in_order(others + reds[:spent] + by_rank[TEN][: width - spent]))
        else:
            moves.append(tuple(others))
    return moves
