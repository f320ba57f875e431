import copy
import pickle
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest
from positions import played, positions

import redten
from redten.kernel.native import shipped_kernel
from redten.players import levels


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
    verdicts = redten.review(game, 1, "easy", budget="light")
    assert all(game.table.history[verdict.index].seat == 1 for verdict in verdicts)
    assert 0 < redten.accuracy(verdicts) < 100
    assert sum(redten.red_chances(game.rewound(12).view(0), budget="light")) == pytest.approx(1.75, abs=0.3)
    start = game.rewound(0)
    with pytest.raises(ValueError, match="not the turn"):
        redten.choose("hard", start.view((start.turn + 1) % 4))
    with pytest.raises(ValueError, match="level is one of"):
        redten.choose("expert", start.view(start.turn))
