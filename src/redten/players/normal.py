"""Normal plans its hand, counts cards, keeps its bombs, helps a known partner and blocks an opponent.

Each move is scored in hundredths of a turn, as in `plan`.
"""

from redten.players.manners import partner_holds_table
from redten.players.plan import COST, Planner
from redten.rules.cards import SEATS, rank_counts, red_tens
from redten.rules.patterns import ABOVE_TWO, Pattern
from redten.rules.plays import PASS, patterns_in
from redten.rules.view import View

TEMPO = 25  # for any play on an opponent's
LEAD = 70  # for taking the lead from an opponent
ALARM = (0, 260, 200, 90, 70, 50, 25)  # more, by the cards that opponent has left
FINISH = 260  # for keeping the lead with one play to go
LAST_CARDS = 210  # for letting a partner go out, or against letting an opponent
SPARING = 45  # against beating a partner
CONTROL = 20  # a play that costs less than this can be expected to win its trick
DECLARES_BELOW = 100  # the cost of a hand that is worth doubling


def choose(view: View, moves: list[tuple[str, ...]]) -> tuple[str, ...]:
    if view.table.speaking:
        return moves[Planner(view.hand, view.table.rules).whole()[0] < DECLARES_BELOW - 150 * view.alone()]
    for cards in moves:
        if len(cards) == len(view.hand):
            return cards
    if partner_holds_table(view):
        return PASS
    return max(moves, key=_Judge(view).score)


class _Judge:
    def __init__(self, view: View) -> None:
        self.view = view
        self.planner = Planner(view.hand, view.table.rules)
        self.partner = view.partner_chances()
        self.unseen = rank_counts(view.unseen())
        self.unseen_reds = red_tens(view.unseen())
        left = view.table.left
        self.others = [seat for seat in [(view.seat + step) % 4 for step in SEATS[1:]] if left[seat]]
        self.rivals_share = sum([left[seat] * (1 - self.partner[seat]) for seat in self.others]) / sum(self.unseen)

    def score(self, cards: tuple[str, ...]) -> float:
        pattern = self.view.table.pattern_of(cards)
        if pattern is None:
            return -self.planner.whole()[0]
        cost, plays = self.planner.after(cards)
        holds = self._holds(pattern)
        weak = len([play for play in plays if COST[play] > CONTROL])
        score = -cost - red_tens(cards) + self._last_cards(pattern)
        if len(plays) == 1:
            score += FINISH * holds
        owner = self.view.table.owner
        if owner is None:
            return score + 12 * min(pattern.size, 5)
        if weak <= 1 and len(plays) > 1:
            score += FINISH * holds / 3
        left = self.view.table.left[owner]
        stake = LEAD + (ALARM[left] if left < len(ALARM) else 0)
        partner = self.partner[owner]
        score += (1 - partner) * (TEMPO + stake * (0.25 + 0.75 * holds))
        return score - (SPARING + 5 * pattern.low + stake - LEAD) * (partner == 1)

    def _holds(self, pattern: Pattern) -> float:
        """A rough chance that no opponent can beat the play."""
        chance = 1.0
        for answer in patterns_in(self.unseen, self.unseen_reds, pattern, self.view.table.rules):
            if answer.is_bomb:
                threat = 0.1 if answer.width == 3 else 0.02
            elif answer.low == ABOVE_TWO:
                threat = 0.6
            elif answer.length > 1:
                threat = 0.15 if answer.size > 4 else 0.3
            else:
                threat = min(1, (self.unseen[answer.low] - answer.width + 1) * 0.6 / answer.width)
            chance *= 1 - threat * self.rivals_share
        return chance

    def _last_cards(self, pattern: Pattern) -> float:
        """Low singles and pairs feed whoever has just that many cards; high ones block them."""
        if pattern.size > 2:
            return 0
        higher = sum([count for count in self.unseen[pattern.low + 1 :] if count >= pattern.size])
        opening = higher / sum(self.unseen) / pattern.size
        score, reach = 0.0, 1.0
        for seat in self.others:
            partner = self.partner[seat]
            if self.view.table.left[seat] == pattern.size:
                score += LAST_CARDS * opening * (partner * reach - (1 - partner) * (1 + reach) / 2)
            reach *= 0.35
        return score
