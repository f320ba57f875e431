"""The one check of a play or a pass. The Play button, its message, the record and the bots all rest on it."""

from redten.rules.cards import TWO, rank_counts
from redten.rules.codes import Refusal
from redten.rules.fault import Fault
from redten.rules.house import Rules
from redten.rules.patterns import ABOVE_TWO, SHORTEST_PAIR_RUN, Pattern
from redten.rules.plays import pattern_of


class IllegalMove(Fault):
    """Why a move is refused: `code` for the page to put into its own words, and a sentence in English."""

    def __init__(self, code: Refusal, reason: str) -> None:
        super().__init__(reason)
        self.code: Refusal = code


def refusal(cards: tuple[str, ...], hand: tuple[str, ...], to_beat: Pattern | None, rules: Rules) -> IllegalMove | None:
    """Why the holder of `hand` may not answer `to_beat` with `cards`, or None if they may."""
    if not cards:
        return IllegalMove("must_lead", "the leader must play") if to_beat is None else None
    for place, card in enumerate(cards):
        if card not in hand:
            return IllegalMove("not_held", f"{card} is not in the player's hand")
        if card in cards[:place]:
            return IllegalMove("repeated", f"{card} is played twice")
    pattern = pattern_of(cards, rules)
    if pattern is None:
        return _no_play(rank_counts(cards), rules.shortest_straight)
    if to_beat is None or pattern.beats(to_beat):
        return None
    return IllegalMove(_shortfall(pattern, to_beat), f"{pattern} does not beat {to_beat}")


def _shortfall(pattern: Pattern, to_beat: Pattern) -> Refusal:
    if to_beat.low == ABOVE_TWO:
        return "unbeatable" if to_beat.is_bomb else "only_bombs"
    if to_beat.is_bomb:
        return "needs_bomb" if not pattern.is_bomb else "too_low" if pattern.power == to_beat.power else "needs_four"
    if pattern.kind != to_beat.kind:
        return "wrong_kind"
    return "too_low" if pattern.length == to_beat.length else "wrong_length"


def _no_play(counts: tuple[int, ...], shortest_straight: int) -> IllegalMove:
    """Names the rule for the play that the cards come closest to."""
    held = [count for count in counts if count]
    if max(held) >= 3:
        return IllegalMove("bomb_with_extras", "a bomb is played alone, with no other cards")
    if min(held) != max(held):
        return IllegalMove("no_play", "these cards are not a single, a pair, a straight, a pair run or a bomb")
    if held == [1, 1]:
        return IllegalMove("bad_pair", "a pair needs two cards of one rank")
    if held[0] == 2 and len(held) < SHORTEST_PAIR_RUN:
        return IllegalMove("short_pair_run", "a pair run needs three pairs or more")
    if held[0] == 1 and len(held) < shortest_straight:
        return IllegalMove("short_straight", f"a straight needs {shortest_straight} cards or more")
    if counts[TWO]:
        return IllegalMove("run_with_two", "a run stops at the ace, and never holds a 2")
    return IllegalMove("gap", "the ranks of a run must follow one another")
