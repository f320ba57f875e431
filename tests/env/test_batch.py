import pickle
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from positions import played

import redten
from redten.env import ACTION_CARDS, ACTION_NAMES, BatchEnv, SeatEnv, action_mask, action_of, env, move_of, observation
from redten.kernel.moves import face_counts
from redten.rules.house import EVERY


def at_random(seen, rng):
    return (seen["action_mask"] * (1 + rng.random(seen["action_mask"].shape))).argmax(1)


def steps(games, count, seed=0):
    """Yields what was seen, the actions, and what came of them."""
    seen, rng = games.reset(seed=seed), np.random.default_rng(seed)
    for _ in range(count):
        actions = at_random(seen, rng)
        after, points, ended = games.step(actions)
        yield seen, actions, points, ended
        seen = after


def episodes(games, count):
    """Yields each finished game's place, its record's game, its points, and each step's seat, arrays and action."""
    so_far = [[] for _ in range(games.num_envs)]
    for seen, actions, points, ended in steps(games, count):
        assert not points[~ended].any()
        for place, made in enumerate(so_far):
            made.append((*(seen[name][place] for name in ("seat", "observation", "action_mask")), actions[place]))
            if ended[place]:
                yield place, redten.read_record(games.record(place)), points[place].tolist(), made[:]
                made.clear()


@pytest.mark.parametrize("rules", EVERY, ids=lambda rules: rules.letters)
def test_it_equals_the_table_and_the_python_rules_step_for_step(rules):
    games, table = BatchEnv(rules.number % 3 + 1, rules), env()
    finished = list(episodes(games, 170))
    for _, whole, points, made in finished:
        table.reset(options={"game": (game := whole.rewound(0))})
        for seat, seen, mask, action in made:
            view, (shown, _, ended, _, _) = game.view(game.turn), table.last()
            assert (table.agent_selection, game.turn, ended) == (f"seat_{seat}", seat, False)
            assert seen.tolist() == shown["observation"].tolist() == observation(view).tolist()
            assert mask.tolist() == shown["action_mask"].tolist() == action_mask(view).tolist()
            table.step(action)
            game.play(move_of(action, view))
        assert (game, table.game, game.rules) == (whole, whole, rules)
        assert points == list(table.rewards.values()) == whole.points()
    assert finished


def test_any_rules_come_up_and_every_card_goes_everywhere():
    games = BatchEnv(1500, "any")
    games.reset(seed=1)
    dealt = [games.game(place) for place in range(1500)]
    assert len({game.rules for game in dealt}) == 128
    for card in ("3H", "3S", "TH", "TC", "2D"):
        held = np.sum([[card in hand for hand in game.dealt] for game in dealt], 0)
        assert abs(held - 375).max() < 70


def test_a_seed_repeats_in_a_copy_in_any_thread_and_beside_any_number_of_other_games():
    def course(games):
        return [seen["observation"][:3].tolist() for seen in [games.reset(seed=np.uint8(5))] + lowest(games, 150)]

    def lowest(games, count):
        return [games.step(games.policy().argmax(1))[0] for _ in range(count)]

    with ThreadPoolExecutor(3) as pool:
        first, *others = pool.map(course, [BatchEnv(count) for count in (3, 4, 50)])
    assert others == [first, first]
    games = BatchEnv(3)
    assert games.reset(seed=6)["observation"].tolist() != first[0]
    copied = pickle.loads(pickle.dumps(games))
    assert str(lowest(copied, 100)) == str(lowest(games, 100))
    assert copied.record(2) == games.record(2)


def test_more_games_than_the_kernel_takes_at_once():
    games = BatchEnv(2100, "any")
    for _ in steps(games, 150):
        pass
    seen, hands, sides, chances = games.step(games.policy().argmax(1))[0], games.hands(), games.sides(), games.policy()
    for place in (0, 1023, 1024, 2099):
        game = games.game(place)
        view = game.view(game.turn)
        assert seen["observation"][place].tolist() == observation(view).tolist()
        assert hands[place].tolist() == list(map(face_counts, game.hands))
        assert sides[place].tolist() == [side == "red" for side in game.sides]
        for move, chance in redten.policy(view).items():
            assert chances[place, action_of(move, view)] == pytest.approx(chance, abs=1e-5)
        assert redten.read_record(games.record(place)).over
    assert chances.sum(1) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize("skips", [False, True])
def test_built_in_players_take_their_seats(skips):
    seatings = [(None, "normal", "random", "policy"), ("hard", "normal_imitation", "easy", None), [None] * 4] * 2
    finished = list(episodes(BatchEnv(6, "any", seatings, skip_forced=skips, budget="none"), 140))
    for place, whole, points, made in finished:
        game, seating, asked = whole.rewound(0), seatings[place], []
        for move in whole.table.moves:
            view, player = game.view(game.turn), seating[game.turn]
            if player is None and not (skips and asked and len(game.legal_moves()) == 1):
                asked.append((game.turn, observation(view).tolist(), action_of(move, view)))
            elif player == "policy":
                assert redten.policy(view)[move] == max(redten.policy(view).values())
            elif player == "hard":
                assert move == redten.choose("hard", view, budget="none")
            game.play(move)
        assert ([(seat, seen.tolist(), action) for seat, seen, _, action in made], points) == (asked, whole.points())
    assert {place for place, *_ in finished} == set(range(6))


def test_the_kernels_players_are_as_strong_as_their_names_say():
    def points_against(other):
        games = BatchEnv(500, players=[None, other, other, other], skip_forced=True)
        games.reset(seed=1)
        return sum(games.step(games.policy().argmax(1))[1][:, 0].sum() for _ in range(100))

    found = list(map(points_against, ["policy", "normal_imitation", "easy_imitation", "random"]))
    assert found == sorted(found)
    seat = SeatEnv("normal_imitation")
    (_, info), ended = seat.reset(seed=1), False
    while not ended:
        _, reward, ended, _, info = seat.step(info["action_mask"].argmax())
    assert reward == redten.read_record(info["record"]).points()[0]


def test_it_plays_on_from_copies_of_given_games():
    given = [played(number, "easy", rules=EVERY[-number]).rewound(20) for number in (1, 2)]
    games, before = BatchEnv(2), [game.copy() for game in given]
    games.reset(options={"games": given})
    records = {}
    while len(records) < 2:
        for place in np.flatnonzero(games.step(games.policy().argmax(1))[2]):
            records.setdefault(place, games.record(place))
    assert [redten.read_record(records[place]).rewound(20) for place in (0, 1)] == given == before
    with pytest.raises(ValueError, match="place 1 ends before"):
        games.reset(options={"games": [given[0], played(1)]})
    with pytest.raises(ValueError, match="2 places, but 1 games"):
        games.reset(options={"games": given[:1]})


@pytest.mark.parametrize("bad", [0, -1, 222, -222, 222 + 5, 2**40, -(2**63)])
def test_a_bad_action_names_its_place_and_changes_no_game(bad):
    games, twin = BatchEnv(5), BatchEnv(5)
    seen, _ = games.reset(seed=1), twin.reset(seed=1)
    good = seen["action_mask"].argmax(1)
    seen["action_mask"][:] = 1
    with pytest.raises(redten.IllegalMove, match=f"action {bad} is not legal in place 3"):
        games.step([*good[:3], bad, good[4]])
    for wrong, error in [(good[:4], ValueError), (good[:, None], ValueError), (good * 1.0, TypeError)]:
        with pytest.raises(error, match="the actions must"):
            games.step(wrong)
    assert games.step(good.astype(np.uint8))[0]["observation"].tolist() == twin.step(good)[0]["observation"].tolist()


@pytest.mark.parametrize(
    ("attempt", "error", "cause"),
    [
        (lambda: BatchEnv(0), ValueError, "from 1 to"),
        (lambda: BatchEnv(10**9), ValueError, "from 1 to"),
        (lambda: BatchEnv(2, players=["easy"] * 4), ValueError, "None for at least one"),
        (lambda: BatchEnv(2, players="easy"), ValueError, "four seats"),
        (lambda: BatchEnv(2, players=[[None] * 4]), ValueError, "for each game"),
        (lambda: BatchEnv(2, players=[None, None, None, "expert"]), ValueError, "'expert' is no player"),
        (lambda: BatchEnv(2).step([0, 0]), ResetNeeded, "reset"),
        (lambda: (games := BatchEnv(2), games.reset(), games.record(1)), ValueError, "no game has ended in place 1"),
        (lambda: (games := BatchEnv(2), games.reset(), games.game(2)), IndexError, "no place 2"),
    ],
)
def test_what_is_refused(attempt, error, cause):
    with pytest.raises(error, match=cause):
        attempt()


def test_what_it_gives_can_be_kept_and_it_keeps_nothing_that_grows():
    games = BatchEnv(20, players=[None, None, None, "easy"])
    kept = [(seen, str(seen), points, points.tolist()) for seen, _, points, _ in steps(games, 80)]
    assert all((str(seen), points.tolist()) == (text, numbers) for seen, text, points, numbers in kept)
    games = BatchEnv(20)
    tracemalloc.start()
    used = [tracemalloc.get_traced_memory()[0] for step, _ in enumerate(steps(games, 2001)) if step in (200, 2000)]
    tracemalloc.stop()
    assert used[1] < used[0] + 5000


def test_an_action_takes_its_cards_from_the_hand():
    games, rng, tried = BatchEnv(64, "any"), np.random.default_rng(0), set()
    seen = games.reset(seed=0)
    for _ in range(400):
        actions, mover = at_random(seen, rng), (np.arange(64), seen["seat"])
        before = games.hands()[mover]
        seen, _, ended = games.step(actions)
        assert ((before - games.hands()[mover] == ACTION_CARDS[actions]).all(1) | ended).all()
        tried.update(actions.tolist())
    assert len(tried) > 100


def test_each_action_has_a_name_of_its_own():
    view = redten.read_record(
        "r1.3S4S5S6S7S8S9STSJSQSKSAS2S-3H4H5H6H7H8H9HTHJHQHKHAH2H-3D4D5D6D7D8D9DTDJDQDKDAD2D-3C4C5C6C7C8C9CTCJCQCKCAC2C."
    ).view(1)
    assert (len(set(ACTION_NAMES)), ACTION_NAMES[action_of(("TH",), view)]) == (222, "a single 10, with a red ten")


def test_likely_slips_are_named():
    game = redten.deal(1)
    view = game.view(game.turn)
    for attempt, cause in [
        (lambda: action_of((view.hand[0], view.hand[-1]), view), "a pair needs"),
        (lambda: action_of(view.unseen()[:1], view), "not in the player's hand"),
        (lambda: observation(game), "takes a View"),
        (lambda: BatchEnv(1).reset(options={"game": game}), "only option is 'games'"),
        (lambda: env().reset(options={"games": [game]}), "option is 'game'"),
        (lambda: BatchEnv(1, players=[None, len, len, len]), "redten.match"),
    ]:
        with pytest.raises((ValueError, TypeError), match=cause):
            attempt()
