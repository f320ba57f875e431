"""What everyone at the table has seen, and whose turn it is (rules 9 and 14)."""

from redten.rules.cards import HAND_SIZE, RED_TENS, SEATS, in_order, red_tens, without
from redten.rules.house import Rules
from redten.rules.legality import IllegalMove
from redten.rules.moves import Move, cards_spent, tens_exposed
from redten.rules.outcome import BLACK, RED, Outcome, is_over
from redten.rules.patterns import Pattern
from redten.rules.phases import PHASES, phase_after
from redten.rules.plays import pattern_of
from redten.rules.turns import denied_the_lead, turn_after
from redten.rules.value import Value


class Turn:
    """A move as it was made at a table: by `seat`, on `to_beat` of `owner` (None for a lead)."""

    def __init__(self, table: "Table", move: Move) -> None:
        self.seat = table.turn
        self.to_beat = table.to_beat
        self.owner = table.owner
        self.phase = table.phase
        self.cards = in_order(cards_spent(move)) if move else ()
        self.exposed = in_order(tens_exposed(move)) if move and not self.cards else ()
        self.move = self.cards or move[:1] + self.exposed
        self.pattern = pattern_of(self.cards, table.rules) if self.cards else None

    def __repr__(self) -> str:
        return f"<Turn of seat {self.seat}: {''.join(self.move) or 'P'}>"


class Table(Value):
    """The public part of a game. It holds no hand and never changes: `after` gives the next one."""

    def __init__(self, first: int, rules: Rules) -> None:
        self.rules = rules
        self.first = first
        self.turn = first
        self.phase = phase_after(rules, None)
        self.stake = 1  # what the points are multiplied by so far
        self.history: tuple[Turn, ...] = ()
        self.played: Move = ()
        self.left: tuple[int, ...] = (HAND_SIZE,) * 4
        self.exposed: list[tuple[str, ...]] = [()] * 4  # all of a seat's red tens, if it showed them unplayed
        self.tens_shown = [0] * 4  # played or exposed
        self.challenger: int | None = None
        self.cleared: tuple[int, ...] = ()  # the seats that a challenge has shown to hide no red ten
        self.out: tuple[int, ...] = ()  # in the order of going out
        self.to_beat: Pattern | None = None
        self.owner: int | None = None  # who made the play to beat
        self.lead_from: int | None = None  # the seat that is out, if its partner has just been given the lead

    def key(self) -> object:
        return self.rules, self.first, self.left, tuple(self.moves)

    def __repr__(self) -> str:
        return f"<Table after {len(self.history)} moves: {self.left} left; to beat {self.to_beat}>"

    @property
    def moves(self) -> list[Move]:
        return [turn.move for turn in self.history]

    def legal_moves(self, hand: tuple[str, ...]) -> list[Move]:
        """What the seat on turn may do, if it holds this hand."""
        return PHASES[self.phase].legal_moves(self, hand)

    def refusal(self, move: Move, hand: tuple[str, ...]) -> IllegalMove | None:
        """Why the seat on turn may not make this move from this hand, or None if it may."""
        return PHASES[self.phase].refusal(self, move, hand)

    def pattern_of(self, move: Move) -> Pattern | None:
        """The play that a move makes here, or None: for any other kind of move, and cards that are no play."""
        return pattern_of(cards_spent(move), self.rules)

    def after(self, move: Move) -> "Table":
        """The table once the seat on turn has made this legal move."""
        seat, turn, table = self.turn, Turn(self, move), Table(self.first, self.rules)
        table.phase, table.stake, table.history = self.phase, self.stake, self.history + (turn,)
        table.played, table.out, table.challenger, table.cleared = self.played, self.out, self.challenger, self.cleared
        table.left, table.tens_shown, table.exposed = self.left, self.tens_shown[:], self.exposed[:]
        if not self.exposed[seat]:
            table.exposed[seat] = turn.exposed
            table.tens_shown[seat] += red_tens(move)
        PHASES[self.phase].apply(table, turn)
        return table

    def exposed_in_hand(self, seat: int) -> tuple[str, ...]:
        """The red tens that a seat has shown, and still holds."""
        return without(self.exposed[seat], self.played) if self.exposed[seat] else ()

    def shown_sides(self) -> list[str | None]:
        """A seat's side is shown while play goes on by a red ten, or by going out without one (rule 14)."""
        return [RED if self.tens_shown[seat] else None if self.left[seat] else BLACK for seat in SEATS]

    def both_tens_shown(self) -> bool:
        return sum(self.tens_shown) == len(RED_TENS)

    def must_be_black(self, seat: int) -> bool:
        """Whether everyone can tell that this seat has no red ten, though its side has not been shown (rule 14)."""
        return not self.may_hide_ten(seat) and self.shown_sides()[seat] is None

    def may_hide_ten(self, seat: int) -> bool:
        """Whether, for all that the table has seen, this seat may hold a red ten that it has not shown."""
        return not (self.exposed[seat] or seat in self.cleared or self.both_tens_shown())

    def passed_over(self, owner: int | None) -> tuple[int, ...]:
        """The seats that `partner-leads` denies the lead if this seat's play stands: its opponents, once it is out."""
        if owner is None or self.left[owner] or not (self.rules.has("partner-leads") and self.both_tens_shown()):
            return ()
        return denied_the_lead(owner, [bool(shown) for shown in self.tens_shown], self.out)

    def heir(self) -> int:
        """The seat that will lead if the play to beat stands."""
        assert self.owner is not None
        return turn_after(self.owner - 1, self.owner, self.out, self.passed_over(self.owner))[0]

    def played_by(self, seat: int) -> tuple[str, ...]:
        return sum([turn.cards for turn in self.history if turn.seat == seat], ())

    def outcome(self, sides: tuple[str, ...]) -> Outcome | None:
        """How the game has ended, if the seats have these sides; None while it goes on."""
        return Outcome(self.rules, sides, self.out, self.stake) if is_over(self.rules, sides, self.out) else None
