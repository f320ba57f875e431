"""What every level owes its partner, whatever else it thinks."""

from redten.rules.cards import ACE
from redten.rules.view import View


def winning_move(view: View, moves: list[tuple[str, ...]]) -> tuple[str, ...] | None:
    """The move that the seat can tell wins the game at once, if it has one."""
    for cards in moves:
        if view.wins_at_once(cards):
            return cards
    return None


def partner_holds_table(view: View) -> bool:
    """Whether the play to beat is certainly a partner's, and high: aces or better, a long run or a bomb."""
    top, owner = view.table.to_beat, view.table.owner
    if top is None or owner is None:
        return False
    return (top.low >= ACE or top.size > 4 or top.is_bomb) and view.partner_chances()[owner] == 1
