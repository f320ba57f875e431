"""What the players and the coach do on fixed deals, to the bit. A change that is meant not to alter play leaves these
as they are; one that is meant to gives new values here, and needs the figures in docs/players.md measured again."""

import hashlib

import pytest

from redten.cli.bot import explanation
from redten.kernel.search import Search
from redten.players.hard import search as hard
from redten.players.levels import choose
from redten.rules.dealing import deal
from redten.rules.house import EVERY, STANDARD
from redten.rules.record import write_record


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]


def game_of(level, budget, number, kernel, rules=STANDARD):
    game = deal(number, rules)
    while game.turn is not None:
        game.play(choose(level, game.view(game.turn), number, kernel, budget))
    return game


@pytest.mark.parametrize(
    ("level", "budget", "deals", "signature"),
    [
        ("easy", "none", 100, ("bf9f3b1d42b4", 0)),
        ("normal", "none", 100, ("a9fd701dea81", 0)),
        ("hard", "none", 100, ("5e0b20888b14", 0)),
        ("hard", "light", 3, ("f461550d6113", 615_563)),
        ("hard", "full", 1, ("bcbab02c1b1a", 863_448)),
    ],
)
def test_each_levels_moves_and_evaluations(level, budget, deals, signature, kernel, monkeypatch):
    searches = []
    monkeypatch.setattr(hard, "Search", lambda *given: searches.append(Search(*given)) or searches[-1])
    records = [write_record(game_of(level, budget, number, kernel)) for number in range(1, deals + 1)]
    assert (digest(records), sum(search.work for search in searches)) == signature


def test_hard_under_each_set_of_the_first_seven_house_rules(kernel):
    games = [game_of("hard", "none" if old.number % 40 else "light", 7, kernel, old) for old in EVERY[:128]]
    assert digest([(write_record(game), game.points()) for game in games]) == "9e5fe36e0c9b"


@pytest.mark.parametrize(
    ("level", "signature"), [("easy", "7079a68bbf94"), ("normal", "5f1123105036"), ("hard", "b0a3476b2c1e")]
)
def test_the_coachs_figures(level, signature, kernel):
    whole = game_of("hard", "none", 5, kernel)
    games = [whole.rewound(moves) for moves in (3, 14, 25, 36)]
    assert digest([explanation(game.view(game.turn), level, "light") for game in games]) == signature
