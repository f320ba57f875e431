"""The table as the page draws it (`web/src/protocol.ts`). Until the game ends it holds only the human's view."""

from redten.coach.evidence import evidence
from redten.coach.reasons import reason
from redten.coach.sides import READING_WORK
from redten.players.hard import BUDGETS
from redten.players.plan import grouped
from redten.rules.cards import HAND_SIZE, SEATS, rank_counts, red_tens
from redten.rules.dealing import LAST_SHUFFLE
from redten.rules.legality import refusal
from redten.rules.plays import Pattern, pattern_of
from redten.rules.record import write_record
from redten.rules.table import RED, Table, shown_side
from redten.session.kept_game import HUMAN
from redten.session.sitting import Sitting

NEARLY_OUT = 2


def play_name(pattern: Pattern | None) -> dict[str, object] | None:
    return {"kind": pattern.kind, "low": pattern.low, "high": pattern.high, "size": pattern.size} if pattern else None


def move_shown(cards: tuple[str, ...]) -> dict[str, object]:
    return {"cards": cards, "play": play_name(pattern_of(cards))}


def log(table: Table) -> list[dict[str, object]]:
    entries, tens, left = [], [0] * 4, [HAND_SIZE] * 4
    for turn in table.history:
        seat, entry = turn.seat, move_shown(turn.cards)
        hidden = shown_side(tens[seat], left[seat]) is None
        tens[seat] += red_tens(turn.cards)
        left[seat] -= len(turn.cards)
        reveals = shown_side(tens[seat], left[seat]) if hidden else None
        entry.update({"seat": seat, "leads": turn.to_beat is None, "left": left[seat], "reveals": reveals})
        entries.append(entry)
    return entries


def last_moves(table: Table) -> list[int | None]:
    """For each seat, its latest move in the latest trick, as a place in the log."""
    last: list[int | None] = [None] * 4
    for index, turn in enumerate(table.history):
        if turn.to_beat is None:
            last = [None] * 4
        last[turn.seat] = index
    return last


def seats_shown(table: Table, sides: list[str | None], turn: int | None) -> list[dict[str, object]]:
    last = last_moves(table)
    return [
        {
            "left": table.left[seat],
            "nearly_out": turn is not None and 0 < table.left[seat] <= NEARLY_OUT,
            "side": sides[seat],
            "last": None if seat == turn else last[seat],
            "on_turn": seat == turn,
            "on_top": seat == table.owner,
        }
        for seat in SEATS
    ]


def stamp(sitting: Sitting) -> str:
    """Names the position, so that a command meant for an earlier one is ignored."""
    return f"{sitting.kept.id}:{len(sitting.position.table.history)}"


def table_screen(sitting: Sitting) -> dict[str, object]:
    kept, view, settings = sitting.kept, sitting.view(), sitting.save.settings
    game, table = kept.game, view.table
    sides = game.shown_sides()
    sides[HUMAN] = view.side
    mine = sitting.my_turn()
    return {
        "game": kept.id,
        "stamp": stamp(sitting),
        "state": "over" if game.winner else "your-turn" if mine else "waiting",
        "level": kept.level,
        "budget": kept.budget,
        "kind": kept.kind,
        "daily": bool(kept.daily),
        "in_progress": kept.in_progress(),
        "seats": seats_shown(table, sides, game.turn),
        "alone": view.alone(),
        "guesses": kept.guesses,
        "log": log(table),
        "to_beat": play_name(table.to_beat),
        "hand": grouped(view.hand) if settings["sort"] == "plays" else [view.hand],
        "selected": sitting.selected,
        "choice": _choice(sitting) if mine and sitting.selected else None,
        "refused": sitting.position.refused or None,
        "cannot_beat": sitting.cannot_beat(),
        "hint": _hint(sitting),
        "moves_by_itself": sitting.moves_by_itself() and not sitting.hurrying,
        "least_pause": _least_pause(sitting),
        "needs_kernel": sitting.needs_kernel(),
        "auto_play": sitting.auto_play,
        "can_undo": sitting.undo_point() is not None,
        "can_skip": not view.hand and not game.winner,
        "unseen": rank_counts(view.unseen()),
        "hidden_tens": len(view.hidden_tens()),
        "reading": _reading(sitting, sides) if settings["read_sides"] else None,
        "result": _result(sitting),
    }


def _choice(sitting: Sitting) -> dict[str, object]:
    view, cards = sitting.view(), sitting.selected
    return {
        "play": play_name(pattern_of(cards)),
        "legal": refusal(cards, view.hand, view.table.to_beat) is None,
        "reveals": bool(red_tens(cards)) and not view.table.tens_shown[HUMAN],
    }


def _hint(sitting: Sitting) -> dict[str, object] | None:
    position = sitting.position
    if not position.hint_shown or not position.hints:
        return None
    view, cards = sitting.view(), sitting.selected
    rivals = [move for move in view.legal_moves() if move != cards]
    place = position.hints.index(cards)
    why = reason(view, cards, rivals, bool(sitting.save.settings["read_sides"])) if rivals else None
    return {"place": place + 1, "of": len(position.hints), "move": move_shown(cards), "reason": why}


def _least_pause(sitting: Sitting) -> int:
    """Milliseconds that cover the longest work, so that the time a move takes says nothing of the hand."""
    kept, device = sitting.kept, sitting.device
    if device is None or not kept.budget:
        return 0
    search = BUDGETS[kept.budget] if kept.level == "hard" else 0
    reading = READING_WORK[kept.budget] if sitting.save.settings["read_sides"] else 0
    return int((search + reading) * 1.5 / device.speed)


def _reading(sitting: Sitting, sides: list[str | None]) -> list[dict[str, object] | None] | None:
    chances, view = sitting.red_chances, sitting.view()
    if chances is None or sitting.kept.game.winner:
        return None
    return [None if sides[seat] else {"red": chances[seat], "evidence": evidence(view, seat)} for seat in SEATS]


def _result(sitting: Sitting) -> dict[str, object] | None:
    kept, game = sitting.kept, sitting.kept.game
    if not game.winner:
        return None
    return {
        "winner": game.winner,
        "won": game.sides[HUMAN] == game.winner,
        "one_against_three": game.sides.count(RED) == 1,
        "hands": game.hands,
        "points": game.points(),
        "totals": sitting.save.all_totals(),
        "guessed_right": [kept.guesses[seat] and kept.guesses[seat] == game.sides[seat] for seat in SEATS],
        "number": str(kept.number),
        "record": write_record(game),
        "deal": str(kept.number) if kept.number <= LAST_SHUFFLE else write_record(game.rewound(0)),
        "shared": kept.came_finished(),
        "can_go_back": sitting.save.current.in_progress(),
    }
