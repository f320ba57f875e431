"""The bot protocol's question: a seat's view as JSON, checked for being one that a real game can give."""

from redten.rules.cards import DECK, OPENING_CARD, in_order, without
from redten.rules.legality import refusal
from redten.rules.record import BadRecord, read_cards, write_cards
from redten.rules.table import Table
from redten.rules.view import View


class BadQuestion(ValueError):
    """No game gives this question."""


def write_question(view: View, seed: int) -> dict[str, object]:
    moves = [write_cards(cards) for cards in view.table.moves]
    return {"seat": view.seat, "hand": write_cards(view.hand), "first": view.table.first, "moves": moves, "seed": seed}


def read_question(question: object) -> tuple[View, int]:
    """The view and the seed. Raises BadQuestion."""
    if not isinstance(question, dict):
        raise BadQuestion("a question is a JSON object with seat, hand, first, moves and seed")
    seat, first, seed = _seat(question, "seat"), _seat(question, "first"), question.get("seed", 0)
    if not isinstance(seed, int) or isinstance(seed, bool):
        raise BadQuestion("seed must be a whole number")
    moves = question.get("moves")
    if not isinstance(moves, list):
        raise BadQuestion("moves must be a list")
    hand = _cards(question.get("hand"), "hand")
    if len(set(hand)) < len(hand):
        raise BadQuestion("hand: a card is there twice")
    table = Table(first)
    for index, move in enumerate(moves):
        table = _after(table, _cards(move, f"move {index + 1}"), hand)
    view = View(seat, in_order(hand), table)
    _check(view)
    return view, seed


def _seat(question: dict[str, object], name: str) -> int:
    value = question.get(name)
    if not isinstance(value, int) or isinstance(value, bool) or not 0 <= value <= 3:
        raise BadQuestion(f"{name} must be 0, 1, 2 or 3")
    return value


def _cards(text: object, place: str) -> tuple[str, ...]:
    if not isinstance(text, str):
        raise BadQuestion(f"{place} must be text, such as 5S5D")
    try:
        return read_cards(text)
    except BadRecord as fault:
        raise BadQuestion(f"{place}: {fault}") from None


def _after(table: Table, cards: tuple[str, ...], hand: tuple[str, ...]) -> Table:
    place = f"move {len(table.history) + 1}"
    refused = refusal(cards, without(DECK, hand + table.played), table.to_beat)
    if refused:
        twice = refused.code == "not_held"
        raise BadQuestion(f"{place}: " + ("a card of it is in the hand, or played already" if twice else str(refused)))
    if len(cards) > table.left[table.turn]:
        raise BadQuestion(f"{place}: seat {table.turn} has only {table.left[table.turn]} cards")
    if OPENING_CARD in cards and table.turn != table.first:
        raise BadQuestion(f"{place}: the 3H belongs to the seat that led first")
    if table.left.count(0) > 2:
        raise BadQuestion(f"{place}: the game is over")
    return table.after(in_order(cards))


def _check(view: View) -> None:
    table, seat = view.table, view.seat
    if table.turn != seat:
        raise BadQuestion(f"it is the turn of seat {table.turn}, not of seat {seat}")
    if len(view.hand) != table.left[seat]:
        raise BadQuestion(f"seat {seat} has {table.left[seat]} cards left, but the hand has {len(view.hand)}")
    if (OPENING_CARD in view.hand and seat != table.first) or min(view.room()) < 0:
        raise BadQuestion("the 3H belongs to the seat that led first")
    if not view.ten_placings():
        raise BadQuestion("the game is over")
