from itertools import islice
from statistics import fmean

import pytest
from positions import game_with, played, positions, under_all_rules

from redten.coach.accuracy import accuracy, habit, praised
from redten.coach.evidence import evidence
from redten.coach.grading import Verdict
from redten.coach.hints import hints
from redten.coach.review import Review
from redten.coach.tuning import SIDES_CHAINS, SIDES_STEPS
from redten.kernel.search import Search
from redten.players.levels import choose
from redten.rules.dealing import deal
from redten.tasks import run_to_end


def test_hints_begin_with_hards_move_and_reach_every_play_once(kernel):
    for game in under_all_rules("normal", every=19):
        view = game.view(game.turn)
        offered = run_to_end(hints(view, 1, kernel, "light"))
        assert offered[0] == choose("hard", view, 1, kernel, "light")
        assert sorted(filter(None, offered)) == sorted(filter(None, view.legal_moves()))


def test_a_fact_points_the_way_that_it_moves_the_chance(kernel):
    assert run_to_end(evidence(game_with("THTD").view(0), [1, 0, 0, 0], "hard", kernel))[1] == [
        {"code": "tens_accounted"}
    ]
    agreed = []
    for game in islice(positions(range(1, 25), "normal"), 0, None, 23):
        view = game.view(0)
        facts = run_to_end(evidence(view, view.red_chances(), "normal", kernel))
        for seat in (1, 2, 3):
            shifts = [fact["shift"] for fact in facts[seat] if "shift" in fact]
            assert shifts == sorted(shifts, key=abs, reverse=True)
            surprise = (game.sides[seat] == "red") - view.red_chances()[seat]
            agreed += [surprise if shift > 0 else -surprise for shift in shifts[:1] if abs(shift) > 0.1]
    assert sum(agreed) > 0.05 * len(agreed) > 2


def test_deals_are_drawn_with_the_sides_as_they_are_read(kernel):
    def reds(search, view):
        search.rollouts([None], 1, 0)
        return [tens + shown > 0 for tens, shown in zip(kernel.ask("lastDeal", [])[13::14], view.table.tens_shown)]

    gaps = []
    for game in islice(positions(range(1, 9), "normal"), 15, None, 29):
        view = game.view(0)
        search = Search(kernel, view)
        believed = search.set_beliefs(1, "normal_imitation")
        chains = run_to_end(search.run_chains(SIDES_CHAINS, SIDES_STEPS, 6000))
        chained = [fmean(seat) for seat in zip(*chains)]
        drawn = [fmean(seat) for seat in zip(*[reds(search, view) for _ in range(600)])]
        assert drawn == pytest.approx([0.8 * a + 0.2 * b for a, b in zip(chained, believed)], abs=0.08)
        gaps += [abs(a - b) for a, b in zip(believed, chained)]
    assert max(gaps) > 0.2


def reviewed(number, policy, kernel):
    game = deal(number)
    while not game.over:
        view = game.view(game.turn)
        game.play(policy(view) if game.turn == 0 else choose("normal", view, 0))
    review = Review(game, 0, "normal", 1)
    run_to_end(review.work(kernel, "light"))
    return review


@pytest.mark.parametrize("number", [66, 146, 7, 8])
def test_a_thrown_game_is_not_praised_and_scores_below_hards(kernel, number):
    hard = reviewed(number, lambda view: choose("hard", view, 0, kernel, "light"), kernel)
    for pick in (0, -1):
        thrown = reviewed(number, lambda view, pick=pick: view.legal_moves()[pick], kernel)
        assert (praised(thrown.verdicts), accuracy(thrown.verdicts) < accuracy(hard.verdicts)) == (False, True)
        assert thrown.parts()[1] <= 0
        assert sum(round(100 * part) for part in thrown.parts()) == 100 * thrown.points()
        assert all(len(verdict.view.legal_moves()) > 1 for verdict in thrown.verdicts)


@pytest.mark.parametrize("number", [1, 2, 3, 146])
def test_always_passing_is_named_as_a_habit_also_with_a_hand_that_has_little_to_lose(kernel, number):
    verdicts = reviewed(number, lambda view: view.legal_moves()[0], kernel).verdicts
    passes = [verdict for verdict in verdicts if (verdict.loss or verdict.is_doubtful()) and not verdict.played]
    found = habit(verdicts)
    assert found["code"] in ("passed", "passed_loose")
    assert found["times"] == len(passes) if found["code"] == "passed" else 3 <= found["times"] <= len(passes)


@pytest.mark.parametrize(
    ("behind", "noise", "grade"),
    [(0.5, 0.1, "blunder"), (0.3, 0.1, "mistake"), (0.1, 0.01, "inaccuracy"), (0.5, 0.3, "good"), (0.01, 0.1, "best")],
)
def test_a_difference_within_the_noise_is_no_mistake(behind, noise, grade):
    verdict = Verdict(game_with("3H").view(0), ("3H",), [(("4S",), behind), (("3H",), 0)], noise, 0)
    assert (verdict.grade(), verdict.loss) == (grade, 0 if grade in ("good", "best") else behind)


def test_a_dropped_review_carries_on_to_the_same_findings(kernel):
    whole, broken = (Review(played(2, "easy"), 0, "easy", 1) for _ in range(2))
    run_to_end(whole.work(kernel, "light"))
    list(islice(broken.work(kernel, "light"), 20))
    assert (0 < broken.progress() < 1, broken.parts()) == (True, None)
    run_to_end(broken.work(kernel, "light"))
    assert (broken.expected(), broken.parts()) == (whole.expected(), whole.parts())
