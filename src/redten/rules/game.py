"""A whole game with all four hands: the referee (rules 1, 2, 12 and 13)."""

from redten.rules.cards import DECK, HAND_SIZE, OPENING_CARD, SEATS, in_order, red_tens, without
from redten.rules.legality import IllegalMove, refusal
from redten.rules.plays import legal_moves
from redten.rules.table import BLACK, RED, Table
from redten.rules.view import View


class BadDeal(ValueError):
    """The hands are not the deck, dealt thirteen to each of four seats."""


class Game:
    def __init__(self, hands: list[tuple[str, ...]]) -> None:
        _check_deal(hands)
        self.dealt = [in_order(hand) for hand in hands]
        self.hands = self.dealt[:]
        self.sides = tuple([RED if red_tens(hand) else BLACK for hand in hands])
        self.table = Table([OPENING_CARD in hand for hand in hands].index(True))
        self.winner: str | None = None

    @property
    def turn(self) -> int | None:
        return None if self.winner else self.table.turn

    def view(self, seat: int) -> View:
        return View(seat, self.hands[seat], self.table)

    def legal_moves(self) -> list[tuple[str, ...]]:
        return [] if self.winner else legal_moves(self.hands[self.table.turn], self.table.to_beat)

    def play(self, cards: tuple[str, ...]) -> None:
        """Makes a move for the seat on turn, or raises IllegalMove and changes nothing."""
        if self.winner:
            raise IllegalMove("game_over", "the game is over")
        seat = self.table.turn
        refused = refusal(cards, self.hands[seat], self.table.to_beat)
        if refused:
            raise refused
        self.hands[seat] = without(self.hands[seat], cards)
        self.table = self.table.after(in_order(cards))
        if not self.hands[seat]:
            self.winner = self.table.winner(self.sides)

    def rewound(self, moves: int) -> "Game":
        """A new game with the same deal and the first `moves` moves of this one."""
        game = Game(self.dealt)
        for cards in self.table.moves[:moves]:
            game.play(cards)
        return game

    def shown_sides(self) -> list[str | None]:
        """The sides that the whole table has been shown (rule 14)."""
        return list(self.sides) if self.winner else self.table.shown_sides()

    def points(self) -> list[int] | None:
        if self.winner is None:
            return None
        red_stake = 3 if self.sides.count(RED) == 1 else 1
        return [(1 if side == self.winner else -1) * (red_stake if side == RED else 1) for side in self.sides]


def _check_deal(hands: list[tuple[str, ...]]) -> None:
    if len(hands) != len(SEATS):
        raise BadDeal(f"a deal has four hands, not {len(hands)}")
    for seat, hand in enumerate(hands):
        if len(hand) != HAND_SIZE:
            raise BadDeal(f"seat {seat} is dealt {len(hand)} cards, not {HAND_SIZE}")
    dealt = {card for hand in hands for card in hand}
    missing = [card for card in DECK if card not in dealt]
    if missing:
        raise BadDeal(f"a card is dealt twice, and {missing[0]} not at all")
