"""Games to test with."""

import random
from functools import cache
from pathlib import Path

from redten.players.levels import choose
from redten.rules.cards import DECK, RANKS, SUITS, without
from redten.rules.dealing import deal
from redten.rules.game import Game
from redten.rules.house import EVERY, STANDARD
from redten.rules.record import read_cards

SAMPLES = Path(__file__).parent / "samples"


# A quarter of the sets, in which any three rules, and the last four, still meet in every combination.
VARIED = [
    rules
    for rules in EVERY
    if rules.has("partner-leads") == rules.has("tens-high") ^ rules.has("declaring") ^ rules.has("catching")
    and rules.has("challenging") == rules.has("tens-bomb") ^ rules.has("short-straights") ^ rules.has("declaring")
]


def rules_for(number):
    """Every set of rules in turn, however many there are."""
    return EVERY[number % len(EVERY)]


def cards(ranks):
    """Cards of these ranks, with black suits first."""
    return tuple(rank + "SCHD"[ranks[:place].count(rank)] for place, rank in enumerate(ranks))


def game_with(*held, moves="", rules=STANDARD):
    """A game in which the seats hold these cards, and the rest of the deck in order."""
    hands = [read_cards(text) if text else () for text in (*held, "", "", "", "")[:4]]
    rest = list(without(DECK, sum(hands, ())))
    game = Game([hand + tuple(rest.pop(0) for _ in range(13 - len(hand))) for hand in hands], rules)
    for move in moves.split():
        game.play(read_cards(move))
    return game


def suited(suit, ranks=RANKS):
    assert suit in SUITS
    return "".join(rank + suit for rank in ranks)


def played(number, level=None, seed=0, rules=STANDARD):
    """A finished game, by players of a level or at random."""
    return _played(number, level, seed, rules).copy()


@cache
def _played(number, level, seed, rules):
    game, rng = deal(number, rules), random.Random(number)
    while game.turn is not None:
        game.play(choose(level, game.view(game.turn), seed) if level else rng.choice(game.legal_moves()))
    return game


def positions(numbers, level=None, rules=(STANDARD,)):
    """Every position of these deals' games but the last. The sets of rules take turns."""
    for number in numbers:
        whole = played(number, level, rules=rules[number % len(rules)])
        game = whole.rewound(0)
        for move in whole.table.moves:
            yield game
            game.play(move)


def under_all_rules(level=None, every=1, games=1):
    """Some positions from games under varied rules, and all those before the first lead."""
    for step, game in enumerate(positions(range(1, 1 + games * len(VARIED)), level, VARIED)):
        if game.table.phase != "playing" or step % every == 0:
            yield game
