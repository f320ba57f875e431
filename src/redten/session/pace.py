"""When the next computer move is shown. The wait depends only on what has been seen, never on the move to come."""

from redten.players.levels import BUDGETS, level_named
from redten.session.sitting import Sitting
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from redten.protocol.public import LogEntry, Moment

PAUSES = {"calm": 1400, "steady": 850, "quick": 330}  # milliseconds
AFTER_THE_DEAL, AFTER_A_TRICK = 1.6, 1.3
AFTER: "dict[Moment, float]" = {
    "pass": 0.8,
    "play": 1,
    "run": 1.3,
    "bomb": 1.4,
    "big_bomb": 1.8,
    "reveal": 2,
    "declaration": 2.2,
}


def pause(sitting: Sitting, log: "list[LogEntry]") -> int | None:
    """Milliseconds until the page should ask for the next move; None if that waits for more than time."""
    if not sitting.moves_by_itself() or sitting.hurrying or sitting.needs_kernel():
        return None
    share = AFTER[log[-1]["moment"]] if log else AFTER_THE_DEAL
    if log and not log[-1]["spoken"] and sitting.workings.table.to_beat is None:
        share = AFTER_A_TRICK
    return max(_longest_work(sitting), PAUSES["quick"], int(PAUSES[str(sitting.save.settings["speed"])] * share))


def _longest_work(sitting: Sitting) -> int:
    """The pause covers it, so that the time a move takes says nothing of the hand."""
    kept, device = sitting.kept, sitting.device
    if device is None or not kept.budget:
        return 0
    from redten.coach.tuning import SIDES_WORK

    search = BUDGETS[kept.budget] if level_named(kept.level).needs_kernel else 0
    reading = SIDES_WORK[kept.budget] if sitting.save.settings["read_sides"] else 0
    return int((search + reading) * 1.5 / device.speed)
