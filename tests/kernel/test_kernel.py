import re
from itertools import islice
from pathlib import Path

import pytest
from positions import played, positions, rules_for, under_all_rules

import redten
from redten.kernel.moves import MOVES, PLAYS, face_counts, plays_under
from redten.kernel.native import LAB_BUILD, WEIGHTS, NativeKernel
from redten.kernel.native.requests import true_values
from redten.kernel.search import Search
from redten.lab.matches.contestants import play
from redten.lab.matches.trials import Trial
from redten.lab.measures.soak import soak
from redten.players.hard.race import mean
from redten.rules.cards import SEATS, red_tens
from redten.rules.dealing import deal, redeal
from redten.rules.house import EVERY, NORTHEASTERN, STANDARD

UNSOLVED = [9999] * 4


def test_a_set_of_rules_is_a_mask_over_one_catalogue():
    assert (len(plays_under(STANDARD)), len(plays_under(NORTHEASTERN)), len(PLAYS), MOVES) == (191, 217, 219, 222)


def test_only_the_facade_asks_the_kernel():
    source = Path(redten.__file__).parent
    askers = [
        file for file in source.rglob("*.py") if re.search(r"kernel\w*(\(\)|\[\w+\])?\.ask\(", file.read_text("utf-8"))
    ]
    assert {file.relative_to(source).parts[0] for file in askers} == {"kernel"}


def test_the_kernel_steps_games_as_the_rules_do():
    assert sum(soak(Trial(number, rules_for(number))) for number in range(1, 1025)) > 64_000


@pytest.mark.parametrize("name", ["kernel.wasm", "kernel-plain.wasm"])
def test_the_pages_builds_give_the_same_bits_and_do_not_train(kernel, name):
    pages = NativeKernel(LAB_BUILD.with_name(name))
    pages.load(WEIGHTS.read_bytes())
    with pytest.raises(KeyError):
        pages.ask("selfPlay", [])
    for game in islice(positions([2, 3], "normal", (STANDARD, NORTHEASTERN)), 0, None, 7):
        answers = []
        for build in (kernel, pages):
            search = Search(build, game.view(game.turn))
            chances = search.policy(game.legal_moves())
            sides = search.set_beliefs(1)
            chained = search.run_chain(0, 50)
            answers.append((chances, sides, chained, search.rollouts(game.legal_moves()[:2], 8, 6), search.work))
        assert answers[0] == answers[1]


def test_determinizations_fit_all_that_is_public(kernel):
    for step, game in enumerate(under_all_rules(every=3)):
        view = game.view(step % 4)
        search = Search(kernel, view)
        search.set_beliefs(step)
        for chaining in (False, False, False, True, False, False):
            search.run_chain(0, 60) if chaining else search.rollouts([None], 1, 0)
            faces = kernel.ask("lastDeal", [])
            hands = [faces[seat * 14 : seat * 14 + 14] for seat in SEATS]
            assert hands[view.seat] == face_counts(view.hand)
            assert [sum(hand) for hand in hands] == list(view.table.left)
            assert [sum(counts) for counts in zip(*hands)] == face_counts(sum(game.hands, ()))
            assert hands[view.table.first][0] >= view.opener_holds_opening_card()
            sides = tuple("red" if hands[seat][13] or view.table.tens_shown[seat] else "black" for seat in SEATS)
            assert view.table.outcome(sides) is None
            for seat in SEATS:
                assert not view.table.exposed[seat] or hands[seat][13] == red_tens(game.hands[seat])
            if (challenger := view.table.challenger) is not None:
                dealt = [
                    held + gone for held, gone in zip(hands[challenger], face_counts(view.table.played_by(challenger)))
                ]
                assert max(dealt) >= 3
                assert not dealt[13]


def test_determinizations_are_nearer_the_truth_than_random_ones(kernel):
    def distance(faces, game):
        return sum(abs(a - b) for a, b in zip(faces, [count for hand in game.hands for count in face_counts(hand)]))

    believed = random = 0
    for step, game in enumerate(islice(positions(range(1, 21), "normal"), 0, None, 3)):
        search = Search(kernel, game.view(0))
        search.set_beliefs(step, "normal_imitation")
        search.rollouts([None], 1, 0)
        believed += distance(kernel.ask("lastDeal", []), game)
        random += distance([count for hand in redeal(game.view(0), step).hands for count in face_counts(hand)], game)
    assert believed < 0.95 * random


def best_points(game, known):
    """Each seat's points under best play, by trying everything."""
    table = game.table
    key = (tuple(game.hands), table.turn, table.to_beat, table.owner, tuple(table.out))
    if key not in known:
        results = []
        for move in [] if game.over else game.legal_moves():
            after = game.copy()
            after.play(move)
            results.append(best_points(after, known))
        known[key] = max(results, key=lambda points: points[table.turn]) if results else list(game.points())
    return known[key]


def test_an_endgame_is_solved_as_trying_everything_would(kernel):
    results = set()
    for number in range(1, 161):
        for game in positions([number], "easy", EVERY):
            if sum(map(len, game.hands)) <= 9:
                solved = true_values(kernel, game, solving=True)
                if solved != UNSOLVED or game.rules.number <= NORTHEASTERN.number:  # a later rule may make it decline
                    assert solved == best_points(game, {}), game.record()
                    results.add(abs(solved[0]))
                break
    assert results >= {0, 1, 2, 4}


def test_an_endgame_that_is_too_much_work_is_played_on_instead(kernel, monkeypatch):
    monkeypatch.setattr("redten.kernel.search.ENDGAME", 52)
    game = played(1, "normal").rewound(1)
    assert true_values(kernel, game, solving=True) == UNSOLVED
    search = Search(kernel, game.view(game.turn))
    search.set_beliefs(1, "policy")
    (points,) = search.rollouts([None], 100, 5, limit=1000)
    assert (len(points), max(map(abs, points)) < 300, 800 < search.work <= 1000) == (7, True, True)


def foretold(kernel, judge):
    """Pairs of what `judge` says of a position and what came of it, in games of the policy alone."""
    for number in range(1, 121):
        whole = play(deal(number), ["hard:none"] * 4, 0)
        game = whole.rewound(len(whole.table.history) * (2 + number % 2) // 4)
        yield judge(Search(kernel, game.view(0)), game.view(0), whole)


def test_the_critic_foretells_the_points(kernel):
    def judge(search, view, whole):
        search.set_beliefs(1, "policy")
        return mean(search.rollouts([None], 32, 0)[0]), whole.points()[0]

    said = list(foretold(kernel, judge))
    assert sum((guess - points) ** 2 for guess, points in said) < 0.85 * sum(points**2 for _, points in said)


def test_the_belief_network_foretells_the_sides(kernel):
    def judge(search, view, whole):
        return [
            sum((chance - (side == "red")) ** 2 for chance, side in zip(chances, whole.sides))
            for chances in (search.set_beliefs(1, "policy"), view.red_chances())
        ]

    read, counted = map(sum, zip(*foretold(kernel, judge)))
    assert read < 0.85 * counted
