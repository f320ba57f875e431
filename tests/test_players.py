from itertools import islice

import pytest
from positions import cards, game_with, positions, suited

from redten.kernel.search import Search
from redten.lab.arena import duplicate
from redten.lab.player_measures import manners
from redten.players import hard
from redten.players.levels import LEVELS, choose
from redten.players.plan import grouped
from redten.rules.cards import RANK, in_order
from redten.rules.dealing import redeal
from redten.rules.legality import refusal
from redten.rules.plays import PATTERNS, pattern_of
from redten.rules.table import Table
from redten.rules.view import View


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_peeks(level, kernel):
    other_sides = 0
    for step, game in enumerate(islice(positions(range(1, 5), "easy"), 0, None, 3)):
        other = redeal(game.view(game.turn), step)
        moves = [choose(level, table.view(game.turn), 9, kernel, "light") for table in (game, other)]
        assert moves[0] == moves[1]
        other_sides += other.sides != game.sides
    assert other_sides > 10


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_answers_every_pattern(level, kernel):
    for pattern in PATTERNS:
        led = cards("".join("3456789TJQKA2"[rank] * count for rank, count in enumerate(pattern.counts)))
        game = game_with("".join({*led, "3H"}), moves="".join(led))
        view = game.view(1)
        assert refusal(choose(level, view, 1, kernel, "light"), view.hand, pattern) is None


@pytest.mark.parametrize("level", LEVELS)
def test_a_play_that_wins_at_once_is_never_missed(level, kernel):
    seen = 0
    for game in positions(range(1, 60)):
        view = game.view(game.turn)
        if view.hand in game.legal_moves() and view.wins_at_once(view.hand):
            seen += 1
            assert choose(level, view, seen, kernel) == view.hand
    assert seen > 30


def test_a_certain_partners_high_play_stands():
    seen = [manners("light", number) for number in range(1, 25)]
    for level in LEVELS:
        chances = sum(game[level, "chances"] for game in seen)
        assert chances > 5
        assert sum(game[level, "beaten"] for game in seen) <= 0.08 * chances + 1


def last_card_at(seat, partner):
    """Seat 0 leads from 4 9 9 A, and `seat`, whose side is plain, has one card left."""
    table = Table(0)
    table.left = [4, 6, 6, 6]
    table.left[seat] = 1
    table.tens_shown[0] = table.tens_shown[seat if partner else 2] = 1
    table.played = ("TH", "TD", "3H", *(rank + suit for rank in "3567J" for suit in "SCD"))
    return View(0, cards("499A"), table)


def test_normal_feeds_a_partner_and_blocks_an_opponent():
    assert choose("normal", last_card_at(1, partner=True), 0) == ("4S",)
    assert choose("normal", last_card_at(1, partner=False), 0) == ("9S", "9C")


def test_normal_keeps_its_bomb_and_its_straight():
    game = game_with("3H4H", "5S6S7S8S9SJSJHJCKS3S3C4S4C", "TH", "TD", moves="4H")
    assert choose("normal", game.view(1), 0) == ("KS",)


def test_easy_leads_low_and_never_breaks_a_bomb_for_a_single():
    game = game_with("3H4H", "5S5H5C" + suited("S", "89JQ2") + "3S3C4S4C4D", moves="4H")
    assert {RANK[choose("easy", game.view(1), seed)[0]] for seed in range(20)} == {RANK["8S"]}


def test_the_ladder():
    for stronger, weaker in (("normal", "easy"), ("hard:none", "normal")):
        assert sum(duplicate(stronger, weaker, 0, number)[0] for number in range(1, 201)) > 110


@pytest.mark.parametrize("budget", ["light", "full"])
def test_hard_keeps_within_its_budget(budget, kernel, monkeypatch):
    searches = []
    monkeypatch.setattr(hard, "Search", lambda *given: searches.append(Search(*given)) or searches[-1])
    for game in positions([3], "normal"):
        choose("hard", game.view(game.turn), 1, kernel, budget)
    assert hard.BUDGETS[budget] / 4 < max(search.work for search in searches) <= hard.BUDGETS[budget] <= 30_000


def test_grouping_splits_a_hand_into_plays():
    assert grouped(in_order(cards("345667999KK"))) == [
        ("6S",),
        cards("KK"),
        ("3S", "4S", "5S", "6C", "7S"),
        in_order(cards("999")),
    ]
    for game in positions([1]):
        groups = grouped(game.hands[0])
        assert in_order(sum(groups, ())) == game.hands[0]
        assert all(map(pattern_of, groups))
