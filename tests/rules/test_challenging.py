"""The house rule `challenging`."""

import pytest
from positions import game_with, positions, suited

from redten.rules.cards import has_bomb, red_tens
from redten.rules.dealing import redeal
from redten.rules.house import Rules
from redten.rules.legality import IllegalMove
from redten.rules.question import BadQuestion, read_question, write_question
from redten.rules.record import read_cards, read_record

J, DJ = Rules.from_letters("J"), Rules.from_letters("DJ")
# Seat 0 leads and has a bomb, seat 1 has a red ten and a bomb, seat 2 neither, and seat 3 the other red ten.
HANDS = ("3H4S4H4C", "TH5S5H5C", "3S4D5D6S7S8S9STSJSQSKSAS2S", "TD")


def after(moves, rules=J):
    return game_with(*HANDS, moves=moves, rules=rules)


def test_only_a_black_seat_with_a_bomb_may_challenge():
    assert [after("P " * passes).legal_moves() for passes in range(4)] == [[(), ("X",)], [()], [()], [()]]
    assert (after("P P P P").table.phase, after("P P P P").table.stake) == ("playing", 1)


def test_a_challenge_doubles_and_the_tens_that_must_then_be_shown_do_not():
    game, offered = after("X"), []
    while game.table.phase == "showing":
        offered.append((game.turn, game.legal_moves()))
        game.play(game.legal_moves()[0])
    assert offered == [(1, [("D", "TH")]), (2, [()]), (3, [("D", "TD")])]
    assert (game.turn, game.table.stake, game.shown_sides()) == (0, 2, [None, "red", None, "red"])


def test_the_answers_go_round_from_the_challenger_and_the_lead_is_still_the_leaders():
    game = game_with("3HTH", "4S4H4C", "TD", moves="P X DTD P DTH", rules=J)
    assert ([turn.seat for turn in game.table.history], game.turn) == ([0, 1, 2, 3, 0], 0)


def test_a_declarer_has_nothing_more_to_show():
    game = after("P DTH P P X", DJ)
    assert (game.legal_moves(), game.table.stake) == ([()], 4)


def test_each_answer_tells_where_the_tens_are_not():
    assert after("X").view(2).red_chances()[0] == 0
    game = game_with("3H4S4H4C", HANDS[2], "TH", "TD", moves="X P", rules=J)
    assert game.view(2).red_chances() == [0, 0, 1, 1]
    assert [game.table.must_be_black(seat) for seat in range(4)] == [True, True, False, False]


@pytest.mark.parametrize(
    ("rules", "before", "move", "cause"),
    [
        (J, "P", "X", "by a player with a red ten"),
        (J, "P P", "X", "no three of a kind"),
        (J, "X", "X", "one challenge at most"),
        (J, "X", "P", "every red ten must be shown"),
        (J, "X DTH", "DTD", "no red ten"),
        (J, "P", "DTH", "these rules do not have"),
        (J, "", "3H", "challenges or passes before the first lead"),
        (DJ, "", "X", "too soon"),
        (DJ, "P DTH P P X", "DTH", "shown already"),
        (Rules(), "", "X", "these rules do not have"),
    ],
)
def test_refusals(rules, before, move, cause):
    with pytest.raises(IllegalMove, match=cause):
        after(before, rules).play(read_cards(move))


def test_a_lone_player_who_declares_is_challenged_and_catches_all_scores_24():
    run = suited("H", "3456789TJQKA")
    moves = f"DTHTD P P P P X P P P {run} P P P TD"
    assert game_with(run + "TD", moves=moves, rules=Rules.from_letters("DCJ")).points() == [24, -8, -8, -8]


@pytest.mark.parametrize(
    "spelling", [str, str.lower, lambda text: f"看：{text.replace('-', ' - ')}。", lambda text: f"{text} was bold"]
)
def test_a_record_with_a_challenge(spelling):
    for moves in ("X", "X DTH P DTD 3H"):
        record = after(moves).record()
        assert read_record(spelling(record)).record() == record
    assert record.startswith("r2.J.")
    assert record.endswith(".X-DTH-P-DTD-3H")


def test_a_fresh_deal_leaves_the_challenger_a_bomb_and_no_red_ten():
    challenged = 0
    for step, game in enumerate(positions(range(1, 13), None, [J, DJ])):
        view, challenger = game.view(step % 4), game.table.challenger
        if challenger not in (None, view.seat):
            challenged += 1
            hand = redeal(view, step).dealt[challenger]
            assert has_bomb(hand)
            assert not red_tens(hand)
        assert read_question(write_question(game.view(game.turn), 0))[0].hand == game.hands[game.turn]
    assert challenged > 200


@pytest.mark.parametrize(
    ("seat", "hand", "moves", "cause"),
    [
        (0, "3H4D5D6S7S8S9STSJSQSKSAS2S", "X DTH P DTD", "seat 0 challenged, but cannot have been dealt three"),
        (0, "3H4S4H4C7S8S9STHJSQSKSAS2S", "X P P DTD", "red tens do not fit"),
        (0, "3H4S4H4C7S8S9STSJSQSKSAS2S", "X P P DTD", "a red ten was not shown"),
        (1, "3S4S4H4C7S8S9STSJSQSKSAS2S", "X P DTH DTD TH", "red ten does not fit"),
        (0, "X", "", "this is a challenge, not cards"),
    ],
)
def test_a_question_that_no_challenge_could_give(seat, hand, moves, cause):
    with pytest.raises(BadQuestion, match=cause):
        read_question({"seat": seat, "hand": hand, "first": 0, "moves": moves.split(), "rules": ["challenging"]})
