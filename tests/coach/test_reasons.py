"""What the coach says is true of the cards. CHECKED_GAMES sets how many games are gone through."""

import os
import random
from itertools import islice, permutations

import pytest
from checker import is_true_of_seat
from positions import positions, suited
from sentences import is_true, rendered

from redten.coach.advice import Advice, advice, correction
from redten.coach.afterstate import Afterstate, Situation
from redten.coach.analysis import Gap, analyse
from redten.coach.english import reason_shown
from redten.coach.evidence import evidence
from redten.coach.grading import judge
from redten.coach.outlook import Outlook
from redten.coach.reasons import Rivalry
from redten.kernel.search import Trick
from redten.protocol.coach import REASONS
from redten.rules.house import EVERY, STANDARD, Rules
from redten.rules.record import read_cards, read_record, write_record
from redten.rules.table import Table
from redten.rules.view import View
from redten.tasks import run_to_end

GAMES = range(1, 1 + int(os.environ.get("CHECKED_GAMES", 20)))
MIXED = EVERY[::-1]
BY_ANALYSIS = {"close", "close_pass", "close_call", "stays_hidden", "seems_partner", "tries_for_lead", "lets_go"}


def facts(view, move, rival, deduce=True, in_sight=True):
    around = Situation(view, deduce)
    return list(Rivalry(around, Afterstate(around, move), Afterstate(around, rival), None, in_sight).facts())


def assert_true(cases):
    """Each case is a game, a move, its rival and a reason. The command's English is the page's too."""
    sentences = rendered([(game, move, reason) for game, move, _, reason in cases])
    for (game, move, rival, reason), english, chinese in zip(cases, sentences["en"], sentences["zh"], strict=True):
        for sentence in (english, chinese):
            assert is_true(sentence, game, move, rival), (sentence, write_record(game), move, rival)
        assert not reason or english.replace("’", "'").endswith(f" {reason_shown(reason, game.turn)}.")


def test_every_sentence_for_every_legal_move_is_true_of_the_cards():
    rng, cases = random.Random(1), []
    for game in positions(GAMES, "easy", MIXED):
        moves, view = game.legal_moves(), game.view(game.turn)
        for move in moves if len(moves) > 1 else ():
            rival = rng.choice([other for other in moves if other != move])
            cases += [(game.copy(), move, rival, fact) for fact in facts(view, move, rival, True, rng.random() < 0.7)]
    assert_true(cases)
    assert {reason["code"] for *_, reason in cases} == set(REASONS) - BY_ANALYSIS


def test_the_sentences_of_hints_and_of_faults_are_true_and_rest_on_the_analysis(kernel):
    cases, closes = [], 0
    for game in islice(positions(GAMES, "normal", MIXED), 0, None, 7):
        view = game.view(game.turn)
        if len(view.legal_moves()) > 1:
            analysis = run_to_end(analyse(view, "normal", kernel))
            hint = advice(analysis, deduce=True)
            cases.append((game.copy(), hint.move, hint.rival, hint.reason))
            if hint.reason and hint.reason["code"].startswith("close"):
                assert run_to_end(judge(analysis, hint.rival, kernel)).grade() == "good"
                closes += 1
    assert_true(cases)
    assert 0 < closes < len(cases) / 2


def test_the_lead_is_no_reason_where_the_analysis_finds_that_it_makes_no_difference():
    def codes(mine, theirs):
        beaten = 1 << 8  # the rival never stands, but the lead may come back to it
        tricks = (
            Trick([1] * mine + [2 | beaten] * (10 - mine)),
            Trick([1 | beaten] * theirs + [2 | beaten] * (10 - theirs)),
        )
        found = correction(view, ("2S",), ("5C",), Gap(1, 0, Outlook((0, 0), [1, 0, 0, 0], tricks))).reason
        return found and found["code"]

    view = read_record(BLOCKS).view(0)
    assert (codes(9, 2), codes(9, 8)) == ("likely_lead", "presses")


def test_the_rival_is_said_to_do_as_well_only_once_and_only_where_the_deals_can_tell():
    def is_even(record, move, rival, ahead, close=False):
        around = Situation(read_record(record).view(0), deduce=False)
        mine, theirs = Afterstate(around, move), Afterstate(around, rival)
        return Advice(Rivalry(around, mine, theirs, None, in_sight=False), ahead, close).is_even()

    assert is_even(BLOCKS, ("2S",), ("5C",), ahead=False)
    assert not is_even(BLOCKS, ("2S",), ("5C",), ahead=True)
    assert not is_even(BLOCKS, ("2S",), ("5C",), ahead=False, close=True)
    declaring = "r2.D." + "-".join(suited(suit) for suit in "HSCD") + "."
    assert not is_even(declaring, ("D", "TH"), (), ahead=False)


def test_a_caveat_comes_only_where_the_chances_of_the_lead_seem_to_tell_against_the_outcome():
    def caveat(mine, theirs, loss):
        tricks = tuple(Trick([1] * leads + [2] * (10 - leads)) for leads in (mine, theirs))
        gap = Gap(loss, 0, Outlook((0, 0), [1, 0, 0, 0], tricks))
        advised = correction(read_record(BLOCKS).view(0), ("2S",), ("5C",), gap)
        return advised.caveat(advised.prospects())

    assert [caveat(mine, 5, loss=1) for mine in (4, 5, 9)] == ["not_worth", None, None]
    assert [caveat(mine, 5, loss=0) for mine in (2, 3, 7, 8)] == ["evens_out", None, None, "evens_out"]


def test_a_move_that_may_let_an_opponent_out_says_so():
    cases = []
    for game in positions(GAMES, "easy", MIXED):
        moves, view = game.legal_moves(), game.view(game.turn)
        gap = Gap(1, 0, Outlook((0, 0), view.partner_chances(), None))
        for move, rival in permutations(moves, 2) if len(moves) < 6 else ():
            reason = correction(view, move, rival, gap).reason
            cases += [(game.copy(), move, rival, reason)] if reason and reason["code"] == "lets_go" else []
    assert_true(cases)
    assert {bool(move) for _, move, _, _ in cases} == {True, False}


def ending(hand, left, moves=()):
    """Seat 0 has played a red ten, and seat 2 has declared the other. The moves lead up to seat 0's turn."""
    table = Table(-len(moves) % 4, Rules(["tens-high"]))
    for move in moves:
        table = table.after(read_cards(move))
    table.left, table.tens_shown, table.played = left, [1, 0, 1, 0], table.played + read_cards("TH")
    table.exposed[2] = ("TD",)
    return View(0, read_cards(hand), table)


def test_leading_a_high_card_is_not_letting_an_opponent_go():
    view = ending("6S7S7H2S", (4, 1, 5, 5))
    gap = Gap(1, 0, Outlook((0, 0), view.partner_chances(), None))
    low, high = (correction(view, (card,), ("7S", "7H"), gap).reason or {} for card in ("6S", "2S"))
    assert low.get("code") == "lets_go" != high.get("code")


def test_a_play_that_leaves_one_more_is_not_staying_in_to_help():
    view = ending("KSKH2S2H2C", (5, 3, 3, 3), ["5S5H"])
    stays = [{"code": "stays_to_help"} in facts(view, move, read_cards("2S2H2C")) for move in ((), ("KS", "KH"))]
    assert stays == [True, False]


def test_the_plays_left_are_the_fewest_and_the_singles_are_among_them():
    view = View(0, read_cards("4STHQSQHKSAS"), Table(0, Rules(["short-straights", "tens-high"])))
    tricks = (Trick([1]), Trick([1]))
    found = correction(view, ("4S",), ("TH",), Gap(1, 0, Outlook((0, 0), [1, 0, 0, 0], tricks))).prospects()[0]
    assert (found["plays"], sorted(card[0] for card in found["singles"])) == (3, ["Q", "T"])


@pytest.mark.parametrize(("rule", "broken"), [("tens-bomb", False), ("tens-high", True)])
def test_three_tens_are_no_broken_bomb_if_the_red_ones_still_make_one(rule, broken):
    view = View(0, read_cards("3S8S9STSTHTD"), Table(0, Rules(["short-straights", rule])))
    said = {fact["code"] for fact in facts(view, read_cards("8S9STS"), ("3S",), in_sight=False)}
    assert ("breaks_bomb" in said) == broken


def test_a_hint_names_only_sides_that_the_table_has_shown():
    named = 0
    for game in positions(GAMES[:20], "easy", MIXED):
        moves, table = game.legal_moves(), game.table
        for fact in facts(game.view(game.turn), moves[0], moves[-1], deduce=False):
            if "partner" in REASONS[fact["code"]] and "seat" in fact:
                assert table.shown_sides()[fact["seat"]] or table.must_be_black(fact["seat"])
                named += 1
    assert named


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
SIXES = (
    "r1.3D4S4D5D6H6C6D7C8D9H9C9DTD-3C6S7D8S8H8C9SJDQCAHAC2S2C-"
    "4H7HTSTHTCJHQSQHQDKHASAD2H-3S3H4C5S5H5C7SJSJCKSKCKD2D.3S3H"
)


@pytest.mark.parametrize(
    ("record", "move", "rival", "said"),
    [
        (BLOCKS, "2S", "5C", "Fox has one card left, and cannot beat it"),
        (BLOCKS, "5C", "KH", "Save your king for later"),
        (SIXES, "6H6C", "9H9C", "Keep your three 9s together"),
        (SIXES, "9H9C", "6H6C", "It is worth breaking up your three 9s"),
    ],
)
def test_reasons_name_their_cards(record, move, rival, said):
    view = read_record(record).view(0)
    assert said in [reason_shown(fact, 0) for fact in facts(view, read_cards(move), read_cards(rival))]


@pytest.mark.parametrize(
    ("hand", "moves", "move", "rival", "unsaid"),
    [
        ("6S6H7S8S9STS", "3H", "P", "7S", "keeps"),  # the spare 6 would break nothing
        ("3S3DQSKS", "3H", "P", "KS", "saves"),  # the queen would do
        ("4S4D5S9S9D", "3H", "5S", "9S", "just_enough"),  # a 4 is lower still
        ("4SJSJD", "3H", "4S", "JS", "keeps"),  # nobody was thinking of the jacks
    ],
)
def test_a_hint_gives_no_reason_that_makes_sense_only_beside_its_rival(hand, moves, move, rival, unsaid):
    view = View(1, read_cards(hand), Table(0, STANDARD).after(read_cards(moves)))
    said = [{fact["code"] for fact in facts(view, read_cards(move), read_cards(rival), True, seen)} for seen in (1, 0)]
    assert (unsaid in said[0], unsaid in said[1]) == (True, False)


@pytest.mark.parametrize(
    "sentence",
    [
        "Play the 2. Fox has 2 cards left, and cannot beat it.",
        "Play the king. Fox has one card left, and cannot beat it.",
        "Play the 2. Save your three aces for later.",
        "建议出2，熊猫报单了，这手能顶住。",
        "建议出2，胜过5。",
    ],
)
def test_the_checker_refuses_what_is_false_or_unknown(sentence):
    assert is_true("建议出2，狐狸报单了，这手能顶住。", read_record(BLOCKS), ("2S",), ("5C",))
    assert not is_true(sentence, read_record(BLOCKS), ("2S",), ("5C",))
