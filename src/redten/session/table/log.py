"""A game's moves as the page draws and announces them."""

from redten.protocol.public import LogEntry, MoveEvent
from redten.rules.outcome import RED
from redten.rules.patterns import BOMB4
from redten.rules.rng import Rng
from redten.rules.table import Table, Turn
from redten.session.table.public import NEARLY_OUT, move_shown, nothing_to_show

WORDINGS = 6  # of a call, so that a table does not repeat itself


class Log:
    """Of a game that only goes forward. Each move's entry is made once, and stays the same object."""

    def __init__(self, opening: Table) -> None:
        self._table = opening
        self._entries: list[LogEntry] = []

    def up_to(self, table: Table) -> list[LogEntry]:
        for turn in table.history[len(self._entries) :]:
            before, self._table = self._table, self._table.after(turn.move)
            self._entries = self._entries + [_entry(turn, before, self._table)]
        return self._entries


def _event(turn: Turn, reveals: str | None) -> MoveEvent:
    pattern = turn.pattern
    if pattern is None:
        return "declaration" if turn.exposed else "challenge" if turn.move else "pass"
    if pattern.is_bomb:
        return "big_bomb" if pattern.kind == BOMB4 else "bomb"
    return "reveal" if reveals == RED else "run" if pattern.length > 1 else "play"


def _entry(turn: Turn, before: Table, after: Table) -> LogEntry:
    seat, left = turn.seat, after.left[turn.seat]
    reveals = None if before.shown_sides()[seat] else after.shown_sides()[seat]
    shown = move_shown(turn.move, before)
    return {
        "cards": shown["cards"],
        "play": shown["play"],
        "said": shown["said"],
        "seat": seat,
        "leads": turn.to_beat is None and turn.phase == "playing",
        "heir": None if after.lead_from is None else after.turn,
        "phase": turn.phase,
        "left": left,
        "nearly_out": bool(turn.cards) and 0 < left <= NEARLY_OUT,
        "place": 0 if left else len(after.out),
        "stake": after.stake,
        "reveals": reveals,
        "event": _event(turn, reveals),
        "wording": Rng(sum(before.left) * 4 + before.first, len(before.history)).below(WORDINGS),
        "silent": nothing_to_show(before),
    }
