"""What the coach says is true of the cards. CHECKED_GAMES sets how many games are gone through."""

import os
import random
from collections import Counter

import pytest
from checker import is_true_of_seat, sets_apart
from positions import positions

from redten.cli.words import reason_shown
from redten.coach.evidence import evidence
from redten.coach.reasons import facts, reason
from redten.protocol.coach import REASONS
from redten.rules.dealing import deal
from redten.rules.house import EVERY
from redten.rules.record import read_cards, read_record, write_record
from redten.tasks import run_to_end

GAMES = range(1, 1 + int(os.environ.get("CHECKED_GAMES", 20)))
MIXED = EVERY[::-1]


def test_every_fact_for_every_legal_move_is_true_of_it_and_false_of_its_rival():
    rng, seen, bare = random.Random(1), Counter(), 0
    for game in positions(GAMES, "easy", MIXED):
        moves, view = game.legal_moves(), game.view(game.turn)
        for move in moves if len(moves) > 1 else ():
            rival = rng.choice([other for other in moves if other != move])
            found = list(facts(view, move, rival, deduce=True))
            for fact in found:
                assert sets_apart(game, fact, move, rival), (write_record(game), move, rival, fact)
                assert "{" not in reason_shown(fact, game.turn)
            seen.update(fact["code"] for fact in found)
            bare += not found
    assert set(seen) == set(REASONS)
    assert bare < seen.total() / 100


def test_a_hint_names_only_sides_that_the_table_has_shown():
    for game in positions(GAMES[:20], "easy", MIXED):
        moves, table = game.legal_moves(), game.table
        for fact in facts(game.view(game.turn), moves[0], moves[-1], deduce=False):
            if fact["code"] in ("feeds", "partner_stands", "contests"):
                assert table.shown_sides()[fact["seat"]] or table.must_be_black(fact["seat"])


def test_every_fact_about_a_side_happened_and_was_no_forced_pass(kernel):
    told = 0
    for step, game in enumerate(positions(GAMES, "normal", MIXED)):
        if step % 17 == 0:
            view = game.view(game.turn)
            for seat, found in enumerate(run_to_end(evidence(view, view.red_chances(), "normal", kernel))):
                for fact in found if seat != game.turn else ():
                    assert is_true_of_seat(game, game.turn, seat, fact), (write_record(game), seat, fact)
                    told += "shift" in fact
    assert told > len(GAMES)


BLOCKS = (
    "r1.5D2S2H3S4C5C6D7D8D9DJSQSKH-3H4H5H6H7H8H9HTHJHQHTD4SKS-3C4D6S7S8S9STSJCQCKCASAC2C-3D5S6C7C8C9CTCJDQDKDAHAD2D."
    "3H4H5H6H7H8H9HTHJHQH-P-P-P-TD-P-P-P-4S-P-P"
)
JACKS = (
    "r1.4H4C4D5D7S9S9H9DTDJSJHQDKS-3S3C6S6C7C8STCJDQHKDAD2S2C-"
    "4S5S6H7H8H8CTSTHQCASAC2H2D-3H3D5H5C6D7D8D9CJCQSKHKCAH.3H3D"
)
SIXES = (
    "r1.3D4S4D5D6H6C6D7C8D9H9C9DTD-3C6S7D8S8H8C9SJDQCAHAC2S2C-"
    "4H7HTSTHTCJHQSQHQDKHASAD2H-3S3H4C5S5H5C7SJSJCKSKCKD2D.3S3H"
)


@pytest.mark.parametrize(
    ("record", "move", "rival", "said"),
    [
        (BLOCKS, "2S", "5C", "Fox has 1 card left, and cannot beat it"),
        (BLOCKS, "5C", "2S", "Saves 2 for later"),
        (JACKS, "P", "JSJH", "Keeps the run 9 10 J Q K whole"),
        (SIXES, "6H6C", "9H9C", "Keeps the bomb 999 whole"),
    ],
)
def test_reasons_name_their_cards(record, move, rival, said):
    view = read_record(record).view(0)
    assert said in [reason_shown(fact, 0) for fact in facts(view, read_cards(move), read_cards(rival), deduce=True)]


@pytest.mark.parametrize("number", [289, 366])
def test_no_move_is_said_to_shed_more_than_a_longer_one_or_to_keep_the_run_that_it_plays(number):
    game = deal(number)
    view = game.view(game.turn)
    longest = max(view.legal_moves(), key=len)
    for move in (move for move in view.legal_moves() if move != longest):
        found = reason(view, move, longest)
        assert found["code"] != "sheds_more"
        assert (
            found["code"] != "keeps_run"
            or view.table.pattern_of(found["cards"]).kind != view.table.pattern_of(longest).kind
        )
