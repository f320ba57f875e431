"""When the next computer move is shown. The wait depends only on what has been seen, never on the move to come."""

from redten.protocol.public import LogEntry, MoveEvent
from redten.saves.saved_game import HUMAN
from redten.session.table.controller import TableController

PAUSES = {"calm": 1400, "steady": 850, "quick": 330}  # milliseconds
BETWEEN_SILENT_MOVES = 50  # milliseconds
AFTER_THE_DEAL, AFTER_A_TRICK, AFTER_A_WARNING, BEFORE_A_PARTNER_LEADS = 1.6, 1.3, 1.4, 2.2
AFTER: dict[MoveEvent, float] = {
    "pass": 0.8,
    "play": 1,
    "run": 1.3,
    "bomb": 1.4,
    "big_bomb": 1.8,
    "reveal": 2,
    "declaration": 2.2,
    "challenge": 2.4,
}


def pause(table: TableController, log: list[LogEntry], speed: str, least: int) -> int | None:
    """Milliseconds until the page should ask for the next move; None if that waits for more than time."""
    if not table.moves_by_itself() or table.hurrying:
        return None
    if log and log[-1]["silent"] and table.game.table.phase == "showing":
        return BETWEEN_SILENT_MOVES
    share = AFTER[log[-1]["event"]] if log else AFTER_THE_DEAL
    if log and log[-1]["phase"] == "playing" and table.game.table.to_beat is None:
        share = AFTER_A_TRICK if log[-1]["heir"] is None else BEFORE_A_PARTNER_LEADS
    if log and log[-1]["nearly_out"]:
        share = max(share, AFTER_A_WARNING)
    thinks = table.game.turn != HUMAN
    return max(least * thinks, PAUSES["quick"], int(PAUSES[speed] * share))
