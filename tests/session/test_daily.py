"""The daily deal's first go is the first time that the player moves in those cards, however and wherever."""

import pytest
from seated import TODAY, Seated, totals_of

from redten.rules.dealing import daily_number, deal
from redten.rules.record import write_record

NUMBER = daily_number(TODAY)


def tried(seated):
    seated.send("look")
    return seated.screen["daily"] != "new"


def test_only_the_first_go_is_scored_and_midnight_brings_another():
    seated = Seated()
    hand = seated.send("daily")["hand"]
    assert (hand, seated.send("daily")["kind"], tried(seated)) == (Seated(9).send("daily")["hand"], "scored", False)
    seated.finish()
    assert (seated.send("daily")["kind"], seated.table["hand"], tried(seated)) == ("practice", hand, True)
    seated.today += 1
    assert (tried(seated), seated.send("daily")["kind"]) == (False, "scored")


def test_a_go_that_is_given_up_is_still_the_first():
    seated = Seated()
    seated.send("daily")
    seated.move()
    seated.send("new")
    seated.reply(True)
    assert seated.send("daily")["kind"] == "practice"


@pytest.mark.parametrize("command", [{"type": "daily"}, {"type": "open", "text": str(NUMBER)}])
@pytest.mark.parametrize("meanwhile", ["nothing", "a puzzle", "another game"])
def test_an_unfinished_daily_is_resumed(command, meanwhile):
    seated, elsewhere = Seated(), Seated(2)
    seated.send("daily")
    begun = seated.move()
    if meanwhile == "a puzzle":
        seated.send("learn", kind="puzzle")
    if meanwhile == "another game":
        elsewhere.move()
        seated.take_in(elsewhere.export())
        seated.send("switch_game")
    assert seated.screen["daily"] == "unfinished"
    table = seated.send(command.get("type"), **{name: command[name] for name in command.keys() - {"type"}})
    assert (table["game"], table["log"], table["kind"]) == (begun["game"], begun["log"], "scored")
    assert (seated.history, seated.screen["waiting"]) == ({}, meanwhile == "another game")


def test_a_clock_that_was_once_wrong_spoils_no_other_day_on_any_device():
    seated, other = Seated(today=TODAY + 10000), Seated(2)
    seated.send("daily")
    seated.finish()
    seated.today = TODAY
    other.take_in(seated.export())
    assert [(tried(one), one.send("daily")["kind"]) for one in (seated, other)] == [(False, "scored")] * 2


@pytest.mark.parametrize("text", [str(NUMBER), f"https://example.org/#{write_record(deal(NUMBER))}"])
def test_a_first_go_by_number_or_link_is_the_scored_one(text):
    seated = Seated()
    assert (seated.send("open", text=text)["kind"], seated.table["daily"]) == ("scored", TODAY)
    assert seated.finish()["deal"] == str(NUMBER)
    assert seated.send("daily")["kind"] == "practice"


def test_a_part_played_link_warns_before_it_uses_up_the_first_go():
    game = deal(NUMBER)
    game.play(game.legal_moves()[0])
    seated = Seated()
    assert (seated.send("open", text=write_record(game))["kind"], seated.table["spends_daily"]) == ("practice", True)
    seated.move()
    assert (seated.table["spends_daily"], tried(seated)) == (False, True)


def test_cards_played_before_their_day_have_had_their_first_go():
    early, other = Seated(today=TODAY - 1), Seated(2)
    early.send("open", text=write_record(deal(NUMBER)))
    early.finish()
    early.today = TODAY
    assert early.send("daily")["kind"] == "practice"
    other.now = early.now
    other.send("daily")
    other.finish()
    assert (other.take_in(early.export())["late_daily"], other.save["totals"]) == (1, [0] * 4)


@pytest.mark.parametrize("before_the_import", [Seated.wait, Seated.move, Seated.finish])
def test_on_two_devices_it_is_scored_once(before_the_import):
    first, second = Seated(1), Seated(2)
    first.send("daily")
    points = first.finish()["points"]
    second.now = first.now
    second.send("daily")
    before_the_import(second)
    assert second.take_in(first.export())["late_daily"] == 1
    second.finish()
    first.take_in(second.export())
    assert first.history == second.history
    assert first.save["totals"] == second.save["totals"] == totals_of(first.history.values()) == points


def test_the_go_that_began_first_counts_though_it_ends_last():
    first, second = Seated(1), Seated(2)
    first.send("daily")
    first.move()
    second.now = first.now
    second.send("daily")
    second.finish()
    first.take_in(second.export())
    assert first.finish()["points"] == first.standing()["totals"]
    assert sorted(game["kind"] for game in first.history.values()) == ["practice", "scored"]


def test_a_go_dealt_while_storage_was_unreadable_is_not_scored_again():
    seated = Seated()
    seated.send("daily")
    points = seated.finish()["points"]
    seated.store.block()
    later = Seated(2, seated.store)
    later.now = seated.now
    later.send("daily")
    later.finish()
    seated.store.mend()
    later.send("look")
    assert (later.screen["notices"], later.table["kind"], later.save["totals"]) == (["late_daily"], "practice", points)
