"""What the computer players say now and then. It follows from the public play alone, and not from their own sides."""

from redten.protocol.public import LogEntry, Remark, RemarkCode
from redten.rules.cards import SEATS
from redten.rules.outcome import RED
from redten.rules.table import Table, Turn
from redten.saves.saved_game import HUMAN

QUIET_MOVES = 12  # from one remark to the next, at least
LONG_RUN = 7


def remark(turn: Turn, entry: LogEntry, earlier: list[LogEntry], after: Table) -> Remark | None:
    code, concerned = _occasion(turn, entry, after)
    speakers = [seat for seat in concerned if seat not in (HUMAN, turn.seat) and after.left[seat]]
    if code is None or not speakers or any(move["remark"] for move in earlier[1 - QUIET_MOVES :]):
        return None
    return {"seat": speakers[len(earlier) % len(speakers)], "code": code}


def _occasion(turn: Turn, entry: LogEntry, after: Table) -> tuple[RemarkCode | None, list[int]]:
    """What there is to remark on, and the seats that might."""
    reds = [seat for seat in SEATS if after.tens_shown[seat]]
    if entry["reveals"] == RED and len(reds) > 1:
        return "partner_found", reds
    if turn.pattern and turn.pattern.is_bomb and turn.to_beat and turn.owner is not None:
        return "outbid" if turn.to_beat.is_bomb else "bombed", [turn.owner]
    if entry["said"] in ("declare", "challenge"):
        return "declared" if turn.exposed else "challenged", list(SEATS)
    if len(turn.cards) >= LONG_RUN:
        return "long_run", list(SEATS)
    return "nearly_out" if turn.cards and entry["left"] == 1 else None, list(SEATS)
