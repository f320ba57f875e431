"""Why one move is better than another: the facts that are true of it and false of the other, the weightiest first.

Each can be checked from the seat's cards and the public play. One about the lead, or about who goes out, is given only
if the analysis finds that it makes a difference. None is given where it would leave a plainer question unanswered.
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
EIGHT, QUEEN, KING = TEN - 2, ACE - 2, ACE - 1


class Rivalry:
    """The rival is `in_sight` if the player made it. Otherwise a reason must make sense to one who has not seen it.

    Without an outlook, as in a lesson, what the cards show is taken to matter.
    """

    def __init__(
        self, around: Situation, mine: Afterstate, theirs: Afterstate, outlook: Outlook | None, in_sight: bool
    ) -> None:
        self.around, self.table, self.mine, self.theirs = around, around.table, mine, theirs
        self._outlook, self.tricks, self._in_sight = outlook, outlook.tricks if outlook else None, in_sight
        self._partner = outlook.partner if outlook else around.counted
        self._same_play = mine.play is not None and mine.play is theirs.play  # but for the colour of a ten

    def facts(self) -> Iterator[Reason]:
        if self.table.phase != "playing":
            yield from self._doubling()
        elif not self.mine.rest:
            yield {"code": "goes_out"}
        elif self._same_play:
            yield from self._the_ten()
        else:
            yield from self._last_cards()
            yield from self._whose_play()
            yield from self._staying_in()
            yield from self._not_blocking()
            yield from self._the_lead()
            if self._beats_partner():
                yield from self._over_partner()
            elif self.mine.play or not (self._outlook and self.around.threat()):
                yield from self._what_is_kept()
                yield from self._shedding()
                yield from self._how_high()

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

    # What a player would ask first

    def _beats_partner(self) -> bool:
        """Whether the move does, and that is what needs explaining."""
        owner = self.table.owner
        if owner is None or not self.mine.play or self.around.counted[owner] < 1:
            return False
        return not (self._in_sight and self.theirs.play)

    def _alternatives(self) -> list[Afterstate]:
        """The moves that the player may have in mind."""
        return [self.theirs] if self._in_sight else self.around.plays()

    def _is_obvious(self) -> bool:
        """Whether the rival is in sight, or the move passes over it and over no cheaper play."""
        play, rival = self.mine.play, self.theirs.play
        if self._in_sight or not (rival and self.table.to_beat):
            return self._in_sight
        skipped = [other for other in self.around.plays() if not play or (other.play and play.beats(other.play))]
        cheap = [other.play for other in skipped if other.is_whole() and not other.is_bomb()]
        return (not play or play.beats(rival)) and cheap[:1] in ([], [rival])

    def _is_cheapest(self) -> bool:
        """Whether no lower play would beat the table and break nothing, unless the rival is in sight."""
        play = self.mine.play
        lower = [other for other in self.around.plays() if play and other.play and play.beats(other.play)]
        return self._in_sight or not any(other.is_whole() for other in lower)

    def _is_lowest(self) -> bool:
        """Whether no lower play would beat the table."""
        return bool(self.table.to_beat) and self.around.plays()[0].play is self.mine.play

    # The facts

    def _doubling(self) -> Iterator[Reason]:
        doubles = self.mine.doubles
        worth = self._outlook.points[not doubles] if self._outlook else doubles - 0.5  # of doubling
        if doubles and worth > 0:
            yield {"code": "strong_hand"}
        elif not doubles and worth < 0:
            yield {"code": "weak_alone" if self.around.view.alone() else "weak_hand"}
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
        if mine.gets_out():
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
                if not count and (theirs.play or seat != self.table.owner):
                    yield {"code": "blocks", "seat": seat, "left": left}
                elif count and seat == around.others[0] and play.size == left == 1 and mine.is_high():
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
                yield {"code": "partner_stands" if theirs.rest else "no_hurry", "seat": owner}
            elif left and around.deduce and self._outlook and self._partner[owner] >= SEEMS and around.was_kind(owner):
                yield {"code": "seems_partner", "seat": owner}
        elif self._is_foe(heir) and self._leads_more(heir, -1):
            if 0 < left <= SHORT_HAND and mine.is_bomb() and not theirs.is_bomb():
                yield {"code": "bombs_in_time", "seat": owner, "left": left}
            elif 0 < left <= FEW_CARDS and not theirs.play and self._leads_more(around.view.seat, 1):
                yield {"code": "stops", "seat": owner, "left": left}
            elif not left and not theirs.play:
                yield {"code": "disinherits", "seat": heir}

    def _staying_in(self) -> Iterator[Reason]:
        mine = self.mine
        leaving = mine.play and self.table.pattern_of(mine.rest)
        if any(other.gets_out() for other in self._alternatives()) and not leaving and self.around.partner_plays_on():
            yield {"code": "stays_to_help"}

    def _not_blocking(self) -> Iterator[Reason]:
        """A lead that an opponent may go out on, or a pass that leaves the lead to one who is nearly out."""
        around, table, play = self.around, self.table, self.mine.play
        for seat in around.opponents if self._outlook else ():
            left = table.left[seat]
            if play and not table.to_beat and play.size == left <= LAST_CARDS:
                blocks = [other for other in self._alternatives() if not other.answers_of(seat)]
                if blocks and self.mine.answers_of(seat) and not self.mine.is_high():
                    yield {"code": "lets_go", "seat": seat, "left": left}
            elif not play and seat == table.heir() and around.threat():
                yield {"code": "lets_go", "seat": seat, "left": left}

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
            likely = not theirs.only_bombs_beat()
        likely = likely and bool(table.to_beat) and mine.only_bombs_beat() and not mine.is_beaten_by_shown_tens()
        if not self._beats_partner() and (likely or mine.cannot_be_beaten()):
            yield {"code": "takes_lead" if mine.cannot_be_beaten() else "likely_lead"}

    def _over_partner(self) -> Iterator[Reason]:
        mine, owner = self.mine, self.table.owner
        slips_in = mine.is_loose() and RANK[mine.move[0]] <= TEN and not red_tens(mine.move)
        if owner is not None and owner in self.around.partners and self.table.left[owner] > LAST_CARDS and slips_in:
            yield {"code": "over_partner", "seat": owner}

    def _what_is_kept(self) -> Iterator[Reason]:
        mine, theirs = self.mine, self.theirs
        if not theirs.play or not self._is_obvious():
            return
        for cards in mine.bombs():
            if not theirs.still_has(cards):
                yield {"code": "saves_bomb" if theirs.is_bomb() else "keeps", "cards": cards}
        if mine.plays_needed() > theirs.plays_needed():
            return
        splits_alone = len(theirs.move) == 1 and not mine.splits_a_rank()
        for cards in reversed(mine.plan()):
            kept = self.table.pattern_of(cards)
            if not kept or theirs.still_has(cards):
                continue
            if kept.length > 1 and not theirs.has_or_plays(cards) and not mine.shortens(cards):
                is_spare = len(mine.move) == 1 and kept.counts[RANK[mine.move[0]]]
                yield {"code": "spare" if is_spare else "keeps", "cards": cards}
            elif kept.kind == PAIR and splits_alone:
                yield {"code": "keeps", "cards": cards}

    def _shedding(self) -> Iterator[Reason]:
        mine, theirs = self.mine, self.theirs
        play, rival, leads = mine.play, theirs.play, self.table.to_beat is None
        shows_ten = rival and rival.low <= TEN and red_tens(theirs.move) and not red_tens(mine.move)
        if shows_ten and len(mine.rest) > 1 and self.around.is_hidden() and self._is_obvious():
            yield {"code": "hides_side"}
        if not play:
            return
        for bomb in mine.bombs_broken():
            if not self._in_sight or theirs.still_has(bomb):
                yield {"code": "breaks_bomb", "cards": bomb}
        if play.length > 1 and not (self._in_sight and rival and rival.length > 1):
            yield {"code": "leads_run" if leads else "follows_run", "cards": mine.move}
        tidier = rival and mine.plays_needed() < theirs.plays_needed() and len(mine.plan()) < len(theirs.plan())
        if tidier and 1 < mine.plays_needed() == len(mine.plan()) <= FEW_PLAYS:
            yield {"code": "few_plays", "count": mine.plays_needed()}
        retakes = leads and play.length == 1 and mine.retaker() and not (theirs.retaker() or mine.only_bombs_beat())
        if retakes and all(self.table.left[seat] > play.size for seat in self.around.others):
            yield {"code": "saves_last" if mine.retaker() == mine.rest else "can_retake", "cards": mine.retaker()}
        if mine.is_loose():
            also_low = self._in_sight and rival is not None and rival.low <= max(TEN, play.low)
            also_sheds = self._in_sight and rival is not None
            if leads and not also_low and play.low <= TEN and mine.lower_loose() <= (play.low <= EIGHT):
                yield {"code": "leads_single" if play.kind == SINGLE else "leads_pair"}
            elif not leads and play.low <= QUEEN and not also_sheds and self._is_cheapest():
                yield {"code": "follows_single" if play.kind == SINGLE else "follows_pair"}
        if self._in_sight and tidier:
            yield {"code": "fewer_plays"}

    def _how_high(self) -> Iterator[Reason]:
        around, mine, theirs, owner = self.around, self.mine, self.theirs, self.table.owner
        play, rival = mine.play, theirs.play
        if rival and rival.length == 1 and rival.low >= KING and not (play and play.high >= rival.low):
            spared = all(RANK[card] != RANK[theirs.move[0]] for card in mine.move) and theirs.plays_needed() > 1
            plain = self._is_obvious() or (play and play.low >= KING and self._is_lowest())
            if spared and plain and (self._in_sight or theirs.is_whole()) and not theirs.splits_a_rank():
                yield {"code": "saves", "cards": theirs.move}
        if owner is None or not play:
            return
        after, low_rival = around.others[0], rival and rival.low < TEN and play.beats(rival)
        contests = not rival and self._is_cheapest() and not mine.is_beaten_by_shown_tens()
        if contests and self.table.left[owner] and owner in around.opponents and self._leads_more(owner, -1):
            yield {"code": "contests", "seat": owner}
        elif contests and self.tricks and play.high >= KING and self._leads_more(around.view.seat, 1):
            yield {"code": "tries_for_lead"}
        elif rival and rival.kind == play.kind and rival.beats(play) and (self._in_sight or self._is_lowest()):
            yield {"code": "just_enough"}
        elif low_rival and play.kind == SINGLE and mine.is_high() and after in around.opponents:
            yield {"code": "presses", "seat": after}
