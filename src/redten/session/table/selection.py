"""What a tap or a sweep selects."""

from redten.rules.cards import RANK, in_order, red_tens, without
from redten.rules.house import Rules
from redten.rules.legality import refusal
from redten.rules.patterns import Pattern
from redten.rules.plays import legal_moves, pattern_of
from redten.rules.view import View


def _plays(cards: tuple[str, ...], to_beat: Pattern | None, rules: Rules) -> list[tuple[str, ...]]:
    """Each is made of the earliest cards that will do."""
    return [in_order(move) for move in legal_moves(cards, to_beat, rules) if move]


def _only_sensible(plays: list[tuple[str, ...]], rules: Rules) -> tuple[str, ...] | None:
    """The one ordinary play among these, showing no red ten if it need not; or else the one rank's bomb."""
    patterns = {cards: pattern for cards in plays if (pattern := pattern_of(cards, rules))}
    plays = [cards for cards in plays if not patterns[cards].is_bomb] or plays
    if len({patterns[cards].low for cards in plays}) != 1:
        return None
    return min(plays, key=lambda cards: (-len(cards), red_tens(cards)))


def completion(cards: tuple[str, ...], view: View) -> tuple[str, ...]:
    """What these cards lack to be the only sensible answer to the table; nothing if they are an answer already."""
    table = view.table
    if table.to_beat is None or not table.refusal(cards, view.hand):
        return ()
    plays = _plays(cards + without(view.hand, cards), table.to_beat, table.rules)
    return without(_only_sensible([play for play in plays if not without(cards, play)], table.rules) or (), cards)


def swept(
    selected: tuple[str, ...], crossed: tuple[str, ...], to_beat: Pattern | None, rules: Rules
) -> tuple[str, ...]:
    """The selection after a sweep. One along raised cards lowers them, whatever lies between."""
    along = crossed[0] in selected and crossed[-1] in selected and pattern_of(selected, rules)
    raised = _raised(selected, selected + without(in_order(crossed), selected), to_beat, rules)
    return without(selected, crossed) if along or raised == selected or not without(crossed, selected) else raised


def _raised(
    selected: tuple[str, ...], together: tuple[str, ...], to_beat: Pattern | None, rules: Rules
) -> tuple[str, ...]:
    """Cards that cannot be played are thinned to the longest run or the only answer among them."""
    if not refusal(together, together, to_beat, rules):
        return in_order(together)
    for top in (to_beat, None):
        plays = [cards for cards in _plays(together, top, rules) if not without(selected, cards)]
        runs = [cards for cards in plays if RANK[cards[0]] != RANK[cards[-1]]]
        if runs:
            return max(runs, key=lambda cards: (RANK[cards[-1]] - RANK[cards[0]], len(cards)))
        if top and (meant := _only_sensible(plays, rules)):
            return meant
    return in_order(together)
