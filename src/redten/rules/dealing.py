"""Deals by number, and fresh deals of the cards that a seat cannot see."""

from redten.rules.cards import DECK, HAND_SIZE, OPENING_CARD, PLACE, RED_TENS, SEATS, has_bomb, without
from redten.rules.game import BadDeal, Game
from redten.rules.house import STANDARD, Rules
from redten.rules.rng import Rng, whole
from redten.rules.table import Table
from redten.rules.view import View

# Numbers up to this one seed a shuffle. A longer one spells out who holds each card, so every deal has a number.
LAST_SHUFFLE = 999_999_999
NO_DEAL = "no deal has this number; each from 1 to 999,999,999 has one"


def deal(number: int, rules: Rules = STANDARD) -> Game:
    """The game with this deal number, the same on every device. Raises BadDeal if no deal has it."""
    number = whole(number)
    if not 1 <= number <= LAST_SHUFFLE + 4 ** len(DECK):
        raise BadDeal(NO_DEAL)
    if number <= LAST_SHUFFLE:
        deck = Rng(number).shuffled(DECK)
        return Game([deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in SEATS], rules)
    holders = number - LAST_SHUFFLE - 1
    hands = [tuple([card for card in DECK if (holders >> 2 * PLACE[card]) & 3 == seat]) for seat in SEATS]
    try:
        return Game(hands, rules)
    except BadDeal:
        raise BadDeal(NO_DEAL) from None


def long_number(game: Game) -> int:
    """A deal number for any game's cards."""
    return LAST_SHUFFLE + 1 + sum([seat << 2 * PLACE[card] for seat in SEATS for card in game.dealt[seat]])


def daily_number(date: int) -> int:
    """The deal number for a calendar date, written as 20261231."""
    return 1 + Rng(date, 0).below(LAST_SHUFFLE)


def redeal(view: View, seed: int) -> Game:
    """A game that looks the same from this view, with the unseen cards dealt afresh, red tens included."""
    rng = Rng(seed)
    placings = view.ten_placings()
    holders = placings[rng.weighted([weight for _, _, weight in placings])][0]
    hands: list[tuple[str, ...]] = [view.hand if seat == view.seat else view.known_cards(seat) for seat in SEATS]
    hands = [hand + view.table.played_by(seat) for seat, hand in enumerate(hands)]
    for place, ten in enumerate(view.hidden_tens()):
        hands[holders[place]] += (ten,)
    loose, challenger = without(view.unseen(), RED_TENS + (OPENING_CARD,)), view.table.challenger
    dealt = _filled(hands, rng.shuffled(loose))
    while challenger is not None and not has_bomb(dealt[challenger]):
        dealt = _filled(hands, rng.shuffled(loose))
    return game_at(view.table, dealt)


def game_at(table: Table, dealt: list[tuple[str, ...]]) -> Game:
    """The unfinished game that has come to this table from these hands, which must fit it."""
    game = Game(dealt, table.rules)
    game.hands, game.table = [without(hand, table.played) for hand in game.dealt], table
    return game


def _filled(hands: list[tuple[str, ...]], cards: tuple[str, ...]) -> list[tuple[str, ...]]:
    full = []
    for hand in hands:
        short = HAND_SIZE - len(hand)
        full.append(hand + cards[:short])
        cards = cards[short:]
    return full
