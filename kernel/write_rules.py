"""Prints all that the kernel knows of the rules, as AssemblyScript constants and look-ups made from the Python rules.

A move is its number in the catalogue (`redten/kernel/moves.py`), and a set of rules is its place in EVERY.
"""

from collections.abc import Iterable
from itertools import product
from typing import get_args

from redten.kernel import inputs
from redten.kernel.models import FORMAT, LAYOUT
from redten.kernel.moves import MOVES, NO_DECLARATION, PLAYS, plays_under
from redten.rules.cards import SEATS, TEN
from redten.rules.codes import Phase
from redten.rules.house import EVERY, NAMES, Rules
from redten.rules.outcome import BLACK, RED, outcomes
from redten.rules.patterns import KINDS, TENS_BOMB, TOP_TEN, Pattern
from redten.rules.phases import phase_after

WORDS = 4  # a set of moves is this many words of bits
RANK_NAMES = ("three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace", "two")
CATALOGUE = PLAYS + [(None, 0)] * (MOVES - NO_DECLARATION)  # no move before the first lead takes a card


def packed(pattern: Pattern | None, spent: int) -> int:
    counts = [*pattern.counts, spent] if pattern else [0] * 14
    counts[TEN] -= spent
    return sum(count << 4 * face for face, count in enumerate(counts))


def words(sets: Iterable[list[int]]) -> list[int]:
    assert MOVES <= 64 * WORDS
    return [sum(1 << move % 64 for move in moves if move // 64 == word) for moves in sets for word in range(WORDS)]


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
    points = [end.points[sides.index(BLACK)] for end in outcomes(rules, sides, tuple(order))]
    assert len(points) == 1 or min(points) < max(points), "the kernel takes a game with a settled result to be over"
    return min(points), max(points)


def look_up(name: str, kind: str, values: Iterable[int]) -> None:
    at = f"memory.data<{kind}>([{', '.join(map(hex, values))}]) + index * sizeof<{kind}>()"
    print(f"export function {name}(index: i32): {kind if kind == 'u64' else 'i32'} {{ return load<{kind}>({at}); }}")


def write_inputs() -> None:
    """A group is its first input and a field its place in the group, each times 256 and plus its size."""
    groups = [(group, start, group.offsets()) for group, start in zip(inputs.GROUPS, inputs.STARTS)]
    enums = {
        "Group": [(group.name, start << 8 | offsets[-1]) for group, start, offsets in groups],
        "Field": [
            (field.name, offset << 8 | len(field.values))
            for group, _, offsets in groups
            for field, offset in zip(group.fields, offsets)
        ],
    }
    for name, members in enums.items():
        print(f"export const enum {name} {{ {', '.join(f'{key.upper()} = {value}' for key, value in members)} }}")
    print(f"export const HISTORY_INPUTS = {inputs.STARTS[len(inputs.HISTORY)]}, POLICY_INPUTS = {inputs.INPUTS};")
    print(f"export const ACTION_FEATURES = {inputs.ACTION_FEATURES.offsets()[-1]};")


if __name__ == "__main__":
    write_inputs()
    patterns, phases = [pattern for pattern, _ in CATALOGUE], get_args(Phase)
    print(f"export const MOVES = {MOVES}, WORDS = {WORDS}, HOUSE_RULES = {len(NAMES)}, PHASES = {len(phases)};")
    print(f"export const FORMAT = {FORMAT}, LAYOUT = {LAYOUT};")
    tens = f"TOP_TEN = {patterns.index(TOP_TEN)}, TENS_BOMB = {patterns.index(TENS_BOMB)}"
    spoken = f"NO_DECLARATION = {NO_DECLARATION}, CHALLENGE = {NO_DECLARATION + 1}"
    print(f"export const enum Move {{ PASS = 0, {tens}, {spoken} }}")
    for name, members in (("Rank", RANK_NAMES), ("Kind", KINDS), ("Phase", phases), ("HouseRule", NAMES)):
        print(f"export const enum {name} {{ {', '.join(members).upper().replace('-', '_')} }}")
    look_up("cardsOf", "u64", [packed(*move) for move in CATALOGUE])
    look_up("kindOf", "u8", [KINDS.index(pattern.kind) if pattern else len(KINDS) for pattern in patterns])
    for field in ("low", "length", "width", "size"):
        look_up(f"{field}Of", "u8", [getattr(pattern, field, 0) for pattern in patterns])
    look_up("answersWord", "u64", words(answers(pattern) for pattern, _ in PLAYS))
    look_up("allowedWord", "u64", words(map(plays_under, EVERY)))
    # By face and by the number of its cards that are held.
    needs = [[packed(*move) >> 4 * face & 15 for move in PLAYS] for face in range(14)]
    enough = ([move for move, need in enumerate(row) if need <= held] for row in needs for held in range(5))
    look_up("affordedWord", "u64", words(enough))
    look_up("shortestStraight", "u8", [rules.shortest_straight for rules in EVERY])
    # By the round that has ended, where the playing phase stands for the deal.
    following = [phase_after(rules, None if phase == "playing" else phase) for rules in EVERY for phase in phases]
    look_up("phaseAfter", "u8", map(phases.index, following))
    # Most sets of rules score alike, so each way of scoring is written once.
    cases = list(product(range(16), range(16), SEATS))
    scorings = [tuple(bound for case in cases for bound in payoff_bounds(rules, *case)) for rules in EVERY]
    distinct = sorted(set(scorings))
    look_up("scoringOf", "u8", map(distinct.index, scorings))
    look_up("payoffAt", "i8", [bound for scoring in distinct for bound in scoring])
