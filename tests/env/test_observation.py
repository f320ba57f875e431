"""The table of what each bit means, read as a stranger would and checked against the Python rules."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from positions import under_all_rules

from redten.env import OBSERVATION_BITS, observation
from redten.kernel.inputs import RANKS, SEATS
from redten.rules.cards import RANK, red_tens

ROOT = Path(__file__).parents[2]
SEAT, ANY_RANK, COUNT = f"({'|'.join(SEATS)})", r"(\w+)", r"(\d+(?: or more)?)"


def of_rank(cards, rank):
    return sum(RANKS[RANK[card]] == rank for card in cards)


def counted(number, words):
    return number >= int(words.split()[0]) if "more" in words else number == int(words)


def readings(view):
    table, moves = view.table, view.legal_moves() if view.table.turn == view.seat else []
    plays = [move for move in moves if move and table.phase == "playing"]

    def at(name):
        return (view.seat + SEATS.index(name)) % 4

    def beaten(who, whom):
        return sum(bool(turn.cards) and (turn.seat, turn.owner) == (at(who), at(whom)) for turn in table.history)

    return {
        f"Exactly one card of rank {ANY_RANK} is unseen": lambda rank: of_rank(view.unseen(), rank) == 1,
        f"Three or four cards of rank {ANY_RANK} are unseen": lambda rank: of_rank(view.unseen(), rank) > 2,
        f"Seat {SEAT} has played two or more cards of rank {ANY_RANK}": lambda who, rank: (
            of_rank(table.played_by(at(who)), rank) > 1
        ),
        f"Seat {SEAT} has beaten {COUNT} of the plays of seat {SEAT}": lambda who, times, whom: counted(
            beaten(who, whom), times
        ),
        f"Seat {SEAT} has challenged": lambda who: table.challenger == at(who),
        f"My hand has at least {COUNT} of rank {ANY_RANK}": lambda least, rank: of_rank(view.hand, rank) >= int(least),
        f"The other hands have {COUNT} of the red tens": lambda count: counted(red_tens(view.unseen()), count),
        f"The number of cards of seat {SEAT} is {COUNT}": lambda who, count: counted(table.left[at(who)], count),
        f"The chance that seat {SEAT} is on my side is 100%": lambda who: view.partner_chances()[at(who)] == 1,
        f"The play to beat was made by seat {SEAT}": lambda who: table.to_beat and table.owner == at(who),
        f"The lowest card of the play to beat ranks above {ANY_RANK}": lambda rank: (
            table.to_beat and table.to_beat.low > RANKS.index(rank)
        ),
        r"The house rule (\S+) is on": table.rules.has,
        f"Seat {SEAT} was the first out": lambda who: table.out[:1] == (at(who),),
        f"Seat {SEAT} still holds {COUNT} of the red tens that it has shown": lambda who, count: counted(
            len(table.exposed_in_hand(at(who))), count
        ),
        "I can go out": lambda: view.hand in plays,
        "I can play a pair": lambda: any(table.pattern_of(move).kind == "pair" for move in plays),
        f"I have a play with as many cards as seat {SEAT} has left": lambda who: table.left[at(who)] in map(len, plays),
        "Always off": lambda: False,
    }


def test_the_sentences_are_true_exactly_when_their_bits_are_on():
    views = [game.view((game.turn + step % 3 // 2) % 4) for step, game in enumerate(under_all_rules("easy", every=5))]
    read = [
        (bit, pattern, found.groups())
        for pattern in readings(views[0])
        for bit, sentence in enumerate(OBSERVATION_BITS)
        if (found := re.fullmatch(pattern, sentence))
    ]
    assert (len(OBSERVATION_BITS), len(Counter(pattern for _, pattern, _ in read))) == (512, len(readings(views[0])))
    for view in views:
        seen, truths = observation(view), readings(view)
        assert [
            OBSERVATION_BITS[bit] for bit, pattern, words in read if seen[bit] != bool(truths[pattern](*words))
        ] == []


def test_the_page_of_the_docs_is_up_to_date():
    written = subprocess.check_output([sys.executable, "-X", "utf8", ROOT / "scripts/write_observation.py"])
    assert written.splitlines() == (ROOT / "docs/observation.md").read_bytes().splitlines()
