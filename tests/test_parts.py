"""Hard's parts as a researcher calls them, and games and views as values."""

import json
import pickle
from collections import Counter
from itertools import islice
from statistics import fmean, stdev

import pytest
from positions import played, rules_for, under_all_rules
from terminal import redten as command

import redten
from redten.rules.cards import has_bomb
from redten.rules.question import write_question

GAME = played(3, "normal").rewound(20)
VIEW = GAME.view(GAME.turn)


def test_games_views_and_tables_are_equal_when_their_contents_are():
    same, later = redten.read_record(GAME.record()), played(3, "normal").rewound(21)
    ruled, other = redten.read_record(GAME.record().replace("r1.", "r2.C.")), redten.redeal(VIEW, 1)
    games = [GAME, same, pickle.loads(pickle.dumps(GAME)), later, ruled, other]
    assert (len(set(games)), same == GAME, other != GAME, GAME.record() == GAME) == (4, True, True, False)
    assert len({game.view(VIEW.seat) for game in games}) == len({game.table for game in games}) == 3
    assert len({GAME.view(seat) for seat in range(4)}) == 4
    assert not [value for value in (GAME, VIEW, GAME.table, GAME.table.history[0]) if " at 0x" in repr(value)]


def test_nothing_that_a_view_gives_can_change_the_game():
    game = GAME.rewound(20)
    table = game.view(0).table
    for value in (table.left, table.out, table.played, table.history, table.moves, game.view(0).hand):
        if isinstance(value, list):
            value.clear()
    assert (game, game.hands, len(game.table.left)) == (GAME, GAME.hands, 4)


def test_the_policy_and_the_analysis_are_hards_and_the_coachs():
    chances, found = redten.policy(VIEW), redten.analyse(VIEW, "normal", every_move=True)
    quick = redten.analyse(VIEW, "normal")
    assert (quick[:2], next(iter(quick.values.items()))) == (found[:2], next(iter(found.values.items())))
    assert (set(chances), set(found.values)) == (set(VIEW.legal_moves()),) * 2
    assert (sum(chances.values()), next(iter(chances))) == (pytest.approx(1, abs=1e-4), max(chances, key=chances.get))
    assert next(iter(chances)) == redten.choose("hard", VIEW, budget="none")
    told = json.loads(
        command("bot", "--level", "normal", "--explain", given=json.dumps(write_question(VIEW, 0))).stdout
    )
    assert (redten.write_cards(found.best), found.reason) == (told["hint"], told["reason"])
    assert next(iter(found.values)) == found.best
    assert pickle.loads(pickle.dumps(found)) == found


def test_the_analysis_gives_the_means_of_its_search_and_how_far_to_trust_them():
    views = [game.view(game.turn) for game in (played(number, "normal").rewound(12) for number in range(1, 13))]
    found = [each for each in redten.analyse(views) if len(each.values) > 2]
    assert len(found) > 3
    for each in found:
        assert len(set(each.values.values())) > 1
        assert [error > 0 for error in each.errors.values()] == [move != each.best for move in each.values]


def test_the_view_of_a_finished_game_says_so():
    for whole in [played(number, "easy", rules=rules_for(number)) for number in range(1, 41)]:
        for seat in range(4):
            view, earlier = whole.view(seat), whole.rewound(9).view(seat)
            assert (view.over, view.legal_moves(), earlier.over) == (True, [], False)
            assert view.red_chances() == [side == "red" for side in whole.sides]
            assert view != redten.View(seat, view.hand, view.table)
            assert bool(earlier.legal_moves()) == (seat == earlier.table.turn)


def test_more_believed_deals_depend_less_on_the_seed():
    view = played(2026, "normal").rewound(35).view(0)

    def spread(count):
        samples = [redten.sample_deals(view, count, seed, "belief", "normal") for seed in range(6)]
        return stdev(fmean(sum(card[0] in "KA2" for card in deal.hands[3]) for deal in deals) for deals in samples)

    assert spread(800) < 0.6 * spread(50)


def test_rules_are_named_as_in_a_match_and_a_move_is_a_tuple():
    assert redten.deal(7, ["catching"]) == redten.deal(7, redten.Rules(["catching"]))
    assert (
        redten.deal(7, "any").rules
        == redten.read_record(redten.match("easy", "easy", deals=2, start=7, rules="any").records[0]).rules
    )
    assert redten.choose("hard", VIEW, 0, "none") == redten.choose("hard", VIEW, budget="none")
    assert redten.review(played(3), 1, "easy") == redten.review(played(3), 1, "easy") != []
    for move in ("3H", 26, 0, None):
        with pytest.raises(TypeError, match="a move is a tuple"):
            GAME.copy().play(move)


def test_each_part_takes_one_or_many():
    games = [played(number, "normal").rewound(15) for number in (1, 2, 3)]
    views = [game.view(game.turn) for game in games]
    for part, given, options in [
        (redten.policy, views, {}),
        (redten.analyse, views, {"level": "easy"}),
        (redten.red_chances, views, {"budget": "light"}),
        (redten.sample_deals, views, {"count": 3, "by": "belief"}),
        (redten.value, games, {}),
    ]:
        assert part(iter(given), **options) == [part(one, **options) for one in given]
        assert (part([], **options), pickle.loads(pickle.dumps(part))) == ([], part)
        with pytest.raises(TypeError, match="this takes a"):
            part((games if given is views else views)[0], **options)


def test_the_critic_foresees_the_points():
    wholes = [played(number, "normal") for number in range(1, 60)]
    guesses = redten.value([whole.rewound(len(whole.table.history) - 12) for whole in wholes])
    assert fmean(guess[0] * whole.points()[0] > 0 for guess, whole in zip(guesses, wholes)) > 0.75
    assert redten.value(wholes[0]) == wholes[0].points()


@pytest.mark.parametrize("by", ["uniform", "belief"])
def test_every_sampled_deal_is_a_real_game_that_fits_the_view(by):
    for step, game in enumerate(islice(under_all_rules("easy", every=17), 0, None, 3)):
        view = game.view(step % 4)
        for other in redten.sample_deals(view, 3, step, by, "easy"):
            replayed = redten.read_record(other.record())
            assert (replayed, replayed.hands, replayed.view(view.seat), replayed.over) == (
                other,
                other.hands,
                view,
                False,
            )
            assert other.table.challenger is None or has_bomb(other.dealt[other.table.challenger])
    assert (
        redten.sample_deals(VIEW, 5, 1, by)
        == redten.sample_deals(VIEW, 5, 1, by)
        != redten.sample_deals(VIEW, 5, 2, by)
    )
    assert len(redten.sample_deals(VIEW, 2001, by=by)) == 2001


def test_uniform_deals_follow_the_count_and_believed_ones_are_nearer_the_truth():
    errors = Counter()
    for number in range(1, 41):
        whole = played(number, "normal", rules=rules_for(number % 8))
        game = whole.rewound(len(whole.table.history) // 2)
        for by in ("uniform", "belief"):
            deals = redten.sample_deals(game.view(0), 200, number, by, "normal")
            red = [fmean(deal.sides[seat] == "red" for deal in deals) for seat in range(4)]
            assert by == "belief" or red == pytest.approx(game.view(0).red_chances(), abs=0.14)
            ranks = [Counter(card[0] for card in hand) for hand in game.hands]
            errors[by] += sum((ranks[1] - Counter(card[0] for card in deal.hands[1])).total() for deal in deals)
    assert errors["belief"] < 0.85 * errors["uniform"]


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: redten.policy(GAME.view((GAME.turn + 1) % 4)), "not the turn"),
        (lambda: redten.analyse(played(3).view(played(3).table.turn)), "game is over"),
        (lambda: redten.redeal(played(3).view(0), 1), "game is over"),
        (lambda: redten.deal(2**32), "no deal has this number"),
        (lambda: redten.sample_deals(played(3).view(0), 1), "game is over"),
        (lambda: redten.sample_deals(VIEW, 1, by="magic"), "uniform"),
        (lambda: redten.sample_deals(VIEW, -1), "count from 0"),
    ],
)
def test_what_is_refused(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()
