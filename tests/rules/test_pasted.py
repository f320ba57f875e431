"""Whatever a chat app leaves round a deal number or a record, the same game is found."""

from urllib.parse import quote

import pytest
from positions import played

from redten.rules.dealing import deal
from redten.rules.notation import BadRecord
from redten.rules.record import read_deal, write_record

RECORD = write_record(played(7, "easy"))
DEAL = write_record(deal(7))
SITE = "https://r2.example.org/2027/red-ten/?lang=zh#"
WRAPPINGS = [
    "{}",
    "#{}",
    "#{}。",
    SITE + "{}",
    SITE + "{}?from=singlemessage",
    SITE + "{}&from=groupmessage&isappinstalled=0",
    "(" + SITE + "{}).",
    "《" + SITE + "{}》",
    "来试试这一局" + SITE + "{}，我赢了3分",
    "Game #1, 100% fun: " + SITE + "{} as you see, I won 3 points #redten",
    SITE + "{}. Try it!",
    SITE + "{} - sent from my phone",
    "[Red Ten](" + SITE + "{})",
    "牌局编号：{}",
    "Try “{}”, please",
]


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize("record", [RECORD, DEAL, DEAL + "3H", RECORD.replace("-", " - ")])
def test_a_record_is_found(wrapping, record):
    game, number = read_deal(wrapping.format(record))
    assert (write_record(game), deal(number).dealt) == (record.replace(" ", ""), game.dealt)


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize(
    "typed", ["203072897", "203 072 897", "203,072,897", quote("203 072 897"), "２０３０７２８９７"]
)
def test_a_number_is_found(wrapping, typed):
    game, number = read_deal(wrapping.format(typed))
    assert (number, game.dealt) == (203072897, deal(203072897).dealt)


@pytest.mark.parametrize("moves", [2, 7, 999])
@pytest.mark.parametrize(
    "text", ["{} - as expected", "{} - 6s 6d was better", "{} -- nice", "{}——好牌", "Round r2. {}", "r1.2 results: {}"]
)
def test_a_note_or_a_label_is_no_part_of_the_record(text, moves):
    record = write_record(played(7, "easy").rewound(moves))
    assert write_record(read_deal(text.format(record))[0]) == record


@pytest.mark.parametrize("text", ["{} (deal " + SITE + "2026)", "{} see " + SITE + "scoring", SITE + "3 explains {}"])
def test_a_record_comes_before_a_link_beside_it(text):
    assert write_record(read_deal(text.format(RECORD))[0]) == RECORD


@pytest.mark.parametrize("width", range(20, 60))
def test_a_record_that_mail_has_wrapped(width):
    lines = [RECORD[start : start + width] for start in range(0, len(RECORD), width)]
    assert write_record(read_deal("\r\n".join(lines))[0]) == RECORD


@pytest.mark.parametrize(
    ("text", "code", "at"),
    [
        *[(text, "bad_number", 0) for text in ("1.5", "#1.5", "1,50", "0", "9" * 99, "2026-12-31")],
        *[(text, "not_a_record", 0) for text in ("-5", "#12ab", "3H4S", SITE, SITE + "guide", "alert(1)")],
        ("deal 12 or 13", "many_numbers", 0),
        (DEAL + "3H-XH", "bad_card", 2),
        (DEAL + "3H - XH - P", "bad_card", 2),
        (DEAL + "3H--P", "bad_card", 2),
        (DEAL + "3H☃-P", "bad_card", 1),
        (DEAL + "3H,3S", "bad_card", 1),
    ],
)
def test_nothing_doubtful_is_dropped_or_joined(text, code, at):
    with pytest.raises(BadRecord) as fault:
        read_deal(text)
    assert (fault.value.code, fault.value.at) == (code, at)
