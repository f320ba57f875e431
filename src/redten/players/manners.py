"""The kinds of move that a lifelong player would call silly. Each rests only on what the seat knows for certain.

Normal never makes one while it has another move, and Hard only if its search shows a clear gain.
"""

from collections.abc import Iterator

from redten.players.tactics import last_play, partner_holds_table
from redten.rules.cards import RANK, TEN, has_bomb, rank_counts, red_tens, without
from redten.rules.moves import PASS, Move
from redten.rules.turns import turn_after
from redten.rules.view import View

KINDS = {
    "stays_in": "Keeps cards when it could go out",
    "beats_partner": "Beats a partner's aces, 2s, long run or bomb",
    "bombs_partner": "Bombs a partner's lower play",
    "spurns_lead": "Beats a partner's last play, when a pass would give it the lead",
    "lets_out": "Passes the lead to an opponent's last card",
    "does_not_cover": "Lets a partner's low single reach an opponent's last card",
    "feeds_opponent": "Leads a low card to an opponent's last card",
    "leads_bomb": "Leads its only bomb, and is left with several plays",
    "wastes_ten": "Spends a high red ten where a black ten would do",
}


def sensible(view: View, moves: list[Move]) -> list[Move]:
    """The legal moves that are not silly. Where two kinds would leave none, the earlier in KINDS counts."""
    for _, silly in occasions(view, moves):
        moves = [move for move in moves if move not in silly] or moves
    return moves


def occasions(view: View, moves: list[Move]) -> Iterator[tuple[str, list[Move]]]:
    """Each kind that could be made here, with the legal moves that would make it."""
    if view.table.phase == "playing":
        for kind, silly in _candidates(view, moves):
            if 0 < len(silly) < len(moves):
                yield kind, silly


def _candidates(view: View, moves: list[Move]) -> Iterator[tuple[str, list[Move]]]:
    table = view.table
    if going_out := last_play(view, moves):
        yield "stays_in", [move for move in moves if move != going_out]
        return
    yield from _leading(view, moves) if table.owner is None else _following(view, moves, table.owner)
    if table.rules.has("tens-high") and red_tens(view.hand):
        plain = [table.pattern_of(move) for move in moves if not red_tens(move)]
        yield "wastes_ten", [move for move in moves if red_tens(move) and table.pattern_of(move) in plain]


def _following(view: View, moves: list[Move], owner: int) -> Iterator[tuple[str, list[Move]]]:
    table, partner, top = view.table, view.partner_chances(), view.table.to_beat
    assert top is not None
    after, trick_goes_on = turn_after(view.seat, owner, table.out, table.passed_over(owner))
    last_card_next = partner[after] == 0 and table.left[after] == 1
    plays = [move for move in moves if move]
    if after == view.seat:
        yield "spurns_lead", plays
    elif partner_holds_table(view):
        yield "beats_partner", plays
    elif partner[owner] == 1 and table.left[owner]:
        yield "bombs_partner", [move for move in plays if _is_bomb(view, move)]
        if last_card_next and top.size == 1 and top.low <= TEN and 1 in rank_counts(view.hand)[TEN + 2 :]:
            yield "does_not_cover", [PASS]
    elif last_card_next and trick_goes_on is None:
        yield "lets_out", [PASS]


def _leading(view: View, moves: list[Move]) -> Iterator[tuple[str, list[Move]]]:
    table = view.table
    after, _ = turn_after(view.seat, None, table.out)
    if table.left[after] == 1 and view.partner_chances()[after] == 0:
        yield "feeds_opponent", _low_singles(view, moves)
    rests = [(move, without(view.hand, move)) for move in moves if _is_bomb(view, move)]
    yield "leads_bomb", [move for move, rest in rests if not (table.pattern_of(rest) or has_bomb(rest))]


def _low_singles(view: View, moves: list[Move]) -> list[Move]:
    """Those that can be beaten and are the hand's lowest, or are no more than a ten when another would block more."""
    singles = [move for move in moves if len(move) == 1]
    unseen = [_height(view, card) for card in view.unseen()]
    above = [len([height for height in unseen if height > _height(view, move[0])]) for move in singles]
    return [
        move
        for move, count in zip(singles, above)
        if (count and RANK[move[0]] == RANK[view.hand[0]]) or (count > min(above) and _height(view, move[0]) <= TEN)
    ]


def _height(view: View, card: str) -> int:
    single = view.table.pattern_of((card,))
    assert single is not None
    return single.low


def _is_bomb(view: View, move: Move) -> bool:
    play = view.table.pattern_of(move)
    return play is not None and play.is_bomb
