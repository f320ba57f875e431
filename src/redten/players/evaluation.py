"""The features of Normal's evaluation: what a club player would say for and against a move, mostly from 0 to 1."""

from redten.players.plan import Planner
from redten.rules.cards import TWO, rank_counts, red_tens
from redten.rules.patterns import ABOVE_TWO, Pattern
from redten.rules.plays import patterns_in
from redten.rules.turns import seats_between
from redten.rules.view import View

ALARM = (0, 1, 0.75, 0.4, 0.3, 0.25, 0.1)  # by the cards that a seat has left
LIKELY = 0.6  # a play that holds more often than this is counted on to keep the lead


def _product(chances: list[float]) -> float:
    product = 1.0
    for chance in chances:
        product *= chance
    return product


class Features:
    def __init__(self, view: View) -> None:
        self.view, self.table = view, view.table
        self.planner = Planner(view.hand, view.table.rules)
        self.partner = view.partner_chances()
        unseen = view.unseen()
        self.unseen, self.unseen_reds = rank_counts(unseen), red_tens(unseen)
        left = view.table.left
        self.others = seats_between(view.seat, view.seat, view.table.out)
        self.rivals_share = sum([left[seat] * (1 - self.partner[seat]) for seat in self.others]) / sum(self.unseen)
        self._longest = max([left[seat] for seat in self.others if self.partner[seat] < 1])
        self._known: dict[Pattern, float] = {}
        self._escapes: dict[Pattern, float] = {}  # the chance that no opponent has this answer

    def of(self, cards: tuple[str, ...]) -> dict[str, float]:
        pattern, top = self.table.pattern_of(cards), self.table.to_beat
        cost, plays = self.planner.plan(cards)
        features = {"plan": cost / 100, "plays_left": len(plays)}
        if pattern is None:
            assert top is not None
            # A pass leaves the play on the table to the seats that come before its owner.
            features.update(self._last_cards(top, seats_between(self.view.seat, self.table.owner, self.table.out)))
            return features
        holds = self._holds(pattern)
        later = sorted([self._holds(play) for play in plays])
        losers = len([chance for chance in later if chance < LIKELY])
        features["shows_ten"] = red_tens(cards) > 0 and not self.table.tens_shown[self.view.seat]
        features["one_play_left"] = holds * (len(plays) == 1)
        features["runs_out"] = holds * _product(later[1:]) if losers <= 1 else 0
        features.update(self._last_cards(pattern, self.others))
        features.update(self._following(pattern, losers, holds) if top else self._leading(pattern, plays, holds))
        return features

    def _leading(self, pattern: Pattern, plays: list[Pattern], holds: float) -> dict[str, float]:
        retaken = [self._holds(play) for play in plays if play.kind == pattern.kind and play.beats(pattern)]
        return {
            "leads_run": pattern.length > 1,
            "leads_bomb": pattern.is_bomb,
            "leads_high": pattern.low / TWO,
            "lead_holds": holds,
            "can_retake": max(retaken + [0]) * (1 - holds),
        }

    def _following(self, pattern: Pattern, losers: int, holds: float) -> dict[str, float]:
        owner = self.table.owner
        assert owner is not None
        partner, left = self.partner[owner], self.table.left[owner]
        alarm = ALARM[left] if left < len(ALARM) else 0
        # With catching, whichever side is first out cannot lose.
        first_out = self.table.rules.has("catching") and not self.table.out
        return {
            "beats_rival": 1 - partner,
            "can_use_lead": (1 - partner) * holds / (1 + losers),
            "stops_rival": (1 - partner) * alarm,
            "stops_first_out": (1 - partner) * alarm * first_out,
            "takes_lead_from_out": holds * (not left),
            "beats_partner_high": partner * partner * holds,
            "stops_partner": partner * partner * alarm,
            "bombs": pattern.is_bomb,
            "bombs_in_time": pattern.is_bomb * (1 - partner) * alarm,
            "follows_high": pattern.low / TWO,
        }

    def _holds(self, pattern: Pattern) -> float:
        """A rough chance that no opponent can beat the play."""
        if pattern not in self._known:
            chance = 1.0
            for answer in patterns_in(self.unseen, self.unseen_reds, pattern, self.table.rules):
                if answer not in self._escapes:
                    self._escapes[answer] = 1 - self._threat(answer) * self.rivals_share
                chance *= self._escapes[answer]
            self._known[pattern] = chance
        return self._known[pattern]

    def _threat(self, answer: Pattern) -> float:
        if answer.size > self._longest:
            return 0
        if len(self.others) == 1:
            return 1  # the unseen cards are all in one hand
        if answer.is_bomb:
            return 0.02 if answer.width == 4 else 0.1
        if answer.length > 1:
            return 0.15 if answer.size > 4 else 0.3
        copies = self.unseen_reds if answer.low == ABOVE_TWO else self.unseen[answer.low]
        return min(1, (copies - answer.width + 1) * 0.6 / answer.width)

    def _last_cards(self, pattern: Pattern, seats: list[int]) -> dict[str, float]:
        """Low singles and pairs feed whoever has just that many cards; high ones block them."""
        fed = blocked = blocked_later = 0.0
        if pattern.size <= 2 and not pattern.is_bomb:
            higher = sum([count for count in self.unseen[pattern.low + 1 :] if count >= pattern.size])
            opening = higher / sum(self.unseen) / pattern.size
            for place, seat in enumerate(seats):
                if self.table.left[seat] == pattern.size:
                    fed += opening * self.partner[seat] * 0.35**place
                    blocked += opening * (1 - self.partner[seat]) * (place == 0)
                    blocked_later += opening * (1 - self.partner[seat]) * (place > 0)
        return {"lets_partner_out": fed, "lets_next_out": blocked, "lets_rival_out": blocked_later}
