"""The kernel's 191 moves: the pass, and each pattern with each number of red tens that it can spend."""

from redten.rules.cards import RANK, RANKS, RED_TENS, TEN, red_tens
from redten.rules.game import Game
from redten.rules.plays import PATTERNS, Pattern, pattern_of

MOVES: list[tuple[Pattern | None, int]] = [(None, 0)]
MOVES += [
    (pattern, spent)
    for pattern in PATTERNS
    for spent in range(max(0, pattern.counts[TEN] - 2), min(2, pattern.counts[TEN]) + 1)
]
_NUMBER = {move: number for number, move in enumerate(MOVES)}


def move_number(cards: tuple[str, ...]) -> int:
    return _NUMBER[pattern_of(cards), red_tens(cards)]


def face_counts(cards: tuple[str, ...]) -> list[int]:
    """The cards as the kernel tells them apart: the thirteen ranks, and then the red tens on their own."""
    counts = [0] * (len(RANKS) + 1)
    for card in cards:
        counts[len(RANKS) if card in RED_TENS else RANK[card]] += 1
    return counts


def game_numbers(game: Game) -> list[int]:
    """A whole game as the kernel reads it: the first seat, the four hands and the moves."""
    hands = [count for hand in game.dealt for count in face_counts(hand)]
    return [game.table.first] + hands + [move_number(turn.cards) for turn in game.table.history]
