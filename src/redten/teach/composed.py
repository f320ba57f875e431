"""A position that a teacher has set up with a few cards, and every deal that would look the same to the learner.

Cards are written by their ranks alone, with T for a black ten and R for a red one. A move is its cards, or P for a
pass, D for showing red tens and X for a challenge. `P!` is a pass by a seat that the learner is told could not play.
"""

from collections.abc import Iterator

from redten.rules.cards import DECK, OPENING_CARD, RED_TENS, SEATS, in_order, without
from redten.rules.game import Game
from redten.rules.house import Rules
from redten.rules.moves import PASS, Move, cards_spent
from redten.rules.outcome import is_over
from redten.rules.table import Table

FORCED_PASS = "P!"


def _letter(card: str) -> str:
    return "R" if card in RED_TENS else card[0]


def name_of(move: Move) -> str:
    return "".join([_letter(card) for card in in_order(cards_spent(move))]) or (move[0] if move else "P")


def move_named(name: str, game: Game) -> Move | None:
    """None if the seat on turn has no such move."""
    found = [move for move in game.legal_moves() if sorted(name_of(move)) == sorted(name.rstrip("!"))]
    return found[0] if found else None


def _begun_with(hands: list[tuple[str, ...]], shown: list[tuple[int, str]], first: int, rules: Rules) -> Game:
    """A game in which all but these cards are played. Each of `shown` is a seat, and a red ten that it played."""
    table, dealt = Table(first, rules), hands[:]
    table.played, table.left = without(DECK, sum(hands, ())), tuple([len(hand) for hand in hands])
    table.out = tuple([seat for seat in SEATS if not hands[seat]])
    for seat, ten in shown:
        dealt[seat] += (ten,)
        table.tens_shown[seat] += 1
    return Game(dealt, rules, table)


class Position:
    """`hands` are those of the four seats before `moves`, which begin with seat `first` and end at the learner's turn.

    `red` has a seat's number for each red ten that it played earlier. `right` has the moves that are best in every
    deal, the taught one first. If the other hands are `hidden`, the learner is shown only what they hold between them.
    """

    def __init__(
        self,
        hands: str,
        right: str,
        red: str = "",
        first: int = 0,
        moves: str = "",
        rules: str = "",
        hidden: bool = False,
    ) -> None:
        self._hands, self._red, self._first, self._moves = hands.split("/"), red, first, moves.split()
        self.right, self._rules, self.hidden = right.split(), rules, hidden

    def game(self) -> Game:
        """In the deal as it was composed."""
        pack = list(without(DECK, (OPENING_CARD,))) + [OPENING_CARD]  # whoever held that would have led

        def take(letter: str, turn: int = 0) -> str:
            cards = [card for card in pack if _letter(card) == letter]
            plain = [card for card in cards if card != OPENING_CARD] or cards
            return pack.pop(pack.index(plain[turn % len(plain)]))

        hands = [tuple([take(letter, place + len(pack)) for place, letter in enumerate(hand)]) for hand in self._hands]
        game = self._played_from(hands, [(int(seat), take("R")) for seat in self._red])
        assert game is not None
        return game

    def deals(self) -> Iterator[Game]:
        """The composed one, and then each other that fits all that the learner is shown."""
        composed = self.game()
        yield composed
        if not self.hidden:
            return
        table, opening = composed.table, composed.opening
        shown = [(seat, ten) for seat in SEATS for ten in composed.dealt[seat] if ten in opening.played]
        unseen = sorted(composed.view(0).unseen(), key=lambda card: _letter(card) + card)
        for others in _shares(tuple(unseen), list(table.left[1:])):
            hands = [hand + table.played_by(seat) for seat, hand in enumerate([composed.hands[0]] + others)]
            game = self._played_from(hands, shown)
            if game and game.table.tens_shown == table.tens_shown and _ranks(game) != _ranks(composed):
                yield game

    def _played_from(self, hands: list[tuple[str, ...]], shown: list[tuple[int, str]]) -> Game | None:
        """None if the moves could not have been made from these hands."""
        game = _begun_with(hands, shown, self._first, Rules.from_letters(self._rules))
        for name in self._moves:
            move = move_named(name, game)
            if move is None or (name == FORCED_PASS and game.legal_moves() != [PASS]):
                return None
            game.play(move)
        return None if is_over(game.rules, game.sides, game.table.out) else game


def _ranks(game: Game) -> list[list[str]]:
    return [sorted([_letter(card) for card in hand]) for hand in game.hands]


def _shares(cards: tuple[str, ...], sizes: list[int]) -> Iterator[list[tuple[str, ...]]]:
    """Each way to deal these cards into hands of these sizes, whatever the suits."""
    if not sizes:
        yield []
        return
    for hand in _hands_from(cards, sizes[0]):
        for others in _shares(without(cards, hand), sizes[1:]):
            yield [hand] + others


def _hands_from(cards: tuple[str, ...], size: int) -> Iterator[tuple[str, ...]]:
    """Cards of one letter must be side by side."""
    if not size:
        yield ()
        return
    for place, card in enumerate(cards):
        if not place or _letter(card) != _letter(cards[place - 1]):
            for rest in _hands_from(cards[place + 1 :], size - 1):
                yield (card,) + rest
