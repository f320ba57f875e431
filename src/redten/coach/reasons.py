"""Why one move is better than another: the facts that are true of it and false of the other, the weightiest first.

Each can be checked from the seat's cards and the public play. One about the lead, or about who goes out, is given only
if the analysis finds that it makes a difference.
"""

from collections.abc import Iterator

from redten.coach.afterstate import Afterstate, Situation
from redten.coach.outlook import Outlook
from redten.coach.tuning import LEAD_MATTERS, LIKELY, OUT_MATTERS, SEEMS
from redten.protocol.coach import Reason
from redten.rules.cards import ACE, RANK, TEN, red_tens
from redten.rules.patterns import PAIR, SINGLE

LAST_CARDS, FEW_CARDS, SHORT_HAND = 2, 3, 5
FEW_PLAYS = 3
LONG_RUN = 5
QUEEN, KING = ACE - 2, ACE - 1


class Rivalry:
    """Without an outlook, as in a lesson, what the cards show is taken to matter, and nothing is called likely."""

    def __init__(self, around: Situation, mine: Afterstate, theirs: Afterstate, outlook: Outlook | None) -> None:
        self.around, self.table, self.mine, self.theirs = around, around.table, mine, theirs
        self._outlook, self.tricks = outlook, outlook.tricks if outlook else None
        self._partner = outlook.partner if outlook else around.view.partner_chances()
        self._same_play = mine.play is not None and mine.play is theirs.play  # but for the colour of a ten

    def facts(self) -> Iterator[Reason]:
        if self.table.phase != "playing":
            yield from self._doubling()
        elif not self.mine.rest:
            yield {"code": "goes_out"}
        elif self._same_play:
            yield from self._the_ten()
        else:
            for kind in (self._last_cards, self._whose_play, self._the_lead, self._what_is_kept, self._shedding):
                yield from kind()

    def closeness(self) -> Reason | None:
        if self.table.phase != "playing":
            return {"code": "close_call"}
        if self._same_play:
            return None
        return {"code": "close", "cards": self.theirs.move} if self.theirs.play else {"code": "close_pass"}

    # The evidence

    def _is_foe(self, seat: int) -> bool:
        return self._partner[seat] < 0.4

    def _goes_out_more(self, seat: int, sign: int) -> bool:
        return not self.tricks or sign * (self.tricks[0].out[seat] - self.tricks[1].out[seat]) >= OUT_MATTERS

    def _leads_more(self, seat: int, sign: int) -> bool:
        return not self.tricks or sign * (self.tricks[0].leads[seat] - self.tricks[1].leads[seat]) >= LEAD_MATTERS

    # The facts

    def _doubling(self) -> Iterator[Reason]:
        doubles = self.mine.doubles
        worth = self._outlook.points[not doubles] if self._outlook else doubles - 0.5  # of doubling
        if doubles and worth > 0:
            yield {"code": "strong_hand"}
        elif not doubles and worth < 0:
            yield {"code": "weak_hand"}
        elif not doubles and self.table.phase == "declaring" and not any(self.table.exposed):
            yield {"code": "stays_hidden"}

    def _the_ten(self) -> Iterator[Reason]:
        around, spent, kept = self.around, red_tens(self.mine.move), red_tens(self.theirs.move)
        if around.is_hidden() and kept and not spent:
            yield {"code": "hides_side"}
        elif around.is_hidden() and spent and not kept and around.partner_plays_on():
            yield {"code": "shows_side"}
        elif kept > spent and self.table.rules.has("tens-high"):
            yield {"code": "saves", "cards": tuple([ten for ten in around.tens if ten in self.mine.rest])}

    def _last_cards(self) -> Iterator[Reason]:
        around, mine, theirs, play = self.around, self.mine, self.theirs, self.mine.play
        if play and mine.cannot_be_beaten() and self.table.pattern_of(mine.rest):
            yield {"code": "sure_exit", "cards": mine.rest}
        for seat in around.others:
            left = self.table.left[seat]
            if left > LAST_CARDS or not play:
                continue
            count, other = len(mine.answers_of(seat)), len(theirs.answers_of(seat))
            if seat in around.partners:
                if count > other and play.size == left and play.low <= TEN and self._goes_out_more(seat, 1):
                    yield {"code": "feeds", "seat": seat, "left": left}
            elif count < other and self._partner[seat] <= 0.5 and self._goes_out_more(seat, -1):
                if not count:
                    yield {"code": "blocks", "seat": seat, "left": left}
                elif seat == around.others[0] and play.size == left == 1 and play.low > TEN:
                    yield {"code": "covers", "seat": seat}

    def _whose_play(self) -> Iterator[Reason]:
        around, table, mine, theirs, owner = self.around, self.table, self.mine, self.theirs, self.table.owner
        if owner is None:
            return
        left, heir = table.left[owner], table.heir()
        if not mine.play:
            if not left and heir == around.view.seat:
                yield {"code": "inherits", "seat": owner}
            elif left and owner in around.partners:
                yield {"code": "partner_stands", "seat": owner}
            elif left and around.deduce and self._outlook and self._partner[owner] >= SEEMS:
                yield {"code": "seems_partner", "seat": owner}
        elif heir is not None and self._is_foe(heir) and self._leads_more(heir, -1):
            if 0 < left <= SHORT_HAND and mine.is_bomb() and not theirs.is_bomb():
                yield {"code": "bombs_in_time", "seat": owner, "left": left}
            elif 0 < left <= FEW_CARDS and not theirs.play:
                yield {"code": "stops", "seat": owner, "left": left}
            elif not left and not theirs.play:
                yield {"code": "disinherits", "seat": heir}

    def _the_lead(self) -> Iterator[Reason]:
        table, mine, theirs = self.table, self.mine, self.theirs
        if not mine.play:
            return
        if table.pattern_of(mine.rest) and theirs.rest and not table.pattern_of(theirs.rest):
            yield {"code": "leaves_one_play", "cards": mine.rest}
        if theirs.cannot_be_beaten() or not self._leads_more(self.around.view.seat, 1):
            return
        if self.tricks:
            likely = self.tricks[0].stands >= LIKELY and not (theirs.play and self.tricks[1].stands >= LIKELY)
        else:
            likely = bool(table.to_beat) and mine.only_bombs_beat() and not theirs.only_bombs_beat()
        run = mine.longest_run()
        if mine.cannot_be_beaten():
            yield {"code": "takes_lead"}
        elif likely and table.to_beat and len(run) >= LONG_RUN:
            yield {"code": "lead_for_run", "cards": run}
        elif likely and not (mine.play.length > 1 and not table.to_beat):
            yield {"code": "likely_lead"}

    def _what_is_kept(self) -> Iterator[Reason]:
        mine, theirs = self.mine, self.theirs
        for cards in mine.bombs():
            if theirs.is_bomb() and not theirs.still_has(cards):
                yield {"code": "saves_bomb", "cards": cards}
            elif not theirs.still_has(cards):
                yield {"code": "keeps", "cards": cards}
        if not theirs.play or mine.plays_needed() > theirs.plays_needed():
            return
        splits_alone = len(theirs.move) == 1 and not mine.splits_a_rank()
        for cards in reversed(mine.plan()):
            kept = self.table.pattern_of(cards)
            if kept and kept.length > 1 and not theirs.has_or_plays(cards) and not theirs.still_has(cards):
                is_spare = any(kept.counts[RANK[card]] for card in mine.move)
                yield {"code": "spare" if is_spare else "keeps", "cards": cards}
            if kept and kept.kind == PAIR and splits_alone and not theirs.still_has(cards):
                yield {"code": "keeps", "cards": cards}

    def _shedding(self) -> Iterator[Reason]:
        table, mine, theirs = self.table, self.mine, self.theirs
        play, rival, leads = mine.play, theirs.play, table.to_beat is None
        if rival and rival.low <= TEN and red_tens(theirs.move) and not red_tens(mine.move) and self.around.is_hidden():
            yield {"code": "hides_side"}
        if play and play.length > 1 and not (rival and rival.length > 1):
            yield {"code": "leads_run" if leads else "follows_run", "cards": mine.move}
        if play and rival and mine.plays_needed() < theirs.plays_needed() and 1 < mine.plays_needed() <= FEW_PLAYS:
            yield {"code": "few_plays", "count": mine.plays_needed()}
        if play and leads and play.length == 1 and mine.retaker() and not theirs.retaker():
            yield {"code": "can_retake", "cards": mine.retaker()}
        if play and mine.is_loose():
            lower = rival is not None and rival.kind == play.kind and rival.low < play.low
            if leads and play.low <= TEN and not lower:
                yield {"code": "leads_single" if play.kind == SINGLE else "leads_pair"}
            elif not leads and play.low <= KING and not theirs.is_loose() and not theirs.is_bomb():
                yield {"code": "follows_single" if play.kind == SINGLE else "follows_pair"}
        yield from self._how_high()

    def _how_high(self) -> Iterator[Reason]:
        around, mine, theirs, owner = self.around, self.mine, self.theirs, self.table.owner
        play, rival = mine.play, theirs.play
        spared = rival and rival.length == 1 and all(RANK[card] != RANK[theirs.move[0]] for card in mine.move)
        if rival and spared and rival.low >= KING and not (play and play.high >= rival.low):
            yield {"code": "saves", "cards": theirs.move}
        if self.tricks and not play and self.tricks[1].stands <= 1 - LIKELY:
            yield {"code": "in_vain", "cards": theirs.move}
        if owner is None or not play:
            return
        after = around.others[0]
        if not rival and self.table.left[owner] and self._is_foe(owner) and self._leads_more(owner, -1):
            yield {"code": "contests", "seat": owner}
        elif not rival and self.tricks and self._leads_more(around.view.seat, 1):
            yield {"code": "tries_for_lead"}
        elif rival and rival.beats(play) and not play.is_bomb:
            yield {"code": "just_enough"}
        elif rival and play.beats(rival) and play.kind in (SINGLE, PAIR) and play.low >= QUEEN and self._is_foe(after):
            yield {"code": "presses", "seat": after}
