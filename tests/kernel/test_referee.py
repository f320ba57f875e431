"""The kernel's quick check of a record must never pass what the rules refuse, nor tell it otherwise."""

import random

from positions import played, rules_for

from redten.kernel.referee import Referee
from redten.rules.cards import DECK
from redten.rules.notation import BadRecord, parse_record


def by_the_rules(record):
    try:
        game = parse_record(record)
    except BadRecord:
        return None
    return (game.dealt[0], len(game.table.history), game.points()) if game.record() == record else None


def altered(record, rng):
    head, _, moves = record.rpartition(".")
    moves, at, card = moves.split("-"), rng.choice([rng.randrange(11), rng.randrange(40)]), rng.choice(DECK)
    for move in (
        "P",
        "X",
        "DTH",
        "DTD",
        "DTHTD",
        "DTDTH",
        card,
        card * 2,
        "",
        rng.choice(moves),
        moves[at][:-1] + card[1],
    ):
        yield f"{head}.{'-'.join([*moves[:at], move])}"
    yield record + "-P"
    yield record + "-P" * 3000
    yield record.replace(card, rng.choice(DECK), 1)
    yield record.replace(card, "", 1)
    yield record.replace("-", ".", 1)
    yield record.replace("r2.", "r2.H").replace("r1.", "r2..")


def test_it_agrees_with_the_rules_on_whole_cut_and_altered_records(kernel):
    referee, rng, passed = Referee(kernel), random.Random(1), 0
    for number in range(1, 257):
        game = played(number, rules=rules_for(number))
        for record in (game.record(), game.rewound(number % 50).record(), *altered(game.record(), rng)):
            assert referee.replay(record) == by_the_rules(record), record
            passed += referee.replay(record) is not None
    assert 800 < passed < 2000
