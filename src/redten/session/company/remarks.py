"""What the computer players say now and then."""

from redten.ladder.highlight import LONG_RUN
from redten.protocol.company import Remark, RemarkCode
from redten.protocol.public import LogEntry
from redten.rules.cards import SEATS
from redten.rules.outcome import RED
from redten.rules.rng import Rng
from redten.saves.saved_game import HUMAN

QUIET_MOVES = 30  # from one remark to the next, at least
LINGERS = 3  # moves
# One occasion in so many gets a remark. Those that come in nearly every game get the fewest.
RARITY: dict[RemarkCode, int] = {
    "outbid": 2,
    "long_run": 1,
    "partner_found": 2,
    "challenged": 3,
    "declared": 3,
    "bombed": 2,
    "ten_shown": 3,
    "nearly_out": 4,
}


def remark(log: list[LogEntry], games_played: int) -> Remark | None:
    """The remark on one of the last moves, if any. With each game played, other occasions and words are picked."""
    if not any(_occasion(log, at)[0] for at in range(max(0, len(log) - LINGERS), len(log))):
        return None
    said: Remark | None = None
    for at in range(len(log)):
        code, concerned = _occasion(log, at)
        if code is None or (said and at - said["at"] < QUIET_MOVES):
            continue
        gone = [move["seat"] for move in log[:at] if move["place"]]
        speakers = [seat for seat in concerned if seat not in gone + [HUMAN, log[at]["seat"]]]
        rng = Rng(games_played, at)
        if speakers and not rng.below(RARITY[code]):
            said = {"seat": speakers[rng.below(len(speakers))], "code": code, "wording": rng.below(2), "at": at}
    return said if said and len(log) - said["at"] <= LINGERS else None


def last_word(places: list[int]) -> Remark | None:
    """After a match with one winner: from that computer, or else from the one that came second to the player."""
    if places.count(1) > 1:
        return None
    lost = places[HUMAN] == 1
    return {"seat": places.index(1 + lost), "code": "lost_match" if lost else "won_match", "wording": 0, "at": 0}


def reds_shown(log: list[LogEntry]) -> list[int]:
    return [move["seat"] for move in log if move["reveals"] == RED]


def _occasion(log: list[LogEntry], at: int) -> tuple[RemarkCode | None, list[int]]:
    """What there is to remark on, and the seats that might."""
    move, play = log[at], log[at]["play"]
    if move["reveals"] == RED and (reds := reds_shown(log[:at])):
        return "partner_found", reds
    if play and play["is_bomb"] and not move["leads"]:
        seat, beaten = [(earlier["seat"], earlier["play"]) for earlier in log[:at] if earlier["play"]][-1]
        return "outbid" if beaten and beaten["is_bomb"] else "bombed", [seat]
    if move["said"] in ("declare", "challenge"):
        return "declared" if move["said"] == "declare" else "challenged", list(SEATS)
    if not play:
        return None, []
    if play["size"] >= LONG_RUN:
        return "long_run", list(SEATS)
    return "ten_shown" if move["reveals"] == RED else "nearly_out" if move["left"] == 1 else None, list(SEATS)
