"""What a match does to the rank, and which moment is its best."""

import random
from collections import Counter

import pytest
from positions import played, rules_for

from redten.ladder.highlight import highlight
from redten.ladder.rating import LADDER, TABLES, TIERS, change, forfeit, rating_shown, worth
from redten.players.levels import LEVELS

RATINGS = sorted({0, 1, 5000} | {least + step for _, least, _ in LADDER[1:] for step in (-1, 0, 20)})


def test_a_tie_gets_the_mean_of_its_places():
    results = [[3, 1, -1, -3], [2, 2, -2, -2], [1, 3, -1, -3], [0] * 4, [-1, 3, 1, -3], [-2, 2, 2, -2], [-3, 1, 1, 1]]
    assert [change(100, "normal", points) for points in results] == [45, 30, 15, 7, -8, -16, -24]


@pytest.mark.parametrize("level", LEVELS)
def test_a_better_place_never_earns_less(level):
    ceiling = TIERS.index(TABLES[level][1])
    for rating in RATINGS:
        changes, counts = worth(rating, level), TIERS.index(rating_shown(rating)["tier"]) <= ceiling
        assert (changes, rating + changes[-1] >= 0) == (sorted(changes, reverse=True), True)
        assert any(changes) == (forfeit(rating, level) > 0) == counts


def test_no_place_makes_a_newcomer_of_the_player_again():
    last = [-3, 1, 1, 1]
    assert [rating + change(rating, "hard", last) for rating in (10, 40, 45, 100)] == [10, 40, 40, 76]


def test_giving_up_every_losing_game_gets_nobody_far():
    rng, rating = random.Random(1), 0
    for _ in range(200):
        given_up = sum(rng.random() < 0.5 for _ in range(16))
        rating = max(0, rating + worth(rating, "hard")[0] - given_up * forfeit(rating, "hard"))
    assert rating_shown(rating)["tier"] in ("silver", "gold")


def test_winning_every_match_ends_at_each_levels_ceiling():
    ends = []
    for level in LEVELS:
        rating = 0
        for _ in range(200):
            rating += worth(rating, level)[0]
        ends.append(rating_shown(rating)["tier"])
    assert ends == ["gold", "diamond", "champion"]


def test_a_player_who_is_behind_on_the_whole_stays_low_however_long_they_play():
    rng, rating, highest = random.Random(1), 0, 0
    for _ in range(20_000):
        rating += rng.choices(worth(rating, "hard"), [10, 18, 27, 45])[0]
        highest = max(highest, rating)
    assert 600 < highest < LADDER[-2][1]


def test_the_best_moment_is_a_play_of_the_players_and_is_what_it_says():
    codes = Counter()
    for number in range(1, 300):
        games = [
            played(number + step, LEVELS[number % 7 == 0], rules=rules_for(number + step))
            for step in range(1 + number % 2)
        ]
        which, place, code = highlight(games)
        game, turn = games[which], games[which].table.history[place]
        out, won = not game.rewound(place + 1).hands[0], game.points()[0] > 0
        assert (turn.seat, bool(turn.cards)) == (0, True)
        assert {
            "alone": out and won and {"TH", "TD"} <= set(game.dealt[0]),
            "caught_all": out and game.table.out[0] == 0 and len(game.outcome.caught) == game.sides.count(_other(game)),
            "last_bomb": out and turn.pattern.is_bomb,
            "outbid": turn.to_beat and turn.to_beat.is_bomb,
            "long_run": len(turn.cards) >= 7,
            "first_out": out and game.table.out[0] == 0,
            "bomb": turn.pattern.is_bomb,
            "play": True,
        }[code]
        codes[code] += 1
    assert len(codes) == 8


def _other(game):
    return "red" if game.sides[0] == "black" else "black"
