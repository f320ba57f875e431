"""The table as the page draws it. Until the game ends it holds only the human's view."""

from redten.rules.cards import RANK, RED_TENS, SEATS, rank_counts, red_tens, without
from redten.rules.moves import cards_spent
from redten.rules.patterns import TOP_TEN
from redten.rules.view import View
from redten.saves.kept_game import HUMAN
from redten.session.pace import pause
from redten.session.public import latest_play, move_shown, play_shown, rules_shown, seats_shown
from redten.session.sitting import Sitting
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from redten.protocol.names import Cards
    from redten.protocol.public import Seat
    from redten.protocol.table import Choice, Hint, Reading, Result, Table


def stamp(sitting: Sitting) -> str:
    """Names the position, so that a command meant for an earlier one is ignored."""
    return f"{sitting.kept.id}:{len(sitting.workings.table.history)}"


def table_screen(sitting: Sitting) -> "Table":
    kept, view, settings = sitting.kept, sitting.view(), sitting.save.settings
    game, table, mine = kept.game, view.table, sitting.my_turn()
    seats, moves, unseen = seats_shown(game, sitting.open_hands), sitting.log.up_to(table), view.unseen()
    return {
        "game": kept.id,
        "stamp": stamp(sitting),
        "state": "over" if game.over else "your-turn" if mine else "waiting",
        "level": kept.level,
        "rules": rules_shown(game.rules),
        "stake": (game.outcome.stake if game.outcome else 0) or table.stake,
        "budget": kept.budget,
        "kind": kept.kind,
        "daily": kept.daily,
        "seats": seats,
        "role": kept.role(),
        "guesses": kept.guesses,
        "log": moves,
        "speaking": table.phase == "declaring",
        "top": latest_play(table),
        "to_beat": None if game.over else play_shown(table.to_beat),
        "hand": _in_plays(view) if settings["sort"] == "plays" else [_by_rank(view)],
        "open_hands": game.hands if sitting.open_hands else None,
        "useless": useless(view) if mine else (),
        "selected": sitting.selected,
        "completion": sitting.completion,
        "choice": _choice(sitting) if mine and sitting.selected and table.phase == "playing" else None,
        "refused": sitting.workings.refused,
        "cannot_beat": sitting.cannot_beat(),
        "hint": _hint(sitting),
        "pause": pause(sitting, moves),
        "needs_kernel": sitting.needs_kernel(),
        "auto_play": sitting.auto_play,
        "can_undo": sitting.undo_point() is not None,
        "can_skip": not view.hand and not game.over,
        "unseen": list(rank_counts(unseen)),
        "unseen_tens": red_tens(unseen),
        "reading": _reading(sitting, seats) if settings["read_sides"] else None,
        "result": _result(sitting),
    }


def _face(card: str) -> tuple[int, bool]:
    """Cards with one face do the same in any play."""
    return RANK[card], card in RED_TENS


def useless(view: View) -> tuple[str, ...]:
    """The cards that can be in no legal move."""
    if view.table.phase == "declaring":
        return ()
    faces = {_face(card) for move in view.legal_moves() for card in move}
    return tuple([card for card in view.hand if _face(card) not in faces])


def _in_plays(view: View) -> "list[Cards]":
    from redten.players.plan import grouped

    return list(grouped(view.hand, view.table.rules))


def _by_rank(view: View) -> tuple[str, ...]:
    """Red tens that are the highest cards lie above the 2s."""
    lifted = tuple([ten for ten in RED_TENS if ten in view.hand and view.table.pattern_of((ten,)) is TOP_TEN])
    return without(view.hand, lifted) + lifted


def _choice(sitting: Sitting) -> "Choice":
    view, cards = sitting.view(), sitting.selected
    return {
        "play": play_shown(view.table.pattern_of(cards)),
        "legal": view.table.refusal(cards, view.hand) is None,
        "reveals": bool(red_tens(cards)) and not (view.table.tens_shown[HUMAN] or sitting.open_hands),
    }


def _hint(sitting: Sitting) -> "Hint | None":
    view, hints, move = sitting.view(), sitting.workings.hints, sitting.workings.hinted
    if move is None or not hints:
        return None
    from redten.coach.reasons import reason

    rival = sitting.workings.tempting if move == hints[0] else None
    return {
        "place": hints.index(move) + 1,
        "of": len(hints),
        "move": move_shown(move, view.table),
        "reason": None if rival is None else reason(view, move, rival, bool(sitting.save.settings["read_sides"])),
        "rival": None if rival is None else move_shown(rival, view.table),
        "plan": _in_plays(View(HUMAN, without(view.hand, cards_spent(move)), view.table)),
    }


def _reading(sitting: Sitting, seats: "list[Seat]") -> "list[Reading | None] | None":
    chances = sitting.red_chances
    if chances is None or sitting.kept.game.over:
        return None
    facts = sitting.workings.evidence or [[], [], [], []]
    return [None if seats[seat]["side"] else {"red": chances[seat], "evidence": facts[seat]} for seat in SEATS]


def _result(sitting: Sitting) -> "Result | None":
    outcome = sitting.kept.game.outcome
    if outcome is None:
        return None
    from redten.session.result import result_shown

    return result_shown(sitting.kept, outcome, sitting.save)
