from itertools import islice

import pytest
from positions import game_with, played, under_all_rules

from redten.cli.bot import explanation
from redten.cli.words import REASONS
from redten.coach.evidence import evidence
from redten.coach.hints import hints
from redten.coach.reasons import reason
from redten.coach.review import Review, Verdict, judge
from redten.players.levels import choose
from redten.players.strengths import LEVELS
from redten.players.thought import finish
from redten.rules.cards import SEATS, rank_counts, red_tens, without
from redten.rules.dealing import redeal
from redten.rules.declaring import cards_spent
from redten.rules.house import EVERY
from redten.rules.plays import legal_moves, patterns_in


def all_that_is_said(view, level, kernel):
    moves = view.legal_moves()
    verdict = finish(judge(view, moves[-1], level, 3, kernel, "light"))
    return [
        finish(hints(view, 3, kernel, "light")),
        [reason(view, move, moves, deduce) for move in moves for deduce in (False, True)],
        [evidence(view, seat) for seat in SEATS if seat != view.seat],
        explanation(view, level, 3, "light"),
        (verdict.best, verdict.loss, verdict.noise, verdict.reason()),
    ]


def test_nothing_that_the_coach_says_depends_on_hidden_cards(kernel):
    for step, game in enumerate(islice(under_all_rules("normal", every=37), 0, None, 3)):
        view, level = game.view(game.turn), LEVELS[step % 3]
        other = redeal(view, step).view(game.turn)
        assert all_that_is_said(view, level, kernel) == all_that_is_said(other, level, kernel)


def test_hints_begin_with_hards_move_and_reach_every_play_once(kernel):
    for game in under_all_rules("normal", every=19):
        view = game.view(game.turn)
        offered = finish(hints(view, 1, kernel, "light"))
        assert offered[0] == choose("hard", view, 1, kernel, "light")
        assert sorted(filter(None, offered)) == sorted(filter(None, view.legal_moves()))


def test_every_reason_is_true_of_the_real_game():
    seen = set()
    for game in under_all_rules("easy", games=3):
        view, table = game.view(game.turn), game.table
        for move in view.legal_moves():
            why = reason(view, move, view.legal_moves())
            if why is None:
                continue
            seen.add(why["code"])
            rest, seat = without(view.hand, cards_spent(move)), why.get("seat")
            kinds = {pattern.kind for pattern in patterns_in(rank_counts(rest), red_tens(rest), None, game.rules)}
            allied = seat is not None and game.sides[seat] == view.side
            assert seat is None or game.shown_sides()[seat]
            assert why.get("left") in (None, table.left[seat or 0])
            assert {
                "goes_out": not rest,
                "partner_stands": not move and allied and seat == table.owner,
                "feeds_partner": allied and why.get("left") == len(move),
                "blocks": move and not allied,
                "leaves_one_play": table.pattern_of(rest),
                "unbeatable": move
                and all(
                    len(legal_moves(game.hands[s], table.pattern_of(move), game.rules)) == 1
                    for s in SEATS
                    if s != view.seat
                ),
                "stays_hidden": {"TS", "TC"} & set(move) and not red_tens(move) and not game.shown_sides()[view.seat],
                "sheds_many": why.get("count") == len(move) >= 3,
                "keeps_bomb": {"bomb3", "bomb4"} & kinds,
                "keeps_straight": "straight" in kinds,
                "keeps_pair_run": "pair_run" in kinds,
                "contests": move and not allied and seat == table.owner,
                "hides_side": red_tens(rest) and not red_tens(move) and not game.shown_sides()[view.seat],
                "keeps_high": rest
                and max(table.pattern_of((card,)).low for card in view.hand) == why.get("rank")
                and why["rank"] in [table.pattern_of((card,)).low for card in rest],
                "doubles": table.after(move).stake() == 2 * table.stake(),
                "sheds_loose": len(move) in (1, 2),
            }[why["code"]]
    assert seen == set(REASONS)


def test_evidence_in_words():
    game = game_with("3H9S9H", "TH", "TD", moves="9S P P P 9H P P P")
    assert evidence(game.view(0), 1)[0] == {"code": "let_stand", "other": 0, "times": 2, "rank": 6}
    assert evidence(game_with("THTD").view(0), 1) == [{"code": "tens_accounted"}]


def test_the_review_names_at_most_three_clear_mistakes_and_no_forced_move(kernel):
    found = 0
    for number in (0, 1, 2, 3):
        review = Review(played(number + 1, rules=EVERY[10 * number]), 0, "easy", 1)
        finish(review.work(kernel, "light"))
        losses = [mistake.loss for mistake in review.mistakes()]
        assert (review.progress(), len(losses) <= 3, losses) == (1, True, sorted(losses, reverse=True))
        assert all(len(mistake.view.legal_moves()) > 1 for mistake in review.mistakes())
        assert sum(round(100 * part) for part in review.parts()) == 100 * review.points()
        found += len(losses)
    assert found > 0


@pytest.mark.parametrize(("loss", "noise", "called"), [(0.5, 0.1, True), (0.5, 0.3, False), (0.05, 0.001, False)])
def test_a_difference_within_the_noise_is_no_mistake(loss, noise, called):
    assert Verdict(game_with("3H").view(0), ("3H",), ("3S",), loss, noise).is_mistake() == called


def test_a_dropped_review_carries_on_to_the_same_findings(kernel):
    whole, broken = (Review(played(2, "easy"), 0, "easy", 1) for _ in range(2))
    finish(whole.work(kernel, "light"))
    list(islice(broken.work(kernel, "light"), 50))
    assert 0 < broken.progress() < 1
    assert broken.parts() == [whole.parts()[0], None, None]
    finish(broken.work(kernel, "light"))
    assert (broken.expected, broken.parts()) == (whole.expected, whole.parts())
