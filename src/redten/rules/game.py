"""A whole game with all four hands: the referee (rules 1 and 2)."""

from redten.rules.cards import DECK, HAND_SIZE, OPENING_CARD, SEATS, in_order, red_tens, without
from redten.rules.house import STANDARD, Rules
from redten.rules.legality import IllegalMove
from redten.rules.moves import Move, cards_spent
from redten.rules.outcome import BLACK, RED, Outcome
from redten.rules.rng import whole
from redten.rules.table import Table
from redten.rules.value import Value
from redten.rules.view import View


class BadDeal(ValueError):
    """The hands are not the deck, dealt thirteen to each of four seats."""


class Game(Value):
    """It changes as it is played, and so does its hash: put a copy in a set or a dict."""

    def __init__(self, hands: list[tuple[str, ...]], rules: Rules = STANDARD, opening: Table | None = None) -> None:
        """With an `opening`, it is a composed position, which begins at that table and has no record."""
        if opening is None:
            _check_deal(hands)
            opening = Table([OPENING_CARD in hand for hand in hands].index(True), rules)
        self.rules = rules
        self.dealt = [in_order(hand) for hand in hands]
        self.hands = [without(hand, opening.played) for hand in self.dealt] if opening.played else self.dealt[:]
        self.sides = tuple([RED if red_tens(hand) else BLACK for hand in hands])
        self.table = self.opening = opening
        self.outcome: Outcome | None = None

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def winner(self) -> str | None:
        """A side, or "draw"; None until the game is over."""
        return self.outcome.winner if self.outcome else None

    @property
    def turn(self) -> int | None:
        return None if self.outcome else self.table.turn

    def view(self, seat: int) -> View:
        if whole(seat) not in SEATS:
            raise ValueError(f"the seats are 0 to 3, and there is no seat {seat}")
        return View(seat, self.hands[seat], self.table, self.sides if self.outcome else ())

    def legal_moves(self) -> list[Move]:
        return [] if self.outcome else self.table.legal_moves(self.hands[self.table.turn])

    def play(self, cards: Move) -> None:
        """Makes a move for the seat on turn, or raises IllegalMove and changes nothing."""
        if not isinstance(cards, (tuple, list)):
            raise TypeError(f"a move is a tuple of cards, such as ('4S',), or () for a pass, and not {cards!r}")
        if self.outcome:
            raise IllegalMove("game_over", "the game is over")
        seat = self.table.turn
        refused = self.table.refusal(cards, self.hands[seat])
        if refused:
            raise refused
        self.hands[seat] = without(self.hands[seat], cards_spent(cards))
        self.table = self.table.after(cards)
        if not self.hands[seat]:
            self.outcome = self.table.outcome(self.sides)

    def rewound(self, moves: int) -> "Game":
        """A new game with the same deal and the first `moves` moves of this one."""
        game = Game(self.dealt, self.rules, self.opening)
        for move in self.table.moves[:moves]:
            game.play(move)
        return game

    def copy(self) -> "Game":
        game = Game(self.dealt, self.rules, self.opening)
        game.hands, game.table, game.outcome = self.hands[:], self.table, self.outcome
        return game

    __copy__ = copy

    def __deepcopy__(self, _: object) -> "Game":
        return self.copy()

    def record(self) -> str:
        """The game as one line (docs/formats.md)."""
        hands = "-".join(["".join(hand) for hand in self.dealt])
        moves = "-".join(["".join(move) or "P" for move in self.table.moves])
        return f"r2.{self.rules.letters}.{hands}.{moves}" if self.rules.letters else f"r1.{hands}.{moves}"

    def key(self) -> object:
        return tuple(self.dealt), self.table

    def __repr__(self) -> str:
        return f"read_record({self.record()!r})"

    def shown_sides(self) -> list[str | None]:
        """The sides that the whole table has been shown (rule 14)."""
        return list(self.sides) if self.outcome else self.table.shown_sides()

    def points(self) -> list[int] | None:
        return self.outcome.points[:] if self.outcome else None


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
