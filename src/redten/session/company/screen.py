"""The faces and the remark at a table."""

from redten.protocol.company import Company
from redten.protocol.ladder import Score
from redten.protocol.table import TableShown
from redten.saves.save import Save
from redten.session.company.moods import moods
from redten.session.company.remarks import remark
from redten.session.table.pace import PAUSES

TIME_TO_REMARK = 2.2  # usual pauses


def company_shown(table: TableShown, score: Score | None, save: Save) -> Company:
    """It lengthens the table's pause, if a remark is being made."""
    log, result, pause = table["log"], table["result"], table["pause"]
    said = None if result else remark(log, save.upkeep.games + len(save.for_history))
    if said and pause and said["at"] == len(log) - 1:
        table["pause"] = max(pause, int(TIME_TO_REMARK * PAUSES[str(save.settings["speed"])]))
    return {"moods": moods(log, result, score), "remark": said}
