"""Phases, the kinds of move, and the order of turns."""

from typing import get_args

import pytest
from positions import game_with, under_all_rules

from redten.rules.codes import Phase
from redten.rules.house import Rules
from redten.rules.moves import cards_spent, kind_of, tens_exposed
from redten.rules.phases import PHASES
from redten.rules.turns import seats_between, turn_after


@pytest.mark.parametrize(
    ("move", "kind", "spent", "exposed"),
    [
        ((), "pass", (), ()),
        (("TH",), "play", ("TH",), ()),
        (("D", "TH", "TD"), "declaration", (), ("TH", "TD")),
        (("X",), "challenge", (), ()),
    ],
)
def test_the_kinds_of_move(move, kind, spent, exposed):
    assert (kind_of(move), cards_spent(move), tens_exposed(move)) == (kind, spent, exposed)


def test_the_declaring_round_gives_way_to_play_and_each_turn_keeps_its_phase():
    table = game_with("3HTH", "TD", moves="DTH DTD P P TH", rules=Rules(["declaring"])).table
    assert [turn.phase for turn in table.history] == ["declaring"] * 4 + ["playing"]
    assert (table.stake, table.exposed_in_hand(0), table.exposed_in_hand(1)) == (4, (), ("TD",))


def test_each_phase_refuses_just_the_moves_that_it_does_not_offer():
    met = set()
    for game in under_all_rules(every=9):
        table, hand = game.table, game.hands[game.turn]
        legal = table.legal_moves(hand)
        assert not any(table.refusal(move, hand) for move in legal)
        assert all(
            table.refusal(move, hand) for move in [(), ("X",), ("D", "TH"), ("D", "TH", "TD")] if move not in legal
        )
        met.add(table.phase)
    assert met == set(PHASES) == set(get_args(Phase))


@pytest.mark.parametrize(
    ("seat", "owner", "out", "after"),
    [
        (3, 3, (), (0, 3)),
        (2, 3, (), (3, None)),
        (0, 0, (1,), (2, 0)),
        (0, 1, (1,), (2, None)),
        (3, 1, (0, 1), (2, None)),
    ],
)
def test_rules_10_and_11_a_trick_ends_once_the_turn_reaches_or_passes_its_owner(seat, owner, out, after):
    assert turn_after(seat, owner, out) == after


def test_the_seats_that_are_yet_to_move():
    assert (seats_between(2, 2, (0,)), seats_between(2, 1, ()), seats_between(2, 3, ())) == ([3, 1], [3, 0], [])
