"""The bot protocol's question: a seat's view as JSON, checked for being one that a real game can give.

It is a package of its own because the page does without it.
"""

from typing import Any

from redten.rules.cards import DECK, OPENING_CARD, RED_TENS, SEATS, in_order, rank_counts, without
from redten.rules.house import BadRules, Rules
from redten.rules.moves import CHALLENGE, Move, cards_spent, kind_of, tens_exposed
from redten.rules.notation import BadRecord
from redten.rules.record import read_cards, write_cards
from redten.rules.rng import whole
from redten.rules.table import Table
from redten.rules.view import View


class BadQuestion(ValueError):
    """No game gives this question."""


def write_question(view: View, seed: int) -> dict[str, object]:
    moves = [write_cards(cards) for cards in view.table.moves]
    asked = {"seat": view.seat, "hand": write_cards(view.hand), "first": view.table.first, "moves": moves, "seed": seed}
    asked["legal"] = [write_cards(move) for move in view.legal_moves()]
    rules = view.table.rules.names
    return {**asked, "rules": list(rules)} if rules else asked


def read_question(question: object) -> tuple[View, int]:
    """The view and the seed. Raises BadQuestion."""
    if not isinstance(question, dict):
        raise BadQuestion("a question is a JSON object, as json.loads gives it, with seat, hand, first, moves and seed")
    seat, first, seed = _seat(question, "seat"), _seat(question, "first"), _number(question.get("seed", 0))
    if seed is None:
        raise BadQuestion("seed must be a whole number")
    moves = question.get("moves")
    if not isinstance(moves, list):
        raise BadQuestion("moves must be a list")
    hand = _cards(question.get("hand"), "hand")
    if hand != cards_spent(hand):
        raise BadQuestion(f"hand: this is a {kind_of(hand)}, not cards")
    if len(set(hand)) < len(hand):
        raise BadQuestion("hand: a card is there twice")
    table = Table(first, _rules(question.get("rules")))
    for index, move in enumerate(moves):
        table = _after(table, _cards(move, f"move {index + 1}"), hand)
    view = View(seat, in_order(hand), table)
    _check(view)
    return view, seed


def _number(value: Any) -> int | None:
    try:
        return None if isinstance(value, bool) else whole(value)
    except TypeError:
        return None


def _seat(question: dict[str, object], name: str) -> int:
    value = _number(question.get(name))
    if value is None or value not in SEATS:
        raise BadQuestion(f"{name} must be 0, 1, 2 or 3")
    return value


def _cards(text: object, place: str) -> tuple[str, ...]:
    if not isinstance(text, str):
        raise BadQuestion(f"{place} must be text, such as 5S5D")
    try:
        return read_cards(text)
    except BadRecord as fault:
        raise BadQuestion(f"{place}: {fault}") from None


def _rules(names: object) -> Rules:
    if not isinstance(names, list | None):
        raise BadQuestion('rules must be a list, such as ["catching"]')
    try:
        return Rules(names or ())
    except BadRules as fault:
        raise BadQuestion(f"rules: {fault}") from None


def _after(table: Table, move: Move, hand: tuple[str, ...]) -> Table:
    place, mover, cards = f"move {len(table.history) + 1}", table.turn, cards_spent(move)
    held = without(DECK, hand + table.played) if cards else tens_exposed(move)
    refused = table.refusal(move, without(DECK, RED_TENS) if move == CHALLENGE else held)
    if refused:
        twice = refused.code == "not_held"
        raise BadQuestion(f"{place}: " + ("a card of it is in the hand, or played already" if twice else str(refused)))
    if len(cards) > table.left[mover]:
        raise BadQuestion(f"{place}: seat {mover} has only {table.left[mover]} cards")
    if OPENING_CARD in cards and mover != table.first:
        raise BadQuestion(f"{place}: the 3H belongs to the seat that led first")
    if table.left.count(0) > 2:
        raise BadQuestion(f"{place}: the game is over")
    if not all(_may_hold(table, mover, ten) for ten in RED_TENS if ten in move):
        raise BadQuestion(f"{place}: its red ten does not fit what was shown")
    return table.after(move)


def _may_hold(table: Table, seat: int, ten: str) -> bool:
    if table.exposed[seat] or seat in table.cleared:
        return ten in table.exposed[seat]
    return not any(ten in tens for tens in table.exposed)


def _may_have_had_bomb(view: View, seat: int) -> bool:
    known = view.hand if seat == view.seat else view.known_cards(seat)
    loose = without(view.unseen(), RED_TENS + (OPENING_CARD,))
    counts = zip(rank_counts(known + view.table.played_by(seat)), rank_counts(loose))
    return any(certain + min(unseen, view.room()[seat]) >= 3 for certain, unseen in counts)


def _check(view: View) -> None:
    table, seat = view.table, view.seat
    if table.turn != seat:
        raise BadQuestion(f"it is the turn of seat {table.turn}, not of seat {seat}")
    if len(view.hand) != table.left[seat]:
        raise BadQuestion(f"seat {seat} has {table.left[seat]} cards left, but the hand has {len(view.hand)}")
    lacks_exposed = without(table.exposed_in_hand(seat), view.hand)
    if lacks_exposed or not all(_may_hold(table, seat, ten) for ten in RED_TENS if ten in view.hand):
        raise BadQuestion("hand: its red tens do not fit what was shown")
    if any(len(table.exposed_in_hand(other)) > table.left[other] for other in SEATS):
        raise BadQuestion("a seat that declared has run out of cards without playing its red ten")
    if (OPENING_CARD in view.hand and seat != table.first) or min(view.room()) < 0:
        raise BadQuestion("the 3H belongs to the seat that led first")
    if table.challenger is not None and not _may_have_had_bomb(view, table.challenger):
        raise BadQuestion(f"seat {table.challenger} challenged, but cannot have been dealt three of a kind")
    if view.hidden_tens() and not any(table.may_hide_ten(other) for other in SEATS if other != seat):
        raise BadQuestion("a red ten was not shown after the challenge" if table.cleared else "no seat holds a red ten")
    if not view.ten_placings():
        raise BadQuestion("the game is over")
