"""The house rules (docs/rules.md), each by its letter."""

from itertools import combinations

import pytest
from naive import naive_beats, naive_play
from positions import game_with, played, rules_for, suited, under_all_rules

from redten.rules.cards import DECK, RANKS, SEATS, red_tens
from redten.rules.dealing import redeal
from redten.rules.house import EVERY, LETTERS, NAMES, NORTHEASTERN, STANDARD, BadRules, Rules
from redten.rules.legality import IllegalMove, refusal
from redten.rules.notation import BadRecord
from redten.rules.outcome import most_points
from redten.rules.plays import legal_moves, pattern_of
from redten.rules.record import read_cards, read_record, write_record

house = Rules.from_letters
HEARTS, SPADES = suited("H", RANKS[:12]), suited("S", RANKS[:12])


def verdict(letters, move, on=None):
    rules = house(letters)
    refused = refusal(read_cards(move), DECK, on and pattern_of(read_cards(on), rules), rules)
    return refused and refused.code


def test_rules_are_a_value():
    assert Rules(["catching", "tens-high"]) == house("cH") != STANDARD == Rules()
    assert (NORTHEASTERN.letters, repr(house("D"))) == ("HBSDCFJ", "Rules(['declaring'])")
    assert [rules.number for rules in EVERY] == list(range(2 ** len(NAMES)))
    assert len(set(LETTERS)) == len(set(NAMES)) == len(NAMES)
    with pytest.raises(AttributeError):
        STANDARD.names = ("catching",)
    with pytest.raises(BadRules, match="'jokers' is not a house rule"):
        Rules(["jokers"])


@pytest.mark.parametrize(
    ("letters", "move", "on", "code"),
    [
        ("H", "TH", "2S", None),
        ("H", "TD", "TH", "only_bombs"),
        ("H", "2S", "TH", "only_bombs"),
        ("H", "3S3H3C", "TH", None),
        ("H", "TS", "JS", "too_low"),
        ("H", "THTD", "JSJH", "too_low"),
        ("H", "JSJH", "THTS", None),
        ("B", "THTD", "2S2H2C2D", None),
        ("B", "THTD", "3S4S5S6S7S", None),
        ("B", "2S2H2C2D", "TDTH", "unbeatable"),
        ("B", "JSJHJC", "TSTHTD", None),
        ("B", "9S9HTHTDJSJH", "3S3H3C", "needs_bomb"),
        ("B", "TH", "JS", "too_low"),
        ("S", "3S4S5S", None, None),
        ("S", "4S5S6S7S", "3H4H5H", "wrong_length"),
        ("S", "KSAS2S", None, "run_with_two"),
        ("S", "3S4S6S", None, "gap"),
        ("S", "3S3H4S4H", None, "short_pair_run"),
    ],
)
def test_h_b_and_s(letters, move, on, code):
    assert verdict(letters, move, on) == code


def naive_house_play(chosen, rules):
    ranks = sorted(RANKS.index(card[0]) for card in chosen)
    if len(chosen) == red_tens(chosen) == 1 and "H" in rules.letters:
        return ("set", 1, 13)
    if len(chosen) == red_tens(chosen) == 2 and "B" in rules.letters:
        return ("set", 4, 13)
    if "S" in rules.letters and len(ranks) >= 3 and ranks == list(range(ranks[0], min(12, ranks[-1] + 1))):
        return ("run of 1", len(chosen), ranks[0])
    return naive_play(chosen)


@pytest.mark.parametrize("rules", EVERY[:8])
@pytest.mark.parametrize("hand", ["8S9S9HTHTDJSJHQS2S", "8S9STSTHTCTDJS", "9STSTHJSAS2S", "TH"])
def test_every_subset_of_a_hand_against_a_naive_twin(hand, rules):
    hand = read_cards(hand)
    subsets = [
        (chosen, naive_house_play(chosen, rules)) for size in range(1, 10) for chosen in combinations(hand, size)
    ]
    for top in [(), *map(read_cards, ("9C", "2C", "TD", "9C9D", "THTD", "3S4S5S6S7S", "4S4H4C", "2S2H2C2D"))]:
        to_beat, naive_top = pattern_of(top, rules), top and naive_house_play(top, rules)
        allowed = {chosen: play for chosen, play in subsets if play and (not top or naive_beats(play, naive_top))}
        assert {chosen for chosen, _ in subsets if not refusal(chosen, hand, to_beat, rules)} == set(allowed)
        offered = [(allowed[move], red_tens(move)) for move in legal_moves(hand, to_beat, rules) if move]
        assert sorted(offered) == sorted({(play, red_tens(chosen)) for chosen, play in allowed.items()})


def test_d_each_seat_speaks_once_from_the_leader_and_keeps_its_ten():
    game = game_with("TH", "3H", "TD", rules=house("D"))
    offered = []
    for move in ((), ("D", "TD"), (), ()):
        offered.append((game.turn, game.legal_moves()))
        game.play(move)
    assert offered == [(1, [()]), (2, [(), ("D", "TD")]), (3, [()]), (0, [(), ("D", "TH")])]
    assert (game.turn, game.table.left, "TD" in game.hands[2]) == (1, (13,) * 4, True)
    assert (game.shown_sides(), game.table.stake) == ([None, None, "red", None], 2)
    assert () not in game.legal_moves()


@pytest.mark.parametrize(
    ("before", "move", "cause"),
    [
        ("", "DTH", "DTH is not the red tens held: DTHTD"),
        ("", "3H", "declares or passes before the first lead"),
        ("P", "DTH", "no red ten"),
        ("P P P P", "DTHTD", "too late"),
    ],
)
def test_d_refusals(before, move, cause):
    with pytest.raises(IllegalMove, match=cause):
        game_with("3HTHTD", moves=before, rules=house("D")).play(read_cards(move))


def test_d_a_declarer_shows_all_that_it_has_so_the_other_ten_lies_elsewhere():
    game = game_with("3HTH", "TD", moves="DTH P P P", rules=house("D"))
    assert (game.view(2).red_chances(), game.view(0).alone()) == ([1, 0.5, 0, 0.5], False)
    assert game_with("3HTHTD", moves="DTDTH P P P TH", rules=house("D")).view(0).alone()


def test_a_fresh_deal_looks_the_same_and_leaves_a_declared_ten_with_its_holder():
    declared = 0
    for step, game in enumerate(under_all_rules(every=3)):
        view = game.view(step % 4)
        other = redeal(view, step)
        assert (other.hands[view.seat], other.table.moves, other.turn) == (view.hand, view.table.moves, game.turn)
        assert game.sides in [sides for _, sides, _ in view.ten_placings()]
        for seat in SEATS:
            if game.table.exposed[seat]:
                declared += seat != view.seat and red_tens(game.hands[seat])
                assert {"TH", "TD"} & set(other.dealt[seat]) == set(game.table.exposed[seat])
    assert declared > 50


def test_c_and_d_a_lone_player_who_declares_and_goes_out_first_scores_twelve():
    game = game_with(HEARTS + "TD", moves=f"DTHTD P P P {HEARTS} P P P TD", rules=house("DC"))
    assert (game.winner, game.points(), game.outcome.caught) == ("red", [12, -4, -4, -4], [1, 2, 3])


def test_c_one_against_three_goes_on_and_may_be_drawn():
    game = game_with(SPADES + "3H", HEARTS[2:] + "TD2H", moves=f"{SPADES} P P P 3H", rules=house("C"))
    assert (game.over, game.table.out) == (False, (0,))
    assert ("black", "red", "black", "black") in [sides for _, sides, _ in game.view(2).ten_placings()]
    for move in f"2H P P {HEARTS[2:]} P P TD".split():
        game.play(read_cards(move))
    assert (game.winner, game.points(), game.outcome.caught) == ("draw", [0] * 4, [])


def test_c_for_every_order_of_finishing():
    worth = {"r": 2, "br": 0, "bbr": 0, "bbb": -2}, {"rr": 2, "rbr": 1, "rbb": 0, "brr": 0, "brb": -1, "bb": -2}
    seen = set()
    for number in range(1, 200):
        game = played(number, rules=house("C"))
        reds, order = game.sides.count("red"), "".join(game.sides[seat][0] for seat in game.outcome.order)
        stake = worth[reds - 1][order]
        assert game.points() == [stake * (3 if reds == 1 else 1) if side == "red" else -stake for side in game.sides]
        assert game.winner == ("draw" if not stake else "red" if stake > 0 else "black")
        seen.add(order)
    assert len(seen) == 10


@pytest.mark.parametrize(
    ("letters", "most"), [("", 3), ("HBS", 3), ("D", 6), ("C", 6), ("HBSDC", 12), ("J", 6), ("HBSDCFJ", 24)]
)
def test_the_most_points(letters, most):
    assert most_points(house(letters)) == most


def test_no_game_scores_more_than_the_most():
    for number in range(1, 1 + 2 * len(EVERY)):
        game = played(number, rules=rules_for(number))
        assert max(map(abs, game.points())) <= most_points(game.rules), game.record()


UNUSED = max(set("UVWYZ") - set(LETTERS))
RECORD = write_record(game_with("3HTHTD", moves="DTHTD P P P 3H", rules=house("DH")))


@pytest.mark.parametrize(
    "typed", [RECORD.lower(), RECORD.replace("HD.", "dh.", 1), RECORD.replace("DTHTD", "D 10♦ 10♥")]
)
def test_an_r2_record_as_people_write_it(typed):
    assert (RECORD[:6], RECORD.split(".")[3]) == ("r2.HD.", "DTHTD-P-P-P-3H")
    assert write_record(read_record(typed)) == RECORD


@pytest.mark.parametrize(
    ("typed", "code", "at", "given"),
    [
        (RECORD.replace("HD.", f"H{UNUSED}.", 1), "bad_rule", 0, UNUSED),
        (RECORD.replace("HD.", "", 1), "not_a_record", 0, ""),
        (RECORD.replace(".DTHTD", ".DTS"), "bad_declaration", 1, "DTS"),
        (RECORD.replace("HD.", "H.", 1), "illegal_move", 1, "DTHTD"),
    ],
)
def test_an_unknown_letter_or_declaration_is_named(typed, code, at, given):
    with pytest.raises(BadRecord, match=given or "letters first") as fault:
        read_record(typed)
    assert (fault.value.code, fault.value.at, fault.value.given) == (code, at, given)
