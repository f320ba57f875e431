"""Cards, moves and the coach's reasons, in words for the terminal."""

from redten.coach.codes import Reason, ReasonCode
from redten.rules.cards import RANK, rank_name
from redten.rules.declaring import is_declaration
from redten.rules.record import BadRecord
from redten.rules.table import Table

SUIT_SIGNS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}
REASONS: dict[ReasonCode, str] = {
    "goes_out": "it plays your last cards",
    "partner_stands": "it lets your partner's play stand",
    "feeds_partner": "your partner in seat {seat} has {left} left",
    "blocks": "it blocks seat {seat}, who has {left} left",
    "leaves_one_play": "it leaves you a single play",
    "unbeatable": "nobody can beat it",
    "stays_hidden": "it plays a black ten and stays hidden",
    "sheds_many": "it sheds {count} cards at once",
    "keeps_bomb": "it keeps your bomb",
    "keeps_straight": "it keeps your straight whole",
    "keeps_pair_run": "it keeps your pair run whole",
    "contests": "it does not let your opponent in seat {seat} keep the lead",
    "doubles": "it doubles the points",
    "hides_side": "it keeps your side hidden",
    "keeps_high": "it saves your highest card for later",
    "sheds_loose": "it sheds cards that fit no run",
}


def cards_shown(cards: tuple[str, ...]) -> str:
    return " ".join(rank_name(RANK[card]) + SUIT_SIGNS[card[1]] for card in cards)


def move_shown(cards: tuple[str, ...], table: Table) -> str:
    if is_declaration(cards):
        return f"a declaration ({cards_shown(cards[1:])})"
    return f"{table.pattern_of(cards)} ({cards_shown(cards)})" if cards else "a pass"


def reason_shown(reason: Reason) -> str:
    return REASONS[reason["code"]].format(**reason)


def fault_shown(fault: BadRecord) -> str:
    return f"move {fault.at}: {fault}" if fault.at else str(fault)
