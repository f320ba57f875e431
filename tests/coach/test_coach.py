from itertools import islice
from statistics import fmean

import pytest
from positions import game_with, played, positions

from redten.coach.accuracy import accuracy, habit, praised
from redten.coach.evidence import evidence
from redten.coach.review import Review
from redten.coach.tuning import SIDES_CHAINS, SIDES_STEPS
from redten.kernel.search import Search
from redten.players.levels import choose
from redten.rules.dealing import deal
from redten.tasks import run_to_end


def test_a_fact_points_the_way_that_it_moves_the_chance(kernel):
    assert run_to_end(evidence(game_with("THTD").view(0), [1, 0, 0, 0], "hard", kernel))[1] == [
        {"code": "tens_accounted"}
    ]
    agreed = []
    for game in islice(positions(range(1, 80), "normal"), 0, None, 23):
        view = game.view(0)
        facts = run_to_end(evidence(view, view.red_chances(), "normal", kernel))
        for seat in (1, 2, 3):
            shifts = [fact["shift"] for fact in facts[seat] if "shift" in fact]
            assert shifts == sorted(shifts, key=abs, reverse=True)
            surprise = (game.sides[seat] == "red") - view.red_chances()[seat]
            agreed += [surprise if shift > 0 else -surprise for shift in shifts[:1] if abs(shift) > 0.1]
    assert sum(agreed) > 0.05 * len(agreed) > 5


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
    review = Review(game, 0, "normal")
    run_to_end(review.work(kernel))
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
    passes = [verdict for verdict in verdicts if verdict.is_slip() and not verdict.played]
    found = habit(verdicts)
    assert found["code"] in ("passed", "passed_loose")
    assert found["times"] == len(passes) if found["code"] == "passed" else 3 <= found["times"] <= len(passes)


def test_a_dropped_review_carries_on_to_the_same_findings(kernel):
    whole, broken = (Review(played(2, "easy"), 0, "easy") for _ in range(2))
    run_to_end(whole.work(kernel))
    list(islice(broken.work(kernel), 20))
    assert (0 < broken.progress() < 1, broken.parts()) == (True, None)
    run_to_end(broken.work(kernel))
    assert (broken.expected(), broken.parts()) == (whole.expected(), whole.parts())
