"""What one seat may know (rule 15), and what follows from it by counting alone."""

from redten.rules.cards import DECK, OPENING_CARD, RED_TENS, SEATS, red_tens, without
from redten.rules.moves import Move
from redten.rules.outcome import BLACK, RED, Outcome, is_over
from redten.rules.table import Table
from redten.rules.value import Value


class View(Value):
    """A seat, the cards it holds now and the public table. Players, hints and the coach get nothing else."""

    def __init__(self, seat: int, hand: tuple[str, ...], table: Table, final_sides: tuple[str, ...] = ()) -> None:
        self.seat = SEATS[seat]  # Python's own integer, whatever kind was given
        self.hand = hand
        self.table = table
        self.side = RED if red_tens(hand) or table.tens_shown[seat] else BLACK
        self.final_sides = final_sides  # which everyone is shown at the end (rule 14)
        self.over = bool(final_sides)

    def key(self) -> object:
        return self.seat, self.hand, self.table, self.final_sides

    def __repr__(self) -> str:
        state = "over" if self.over else f"to beat {self.table.to_beat}"
        return f"<View of seat {self.seat}, {self.side}: holds {''.join(self.hand)}; {self.table.left} left; {state}>"

    def alone(self) -> bool:
        """Whether this seat was dealt both red tens."""
        unshown = red_tens(without(self.hand, self.table.exposed[self.seat]))
        return unshown + self.table.tens_shown[self.seat] == len(RED_TENS)

    def on_turn(self) -> bool:
        return self.seat == self.table.turn and not self.over

    def legal_moves(self) -> list[Move]:
        return self.table.legal_moves(self.hand) if self.on_turn() else []

    def unseen(self) -> tuple[str, ...]:
        """The cards that the other three hold between them."""
        return without(DECK, self.hand + self.table.played)

    def hidden_tens(self) -> tuple[str, ...]:
        """The red tens whose holder this seat does not know."""
        return without(RED_TENS, sum(self.table.exposed, self.hand + self.table.played))

    def opener_holds_opening_card(self) -> bool:
        """Whether the 3♥ is unseen. It then still lies with the seat that led the game."""
        return OPENING_CARD not in self.hand and OPENING_CARD not in self.table.played

    def known_cards(self, seat: int) -> tuple[str, ...]:
        """What another seat is known to hold: the tens that it exposed and has kept, and the 3♥ if it led."""
        opens = seat == self.table.first and self.opener_holds_opening_card()
        return self.table.exposed_in_hand(seat) + (OPENING_CARD,) * opens

    def room(self) -> list[int]:
        """How many cards of each seat are unknown."""
        return [0 if seat == self.seat else self.table.left[seat] - len(self.known_cards(seat)) for seat in SEATS]

    def ten_placings(self) -> list[tuple[tuple[int, ...], tuple[str, ...], int]]:
        """Each way the hidden red tens can lie while play goes on: their holders, the sides, and a weight."""
        room = [free * self.table.may_hide_ten(seat) for seat, free in enumerate(self.room())]
        placings: list[tuple[tuple[int, ...], int]] = [((), 1)]
        for _ in self.hidden_tens():
            placings = [
                (holders + (seat,), weight * (room[seat] - holders.count(seat)))
                for holders, weight in placings
                for seat in SEATS
                if room[seat] > holders.count(seat)
            ]
        known = [seat for seat in SEATS if self.table.tens_shown[seat] or (seat == self.seat and self.side == RED)]
        possible = []
        for holders, weight in placings:
            sides = tuple([RED if seat in holders or seat in known else BLACK for seat in SEATS])
            if not is_over(self.table.rules, sides, self.table.out):
                possible.append((holders, sides, weight))
        return possible

    def red_chances(self) -> list[float]:
        """The chance that each seat is red, by counting cards. A certainty is exactly 0 or 1."""
        placings = [((), self.final_sides, 1)] if self.over else self.ten_placings()
        total = sum([weight for _, _, weight in placings])
        return [sum([weight for _, sides, weight in placings if sides[seat] == RED]) / total for seat in SEATS]

    def partner_chances(self) -> list[float]:
        """The chance that each seat is on this seat's side, by counting cards."""
        return [chance if self.side == RED else 1 - chance for chance in self.red_chances()]

    def wins_by_going_out(self) -> bool:
        """Whether being the next seat out would win the game at once, wherever the unseen cards lie."""
        rules, order = self.table.rules, self.table.out + (self.seat,)
        every_sides = [sides for _, sides, _ in self.ten_placings()]
        return all(
            is_over(rules, sides, order) and Outcome(rules, sides, order, 1).winner == self.side
            for sides in every_sides
        )
