from collections import Counter
from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from naive import naive_beats, naive_play
from positions import cards, game_with, played, positions, suited

from redten.rules.cards import DECK, RANKS, SEATS, red_tens
from redten.rules.dealing import LAST_SHUFFLE, daily_number, deal, long_number, redeal
from redten.rules.game import BadDeal, Game
from redten.rules.house import STANDARD
from redten.rules.legality import IllegalMove, refusal
from redten.rules.patterns import PATTERNS
from redten.rules.plays import legal_moves, pattern_of, patterns_in
from redten.rules.record import read_cards, write_record

numbers = st.integers(1, LAST_SHUFFLE)


def verdict(ranks, on=None):
    refused = refusal(cards(ranks), DECK, on and pattern_of(cards(on), STANDARD), STANDARD)
    return refused and refused.code


def test_rule_1_four_hands_of_thirteen():
    assert sorted(sum(deal(1).dealt, ())) == sorted(DECK)
    for hands in ([DECK[:13]] * 4, [DECK[:26], DECK[26:]], [DECK[:12], DECK[12:26], DECK[26:39], DECK[39:]]):
        with pytest.raises(BadDeal):
            Game(hands)


def test_rule_2_red_tens_decide_sides():
    assert game_with("TH", "", "TD").sides == ("red", "black", "red", "black")
    assert game_with("", "THTD").sides == ("black", "red", "black", "black")


def test_rule_3_ranks_rise_to_the_two_and_suits_never_rank():
    assert all(verdict(high, on=low) is None for low, high in combinations(RANKS, 2))
    assert refusal(("TH",), DECK, pattern_of(("TS",), STANDARD), STANDARD).code == "too_low"


@pytest.mark.parametrize("seat", SEATS)
def test_rule_4_the_three_of_hearts_leads_with_any_play(seat):
    game = game_with(*[""] * seat, "3H2S")
    game.play(("2S",))
    assert (game.table.first, game.turn) == (seat, (seat + 1) % 4)


@pytest.mark.parametrize("ranks", ["TJQKA", "3456789TJQKA", "QQKKAA", "334455667788"])
def test_rule_5_runs(ranks):
    assert verdict(ranks) is None


@pytest.mark.parametrize(
    ("ranks", "code"),
    [
        *[(ranks, "run_with_two") for ranks in ("A2345", "23456", "JQKA2", "9TJQKA2", "KKAA22")],
        ("3456", "short_straight"),
        ("3344", "short_pair_run"),
        *[(ranks, "gap") for ranks in ("34568", "334466", "KA345")],
        *[(ranks, "bomb_with_extras") for ranks in ("3334", "33344", "333444")],
        ("34", "bad_pair"),
        ("334", "no_play"),
    ],
)
def test_rules_5_and_8_nothing_else_is_a_play(ranks, code):
    assert verdict(ranks) == code


def test_rule_6_same_kind_and_length():
    assert verdict("45678", on="34567") is None
    assert verdict("456789", on="34567") == "wrong_length"
    assert verdict("667788", on="345678") == verdict("56789T", on="334455") == "wrong_kind"
    assert not any(a.beats(b) and b.beats(a) for a in PATTERNS for b in PATTERNS)


def test_rule_7_bombs():
    assert [verdict(ranks, on="999") for ranks in ("555", "JJJ", "3333", "22")] == ["too_low", None, None, "needs_bomb"]
    assert verdict("222", on="3333") == "needs_four"
    assert all(pattern_of(cards("333"), STANDARD).beats(pattern) for pattern in PATTERNS if not pattern.is_bomb)


def test_rule_8_there_are_122_patterns():
    assert len({pattern.counts for pattern in patterns_in((4,) * 13, 2, None, STANDARD)}) == 122


def test_the_order_of_selection_never_matters():
    assert {pattern_of(order, STANDARD) for order in permutations(cards("34567"))} == {
        pattern_of(cards("34567"), STANDARD)
    }


def test_rules_9_and_10_passing():
    game = game_with("3H3S", "9S", "5S", "", moves="3S P 5S P P 9S P P P")
    assert (game.turn, game.table.to_beat) == (1, None)
    with pytest.raises(IllegalMove, match="the leader must play"):
        game.play(())


@pytest.mark.parametrize("seat", SEATS)
def test_rule_11_the_lead_after_going_out(seat):
    hands = [suited("H"), "3S3C3D", "TD", ""]
    hands = hands[-seat:] + hands[:-seat]
    run = suited("H", RANKS[:12])
    game = game_with(*hands, moves=f"{run} P P P 2H")
    assert (game.turn, game.table.owner) == ((seat + 1) % 4, seat)
    unbeaten = game_with(*hands, moves=f"{run} P P P 2H P P P")
    assert (unbeaten.turn, unbeaten.table.to_beat) == ((seat + 1) % 4, None)
    beaten = game_with(*hands, moves=f"{run} P P P 2H 3S3C3D P P")
    assert (beaten.turn, beaten.table.to_beat) == ((seat + 1) % 4, None)


def test_rule_11_skips_a_next_seat_that_is_out_too():
    spades, hearts = suited("S", RANKS[:12]), suited("H", RANKS[:12])
    hands = (suited("H"), spades + "2S", "TD", "")
    game = game_with(*hands, moves=f"{hearts} P P P 2H P P P {spades} P P 2S P P")
    assert (game.table.left[:2], game.turn, game.table.to_beat) == ((0, 0), 2, None)


def test_rules_12_and_13_for_every_layout_and_order_of_finishing():
    seen = set()
    for number in range(1, 700):
        game = played(number)
        left, out = [13] * 4, []
        for turn in game.table.history:
            left[turn.seat] -= len(turn.cards)
            out += [turn.seat] * (bool(turn.cards) and not left[turn.seat])
        reds = game.sides.count("red")
        order = "".join(game.sides[seat][0] for seat in out)
        seen.add((game.sides, order))
        assert order in (("r", "b") if reds == 1 else ("rr", "bb", "rbr", "rbb", "brr", "brb"))
        assert game.winner == game.sides[out[-1]]
        sign = 1 if game.winner == "red" else -1
        assert game.points() == [sign * (3 if reds == 1 else 1) if side == "red" else -sign for side in game.sides]
    assert len(seen) == 4 * 2 + 6 * 6


def test_rule_14_sides_show_by_a_red_ten_or_by_going_out():
    assert game_with("3HTH", "TD", moves="TH").shown_sides() == ["red", None, None, None]
    for game in positions(range(1, 20)):
        for seat, side in enumerate(game.shown_sides()):
            shown = not game.hands[seat] or red_tens(game.dealt[seat]) > red_tens(game.hands[seat])
            assert side == (game.sides[seat] if shown else None)


def test_rule_15_a_view_is_the_same_wherever_the_unseen_cards_lie():
    moved = 0
    for step, game in enumerate(positions(range(1, 6))):
        view = game.view(step % 4)
        other = redeal(view, step)
        assert (other.hands[view.seat], other.table.moves, other.turn) == (view.hand, view.table.moves, game.turn)
        assert game.sides in [sides for _, sides, _ in view.ten_placings()]
        moved += other.sides != game.sides
    assert moved > 20


def test_counting_knows_that_a_game_going_on_after_an_out_is_two_against_two():
    spades = suited("S", RANKS[1:12])
    game = game_with(f"3H{spades}2S", "TH", "TD", moves=f"{spades} P P P 2S P P P 3H")
    assert game.view(3).red_chances() == [0, 1, 1, 0]


def test_both_the_revealing_and_the_concealing_play_are_offered():
    moves = legal_moves(read_cards("8S9STSTHTCJSQS"), None, STANDARD)
    assert {("TS", "TC"), ("TS", "TH")} <= set(moves)
    assert sorted(red_tens(move) for move in moves if len(move) == 5) == [0, 1]


@pytest.mark.parametrize(("move", "code"), [("4S", "too_low"), ("9S9S", "repeated"), ("2D", "not_held")])
def test_a_refused_move_changes_nothing(move, code):
    game = game_with("3H5S2D", "4S9S", moves="5S")
    before = write_record(game), game.hands[:]
    with pytest.raises(IllegalMove) as refused:
        game.play(read_cards(move))
    assert (refused.value.code, write_record(game), game.hands) == (code, *before)


@pytest.mark.parametrize(
    "hand", ["3S4S5S6S7S8S9STHJSQSKSAS2S", "8S8H9S9HTSTHTDTCJSJHQSQH2S", "3S3H3C3D4S4H5S5H5CASAH2S2H", *range(1, 4)]
)
def test_every_subset_of_a_hand_against_a_naive_twin(hand):
    hand = read_cards(hand) if isinstance(hand, str) else deal(hand).dealt[0]
    subsets = [(chosen, naive_play(chosen)) for size in range(1, 14) for chosen in combinations(hand, size)]
    for top in [(), *map(cards, ("3", "T", "99", "34567", "345678", "334455", "444", "5555"))]:
        allowed = {chosen for chosen, play in subsets if play and (not top or naive_beats(play, naive_play(top)))}
        assert {
            chosen for chosen, _ in subsets if not refusal(chosen, hand, pattern_of(top, STANDARD), STANDARD)
        } == allowed
        offered = [
            (naive_play(move), red_tens(move))
            for move in legal_moves(hand, pattern_of(top, STANDARD), STANDARD)
            if move
        ]
        assert sorted(offered) == sorted({(naive_play(chosen), red_tens(chosen)) for chosen in allowed})


@given(numbers, st.randoms(use_true_random=False))
def test_any_game_keeps_its_cards_and_ends_with_points_that_sum_to_nothing(number, rng):
    game = deal(number)
    while game.turn is not None:
        assert game.hands[game.turn]
        game.play(rng.choice(game.legal_moves()))
        assert sorted(sum(game.hands, game.table.played)) == sorted(DECK)
    assert sum(game.points()) == 0
    with pytest.raises(IllegalMove, match="over"):
        game.play(())


@pytest.mark.parametrize(
    ("number", "hands"),
    [
        (
            1,
            "4S4C5S5D7C8H8C8D9H9CQDKCAD-3D6S6D9STHTCJHJCJDQCKDAS2C-3S5H5C6H8S9DTSTDJSKSKH2H2D-3H3C4H4D6C7S7H7DQSQHAHAC2S",
        ),
        (
            203072897,
            "4H6H8S9STSTHTCJHJDQHKS2S2C-4S4D5H5C7D9HQCQDKHKDASAC2H-3C4C6S6C7H8D9CTDJCQSAHAD2D-3S3H3D5S5D6D7S7C8H8C9DJSKC",
        ),
        (
            999999999,
            "3C3D4S4C4D5C9CQSQDKSKCAH2H-3S5S6D7S7H7D8H8DTCJCKHKDAS-3H5H5D6S6H6C8STDJHQHACAD2C-4H7C8C9S9H9DTSTHJSJDQC2S2D",
        ),
        (
            18752561892712185005509056364405,
            "5S5H7S7C8S9DJHJDQHKCASAH2S-3S3H3D4S4H5C6S6C7H8D9HTCTD-4D6H6D8H8C9CJCQSQCQDKHAD2C-3C4C5D7D9STSTHJSKSKDAC2H2D",
        ),
    ],
)
def test_deal_numbers_never_change(number, hands):
    assert write_record(deal(number)) == f"r1.{hands}."


def test_daily_deals_never_change():
    assert [daily_number(date) for date in (20261231, 20270101)] == [17163728, 983390649]


@given(numbers)
def test_every_deal_has_a_long_number(number):
    assert deal(long_number(deal(number))).dealt == deal(number).dealt


def test_the_shuffle_has_no_bias():
    deals = [deal(number) for number in range(1, 8001)]
    places = Counter((card, seat) for game in deals for seat in SEATS for card in game.dealt[seat])
    expected = len(deals) / 4
    chi_square = sum((places[card, seat] - expected) ** 2 / expected for card in DECK for seat in SEATS)
    assert 105 < chi_square < 215  # the middle 99.8%, for about 153 degrees of freedom
    together = Counter(pair for game in deals[:3000] for hand in game.dealt for pair in combinations(hand, 2))
    assert len(together) == 1326
    assert all(abs(count / 3000 - 12 / 51) < 0.035 for count in together.values())  # 4.5 standard errors
