"""Prints all that the kernel knows of the rules, as AssemblyScript arrays made from the Python rules."""

from itertools import product
from typing import get_args

from redten.kernel.moves import MOVES, NO_DECLARATION, PLAYS, plays_under
from redten.rules.cards import SEATS, TEN
from redten.rules.codes import Phase
from redten.rules.house import EVERY, NAMES, Rules
from redten.rules.outcome import BLACK, RED, outcomes
from redten.rules.patterns import KINDS, TENS_BOMB, TOP_TEN, Pattern
from redten.rules.phases import first_phase

WORDS = 4  # a set of moves is this many words of bits
CATALOGUE = PLAYS + [(None, 0)] * (MOVES - NO_DECLARATION)  # no move before the first lead takes a card


def packed(pattern: Pattern | None, spent: int) -> int:
    counts = [*pattern.counts, spent] if pattern else [0] * 14
    counts[TEN] -= spent
    return sum(count << 4 * face for face, count in enumerate(counts))


def words(moves: list[int]) -> list[int]:
    assert MOVES <= 64 * WORDS
    bits = sum(1 << number for number in moves)
    return [bits >> 64 * word & (1 << 64) - 1 for word in range(WORDS)]


def answers(top: Pattern | None) -> list[int]:
    allowed = [(top is None or pattern.beats(top)) if pattern else top is not None for pattern, _ in PLAYS]
    return [number for number, is_allowed in enumerate(allowed) if is_allowed]


def payoff_bounds(rules: Rules, red: int, out: int, first: int) -> tuple[int, int]:
    """The least and the most that a black seat can still score at a stake of 1, by sets of seats and the first out."""
    if red.bit_count() not in (1, 2):
        return 0, 0
    sides = tuple(RED if red >> seat & 1 else BLACK for seat in SEATS)
    going_on = [sides[seat] for seat in SEATS if not out >> seat & 1]
    # The last seat out is of the side that ended the game.
    order = sorted((s for s in SEATS if out >> s & 1), key=lambda seat: (seat != first, sides[seat] not in going_on))
    ends = outcomes(rules, sides, tuple(order))
    points = [end.points[sides.index(BLACK)] for end in ends]
    assert len(ends) == 1 or min(points) < max(points), "the kernel takes a game to be over once its result is settled"
    return min(points), max(points)


def endings(rules: Rules) -> tuple[int, ...]:
    return tuple(bound for case in product(range(16), range(16), SEATS) for bound in payoff_bounds(rules, *case))


def array(name: str, kind: str, values: list[int]) -> str:
    return f"export const {name} = memory.data<{kind}>([{', '.join(map(hex, values))}]);"


if __name__ == "__main__":
    patterns = [pattern for pattern, _ in CATALOGUE]
    numbers = {"MOVES": MOVES, "NO_DECLARATION": NO_DECLARATION, "WORDS": WORDS, "HOUSE_RULES": len(NAMES)}
    numbers |= {"TOP_TEN": patterns.index(TOP_TEN), "TENS_BOMB": patterns.index(TENS_BOMB)}
    numbers |= {phase.upper(): number for number, phase in enumerate(get_args(Phase))}
    for name, number in numbers.items():
        print(f"export const {name} = {number};")
    print(array("CARDS", "u64", [packed(*move) for move in CATALOGUE]))
    print(array("ANSWERS", "u64", [word for pattern, _ in PLAYS for word in words(answers(pattern))]))
    print(array("KIND", "u8", [KINDS.index(pattern.kind) if pattern else len(KINDS) for pattern in patterns]))
    for field in ("low", "length", "width"):
        print(array(field.upper(), "u8", [getattr(pattern, field, 0) for pattern in patterns]))
    every_ending = [endings(rules) for rules in EVERY]
    distinct = sorted(set(every_ending))
    print(array("ALLOWED", "u64", [word for rules in EVERY for word in words(plays_under(rules))]))
    print(array("SHORTEST_STRAIGHT", "u8", [rules.shortest_straight for rules in EVERY]))
    print(array("FIRST_PHASE", "u8", [get_args(Phase).index(first_phase(rules)) for rules in EVERY]))
    print(array("ENDING", "u8", [distinct.index(ending) for ending in every_ending]))
    print(array("PAYOFF_BOUNDS", "i8", [points for ending in distinct for points in ending]))
