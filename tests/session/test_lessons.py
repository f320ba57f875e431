"""Each lesson's answers hold in every deal that fits, and each wrong move is played out and explained."""

from itertools import permutations

import pytest
from seated import Seated
from teacher import game_of, line, make, sentences, syllabus

from redten.protocol.coach import HABITS, REASONS
from redten.session.review.lessons import FOR_SLIP, REASONS_TAUGHT
from redten.teach.composed import Position, move_named, name_of
from redten.teach.lessons import NAMES, POSITIONS
from redten.teach.proof import natural_move, refutation
from redten.teach.solver import Solver

EVERY = [(name, place) for name in NAMES for place in range(len(POSITIONS[name]))]


def points(game, known):
    """Seat 0's with best play, by the referee alone. Before the first lead, the other seats pass if they may."""
    if game.over:
        return game.points()[0]
    table = game.table
    key = (tuple(game.hands), table.phase, table.stake, table.turn, table.to_beat, table.owner)
    if key not in known:
        moves = game.legal_moves() if table.phase == "playing" else game.legal_moves()[:1]
        sign = 1 if game.sides[table.turn] == game.sides[0] else -1
        for move in reversed(moves):
            known[key] = points_after(game, move, known)
            if known[key] * sign > 0:
                break
    return known[key]


def points_after(game, move, known):
    after = game.copy()
    after.play(move)
    return points(after, known)


def wrong_moves(position):
    return [move for move in position.game().legal_moves() if name_of(move) not in position.right]


def test_there_are_enough_lessons_and_the_review_names_only_those():
    assert (len(NAMES) >= 12, min(map(len, POSITIONS.values())) >= 3) == (True, True)
    assert {*FOR_SLIP.values(), *REASONS_TAUGHT, "declaring", "challenging"} <= set(NAMES)
    assert set(FOR_SLIP) == set(HABITS)
    assert {code for codes in REASONS_TAUGHT.values() for code in codes.split()} <= set(REASONS)


@pytest.mark.parametrize(("name", "place"), EVERY)
def test_the_right_moves_are_those_that_are_best_in_every_deal(name, place):
    position = POSITIONS[name][place]
    best = {name_of(move) for move in position.game().legal_moves()}
    for game in position.deals():
        known = {}
        values = {name_of(move): points_after(game, move, known) for move in game.legal_moves()}
        if game.table.phase == "playing":
            solved = {name_of(move): effort > 0 for effort, move in Solver(game).efforts(game)}
            assert (solved, any(solved.values())) == ({move: value > 0 for move, value in values.items()}, True)
        best &= {move for move, value in values.items() if value == max(values.values())}
    assert (best, bool(wrong_moves(position))) == (set(position.right), True)


@pytest.mark.parametrize(("name", "place"), EVERY)
def test_no_computer_passes_when_it_could_go_out(name, place):
    position = POSITIONS[name][place]
    for move in position.game().legal_moves():
        game = refutation(position, name_of(move)) or position.game()
        game.play(move)
        while not game.over:
            game.play(natural_move(game))
        for moves, turn in enumerate(game.table.history):
            before = game.rewound(moves)
            assert turn.cards or not turn.seat or before.hands[turn.seat] not in before.legal_moves(), game.table.moves


def test_the_deals_that_fit_are_all_the_ways_to_share_the_unseen_cards():
    position = Position("5/4R/TK/9T", red="0", right="5", hidden=True)
    shares = {tuple("".join(sorted(cards[at : at + 2])) for at in (0, 2, 4)) for cards in permutations("4RTK9T")}
    deals = [tuple("".join(sorted(name_of(hand))) for hand in game.hands[1:]) for game in position.deals()]
    assert sorted(deals) == sorted(shares)


@pytest.mark.parametrize(("moves", "count"), [("6 P! Q", 1), ("6 P Q", 2)])
def test_a_pass_rules_out_a_deal_only_where_the_learner_is_told_that_it_was_forced(moves, count):
    assert len(list(Position("4462/5/5QK/", red="02", moves=moves, right="P", hidden=True).deals())) == count


def test_a_wrong_move_is_played_out_in_a_deal_that_punishes_it(monkeypatch):
    monkeypatch.setitem(POSITIONS, "shedding", [Position("3JJ/7//K", red="02", right="JJ", hidden=True)])
    game = POSITIONS["shedding"][0].game()
    assert points_after(game, move_named("J", game), {}) > 0
    seated = Seated(equipped=False)
    seated.send("learn", kind="lesson", place=0)
    make(seated, move_named("J", game))
    assert (seated.wait()["result"]["outcome"], line(seated)) == ("lost", "wrong")


@pytest.mark.parametrize("name", NAMES)
def test_a_lesson_plays_out_and_explains_every_wrong_move_and_is_done_after_its_last_right_one(name):
    seated, screens = Seated(equipped=False), []
    seated.send("learn", kind="lesson", place=NAMES.index(name))
    for position in POSITIONS[name]:
        assert (dict(syllabus(seated)["lessons"])[name], seated.table["open_hands"] is None) == (False, position.hidden)
        screens.append(seated.screen)
        scores = []
        for move in wrong_moves(position):
            make(seated, move)
            assert line(seated) == ("wrong" if game_of(seated).over else "playing_out")
            scores.append(seated.wait()["result"]["points"][0])
            screens.append(seated.screen)
            assert (line(seated), Seated(2, seated.store, equipped=False).screen["teaching"]) == (
                "wrong",
                seated.screen["teaching"],
            )
            seated.send("take_step", step="retry")
        make(seated, move_named(position.right[-1], game_of(seated)))
        screens.append(seated.screen)
        assert line(seated) == "right"
        assert seated.wait()["result"]["points"][0] > max(scores)
        seated.send("confirm")
    assert (seated.screen["mode"], dict(syllabus(seated)["lessons"])[name], seated.history) == ("play", True, {})
    for told in sentences(screens).values():
        assert all(told["said"])
        explained = [sorted(" ".join(texts["wrong"]).split()) for texts in told["lessons"][name]["positions"]]
        assert explained == [sorted(map(name_of, wrong_moves(position))) for position in POSITIONS[name]]
