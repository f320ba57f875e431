"""The catalogue of moves, by the numbers that the kernel and its networks use. A set of rules is a mask over it."""

from redten.rules.cards import FACE, RANKS, RED_TENS, TEN, red_tens
from redten.rules.house import Rules
from redten.rules.moves import CHALLENGE, Move
from redten.rules.patterns import ABOVE_TWO, PATTERNS, Pattern
from redten.rules.plays import allows
from redten.rules.table import Table, Turn
from redten.rules.view import View


def _red_tens_in(pattern: Pattern) -> range:
    tens = pattern.counts[TEN]
    return range(tens if pattern.low == ABOVE_TWO else max(0, tens - 2), min(2, tens) + 1)


# The pass, and each pattern with each number of red tens that it can spend.
PLAYS: list[tuple[Pattern | None, int]] = [(None, 0)]
PLAYS += [(pattern, spent) for pattern in PATTERNS for spent in _red_tens_in(pattern)]
# After those come the moves before the first lead: NO_DECLARATION, plus the number of tens that are shown.
# A challenge has the number of showing one ten, since no round allows both.
NO_DECLARATION = len(PLAYS)
MOVES = NO_DECLARATION + 1 + len(RED_TENS)
_NUMBER = {move: number for number, move in enumerate(PLAYS)}


def plays_under(rules: Rules) -> list[int]:
    """The numbers of the pass and of the plays that these rules have."""
    return [number for number, (pattern, spent) in enumerate(PLAYS) if not pattern or allows(rules, pattern, spent)]


def _number(phase: str, pattern: Pattern | None, move: Move) -> int:
    if phase == "playing":
        return _NUMBER[pattern, red_tens(move)]
    return NO_DECLARATION + (move == CHALLENGE or red_tens(move))


def move_number(move: Move, table: Table) -> int:
    """For a move that is legal at this table."""
    return _number(table.phase, table.pattern_of(move), move)


def turn_number(turn: Turn) -> int:
    return _number(turn.phase, turn.pattern, turn.move)


def face_counts(cards: tuple[str, ...]) -> list[int]:
    """The cards as the kernel tells them apart."""
    counts = [0] * (len(RANKS) + 1)
    for card in cards:
        counts[FACE[card]] += 1
    return counts


def view_numbers(view: View) -> list[int]:
    """A view as the kernel reads it: the seat, its hand, how the game began, and the moves."""
    table = view.table
    began = [table.first, table.rules.number, int(view.opener_holds_opening_card())]
    return [view.seat] + face_counts(view.hand) + began + [turn_number(turn) for turn in table.history]
