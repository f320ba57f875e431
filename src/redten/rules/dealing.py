"""Deals by number, and fresh deals of the cards that a seat cannot see."""

from redten.rules.cards import DECK, HAND_SIZE, OPENING_CARD, RED_TENS, SEATS, without
from redten.rules.chance import Chance
from redten.rules.game import Game
from redten.rules.view import View

LAST_DEAL = 999_999_999


def deal(number: int) -> Game:
    """The game with this deal number, before its first move. The same on every device."""
    deck = Chance(number).shuffled(DECK)
    return Game([deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in SEATS])


def redeal(view: View, seed: int) -> Game:
    """A game that looks the same from this view, with the unseen cards dealt afresh, red tens included."""
    chance = Chance(seed)
    placings = view.ten_placings()
    holders = placings[chance.weighted([weight for _, _, weight in placings])][0]
    hands: list[tuple[str, ...]] = [view.hand if seat == view.seat else () for seat in SEATS]
    for turn in view.table.history:
        hands[turn.seat] += turn.cards
    for place, ten in enumerate(view.hidden_tens()):
        hands[holders[place]] += (ten,)
    if view.opener_holds_opening_card():
        hands[view.table.first] += (OPENING_CARD,)
    rest = chance.shuffled(without(view.unseen(), RED_TENS + (OPENING_CARD,)))
    for seat in SEATS:
        short = HAND_SIZE - len(hands[seat])
        hands[seat], rest = hands[seat] + rest[:short], rest[short:]
    game = Game(hands)
    for cards in view.table.moves:
        game.play(cards)
    return game
