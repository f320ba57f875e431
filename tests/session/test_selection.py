import random

import pytest
from positions import cards, game_with, under_all_rules
from seated import Seated

from redten.rules.cards import RANK, RED_TENS, in_order
from redten.rules.house import STANDARD, Rules
from redten.rules.plays import pattern_of
from redten.rules.record import read_cards
from redten.session.table.screen import useless
from redten.session.table.selection import swept


def sweep(selected, crossed, top="", rules=STANDARD):
    return swept(cards(selected), cards(crossed), pattern_of(cards(top), rules), rules)


@pytest.mark.parametrize(
    ("selected", "crossed", "top", "expected"),
    [
        ("", "344567", "", "34567"),
        ("", "334455", "", "334455"),
        ("", "3344556", "", "334455"),
        ("", "999", "", "999"),
        ("", "3456789", "45678", "56789"),
        ("", "3456789", "", "3456789"),
        ("", "358", "", "358"),
        ("", "899J", "55", "99"),
        ("", "8899", "55", "8899"),
        ("34", "34", "", ""),
        ("K", "344567", "", "344567K"),
    ],
)
def test_a_sweep(selected, crossed, top, expected):
    assert sweep(selected, crossed, top) == in_order(cards(expected))


def test_a_sweep_knows_short_straights_and_takes_only_cards_that_it_crossed():
    assert sweep("", "3445", rules=Rules(["short-straights"])) == cards("345")
    assert facing("3H4C5C6C7C").send("sweep", cards=["4S", "5S"])["selected"] == ["4S", "5S"]


def test_sweeping_the_same_cards_again_lowers_whatever_the_first_sweep_raised():
    for game in under_all_rules(every=9):
        hand, table = game.hands[game.turn], game.table
        for crossed in (hand[:6], hand[2:9][::-1], hand):
            if crossed:
                raised = swept((), crossed, table.to_beat, game.rules)
                assert raised
                assert not set(swept(raised, crossed, table.to_beat, game.rules)) & set(crossed)


HAND = "4S5S6S7S8S9S9HTHTSTCKSKHKC"


def facing(play, rules=STANDARD):
    """The human is to answer this play of Owl's."""
    seated = Seated()
    seated.open(game_with(HAND, "", "", "3H" + play.replace("3H", ""), moves=play, rules=rules))
    return seated


@pytest.mark.parametrize(
    ("play", "taps", "raised"),
    [
        ("5C5D", "9H", "9S9H"),
        ("5C5D", "TS", "TSTC"),
        ("5C5D", "TH", "TSTH"),
        ("5C5D", "KC", "KSKC"),
        ("5C5D", "8S", "8S"),
        ("AC", "KS", "KSKHKC"),
        ("5C", "KS", "KS"),
        ("3H4C5C6C7C", "4S", "4S5S6S7S8S"),
        ("3H4C5C6C7C", "7S", "7S"),
        ("3H4C5C6C7C", "5S9H", "5S6S7S8S9H"),
    ],
)
def test_a_tap_raises_the_only_sensible_play(play, taps, raised):
    seated = facing(play)
    for card in read_cards(taps):
        seated.send("tap", card=card)
    assert seated.table["selected"] == list(read_cards(raised))


def test_a_second_tap_on_a_card_lowers_it_and_whatever_came_up_with_it():
    seated = facing("5C5D")
    raised = [seated.send("tap", card=card)["selected"] for card in ("9S", "9S", "9S", "9H", "9H")]
    assert raised == [["9S", "9H"], [], ["9S", "9H"], ["9S", "9H"], ["9S"]]


def test_whoever_taps_out_a_play_in_any_order_and_at_any_speed_ends_with_it_raised():
    seated, chance, completed = Seated(equipped=False), random.Random(1), 0
    for game in under_all_rules(every=5):
        if game.turn == 0 and game.table.to_beat and len(game.legal_moves()) > 1:
            seated.open(game)
            for move in game.legal_moves():
                faces = [(card[0], card in RED_TENS) for card in move]
                hand = chance.sample(game.hands[0], len(game.hands[0]))
                taps = [
                    card for card in hand if (face := (card[0], card in RED_TENS)) in faces and not faces.remove(face)
                ]
                seated.send("clear")
                for card in taps:
                    seated.now += chance.choice((50, 5000))
                    completed += bool(seated.send("tap", card=card)["completion"])
                assert set(seated.table["selected"]) == set(taps)
    assert completed > 20


def test_the_keyboard_raises_one_card_at_a_time():
    assert facing("5C5D").send("toggle", card="9S")["selected"] == ["9S"]


def test_a_card_is_dimmed_exactly_if_no_choice_of_cards_with_it_is_legal():
    dimmed = 0
    for game in under_all_rules(every=11):
        view = game.view(game.turn)
        if len(view.hand) <= 9 and view.table.phase == "playing":
            choices = [
                tuple(card for place, card in enumerate(view.hand) if mask >> place & 1)
                for mask in range(1, 1 << len(view.hand))
            ]
            usable = {card for choice in choices if not view.table.refusal(choice, view.hand) for card in choice}
            assert set(useless(view)) == set(view.hand) - usable
            dimmed += 0 < len(usable) < len(view.hand)
    assert dimmed > 20


def test_the_highest_red_tens_lie_above_the_twos():
    assert facing("5C", Rules(["tens-high"])).table["hand"][0][-1] == "TH"
    assert facing("5C").table["hand"][0] == sorted(
        read_cards(HAND), key=lambda card: (RANK[card], "SHCD".index(card[1]))
    )
