"""Brings saves and games of earlier formats up to today's, whether they come from the browser or from a file.

Everything stored is read through here. A step only reshapes: the readers then check what it gives them.
"""

from redten.rules.notation import LONGEST_RECORD, BadRecord, parse_record
from redten.saves.stored import FORMAT, LARGEST, BadData, Fields


def game_fields(stored: object) -> Fields:
    fields = Fields(stored, "game")
    if fields.format() == 1:
        began = fields.whole("ended", 0, LARGEST) or (LARGEST if _was_touched(fields) else 0)
        return fields.changed({"format": FORMAT, "began": began})
    return fields


def save_fields(stored: object) -> Fields:
    fields = Fields(stored, "save")
    if fields.format() == 1:
        # Its totals may have drifted, so they are counted again. The history says what `daily` said.
        return fields.changed({"format": FORMAT, "totals": None, "house_totals": {}, "waiting": [], "progress": {}})
    return fields


def _was_touched(fields: Fields) -> bool:
    """Format 1 does not say when the player first moved, but its record shows whether they did."""
    try:
        history = parse_record(fields.text("record", LONGEST_RECORD)).table.history
    except BadRecord:
        raise BadData("damaged", "record") from None
    own_moves = [turn for turn in history[fields.whole("start", 0, len(history)) :] if turn.seat == 0]
    return bool(own_moves) or fields.data.get("kind") == "assisted"
