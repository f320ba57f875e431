"""The registry of levels. These hold for any level that is added to it."""

import pytest
from positions import rules_for

from redten.kernel.models import SLOTS
from redten.players.levels import LEVELS, STRONGEST, choose, level_named
from redten.rules.dealing import deal


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_plays_whole_games_and_asks_for_the_kernel_only_if_it_says_so(level, kernel):
    assert level_named(level).model in SLOTS
    for number in (1, 10, 31):
        game = deal(number, rules_for(number))
        while not game.over:
            game.play(
                choose(level, game.view(game.turn), 1, kernel if level_named(level).needs_kernel else None, "none")
            )


def test_the_strongest_level_needs_the_kernel_and_a_level_needs_its_name():
    game = deal(1)
    with pytest.raises(ValueError, match="needs a kernel"):
        choose(STRONGEST, game.view(game.turn), 1)
    with pytest.raises(ValueError, match="is one of"):
        level_named("nobody")
