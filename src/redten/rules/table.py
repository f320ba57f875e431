"""What everyone at the table has seen, and whose turn it is (rules 4, 9 to 11 and 14)."""

from redten.rules.cards import HAND_SIZE, SEATS, red_tens
from redten.rules.plays import Pattern, pattern_of

RED, BLACK = "red", "black"


def shown_side(tens_shown: int, left: int) -> str | None:
    """A seat's side is shown while play goes on by a red ten, or by going out without one (rule 14)."""
    return RED if tens_shown else None if left else BLACK


class Turn:
    """A move as it was made: `seat` played `cards`, or passed, on `to_beat` of `owner` (None for a lead)."""

    def __init__(self, seat: int, cards: tuple[str, ...], to_beat: Pattern | None, owner: int | None) -> None:
        self.seat = seat
        self.cards = cards
        self.to_beat = to_beat
        self.owner = owner


class Table:
    """The public part of a game. It holds no hand and never changes: `after` gives the next one."""

    def __init__(self, first: int) -> None:
        self.first = first
        self.turn = first
        self.history: tuple[Turn, ...] = ()
        self.played: tuple[str, ...] = ()
        self.left = [HAND_SIZE] * 4
        self.tens_shown = [0] * 4
        self.to_beat: Pattern | None = None
        self.owner: int | None = None  # who made the play to beat

    @property
    def moves(self) -> list[tuple[str, ...]]:
        return [turn.cards for turn in self.history]

    def after(self, cards: tuple[str, ...]) -> "Table":
        """The table once the seat on turn has made this legal move."""
        seat = self.turn
        table = Table(self.first)
        table.history = self.history + (Turn(seat, cards, self.to_beat, self.owner),)
        table.played = self.played + cards
        table.left, table.tens_shown = self.left[:], self.tens_shown[:]
        table.left[seat] -= len(cards)
        table.tens_shown[seat] += red_tens(cards)
        table.to_beat, table.owner = (pattern_of(cards), seat) if cards else (self.to_beat, self.owner)
        for step in (1, 2, 3, 4):
            table.turn = (seat + step) % 4
            if table.turn == table.owner:
                table.to_beat = table.owner = None
            if table.left[table.turn]:
                break
        return table

    def shown_sides(self) -> list[str | None]:
        return [shown_side(self.tens_shown[seat], self.left[seat]) for seat in SEATS]

    def winner(self, sides: tuple[str, ...]) -> str | None:
        """The side that has won, if the seats have these sides (rule 12)."""
        out = [sides[seat] for seat in SEATS if not self.left[seat]]
        needed = 1 if sides.count(RED) == 1 else 2
        for side in (RED, BLACK):
            if out.count(side) >= needed:
                return side
        return None
