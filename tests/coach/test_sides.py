from itertools import combinations, islice

import pytest
from positions import positions, rules_for

from redten.coach.sides import estimate_sides, red_chances
from redten.kernel.models import POLICY, Calibration
from redten.kernel.search import Search
from redten.lab.matches.trials import Trial
from redten.lab.measures import calibration
from redten.lab.measures.coach import sides
from redten.players.levels import LEVELS, level_named
from redten.rules.cards import SEATS, in_order, red_tens, without
from redten.rules.house import EVERY, STANDARD
from redten.rules.table import Table
from redten.rules.view import View
from redten.tasks import run_to_end

LOOSE = Calibration(sharpness=0.7, epsilon=0.05, cutoff=0.001, floor=0.02)
STRICT = Calibration(sharpness=2, epsilon=0, cutoff=0, floor=0.01)


def likelihood(kernel, table, seat, held, fitted):
    hand = held + sum((turn.cards for turn in table.history if turn.seat == seat), ())
    product, before = 1, Table(table.first, table.rules)
    for turn in table.history:
        if turn.seat == seat:
            view = View(seat, in_order(hand), before)
            chances = Search(kernel, view).policy([turn.move, *view.legal_moves()])
            made, *weights = map(fitted.weight, chances)
            product, hand = product * made / sum(weights), without(hand, turn.cards)
        before = before.after(turn.move)
    return product


def by_trying_every_deal(kernel, view, calibrations):
    table, (a, b, c) = view.table, without(SEATS, (view.seat,))
    known, total, red = {}, 0, [0] * 4
    for first in combinations(view.unseen(), table.left[a]):
        for second in combinations(without(view.unseen(), first), table.left[b]):
            hands = {view.seat: view.hand, a: first, b: second, c: without(view.unseen(), first + second)}
            dealt = tuple("red" if red_tens(hands[seat]) or table.tens_shown[seat] else "black" for seat in SEATS)
            told = [(without(table.exposed[seat], table.played), seat) for seat in SEATS if table.exposed[seat]]
            if any(set(tens) != {"TH", "TD"} & set(hands[seat]) for tens, seat in told):
                continue
            if table.outcome(dealt) or (view.opener_holds_opening_card() and "3H" not in hands[table.first]):
                continue
            weight = 1
            for seat in (a, b, c):
                if (seat, hands[seat]) not in known:
                    known[seat, hands[seat]] = sum(
                        likelihood(kernel, table, seat, hands[seat], each) for each in calibrations
                    )
                weight *= known[seat, hands[seat]]
            total, red = total + weight, [red[seat] + weight * (dealt[seat] == "red") for seat in SEATS]
    return [weight / total for weight in red]


@pytest.mark.parametrize(
    ("rules", "calibrations"),
    [
        ((STANDARD,), [LOOSE]),
        ([rules for rules in EVERY if rules.has("declaring")], [LOOSE]),
        ((STANDARD,), [LOOSE, STRICT]),
    ],
)
def test_long_chains_agree_with_trying_every_deal(kernel, rules, calibrations, monkeypatch):
    monkeypatch.setattr("redten.kernel.search.MIXTURE", [(POLICY, fitted) for fitted in calibrations])
    views = (game.view(0) for game in islice(positions(range(1, 2000), "normal", rules), 0, None, 7))
    views = (view for view in views if any(view.table.exposed[1:]) == view.table.rules.has("declaring"))
    endings = islice((view for view in views if len(view.unseen()) <= 8 and not set(view.red_chances()) <= {0, 1}), 8)
    moved = 0
    for view in endings:
        exact, search = by_trying_every_deal(kernel, view, calibrations), Search(kernel, view)
        search.set_beliefs(1)
        chains = [search.run_chain(15_000, 20_000) for _ in range(100)]
        assert [sum(shares) / 100 for shares in zip(*chains)] == pytest.approx(exact, abs=0.02)
        moved += exact != pytest.approx(view.red_chances(), abs=0.1)
    assert moved >= 4


def test_a_chain_does_not_depend_on_what_was_asked_before(kernel):
    view, answers = next(islice(positions([4], "normal"), 12, None)).view(0), []
    for level in ("hard", "easy", "hard"):
        search = Search(kernel, view)
        search.set_beliefs(1, level_named(level).model)
        answers.append((search.run_chain(0, 500), search.work))
    assert answers[0] == answers[2] != answers[1]


@pytest.mark.parametrize("level", LEVELS)
def test_certain_sides_stay_certain_and_no_others_become_so(kernel, level):
    at_random = positions([6, 7, 8, 9], None, EVERY[::10])  # moves that no level would make
    for game in islice(at_random, 0, None, 7):
        view = game.view(0)
        for read, counted in zip(run_to_end(red_chances(view, level, kernel, "light")), view.red_chances()):
            assert read == counted if counted in (0, 1) else 0.01 <= read <= 0.99


@pytest.mark.parametrize(("budget", "counts"), [("light", True), ("full", False)])
def test_the_belief_networks_answer_counts_only_among_a_few_chains(kernel, budget, counts):
    view = next(islice(positions([4], "normal"), 12, None)).view(0)
    believed = Search(kernel, view).set_beliefs(1, "normal_imitation")
    assert (believed in run_to_end(estimate_sides(Search(kernel, view), "normal", 1, budget))) == counts


def test_reading_the_play_beats_counting_at_every_level():
    games = [sides(Trial(number, rules_for(number), "none")) for number in range(1, 33, 2)]
    for level in ("easy", "normal", "hard"):
        cases = [case for game in games for case in game[level]]
        assert sum((read - red) ** 2 for read, _, red in cases) < 0.95 * sum(
            (plain - red) ** 2 for _, plain, red in cases
        )


def test_hards_calibration_explains_its_moves_better_than_its_policy_alone(kernel):
    made = [choice for number in range(1, 7) for choice in calibration.choices(Trial(number, budget="light"))]
    used = kernel.calibration(POLICY)
    assert calibration.log_loss(used, made) < 0.9 * calibration.log_loss(Calibration(1, 0, 0, used.floor), made)
