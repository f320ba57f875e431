"""What every level can tell for certain: that a move goes out or wins, and that a partner holds the table."""

from redten.rules.cards import ACE
from redten.rules.moves import Move
from redten.rules.view import View


def last_play(view: View, moves: list[Move]) -> Move | None:
    """The move that empties the hand, if there is one."""
    for move in moves:
        if len(move) == len(view.hand):
            return move
    return None


def winning_move(view: View, moves: list[Move]) -> Move | None:
    """The move that the seat can tell wins the game at once, if it has one."""
    move = last_play(view, moves)
    return move if move and view.wins_at_once(move) else None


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
