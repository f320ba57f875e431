"""Cards, moves and the coach's reasons, in words for the terminal."""

from collections.abc import Sequence

from redten.protocol.coach import HabitCode, Reason, ReasonCode
from redten.rules.cards import RANK, rank_name
from redten.rules.moves import kind_of
from redten.rules.notation import BadRecord
from redten.rules.table import Table

SUIT_SIGNS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}
REASONS: dict[ReasonCode, str] = {
    "goes_out": "Plays your last cards",
    "doubles": "Doubles the points, with a hand that can go out in {count_plays}",
    "undoubled": "Keeps your side hidden and the points undoubled",
    "blocks": "{seat} has {left_cards} left, and cannot beat it",
    "covers": "{seat} plays next with one card: {count} of the unseen cards would beat it, against {other}",
    "feeds": "Your partner {seat} has {left_cards} left, and has a better chance to go out on it",
    "partner_stands": "Lets your partner {seat}'s play stand",
    "leaves_one_play": "Leaves only {cards} to go out with",
    "takes_lead": "Nobody can beat it, so you can then lead {cards}",
    "likely_lead": "Only a bomb can beat it, and you need the lead for {cards}",
    "bombs_in_time": "Bombs {seat}, who has only {left_cards} left",
    "saves_bomb": "Saves the bomb {cards} for later",
    "keeps_bomb": "Keeps the bomb {cards} whole",
    "keeps_run": "Keeps the run {cards} whole",
    "keeps_pair": "Keeps the pair {cards} whole",
    "hides_side": "Keeps your red ten, and your side, hidden",
    "shows_side": "Shows your side to your partner",
    "fewer_plays": "Leaves a hand that can go out in {count_plays}, against {other}",
    "can_retake": "You hold {cards} to win the lead back",
    "sheds_loose": "Sheds the loose {cards} while that is cheap",
    "sheds_lowest": "Gets rid of {cards}, the lowest that you hold",
    "sheds_more": "Sheds {count_cards}, against {other}",
    "contests": "Does not let your opponent {seat}'s play stand",
    "harder": "Is harder to beat",
    "saves": "Saves {cards} for later",
}
HABITS: dict[HabitCode, str] = {
    "passed_loose": "You passed {times} times when loose cards would have gone.",
    "passed": "You passed {times} times when a play was better.",
    "beat_partner": "You beat your partner {times} times when a pass was better.",
    "bombed_early": "You bombed {times} times when it was better to wait.",
    "broke_up": "You broke up a pair, a run or a bomb {times} times when you need not have.",
    "spent_high": "You spent cards {times} times when lower ones, or a pass, were better.",
}
NAMES = ("You", "Fox", "Panda", "Owl")


def cards_shown(cards: tuple[str, ...]) -> str:
    return " ".join(rank_name(RANK[card]) + SUIT_SIGNS[card[1]] for card in cards)


def move_shown(cards: tuple[str, ...], table: Table) -> str:
    if kind_of(cards) == "declaration":
        return f"a declaration ({cards_shown(cards[1:])})"
    return f"{table.pattern_of(cards)} ({cards_shown(cards)})" if cards else "a pass"


def ranks_shown(cards: Sequence[str]) -> str:
    """As players say them: 999, or 9 10 J."""
    names = [rank_name(RANK[card]) for card in cards]
    return (" " if "10" in names else "").join(names)


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def reason_shown(reason: Reason, viewer: int) -> str:
    """The other seats have the page's names, counted from the viewer's."""
    count = reason.get("count", 0)
    return REASONS[reason["code"]].format(
        seat=NAMES[(reason.get("seat", 0) - viewer) % 4],
        cards=ranks_shown(reason.get("cards", ())),
        left_cards=_counted(reason.get("left", 0), "card"),
        count=count,
        count_cards=_counted(count, "card"),
        count_plays=_counted(count, "play"),
        other=reason.get("other") or "none",
    )


def fault_shown(fault: BadRecord) -> str:
    return f"move {fault.at}: {fault}" if fault.at else str(fault)
