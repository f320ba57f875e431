"""What every level can tell for certain: that a move goes out or wins, and that a partner holds the table."""

from redten.rules.cards import ACE, rank_counts, red_tens, without
from redten.rules.moves import Move
from redten.rules.plays import patterns_in
from redten.rules.view import View


def last_play(view: View, moves: list[Move]) -> Move | None:
    """The move that empties the hand, if there is one."""
    for move in moves:
        if len(move) == len(view.hand):
            return move
    return None


def winning_move(view: View, moves: list[Move]) -> Move | None:
    """A move that the seat can tell wins the game: its last play, or an unbeatable one that leaves only that."""
    move = last_play(view, moves) or _last_but_one(view, moves)
    return move if move and view.wins_by_going_out() else None


def _last_but_one(view: View, moves: list[Move]) -> Move | None:
    table = view.table
    longest = max([left for seat, left in enumerate(table.left) if seat != view.seat])
    for move in moves if table.phase == "playing" else ():
        if move and table.pattern_of(without(view.hand, move)) and is_unbeatable(view, move, longest):
            return move
    return None


def is_unbeatable(view: View, move: Move, most_cards: int) -> bool:
    """Whether no hand of this many unseen cards could beat the play."""
    table, unseen = view.table, view.unseen()
    answers = patterns_in(rank_counts(unseen), red_tens(unseen), table.pattern_of(move), table.rules)
    return all(answer.size > most_cards for answer in answers)


def partner_holds_table(view: View) -> bool:
    """Whether the play to beat is certainly a partner's, and high: aces or better, a long run or a bomb.

    If the partner is out, the lead must stay with their side too.
    """
    top, owner = view.table.to_beat, view.table.owner
    if top is None or owner is None:
        return False
    if top.low < ACE and top.size <= 4 and not top.is_bomb:
        return False
    partner = view.partner_chances()
    return partner[owner] == partner[view.table.heir()] == 1
