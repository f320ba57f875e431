"""Why one move is better than another: the weightiest fact that is true of it, and false of the other.

Every fact can be checked from the seat's cards and the public play. The planner may choose which cards to name, but no
claim rests on its plan.
"""

from collections.abc import Iterator

from redten.coach.afterstate import Afterstate, Situation
from redten.protocol.coach import Reason
from redten.rules.cards import ACE, FACE, RANK, TEN, red_tens
from redten.rules.moves import Move
from redten.rules.patterns import PAIR
from redten.rules.view import View

LAST_CARDS = 2
SHORT_HAND = 5
HIGH = ACE - 1


def reason(view: View, move: Move, rival: Move, deduce: bool = False) -> Reason | None:
    """It names a side only if the table has been shown it, or, with `deduce`, if counting proves it."""
    for fact in facts(view, move, rival, deduce):
        return fact
    return None


def facts(view: View, move: Move, rival: Move, deduce: bool) -> Iterator[Reason]:
    """All that speaks for the move against its rival, the weightiest first."""
    around = Situation(view, deduce)
    mine, theirs = Afterstate(around, move), Afterstate(around, rival)
    if view.table.phase == "declaring":
        yield {"code": "doubles", "count": len(mine.plan())} if move else {"code": "undoubled"}
    elif view.table.phase == "challenging" and move:
        yield {"code": "challenges", "cards": mine.bombs()[0], "count": len(mine.plan())}
    elif view.table.phase == "challenging":
        yield {"code": "unchallenged"}
    elif not mine.rest:
        yield {"code": "goes_out"}
    else:
        for kind in (_last_cards, _the_lead, _what_is_kept, _the_side, _shedding, _lesser):
            yield from kind(around, mine, theirs)


def _last_cards(around: Situation, mine: Afterstate, theirs: Afterstate) -> Iterator[Reason]:
    table = around.table
    for seat in around.others:
        left = table.left[seat]
        if left > LAST_CARDS or not mine.play:
            continue
        count = len(mine.answers_of(seat))
        other = len(theirs.answers_of(seat))
        if seat in around.partners:
            if count > other and mine.play.size == left:
                yield {"code": "feeds", "seat": seat, "left": left}
        elif not count and other:
            yield {"code": "blocks", "seat": seat, "left": left}
        elif count < other and seat == around.others[0] and mine.play.size == left == 1:
            yield {"code": "covers", "seat": seat, "count": count, "other": other}
    owner, passed_over = table.owner, table.passed_over(table.owner)
    if owner is not None and not mine.play and passed_over and table.heir() == around.view.seat:
        yield {"code": "inherits", "seat": owner}
    if owner is not None and mine.play and not theirs.play and around.view.seat in passed_over:
        yield {"code": "disinherits", "seat": owner}
    if owner is not None and not mine.play and owner in around.partners:
        yield {"code": "partner_stands", "seat": owner}


def _the_lead(around: Situation, mine: Afterstate, theirs: Afterstate) -> Iterator[Reason]:
    table, play = around.table, mine.play
    if play and table.pattern_of(mine.rest) and theirs.rest and not table.pattern_of(theirs.rest):
        yield {"code": "leaves_one_play", "cards": mine.rest}
    if play and mine.cannot_be_beaten() and not theirs.cannot_be_beaten():
        yield {"code": "takes_lead", "cards": mine.next_lead()}
    short = [seat for seat in around.others if seat == table.owner and table.left[seat] <= SHORT_HAND]
    if mine.is_bomb() and not theirs.is_bomb() and short and short[0] not in around.partners:
        yield {"code": "bombs_in_time", "seat": short[0], "left": table.left[short[0]]}
    if table.to_beat and mine.only_bombs_beat() and not (mine.cannot_be_beaten() or theirs.only_bombs_beat()):
        yield {"code": "likely_lead", "cards": mine.next_lead()}


def _what_is_kept(around: Situation, mine: Afterstate, theirs: Afterstate) -> Iterator[Reason]:
    for cards in mine.bombs():
        if theirs.is_bomb() and not theirs.still_has(cards):
            yield {"code": "saves_bomb", "cards": cards}
        elif not theirs.still_has(cards):
            yield {"code": "keeps_bomb", "cards": cards}
    for cards in mine.plan():
        kept = around.table.pattern_of(cards)
        if kept and kept.length > 1 and not theirs.has_or_plays(cards):
            yield {"code": "keeps_run", "cards": cards}
        if kept and kept.kind == PAIR and len(theirs.move) == 1 and not theirs.still_has(cards):
            yield {"code": "keeps_pair", "cards": cards}


def _the_side(around: Situation, mine: Afterstate, theirs: Afterstate) -> Iterator[Reason]:
    if not around.table.tens_shown[around.view.seat]:
        if red_tens(theirs.move) and not red_tens(mine.move):
            yield {"code": "hides_side"}
        if red_tens(mine.move) and not red_tens(theirs.move) and not around.view.alone():
            yield {"code": "shows_side"}


def _shedding(around: Situation, mine: Afterstate, theirs: Afterstate) -> Iterator[Reason]:
    play, move = mine.play, mine.move
    if play and play.length > 1 and len(move) > len(theirs.move):
        yield {"code": "sheds_more", "count": len(move), "other": len(theirs.move)}
    if theirs.play and mine.plays_needed() < theirs.plays_needed():
        yield {"code": "fewer_plays", "count": mine.plays_needed(), "other": theirs.plays_needed()}
    if play and around.table.to_beat is None and mine.retaker() and not theirs.retaker():
        yield {"code": "can_retake", "cards": mine.retaker()}
    if play and play.low <= TEN and around.is_loose(move) and theirs.still_has(move):
        yield {"code": "sheds_loose", "cards": move}


def _lesser(around: Situation, mine: Afterstate, theirs: Afterstate) -> Iterator[Reason]:
    owner, play, lowest = around.table.owner, mine.play, around.view.hand[0]
    for run in [cards for cards in mine.runs() if not theirs.has_or_plays(cards)][:1]:
        yield {"code": "keeps_run", "cards": run}
    spared = tuple([card for card in theirs.move if mine.copies_left(card) > theirs.copies_left(card)])
    spared = spared if all(FACE[card] != FACE[kept] for card in mine.move for kept in spared) else ()
    if spared and theirs.play and theirs.play.high >= HIGH and (not play or play.high < theirs.play.high):
        yield {"code": "saves", "cards": spared}
    if play and not theirs.play and owner is not None and owner in around.opponents:
        yield {"code": "contests", "seat": owner}
    if RANK[lowest] < TEN and not mine.copies_left(lowest) and theirs.copies_left(lowest):
        yield {"code": "sheds_lowest", "cards": tuple([card for card in mine.move if RANK[card] == RANK[lowest]])}
    if len(mine.move) > len(theirs.move):
        yield {"code": "sheds_more", "count": len(mine.move), "other": len(theirs.move)}
    rival = theirs.play
    if play and rival and play.beats(rival) and len(around.answers(play)) < len(around.answers(rival)):
        yield {"code": "harder"}
    if spared:
        yield {"code": "saves", "cards": spared}
