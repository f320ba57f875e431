"""What the computer players say now and then. It follows from the public log alone, and not from their own sides."""

from redten.players.thought import TYPE_CHECKING
from redten.rules.cards import HAND_SIZE, SEATS
from redten.rules.outcome import RED
from redten.session.kept_game import HUMAN

if TYPE_CHECKING:
    from redten.session.protocol.public import LogEntry, RemarkCode

QUIET_MOVES = 12  # after a remark
LONG_RUN = 7


def add_remarks(log: "list[LogEntry]") -> None:
    left, quiet_until = [HAND_SIZE] * 4, 0
    reds: list[int] = []
    beaten = None
    for index, move in enumerate(log):
        seat = move["seat"]
        left[seat] = move["left"]
        beaten = None if move["leads"] else beaten
        if move["cards"] and index >= quiet_until:
            listeners = [other for other in SEATS if other not in (HUMAN, seat) and left[other]]
            code, concerned = _occasion(move, beaten, reds)
            speakers = [other for other in listeners if other in concerned]
            if code and speakers:
                move["remark"] = {"seat": speakers[index % len(speakers)], "code": code}
                quiet_until = index + QUIET_MOVES
        beaten = move if move["play"] else beaten
        reds += [seat] * (move["reveals"] == RED)


def _occasion(move: "LogEntry", beaten: "LogEntry | None", reds: list[int]) -> "tuple[RemarkCode | None, list[int]]":
    """What there is to remark on, and the seats that might."""
    play, top = move["play"], beaten["play"] if beaten else None
    if move["reveals"] == RED and reds:
        return "partner_found", reds
    if play and play["is_bomb"] and beaten and top:
        return "outbid" if top["is_bomb"] else "bombed", [beaten["seat"]]
    if move["declares"]:
        return "declared", list(SEATS)
    if play and play["size"] >= LONG_RUN:
        return "long_run", list(SEATS)
    return "nearly_out" if move["nearly_out"] and move["left"] == 1 else None, list(SEATS)
