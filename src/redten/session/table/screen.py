"""The table as the page draws it. Until the game ends it holds only the player's view."""

from redten.players.plan import grouped
from redten.protocol.names import Cards
from redten.protocol.public import Seat
from redten.protocol.table import Choice, Hint, Reading, TableShown
from redten.rules.cards import RANK, RED_TENS, SEATS, rank_counts, red_tens, without
from redten.rules.moves import cards_spent
from redten.rules.patterns import TOP_TEN
from redten.rules.view import View
from redten.saves.saved_game import HUMAN, own_role
from redten.saves.settings import Settings, rules_shown
from redten.session.table.controller import TableController
from redten.session.table.pace import pause
from redten.session.table.public import latest_play, move_shown, nothing_to_show, play_shown, seats_shown
from redten.session.table.result import result_shown


def table_shown(
    controller: TableController, settings: Settings, least_pause: int = 0, needs_kernel: bool = False
) -> TableShown:
    game, view, mine = controller.game, controller.view(), controller.my_turn()
    table, unseen = view.table, view.unseen()
    seats, log = seats_shown(game, controller.open_hands), controller.log.up_to(table)
    return {
        "game": controller.id,
        "position": controller.position_id(),
        "state": "over" if game.over else "your-turn" if mine and not controller.moves_by_itself() else "waiting",
        "rules": rules_shown(game.rules),
        "stake": (game.outcome.stake if game.outcome else 0) or table.stake,
        "seats": seats,
        "role": own_role(game.dealt[HUMAN]),
        "guesses": controller.guesses,
        "log": log,
        "phase": "playing" if nothing_to_show(table) else table.phase,
        "top": latest_play(table),
        "lead_from": table.lead_from,
        "to_beat": None if game.over else play_shown(table.to_beat),
        "hand": _in_plays(view) if settings["sort"] == "plays" else [_by_rank(view)],
        "open_hands": game.hands if controller.open_hands else None,
        "useless": useless(view) if mine else (),
        "selected": controller.selected,
        "completion": controller.completion,
        "choice": _choice(controller) if mine and controller.selected and table.phase == "playing" else None,
        "refused": controller.cache.refused,
        "cannot_beat": controller.cannot_beat(),
        "hint": _hint(controller),
        "pause": None if needs_kernel else pause(controller, log, str(settings["speed"]), least_pause),
        "needs_kernel": needs_kernel,
        "auto_play": controller.auto_play,
        "can_skip": not view.hand and not game.over,
        "unseen": list(rank_counts(unseen)),
        "unseen_tens": red_tens(unseen),
        "reading": _reading(controller, seats) if settings["read_sides"] else None,
        "result": result_shown(controller, game.outcome) if game.outcome else None,
    }


def _face(card: str) -> tuple[int, bool]:
    """Cards with one face do the same in any play."""
    return RANK[card], card in RED_TENS


def useless(view: View) -> tuple[str, ...]:
    """The cards that can be in no legal move."""
    if view.table.phase != "playing":
        return ()
    faces = {_face(card) for move in view.legal_moves() for card in move}
    return tuple([card for card in view.hand if _face(card) not in faces])


def _in_plays(view: View) -> list[Cards]:
    return list(grouped(view.hand, view.table.rules))


def _by_rank(view: View) -> tuple[str, ...]:
    """Red tens that are the highest cards lie above the 2s."""
    lifted = tuple([ten for ten in RED_TENS if ten in view.hand and view.table.pattern_of((ten,)) is TOP_TEN])
    return without(view.hand, lifted) + lifted


def _choice(controller: TableController) -> Choice:
    view, cards = controller.view(), controller.selected
    return {
        "play": play_shown(view.table.pattern_of(cards)),
        "legal": view.table.refusal(cards, view.hand) is None,
        "reveals": bool(red_tens(cards)) and not (view.table.tens_shown[HUMAN] or controller.open_hands),
    }


def _hint(controller: TableController) -> Hint | None:
    view, hints, move = controller.view(), controller.cache.hints, controller.cache.hinted
    if move is None or not hints:
        return None
    return {
        "place": hints.index(move) + 1,
        "of": len(hints),
        "move": move_shown(move, view.table),
        "advice": controller.cache.advice if move == hints[0] else None,
        "plan": _in_plays(View(HUMAN, without(view.hand, cards_spent(move)), view.table)),
    }


def _reading(controller: TableController, seats: list[Seat]) -> list[Reading | None] | None:
    chances = controller.red_chances
    if chances is None or controller.game.over:
        return None
    facts = controller.cache.evidence or [[], [], [], []]
    return [None if seats[seat]["side"] else {"red": chances[seat], "evidence": facts[seat]} for seat in SEATS]
