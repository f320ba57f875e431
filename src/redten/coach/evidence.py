"""The public facts that bear on a hidden seat's side."""

from redten.players.thought import TYPE_CHECKING
from redten.rules.cards import RANK, TEN
from redten.rules.view import View

if TYPE_CHECKING:
    from redten.coach.codes import Evidence

MOST_FACTS = 3
BEATABLE_UP_TO = TEN + 2  # a queen


def evidence(view: View, seat: int) -> "list[Evidence]":
    """Facts about `seat`, each a code with its details, the weightiest first."""
    chance = view.red_chances()[seat]
    if not view.hidden_tens():
        return [{"code": "tens_accounted"}]
    if chance in (0, 1):
        return [{"code": "by_counting"}]
    facts: list[tuple[int, Evidence]] = []
    turns = [turn for turn in view.table.history if turn.seat == seat]
    shown = view.table.shown_sides()
    for other in range(4):
        telling = 3 if other == view.seat or shown[other] else 1
        answers = [(turn.to_beat, turn.pattern) for turn in turns if turn.owner == other]
        stood = [top.low for top, play in answers if top and not play and top.size <= 2 and top.low <= BEATABLE_UP_TO]
        beat = [play for _, play in answers if play]
        if stood:
            fact: Evidence = {"code": "let_stand", "other": other, "times": len(stood), "rank": min(stood)}
            facts.append((3 * telling * len(stood), fact))
        if any(play.is_bomb for play in beat):
            facts.append((8 * telling, {"code": "bombed", "other": other}))
        elif beat:
            facts.append((2 * telling * len(beat), {"code": "beat", "other": other, "times": len(beat)}))
    if any(RANK[card] == TEN for turn in turns for card in turn.cards):
        facts.append((5, {"code": "played_black_ten"}))
    if any(turn.spoken for turn in turns):
        facts.append((4, {"code": "did_not_declare"}))
    ranked = sorted(range(len(facts)), key=lambda index: (-facts[index][0], index))
    held: Evidence = {"code": "holds_share", "left": view.table.left[seat], "of": len(view.unseen())}
    return ([facts[index][1] for index in ranked] + [held])[:MOST_FACTS]
