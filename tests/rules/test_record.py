from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from positions import played

from redten.rules.house import EVERY
from redten.rules.notation import BadRecord
from redten.rules.question import BadQuestion, read_question, write_question
from redten.rules.record import read_record, write_record

RECORD = write_record(played(7, "easy"))
DEAL = write_record(played(7).rewound(0))
SIGNS = str.maketrans({"S": "♠️", "H": "♥️", "C": "♣", "D": "♦"})


@given(st.integers(1, 10**9 - 1), st.integers(0, 100), st.sampled_from(EVERY))
def test_a_record_reads_back(number, moves, rules):
    record = write_record(played(number, rules=rules).rewound(moves))
    assert write_record(read_record(record)) == record


@pytest.mark.parametrize(
    "typed",
    [
        RECORD.lower(),
        RECORD.upper(),
        RECORD.replace("-", " - ").replace(".", ". "),
        RECORD.replace("T", "10"),
        RECORD.translate(SIGNS),
        RECORD.replace("-", "–"),
        f"\ufeff {RECORD}\r\n",
        f"“{RECORD}”",
        f"{RECORD}。",
        "".join(chr(ord(letter) + 0xFEE0) for letter in RECORD),
        f"https://example.org/red-ten/?lang=zh#{RECORD}",
        f"<https://example.org/#{quote(RECORD.translate(SIGNS).replace('-', ' - '))}>",
    ],
)
def test_a_record_as_people_paste_it(typed):
    assert write_record(read_record(typed)) == RECORD


def test_a_lost_final_dot():
    assert DEAL.endswith(".")
    assert write_record(read_record(DEAL[:-1])) == DEAL


@pytest.mark.parametrize(
    ("text", "code", "at"),
    [
        ("", "not_a_record", 0),
        ("hello", "not_a_record", 0),
        (DEAL.replace("r1", "r3"), "later_version", 0),
        (DEAL[:61], "bad_deal", 0),
        (DEAL.replace("3H", "3S"), "bad_deal", 0),
        (DEAL.replace("3H", "XH"), "bad_card", 0),
        (DEAL + "P", "illegal_move", 1),
        (DEAL + "3H--P", "bad_card", 2),
        (DEAL + "3H-P-P-P-3H", "illegal_move", 5),
        (DEAL + " " * 11000, "too_long", 0),
    ],
)
def test_a_bad_record_names_its_fault(text, code, at):
    with pytest.raises(BadRecord) as fault:
        read_record(text)
    assert (fault.value.code, fault.value.at) == (code, at)


@given(st.integers(1, 10**9 - 1), st.integers(0, 200), st.sampled_from(EVERY))
def test_a_question_reads_back(number, moves, rules):
    whole = played(number, rules=rules)
    game = whole.rewound(moves % len(whole.table.history))
    question = write_question(game.view(game.turn), 5)
    assert write_question(*read_question(question)) == question


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seat": 4}, "seat must be"),
        ({"seat": 2}, "turn of seat 1"),
        ({"seed": "x"}, "seed"),
        ({"hand": "4S"}, "13 cards left"),
        ({"hand": "4S4S"}, "twice"),
        ({"hand": None}, "hand must be text"),
        ({"moves": ["P"]}, "move 1: the leader must play"),
        ({"moves": ["4S"]}, "move 1: a card of it is in the hand"),
        ({"moves": ["5H", "P", "P", "3S"]}, "move 4: a single 3 does not beat"),
        ({"moves": "3H"}, "list"),
        ({"rules": ["jokers"]}, "'jokers' is not a house rule"),
        ({"rules": [["catching"]]}, "is not a house rule"),
        ({"rules": "catching"}, "rules must be a list"),
        ({"hand": "DTH"}, "a declaration"),
        ({"moves": ["DTH"]}, "DTH is a declaration, which these rules do not have"),
        ({"rules": ["declaring"]}, "move 1: each seat declares or passes"),
        ({"rules": ["declaring"], "moves": ["DTS"]}, "'DTS' is no declaration"),
        ({"rules": ["declaring"], "moves": ["DTH", "P", "DTH", "P", "3H"]}, "move 3: its red ten does not fit"),
        ({"rules": ["declaring"], "moves": ["DTH", "P", "P", "P", "TD"]}, "move 5: its red ten does not fit"),
        ({"rules": ["declaring"], "moves": ["P", "P", "DTH", "P", "TH"]}, "move 5: its red ten does not fit"),
        ({"rules": ["declaring"], "moves": ["P", "DTH", "P", "P", "3H"]}, "hand: its red tens do not fit"),
    ],
)
def test_a_bad_question_names_its_fault(change, cause):
    question = {"seat": 1, "hand": "4S5S6S7S8S9STSJSQSKSAS2S2H", "first": 0, "moves": ["3H"], "seed": 7}
    read_question(question)
    with pytest.raises(BadQuestion, match=cause):
        read_question(question | change)
