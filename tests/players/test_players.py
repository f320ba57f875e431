from itertools import islice

import pytest
from positions import cards, game_with, positions, rules_for, suited, under_all_rules

from redten.kernel.search import Search
from redten.lab.matches.contestants import Bench
from redten.lab.matches.duplicate import one_game
from redten.lab.matches.trials import Trial
from redten.lab.measures.players import manners
from redten.players.hard import search as hard
from redten.players.levels import BUDGETS, LEVELS, choose
from redten.players.manners import KINDS, occasions, sensible
from redten.players.plan import grouped
from redten.rules.cards import RANK, in_order
from redten.rules.house import EVERY, NORTHEASTERN, STANDARD, Rules
from redten.rules.patterns import ABOVE_TWO, PATTERNS
from redten.rules.record import read_record
from redten.rules.table import Table
from redten.rules.view import View

SKILLED = ("easy", "normal", "hard")  # what is asked of these alone is not asked of a new level


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_answers_every_pattern(level, kernel):
    for pattern in PATTERNS:
        led = cards("".join("3456789TJQKA2"[rank] * count for rank, count in enumerate(pattern.counts)))
        led = ("TH", "TD")[: pattern.size] if pattern.low == ABOVE_TWO else led
        game = game_with("".join({*led, "3H"}), moves="P " * 8 + "".join(led), rules=NORTHEASTERN)
        assert game.table.to_beat is pattern
        game.play(choose(level, game.view(1), 1, kernel, "light" if pattern.low % 4 == 1 else "none"))


@pytest.mark.parametrize("level", LEVELS)
def test_a_play_that_wins_at_once_is_never_missed(level, kernel):
    seen = 0
    for game in under_all_rules(games=2):
        view = game.view(game.turn)
        if view.hand in game.legal_moves() and view.wins_by_going_out():
            seen += 1
            assert choose(level, view, seen, kernel) == view.hand
    assert seen > 30


@pytest.mark.parametrize("level", LEVELS)
def test_an_unbeatable_play_that_leaves_a_winning_one_is_never_missed(level, kernel):
    game = game_with("3H4H5H6H7H8H9HTHTD2S2H2C2D", moves="3H4H5H6H7H8H9HTH P P P", rules=Rules(["catching"]))
    assert choose(level, game.view(0), 1, kernel) == ("2S", "2H", "2C", "2D")


def test_no_silly_move_is_made_without_a_search_to_justify_it():
    seen = [each for number in range(1, 129) for each in manners(Trial(number, rules_for(number), "none"))]
    assert {each.kind for each in seen if each.level == "normal"} >= set(KINDS.values())
    assert {each.level for each in seen if each.gain is not None} == {"easy"}
    assert all(each.gain is None for each in seen if each.kind == KINDS["beats_partner"])


PARTNER_IS_OUT = ("3H4H5H6H7H8H9HTHJHQHKHAH2H", "", "", "TD2S2C2D"), "P P P DTD 3H4H5H6H7H8H9HTHJHQHKHAH P P P 2H P P"


@pytest.mark.parametrize(("letters", "kinds"), [("DF", ["spurns_lead"]), ("D", [])])
def test_bombing_a_partners_last_play_is_silly_only_where_the_lead_would_come_anyway(letters, kinds):
    hands, moves = PARTNER_IS_OUT
    view = game_with(*hands, moves=moves, rules=Rules.from_letters(letters)).view(3)
    assert [kind for kind, _ in occasions(view, view.legal_moves())] == kinds
    assert (sensible(view, view.legal_moves()) == [()]) == bool(kinds)


def hards_choice(view, favourite, ahead, kernel, monkeypatch):
    """When its network is all but sure of one move, and one gains a tenth of a point in every determinization."""
    monkeypatch.setattr(Search, "policy", lambda _, moves: [1 if move == favourite else 1e-6 for move in moves])
    monkeypatch.setattr(Search, "rollouts", lambda _, moves, deals, *more: [[10 * (m == ahead)] * deals for m in moves])
    return choose("hard", view, 0, kernel)


@pytest.mark.parametrize(("pair", "overrules"), [("THTD", True), ("THTS", False)])
def test_hard_overrules_its_network_less_readily_while_a_red_ten_is_hidden(pair, overrules, kernel, monkeypatch):
    view = game_with("3H3S" + pair, "ASAC", moves=f"3S3H P P P {pair}").view(1)
    assert (hards_choice(view, ("AS", "AC"), (), kernel, monkeypatch) == ()) == overrules


def test_a_tenth_of_a_point_is_too_little_to_beat_a_partners_high_play(kernel, monkeypatch):
    view = game_with("3HTHAS", "TD2S", moves="3H P P P TH P P P AS").view(1)
    assert hards_choice(view, ("2S",), ("2S",), kernel, monkeypatch) == ()


def test_a_tenth_of_a_point_is_enough_to_keep_cards_when_it_could_go_out(kernel, monkeypatch):
    view = game_with("3H4H5H6H7H8H9HTHJHQHKH2S2H", moves="3H4H5H6H7H8H9HTHJHQHKH P P P").view(0)
    single, pair = view.legal_moves()
    assert [hards_choice(view, single, ahead, kernel, monkeypatch) for ahead in (single, None)] == [single, pair]


def last_card_at(seat, partner, hand="499A"):
    """Seat 0 leads from this hand, and `seat`, whose side is plain, has one card left."""
    table = Table(0, STANDARD)
    table.left = [len(hand), 6, 6, 6]
    table.left = tuple(1 if other == seat else left for other, left in enumerate(table.left))
    table.tens_shown[0] = table.tens_shown[seat if partner else 2] = 1
    table.played = ("TH", "TD", "3H", *(rank + suit for rank in "3567J" for suit in "SCD"))
    return View(0, cards(hand), table)


def test_the_next_lowest_card_is_no_block_while_a_higher_one_would_be():
    view = last_card_at(1, partner=False, hand="48Q")
    assert sensible(view, view.legal_moves()) == [cards("Q")] == [choose("normal", view, 0)]


def test_normal_feeds_a_partner_and_blocks_an_opponent():
    assert choose("normal", last_card_at(1, partner=True), 0) == ("4S",)
    assert choose("normal", last_card_at(1, partner=False), 0) == ("9S", "9C")


def test_normal_covers_a_partners_low_single_ahead_of_an_opponents_last_card():
    game = read_record(
        "r1.3S3D5S6C7S9S9HTSTHKSKHAC2S-4D5H5C5D6S6HTCTDJSJDQD2H2C-3C4S6D7C7D8H8C9CJHQSQHASAD-3H4H4C7H8S8D9DJCQCKCKDAH2D."
        "4H4C-9S9H-TCTD-QSQH-KCKD-P-P-P-3H-5S-QD-P-AH-2S-P-P-P-3S3D-6S6H-7C7D-8S8D-TSTH-P-ASAD-P-P-2H2C-P-P-P-4D-6D-7H-AC-"
        "P-P-2D-P-5H5C5D-P-P-P-JSJD-P-P-KSKH-P-P-6C-JH-P-P-8H8C-P-P-9C-P-P-3C"
    )
    assert dict(occasions(game.view(game.turn), game.legal_moves())) == {"does_not_cover": [()]}
    assert choose("normal", game.view(game.turn), 0) == ("9D",)  # no unseen card lies between it and the queen


def test_normal_bombs_an_opponent_who_is_about_to_go_out():
    run = suited("H", "3456789TJQKA")
    game = game_with(run + "2H", "3S3C4S4C5S7S7C7D9SJSKSJC9D", "TD", moves=run)
    assert choose("normal", game.view(1), 0) == ("7S", "7C", "7D")


def test_normal_keeps_its_bomb_and_its_straight():
    game = game_with("3H4H", "5S6S7S8S9SJSJHJCKS3S3C4S4C", "TH", "TD", moves="4H")
    assert choose("normal", game.view(1), 0) == ("KS",)


def test_easy_leads_low_and_never_breaks_a_bomb_for_a_single():
    game = game_with("3H4H", "5S5H5C" + suited("S", "89JQ2") + "3S3C4S4C4D", moves="4H")
    assert {RANK[choose("easy", game.view(1), seed)[0]] for seed in range(20)} == {RANK["8S"]}


@pytest.mark.parametrize("rules", [(STANDARD,), EVERY])
@pytest.mark.parametrize(("stronger", "weaker"), [("normal", "easy"), ("hard:none", "normal")])
def test_the_ladder(stronger, weaker, rules):
    trials = [Trial(number, rules[number % len(rules)]) for number in range(1, 97)]
    games = [one_game(Bench([stronger, weaker]), (trial, seating)) for trial in trials for seating in (0, 1)]
    assert sum(game.scores[0].win for game in games) / len(games) > 0.58


@pytest.mark.parametrize("level", SKILLED)
def test_a_strong_hand_declares_and_a_weak_one_does_not(level, kernel):
    for hand, said in (("3H3S3CTHASAHAC2S2H2CKSKHKC", ("D", "TH")), ("3H3S4S4C5S6S6C8S8C9STHQSQC", ())):
        game = game_with(hand, "TD5H7H9HJHAD", "7S9CJS3DKD", rules=Rules(["declaring"]))
        assert choose(level, game.view(0), 1, kernel) == said


@pytest.mark.parametrize("level", SKILLED)
def test_a_strong_hand_challenges_and_a_weak_one_does_not(level, kernel):
    for hand, said in (("3H3S3C3DASAHAC2S2H2CKSKHKC", ("X",)), ("3H3S3C4C5S5C7S7C8C9S9CJCQS", ())):
        game = game_with(hand, "TD4H6H9HJHAD", "TH", moves="P DTD DTH P", rules=Rules.from_letters("DJ"))
        assert choose(level, game.view(0), 1, kernel) == said


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_lifted_red_ten_is_not_spent_on_a_low_card(level):
    game = game_with("3H9S", "3S3C4S4C5S5C7S7C8S8CTHJSKS", "TD", moves="9S", rules=Rules(["tens-high"]))
    assert choose(level, game.view(1), 0) == ("JS",)


@pytest.mark.parametrize("budget", ["light", "full"])
def test_hard_keeps_within_its_budget(budget, kernel, monkeypatch):
    searches = []
    monkeypatch.setattr(hard, "Search", lambda *given: searches.append(Search(*given)) or searches[-1])
    for game in islice(positions([3], "normal"), 24):
        choose("hard", game.view(game.turn), 1, kernel, budget)
    assert BUDGETS[budget] / 4 < max(search.work for search in searches) <= BUDGETS[budget] <= 30_000


def test_grouping_splits_a_hand_into_plays():
    assert grouped(in_order(cards("345667999KK")), STANDARD) == [
        ("6S",),
        cards("KK"),
        ("3S", "4S", "5S", "6C", "7S"),
        in_order(cards("999")),
    ]
    assert grouped(("8S", "9S", "TS", "TH"), NORTHEASTERN) == [("TH",), ("8S", "9S", "TS")]
    for game in under_all_rules(every=5):
        groups = grouped(game.hands[game.turn], game.rules)
        assert in_order(sum(groups, ())) == game.hands[game.turn]
        assert all(map(game.table.pattern_of, groups))
