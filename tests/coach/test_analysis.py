"""There is one coach: its hints, grades and values come from one analysis, which nothing but the position changes."""

from itertools import islice
from types import SimpleNamespace

import pytest
from positions import game_with, played, rules_for, under_all_rules

from redten.coach import analysis as analysing
from redten.coach.accuracy import accuracy, story
from redten.coach.advice import advice
from redten.coach.analysis import Analyses, Gap, analyse
from redten.coach.grading import Verdict, judge
from redten.coach.review import Review
from redten.kernel.search import Search
from redten.players.levels import LEVELS, choose
from redten.rules.dealing import deal
from redten.rules.record import read_record
from redten.tasks import run_to_end


def choices(every):
    views = (game.view(game.turn) for game in under_all_rules("normal", every=every))
    return (view for view in views if len(view.legal_moves()) > 1)


def test_the_order_has_every_legal_move_once(kernel):
    for view in islice(choices(19), 30):
        assert sorted(run_to_end(analyse(view, "normal", kernel)).order) == sorted(view.legal_moves())


@pytest.mark.parametrize("number", [5, 46, 127])
def test_a_game_played_by_the_first_hint_has_no_fault(number, kernel):
    game, level = deal(number, rules_for(number)), LEVELS[number % 3]
    while (seat := game.turn) is not None:
        view = game.view(seat)
        game.play(choose("normal", view, 0) if seat else run_to_end(analyse(view, level, kernel)).best)
    review = Review(game, 0, level)
    run_to_end(review.work(kernel))
    assert ({verdict.grade() for verdict in review.verdicts}, accuracy(review.verdicts)) == ({"best"}, 100)


def test_grading_one_move_changes_nothing_that_is_said_of_another(kernel):
    def said(analysis, moves):
        verdicts = {move: run_to_end(judge(analysis, move, kernel)) for move in moves}
        return {move: (one.loss, one.top(3), one.advice().reason) for move, one in verdicts.items()}

    for view in islice((view for view in choices(23) if len(view.legal_moves()) < 6), 6):
        first, second = (run_to_end(analyse(view, "normal", kernel)) for _ in range(2))
        hint = advice(first, deduce=False).reason
        assert said(first, first.order) == said(second, second.order[::-1])
        assert advice(first, deduce=False).reason == hint


def test_suits_make_no_difference_to_a_grade(kernel):
    analysis = run_to_end(analyse(game_with("3H3S3C3D4S4H").view(0), "hard", kernel))
    assert len({run_to_end(judge(analysis, (card,), kernel)).loss for card in ("3H", "3S", "3D")}) == 1


def test_a_review_repeats_no_analysis_that_is_kept(kernel, monkeypatch):
    game, analyses = played(2, "easy"), Analyses()
    first, again, other = (Review(game, 0, level, 0, analyses) for level in ("easy", "easy", "hard"))
    run_to_end(first.work(kernel))
    searches = []
    monkeypatch.setattr(analysing, "Search", lambda *given: searches.append(1) or Search(*given))
    run_to_end(again.work(kernel))
    assert (searches, again.expected()) == ([], first.expected())
    run_to_end(other.work(kernel))
    assert len(searches) >= len(other.verdicts)


@pytest.mark.parametrize(
    ("behind", "noise", "grade"),
    [(0.6, 0.1, "blunder"), (0.3, 0.05, "mistake"), (0.25, 0.1, "inaccuracy"), (0.5, 0.4, "good"), (-1, 0.1, "good")],
)
def test_a_difference_within_the_noise_is_no_fault(behind, noise, grade, kernel):
    analysis = run_to_end(analyse(deal(1).view(deal(1).turn), "hard", kernel))
    assert Verdict(analysis, analysis.rival, Gap(behind, noise)).grade() == grade


def test_the_outlook_sees_who_leads_next_and_who_goes_out(kernel):
    record = (
        "r1.5D2S2H3S4C5C6D7D8D9DJSQSKH-3H4H5H6H7H8H9HTHJHQHTD4SKS-3C4D6S7S8S9STSJCQCKCASAC2C-3D5S6C7C8C9CTCJDQDKDAHAD2D."
        "3H4H5H6H7H8H9HTHJHQH-P-P-P-TD-P-P-P-4S-P-P"
    )
    search = Search(kernel, read_record(record).view(0))
    search.set_beliefs(1, "normal_imitation")
    red, two, five = search.tricks(("2S",), ("5C",), 100)
    assert red == [0, 1, 0, 0]
    assert (two.stands > 0.5, two.leads[0] >= two.stands, two.out[1] < 0.3) == (True, True, True)
    assert (five.stands < 0.2, five.out[1] > 0.6) == (True, True)


def verdict(index, loss=0.0, best=0.5, doubt=0):
    grade = {
        "is_mistake": lambda: loss >= 0.2,
        "is_fault": lambda: loss >= 0.08,
        "is_slip": lambda: loss >= 0.08 or doubt,
    }
    analysis, view = SimpleNamespace(value=best), deal(1).view(1)
    return SimpleNamespace(
        played=(),
        best=(),
        index=index,
        loss=loss,
        value=best - loss,
        analysis=analysis,
        view=view,
        doubt=doubt,
        **grade,
    )


CLEAN = [verdict(index) for index in range(6)]


@pytest.mark.parametrize(
    ("verdicts", "points", "worth", "told"),
    [
        ([], 1, 0, ("no_choices", 0)),
        (CLEAN, 1, -0.5, ("earned", 0)),
        (CLEAN, -1, -0.5, ("bad_cards", 0)),
        (CLEAN, -1, 0.5, ("bad_luck", 0)),
        (CLEAN, 0, 0.5, ("held", 0)),
        (CLEAN[:2], -1, -0.5, ("harmless", 0)),
        ([verdict(0), verdict(6, 0.1)], 1, 0, ("could_improve", 7)),
        ([verdict(0, 0.09), verdict(6, 0.1)], 1, 0, ("slack", 7)),
        ([verdict(0, 0.01, doubt=1), verdict(6, 0.1)], 1, 0, ("slack", 7)),
        ([verdict(0), verdict(6, 0.07)], 1, 0, ("could_improve", 7)),
        ([verdict(2, 0.3), verdict(6, 0.9)], -1, 0, ("turned", 7)),
        ([verdict(6, 0.3, best=-0.6)], -1, 0, ("costliest", 7)),
        ([verdict(6, 0.9)], 1, 0, ("won_anyway", 7)),
    ],
)
def test_the_story_of_a_game(verdicts, points, worth, told):
    assert tuple(story(verdicts, points, worth).values()) == told
