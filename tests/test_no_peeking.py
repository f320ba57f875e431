"""Rule 15: nothing that a seat is told, or that is chosen for it, depends on a card that it cannot see."""

import json
import shlex
import sys
from itertools import islice

import blind
import numpy as np
import pytest
from blind import blindly
from positions import played, rules_for

from redten.coach.review import WORTH_DEALS, Review
from redten.env import SeatEnv, env
from redten.kernel.native import WEIGHTS, NativeKernel
from redten.kernel.native.requests import TrainingKernel, active_inputs, true_values
from redten.kernel.search import Search
from redten.lab.matches.duplicate import match
from redten.players.levels import LEVELS, STRONGEST, level_named
from redten.rules.dealing import deal, redeal
from redten.rules.house import NORTHEASTERN
from redten.rules.record import read_record, write_cards
from redten.tasks import run_to_end


def choices(games, every):
    """Some positions with a choice and a hidden red ten. Each is the last game to have been made or played."""
    for number in range(1, games + 1):
        whole = played(number * 7, "easy", rules=rules_for(number * 7))
        for moves in range(number % every, len(whole.table.history), every):
            game = whole.rewound(moves)
            if len(game.legal_moves()) > 1 and game.view(game.turn).hidden_tens():
                yield game


def tempt(kernel, game):
    """Leaves the true hands all over the kernel, as the other seats' searches and the lab do."""
    true_values(kernel, game)
    for step in (1, 2, 3):
        search = Search(kernel, game.view((game.turn + step) % 4))
        search.set_beliefs(blind.SEED)
        search.run_chain(0, 12)
        search.rollouts([None], 1, 2)


def assert_blind(answer, games, levels, kernel=None):
    cases, answers = [], []
    for step, game in enumerate(games):
        if kernel:
            tempt(kernel, game)
        cases.append((game.view(game.turn), levels[step % len(levels)]))
        answers.append(repr(answer(*cases[-1])))
    assert len(cases) >= 9
    assert answers == blindly(answer, cases)


def contents(value):
    """Everything that can be reached from a value."""
    if isinstance(value, dict):
        return {name: contents(part) for name, part in value.items()}
    if isinstance(value, list | tuple):
        return [contents(part) for part in value]
    return contents(vars(value)) if hasattr(value, "__dict__") else value


def test_a_view_holds_only_what_follows_from_the_hand_and_the_moves():
    for step, game in enumerate(choices(12, 7)):
        view = game.view(step % 4)
        assert contents(view) == contents(blind.rebuilt(*blind.known(view)))


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_peeks(level, kernel):
    if level_named(level).needs_kernel:
        assert_blind(blind.move, choices(12, 9), [level], kernel)
    else:
        assert_blind(blind.move, choices(48, 2), [level])


@pytest.mark.parametrize("answer", [blind.hinted, blind.sides, blind.evidence_for_sides, blind.worth, blind.graded])
def test_the_coach_does_not_peek(answer, kernel):
    assert_blind(answer, islice(choices(32, 23), 12), LEVELS, kernel)


def test_a_review_grades_without_hindsight(kernel):
    game = played(3, "easy", rules=NORTHEASTERN)
    review = Review(game, 0, "normal")
    run_to_end(review.work(kernel))
    cases = [(verdict.view, "normal", verdict.played) for verdict in review.verdicts]
    assert [repr(blind.findings(verdict)) for verdict in review.verdicts] == blindly(blind.graded, cases) != []
    assert [repr(review.worth)] == blindly(blind.worth, [(game.rewound(0).view(0), STRONGEST, WORTH_DEALS)])


def test_a_search_finds_nothing_that_an_earlier_one_left_in_the_kernel(kernel):
    def found(kernel, view):
        search = Search(kernel, view)
        read = [search.policy(view.legal_moves()), search.set_beliefs(blind.SEED), search.likelihoods()]
        played_on = [search.rollouts([None], 4, 30), search.run_chain(0, 100), search.rollouts([None], 4, 30)]
        return read, played_on, search.work, active_inputs(kernel, view)

    for game in islice(choices(32, 19), 8):
        fresh, view = NativeKernel(), game.view(game.turn)
        fresh.load(WEIGHTS.read_bytes())
        expected = found(fresh, view)
        tempt(kernel, game)
        assert found(kernel, view) == expected
        assert found(kernel, view) == expected  # nor does the same search leave itself anything


def test_with_all_four_hands_in_the_kernel_the_policy_is_shown_only_its_own(kernel):
    """So it is in rollouts, and in training."""
    trainer, games = TrainingKernel(), [played(number, rules=rules_for(number)) for number in range(1, 32, 3)]
    trainer.transcribe(games, 1000)
    size, width = trainer.exported("sampleCount"), trainer.exported("ALL_INPUTS")
    rows = np.frombuffer(trainer.memory(), np.uint8, size * width, trainer.exported("sampleInputs")).reshape(size, -1)
    before = (game.rewound(moves) for game in games for moves in range(len(game.table.history)))
    seen = [sorted(active_inputs(kernel, game.view(game.turn))) for game in before if len(game.legal_moves()) > 1]
    assert [np.flatnonzero(row[: trainer.exported("POLICY_INPUTS")]).tolist() for row in rows] == seen


RECORDING_BOT = """
import json, sys
for line in sys.stdin:
    print(line, end="", file=open(sys.argv[1], "a"), flush=True)
    print(json.dumps({"move": json.loads(line)["legal"][-1]}), flush=True)
"""


def test_a_bot_is_told_its_view_and_a_seed_that_does_not_give_the_deal(tmp_path):
    bot = shlex.join([sys.executable, "-c", RECORDING_BOT, str(tmp_path / "asked")])
    whole = read_record(match(bot, "easy", deals=2, start=5, rules=NORTHEASTERN).records[0])
    questions = [json.loads(line) for line in (tmp_path / "asked").read_text().splitlines()]
    questions = [one for one in questions if one["game"] == 1 and whole.sides[one["seat"]] == "red"]
    assert len(questions) > 5
    for question in questions:
        game = whole.rewound(len(question["moves"]))
        assert deal(question.pop("seed")).dealt != game.dealt
        assert question == {
            "game": 1,
            "seat": game.turn,
            "hand": write_cards(game.hands[game.turn]),
            "first": game.table.first,
            "moves": list(map(write_cards, game.table.moves)),
            "legal": list(map(write_cards, game.legal_moves())),
            "rules": list(NORTHEASTERN.names),
        }


def test_no_agent_at_the_table_peeks():
    table, rng, cases, answers = env("any"), np.random.default_rng(1), [], []
    for number in range(1, 7):
        table.reset(seed=number)
        while not table.game.over:
            for seat, agent in enumerate(table.agents):
                seen = table.observe(agent)
                assert (list(seen), table.infos[agent], table.rewards[agent]) == (["observation", "action_mask"], {}, 0)
                cases.append((table.game.view(seat),))
                answers.append(repr((seen["observation"].tolist(), seen["action_mask"].tolist())))
            table.step(rng.choice(np.flatnonzero(table.last()[0]["action_mask"])))
    assert answers == blindly(blind.observed, cases)


def test_the_agent_in_one_seat_does_not_peek():
    seat, cases, answers = SeatEnv("easy", "any"), [], []
    for number in range(1, 13):
        (seen, info), reward, ended = seat.reset(seed=number), 0, False
        while not ended:
            assert (list(info), reward) == (["action_mask"], 0)
            cases.append((seat.game.view(0),))
            answers.append(repr((seen.tolist(), info["action_mask"].tolist())))
            seen, reward, ended, _, info = seat.step(np.flatnonzero(info["action_mask"])[-1])
    assert answers == blindly(blind.observed, cases)


@pytest.mark.parametrize("mode", ["ansi", "rgb_array"])
@pytest.mark.parametrize("make", [env, SeatEnv])
def test_what_an_environment_draws_is_the_same_wherever_the_unseen_cards_lie(make, mode):
    def drawn(game):
        table = make(render_mode=mode)
        table.reset(options={"game": game})
        return table.render()

    games = (game for game in choices(24, 3) if make is env or game.turn == 0)
    for step, game in enumerate(islice(games, 0, 36, 3)):
        assert np.array_equal(drawn(game), drawn(redeal(game.view(game.turn), step)))
