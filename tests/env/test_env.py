import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test
from positions import played

import redten
from redten.env import SeatEnv, action_mask, action_of, env, move_of
from redten.rules.house import EVERY


def at_random(table, seed):
    """Yields before each move."""
    rng = np.random.default_rng(seed)
    while not table.game.over:
        yield table.game
        table.step(rng.choice(np.flatnonzero(table.last()[0]["action_mask"])))


# PettingZoo excuses only its own card games, by name, from its advice against dicts and masks.
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test")
@pytest.mark.parametrize("rules", [[], ["catching"], EVERY[-1], "any"])
def test_pettingzoos_checks(rules):
    api_test(env(rules), num_cycles=300)
    seed_test(lambda: env(rules), num_cycles=100)
    render_test(lambda render_mode=None: env(rules, render_mode))


@pytest.mark.parametrize(("others", "rules"), [("normal", []), (["easy", "hard", "normal"], "any")])
def test_gymnasiums_checks(others, rules):
    check_env(gymnasium.make("RedTen-v0", others=others, rules=rules, budget="none").unwrapped)


@pytest.mark.parametrize("rules", EVERY, ids=lambda rules: rules.letters)
def test_the_seed_is_the_deal_the_mask_is_the_legal_moves_and_the_rewards_are_the_points(rules):
    table, number = env(rules.names), 100 + rules.number
    table.reset(seed=number)
    assert table.game.record() == redten.deal(number, rules).record()
    for game in at_random(table, number):
        view, masks = game.view(game.turn), [table.observe(agent)["action_mask"] for agent in table.agents]
        assert [mask.any() for mask in masks] == [seat == game.turn for seat in range(4)]
        assert np.array_equal(masks[game.turn], action_mask(view))
        assert {move_of(action, view) for action in np.flatnonzero(masks[game.turn])} == set(game.legal_moves())
        assert all(move_of(action_of(move, view), view) == move for move in game.legal_moves())
    paid = {}
    for agent in table.agent_iter():
        _, paid[agent], _, _, info = table.last()
        table.step(None)
    assert [paid[f"seat_{seat}"] for seat in range(4)] == redten.read_record(info["record"]).points()


@pytest.mark.parametrize("seed", [0, 2**32 - 1])
def test_a_seed_that_is_no_deals_number_still_repeats(seed):
    tables = env(), env()
    for table in tables:
        table.reset(seed=seed)
    assert tables[0].game.record() == tables[1].game.record()


def test_an_illegal_action_is_refused_at_the_table_and_never_pays_in_one_seat():
    table, seat = env(), SeatEnv()
    table.reset(seed=1)
    with pytest.raises(redten.IllegalMove, match="action 0 is not legal"):
        table.step(0)
    assert not table.game.table.history
    _, info = seat.reset(seed=1)
    _, reward, ended, _, info = seat.step(np.argmin(info["action_mask"]))
    assert (reward, ended, "not legal" in info["illegal"]) == (-13, True, True)


def test_one_seat_is_asked_only_for_real_choices_and_paid_its_points():
    seat = SeatEnv("easy", "any")
    for number in range(1, 30):
        (_, info), ended = seat.reset(seed=number), False
        while not ended:
            _, reward, ended, _, info = seat.step(np.flatnonzero(info["action_mask"])[-1])
            assert info["action_mask"].sum() == 0 if ended else (info["action_mask"].sum() > 1, reward) == (True, 0)
        game = redten.read_record(info["record"])
        assert (game.dealt, game.points()[0]) == (redten.deal(number).dealt, reward)


@pytest.mark.parametrize("make", [env, SeatEnv])
@pytest.mark.parametrize("action", [222, -1, np.uint8(255), 2**70, 1.5, "1", None])
def test_what_is_no_action_raises_and_changes_nothing(make, action):
    table = make()
    table.reset(seed=1)
    before = table.game.record()
    with pytest.raises((redten.IllegalMove, TypeError)):
        table.step(action)
    assert table.game.record() == before
    table.step(np.flatnonzero(action_mask(table.game.view(table.game.turn)))[0])
    assert table.game.record() != before


@pytest.mark.parametrize("legally", [True, False])
def test_an_ended_episode_has_its_record_and_waits_for_a_reset(legally):
    seat = SeatEnv("easy")
    with pytest.raises(ResetNeeded):
        seat.step(0)
    for _ in range(2):
        (_, info), ended = seat.reset(seed=1), False
        while not ended:
            legal = np.argmax(info["action_mask"])
            _, _, ended, _, info = seat.step(legal if legally else np.argmin(info["action_mask"]))
        with pytest.raises(ResetNeeded):
            seat.step(legal)
        assert (info["record"], seat.game.over, info["action_mask"].any()) == (seat.game.record(), legally, False)


def test_a_table_that_everyone_has_left_waits_for_a_reset():
    table = env()
    table.reset(options={"game": played(3, "easy")})
    for _ in table.agent_iter():
        table.step(None)
    for idle in (table, env()):
        with pytest.raises(ResetNeeded):
            idle.step(None)


def test_one_seat_plays_on_from_a_copy_of_a_given_game():
    seat, whole = SeatEnv("easy"), played(3, "easy", rules=EVERY[-1])
    game = whole.rewound(9)
    _, info = seat.reset(seed=1, options={"game": game})
    seat.step(np.argmax(info["action_mask"]))
    assert (seat.game.rewound(9).record(), len(game.table.history)) == (game.record(), 9)
    with pytest.raises(ValueError, match="ends before"):
        seat.reset(options={"game": whole})
    with pytest.raises(TypeError, match="is a Game"):
        seat.reset(options={"game": game.record()})


@pytest.mark.parametrize("make", [env, SeatEnv])
@pytest.mark.parametrize("seed", [np.uint8(200), np.int64(0), np.array(7)])
def test_numpys_integers_are_seeds_and_an_environment_pickles(make, seed):
    table, other = make(rules="any"), make(rules="any")
    table.reset(seed=seed)
    other.reset(seed=int(seed))
    table = pickle.loads(pickle.dumps(table))
    for _ in range(2):
        assert table.game.record() == other.game.record()
        table.reset()
        other.reset()


@pytest.mark.parametrize("make", [env, SeatEnv])
def test_the_picture_follows_the_game(make):
    table, whole, frames = make(render_mode="rgb_array"), played(3, "easy", rules=EVERY[-1]), []
    for moves in [moves for moves, turn in enumerate(whole.table.history) if turn.seat == 0]:
        table.reset(options={"game": whole.rewound(moves)})
        frames.append(table.render())
    assert {(frame.shape, frame.dtype.name) for frame in frames} == {((480, 800, 3), "uint8")}
    assert len({frame.tobytes() for frame in frames}) == len(frames) > 5
    assert table.metadata["render_fps"] > 0


def test_the_text_shows_the_viewer_its_own_side_and_no_other():
    table = env(render_mode="ansi")
    table.reset(seed=2026)
    seat = table.game.turn
    assert f"seat_{seat} ({table.game.sides[seat]})" in table.render()
    assert table.render().count("(?)") == 3
