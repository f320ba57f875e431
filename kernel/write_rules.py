"""Prints all that the kernel knows of the rules, as AssemblyScript tables made from the Python rules."""

from functools import cache
from itertools import product

from redten.kernel.moves import MOVES, NO_DECLARATION, PLAYS, plays_under
from redten.rules.cards import SEATS, TEN
from redten.rules.house import EVERY, NAMES, Rules
from redten.rules.outcome import BLACK, RED, Outcome, is_over
from redten.rules.patterns import KINDS, TENS_BOMB, TOP_TEN, Pattern
from redten.rules.table import Table

WORDS = 4  # a set of moves is this many words of bits
CATALOGUE = PLAYS + [(None, 0)] * (MOVES - NO_DECLARATION)  # nothing that is said takes a card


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


@cache
def prospects(rules: Rules, sides: tuple[str, ...], order: tuple[int, ...]) -> tuple[int, int]:
    """The least and the most that a black seat can still score, at a stake of 1."""
    if is_over(rules, sides, order):
        points = Outcome(rules, sides, order, 1).points[sides.index(BLACK)]
        return points, points
    ends = [end for seat in SEATS if seat not in order for end in prospects(rules, sides, (*order, seat))]
    assert min(ends) < max(ends), "the kernel takes a game to be over once its result is settled"
    return min(ends), max(ends)


def endings(rules: Rules) -> tuple[int, ...]:
    """`prospects`, by the set of red seats, the set of seats that are out, and the first of those."""
    found: list[int] = []
    for red, out, first in product(range(16), range(16), SEATS):
        sides = tuple(RED if red >> seat & 1 else BLACK for seat in SEATS)
        order = tuple(sorted((seat for seat in SEATS if out >> seat & 1), key=lambda seat: seat != first))
        # The last seat out is of the side that ended the game.
        going_on = [seat for seat in SEATS if seat not in order]
        order = order[:1] + tuple(sorted(order[1:], key=lambda seat: sides[seat] not in [sides[s] for s in going_on]))
        found += prospects(rules, sides, order) if red.bit_count() in (1, 2) else (0, 0)
    return tuple(found)


def table(name: str, kind: str, values: list[int]) -> str:
    return f"export const {name} = memory.data<{kind}>([{', '.join(map(hex, values))}]);"


if __name__ == "__main__":
    patterns = [pattern for pattern, _ in CATALOGUE]
    numbers = {
        "MOVES": MOVES,
        "NO_DECLARATION": NO_DECLARATION,
        "PLAYING": 0,
        "DECLARING": 1,
        "WORDS": WORDS,
        "HOUSE_RULES": len(NAMES),
    }
    numbers |= {"TOP_TEN": patterns.index(TOP_TEN), "TENS_BOMB": patterns.index(TENS_BOMB)}
    for name, number in numbers.items():
        print(f"export const {name} = {number};")
    print(table("CARDS", "u64", [packed(*move) for move in CATALOGUE]))
    print(table("ANSWERS", "u64", [word for pattern, _ in PLAYS for word in words(answers(pattern))]))
    print(table("KIND", "u8", [KINDS.index(pattern.kind) if pattern else len(KINDS) for pattern in patterns]))
    for field in ("low", "length", "width"):
        print(table(field.upper(), "u8", [getattr(pattern, field, 0) for pattern in patterns]))
    distinct = sorted({endings(rules) for rules in EVERY})
    print(table("ALLOWED", "u64", [word for rules in EVERY for word in words(plays_under(rules))]))
    print(table("SHORTEST_STRAIGHT", "u8", [rules.shortest_straight for rules in EVERY]))
    print(table("FIRST_PHASE", "u8", [int(Table(0, rules).speaking) for rules in EVERY]))
    print(table("ENDING", "u8", [distinct.index(endings(rules)) for rules in EVERY]))
    print(table("PAYOFF_BOUNDS", "i8", [points for ending in distinct for points in ending]))
