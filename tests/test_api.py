import copy
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import islice

import numpy as np
import pytest
from positions import played, positions

import redten
from redten.kernel.native import shipped_kernel
from redten.players import levels
from redten.rules.question import write_question


def test_a_game_prints_as_what_makes_it():
    game = played(3, "easy", rules=redten.Rules(["declaring"])).rewound(9)
    assert eval(repr(game), {"read_record": redten.read_record}).table.moves == game.table.moves
    assert "".join(game.hands[1]) in repr(game.view(1))
    assert "choose" in dir(redten)
    with pytest.raises(AttributeError, match="nothing"):
        redten.nothing  # noqa: B018


@pytest.mark.parametrize(
    "copied", [redten.Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_plays_on_by_itself(copied):
    game = played(3, "easy").rewound(9)
    before, other = (repr(game), game.hands[:]), copied(game)
    assert redten.choose("hard", other.view(other.turn), budget="none") == redten.choose(
        "hard", game.view(game.turn), budget="none"
    )
    while not other.over:
        other.play(redten.choose("easy", other.view(other.turn)))
    assert (repr(game), game.hands) == before


def test_hard_makes_the_same_moves_from_many_threads():
    views = [game.view(game.turn) for game in islice(positions([5, 6], "normal"), 40)]

    def move(view):
        return levels.choose("hard", view, 1, shipped_kernel(), "light")

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(move, views)) == [redten.choose("hard", view, 1, budget="light") for view in views]


def test_the_coach_and_what_is_refused():
    game = played(3, "easy")
    verdicts = redten.review(game, 1, "easy")
    assert all(game.table.history[verdict.index].seat == 1 for verdict in verdicts)
    assert 0 < redten.accuracy(verdicts) < 100
    assert sum(redten.red_chances(game.rewound(12).view(0), budget="light")) == pytest.approx(1.75, abs=0.3)
    start = game.rewound(0)
    with pytest.raises(ValueError, match="not the turn"):
        redten.choose("hard", start.view((start.turn + 1) % 4))
    for seat in (-1, 4):
        with pytest.raises(ValueError, match="no seat"):
            redten.review(game, seat)
    with pytest.raises(ValueError, match="level is one of"):
        redten.choose("expert", start.view(start.turn))


def test_every_error_crosses_a_process_boundary_whole():
    faults = []
    for refused in (
        lambda: redten.deal(1).play(()),
        lambda: redten.deal(0),
        lambda: redten.Rules(["jokers"]),
        lambda: redten.read_record(redten.deal(1).record() + "3H-3H"),
        lambda: redten.read_question({}),
        lambda: redten.match("easy", lambda view: None),
    ):
        with pytest.raises(ValueError, match=".") as caught:
            refused()
        faults.append(fault := caught.value)
        for other in (pickle.loads(pickle.dumps(fault)), copy.copy(fault)):
            assert (type(other), str(other), vars(other)) == (type(fault), str(fault), vars(fault))
    kinds = [getattr(redten, name) for name in redten.__all__]
    assert set(map(type, faults)) == {kind for kind in kinds if isinstance(kind, type) and issubclass(kind, Exception)}


def test_every_value_crosses_a_process_boundary_whole():
    game = played(3, "easy", rules=redten.Rules(["declaring", "tens-high"]))
    view, verdicts = game.rewound(9).view(game.rewound(9).turn), redten.review(game.rewound(12))
    rules, other, seen, judged = pickle.loads(pickle.dumps((game.rules, game, view, verdicts)))
    assert (rules, other.points(), seen.legal_moves()) == (game.rules, game.points(), view.legal_moves())
    assert seen.table.to_beat == view.table.to_beat
    assert (
        [(repr(each), each.advice().reason) for each in judged]
        == [(repr(each), each.advice().reason) for each in verdicts]
        != []
    )


class Index:
    def __init__(self, number):
        self.number = number

    def __index__(self):
        return self.number


@cache
def answers(number):
    game = played(3, "easy").rewound(number(12))
    view = game.view(number(game.turn))
    question = write_question(game.view(game.turn), 7)
    question |= {name: number(question[name]) for name in ("seat", "first", "seed")}
    found = [
        redten.deal(number(100)),
        redten.redeal(view, number(7)),
        [redten.choose(level, view, number(7), budget="light") for level in ("easy", "normal", "hard")],
        redten.red_chances(view, budget="light"),
        redten.review(game.rewound(9), number(1)),
        redten.read_question(question),
        view.seat,
    ]
    return repr(found)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", [np.int8, np.uint8, np.int64, np.uint64, np.array, Index])
def test_whatever_has_an_index_is_a_number(kind):
    assert answers(kind) == answers(int)
    with pytest.raises(TypeError, match="integer"):
        redten.deal(7.0)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_hard_plays_the_same_under_a_cap_on_address_space():
    def capped(*arguments):
        return subprocess.check_output(["sh", "-c", 'ulimit -v 4000000; exec "$@"', "sh", sys.executable, *arguments])

    threads = """
import redten, threading
from concurrent.futures import ThreadPoolExecutor
game, together = redten.deal(5), threading.Barrier(8, timeout=30)
def move(seed):
    together.wait()
    return redten.choose("hard", game.view(game.turn), seed, budget="light")
print(list(ThreadPoolExecutor(8).map(move, range(8))))
"""
    match = ["-m", "redten", "arena", "hard:none", "easy", "--deals", "4", "--jobs", "2"]
    for arguments in (["-c", threads], match):
        assert capped(*arguments) == subprocess.check_output([sys.executable, *arguments])
