"""Why a move is good: a fact that is true of it, and false of the moves that it is preferred to."""

from redten.players.plan import Planner
from redten.players.thought import TYPE_CHECKING
from redten.rules.cards import ACE, SEATS, TEN, rank_counts, red_tens, without
from redten.rules.patterns import BOMB3, PAIR_RUN, STRAIGHT, Pattern
from redten.rules.plays import patterns_in
from redten.rules.view import View

if TYPE_CHECKING:
    from redten.coach.codes import Reason, ReasonCode

KEEPS: "list[tuple[str, ReasonCode]]" = [
    (BOMB3, "keeps_bomb"),
    (STRAIGHT, "keeps_straight"),
    (PAIR_RUN, "keeps_pair_run"),
]


def reason(view: View, cards: tuple[str, ...], rivals: list[tuple[str, ...]], deduce: bool = False) -> "Reason | None":
    """The weightiest fact that holds for `cards` and not for all of `rivals`, or None.

    It names a side only if the table has been shown it, or, with `deduce`, if counting proves it.
    """
    facts = _Facts(view, deduce)
    for fact in facts.about(cards):
        if not rivals or any(fact not in facts.about(rival) for rival in rivals):
            return fact
    return None


class _Facts:
    def __init__(self, view: View, deduce: bool) -> None:
        self.view = view
        self.planner = Planner(view.hand, view.table.rules)
        self.plan = self.planner.whole()[1]
        self.unseen = view.unseen()
        shown, chances = view.table.shown_sides(), view.partner_chances()
        known = [seat for seat in SEATS if seat != view.seat and (deduce or shown[seat])]
        self.partners = [seat for seat in known if chances[seat] == 1]
        self.opponents = [seat for seat in known if chances[seat] == 0]

    def about(self, cards: tuple[str, ...]) -> "list[Reason]":
        table = self.view.table
        if table.speaking:
            return [{"code": "doubles" if cards else "hides_side"}] if red_tens(self.view.hand) else []
        pattern, owner = table.pattern_of(cards), table.owner
        if pattern is None:
            spared: list[Reason] = [{"code": "partner_stands", "seat": seat} for seat in self.partners if seat == owner]
            return spared + self._keeps(cards) + self._lesser(cards)
        if len(cards) == len(self.view.hand):
            return [{"code": "goes_out"}]
        codes: list[ReasonCode] = []
        if table.pattern_of(without(self.view.hand, cards)):
            codes.append("leaves_one_play")
        if not [answer for answer in self._answers(pattern) if answer.size <= self._longest_hand()]:
            codes.append("unbeatable")
        if pattern.counts[TEN] and red_tens(self.view.hand) and not self._shown_after(cards):
            codes.append("stays_hidden")
        facts = self._last_cards(pattern)
        facts += [{"code": code} for code in codes]
        if pattern.length > 1:
            facts.append({"code": "sheds_many", "count": pattern.size})
        facts += self._keeps(cards)
        if pattern in self.plan and pattern.size <= 2 and pattern.low < ACE:
            facts.append({"code": "sheds_loose"})
        return facts + self._lesser(cards)

    def _answers(self, pattern: Pattern) -> list[Pattern]:
        return patterns_in(rank_counts(self.unseen), red_tens(self.unseen), pattern, self.view.table.rules)

    def _longest_hand(self) -> int:
        return max([self.view.table.left[seat] for seat in SEATS if seat != self.view.seat])

    def _shown_after(self, cards: tuple[str, ...]) -> bool:
        return bool(red_tens(cards) or self.view.table.tens_shown[self.view.seat])

    def _last_cards(self, pattern: Pattern) -> "list[Reason]":
        table = self.view.table
        facts: list[Reason] = []
        answers = [answer for answer in self._answers(pattern) if not answer.is_bomb]
        for seat in SEATS:
            left = table.left[seat]
            if seat == self.view.seat or left not in (1, 2):
                continue
            could_go_out = left == pattern.size and bool(answers)
            if seat in self.partners and could_go_out and pattern.low <= TEN:
                facts.append({"code": "feeds_partner", "seat": seat, "left": left})
            elif seat in self.opponents and (table.owner == seat or pattern.size > left or not answers):
                facts.append({"code": "blocks", "seat": seat, "left": left})
        return facts

    def _keeps(self, cards: tuple[str, ...]) -> "list[Reason]":
        rest = without(self.view.hand, cards)
        playable = patterns_in(rank_counts(rest), red_tens(rest), None, self.view.table.rules)
        whole = [play for play in self.plan if play in playable]
        kinds = [BOMB3 if play.is_bomb else play.kind for play in whole]
        return [{"code": code} for kind, code in KEEPS if kind in kinds]

    def _lesser(self, cards: tuple[str, ...]) -> "list[Reason]":
        """What is worth saying only when nothing weightier holds."""
        view = self.view
        facts: list[Reason] = []
        singles = [view.table.pattern_of((card,)) for card in view.hand]
        ranks = {card: single.low for card, single in zip(view.hand, singles) if single}
        highest = max(ranks.values())
        facts += [{"code": "contests", "seat": seat} for seat in self.opponents if cards and seat == view.table.owner]
        if red_tens(view.hand) and not self._shown_after(cards):
            facts.append({"code": "hides_side"})
        if highest >= ACE - 1 and all(ranks[card] != highest for card in cards):
            facts.append({"code": "keeps_high", "rank": highest})
        return facts
