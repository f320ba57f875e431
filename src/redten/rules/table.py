"""What everyone at the table has seen, and whose turn it is (rules 4, 9 to 11 and 14)."""

from redten.rules.cards import HAND_SIZE, RED_TENS, SEATS, in_order, red_tens
from redten.rules.declaring import DECLARE, cards_spent, declaration, is_declaration
from redten.rules.house import Rules
from redten.rules.legality import IllegalMove, refusal, speech_refusal
from redten.rules.outcome import BLACK, RED, Outcome, is_over
from redten.rules.patterns import Pattern
from redten.rules.plays import PASS, legal_moves, pattern_of


def shown_side(tens_shown: int, left: int) -> str | None:
    """A seat's side is shown while play goes on by a red ten, or by going out without one (rule 14)."""
    return RED if tens_shown else None if left else BLACK


class Turn:
    """A move as it was made at a table: by `seat`, on `to_beat` of `owner` (None for a lead)."""

    def __init__(self, table: "Table", move: tuple[str, ...]) -> None:
        self.seat = table.turn
        self.to_beat = table.to_beat
        self.owner = table.owner
        self.spoken = table.speaking  # in the declaring round
        self.cards = in_order(cards_spent(move))
        self.declared = declaration(move)[1:] if is_declaration(move) else ()
        self.move = (DECLARE,) + self.declared if self.declared else self.cards
        self.pattern = pattern_of(self.cards, table.rules) if self.cards else None


class Table:
    """The public part of a game. It holds no hand and never changes: `after` gives the next one."""

    def __init__(self, first: int, rules: Rules) -> None:
        self.rules = rules
        self.first = first
        self.turn = first
        self.speaking = rules.declaring  # the seats have yet to declare or pass
        self.history: tuple[Turn, ...] = ()
        self.played: tuple[str, ...] = ()
        self.left = [HAND_SIZE] * 4
        self.declared: list[tuple[str, ...]] = [()] * 4
        self.tens_shown = [0] * 4  # played or declared
        self.out: tuple[int, ...] = ()  # in the order of going out
        self.to_beat: Pattern | None = None
        self.owner: int | None = None  # who made the play to beat

    @property
    def moves(self) -> list[tuple[str, ...]]:
        return [turn.move for turn in self.history]

    def legal_moves(self, hand: tuple[str, ...]) -> list[tuple[str, ...]]:
        """What the seat on turn may do, if it holds this hand."""
        if self.speaking:
            return [PASS, declaration(hand)] if red_tens(hand) else [PASS]
        return legal_moves(hand, self.to_beat, self.rules)

    def refusal(self, move: tuple[str, ...], hand: tuple[str, ...]) -> IllegalMove | None:
        """Why the seat on turn may not make this move from this hand, or None if it may."""
        if self.speaking or is_declaration(move):
            return speech_refusal(move, hand, self.speaking, self.rules)
        return refusal(move, hand, self.to_beat, self.rules)

    def pattern_of(self, move: tuple[str, ...]) -> Pattern | None:
        """The play that a move makes here, or None: for a pass, a declaration, and cards that are no play."""
        return pattern_of(cards_spent(move), self.rules)

    def after(self, move: tuple[str, ...]) -> "Table":
        """The table once the seat on turn has made this legal move."""
        seat, turn = self.turn, Turn(self, move)
        table = Table(self.first, self.rules)
        table.history = self.history + (turn,)
        table.speaking = self.speaking and len(table.history) < len(SEATS)
        table.played = self.played + turn.cards
        table.left, table.tens_shown, table.declared = self.left[:], self.tens_shown[:], self.declared[:]
        table.left[seat] -= len(turn.cards)
        table.out = self.out if table.left[seat] else self.out + (seat,)
        if not self.declared[seat]:
            table.declared[seat] = turn.declared
            table.tens_shown[seat] += red_tens(move)
        table.to_beat, table.owner = (turn.pattern, seat) if turn.cards else (self.to_beat, self.owner)
        for step in (1, 2, 3, 4):
            table.turn = (seat + step) % 4
            if table.turn == table.owner:
                table.to_beat = table.owner = None
            if table.left[table.turn]:
                break
        return table

    def shown_sides(self) -> list[str | None]:
        return [shown_side(self.tens_shown[seat], self.left[seat]) for seat in SEATS]

    def both_tens_shown(self) -> bool:
        return sum(self.tens_shown) == len(RED_TENS)

    def must_be_black(self, seat: int) -> bool:
        """Whether both red tens have been shown by others, though this seat's own side has not (rule 14)."""
        return self.both_tens_shown() and self.shown_sides()[seat] is None

    def stake(self) -> int:
        """What the points are multiplied by so far: each seat that declared doubles them."""
        return 1 << len([tens for tens in self.declared if tens])

    def outcome(self, sides: tuple[str, ...]) -> Outcome | None:
        """How the game has ended, if the seats have these sides; None while it goes on."""
        return Outcome(self.rules, sides, self.out, self.stake()) if is_over(self.rules, sides, self.out) else None
