"""Matches and the rank are those of the history, whatever way the games came into it."""

import random
from collections import Counter

import pytest
from positions import played
from seated import Seated, sample
from worker import Store

from redten.ladder.rating import change, forfeit
from redten.rules.house import NORTHEASTERN, STANDARD
from redten.saves.saved_game import SavedGame


def stored(number, kind="scored", level="normal", rules=STANDARD, given_up=False):
    game = played(1 + number % 37, "easy", rules=rules)
    saved = SavedGame(f"g{number}", game.rewound(9) if given_up else game, 1 + number % 37, kind, level, 1)
    saved.start, saved.began, saved.ended, saved.accuracy = 0, 1000 + number, 1000 + number, 50
    return saved.write()


def mixed(numbers):
    rng = random.Random(numbers[0])
    kinds = ["scored"] * 20 + ["assisted", "practice"]
    return [
        stored(number, rng.choice(kinds), rng.choice(["normal", "hard"]), rng.choice([STANDARD, NORTHEASTERN]), lost)
        for number, lost in zip(numbers, rng.choices([False, True], [30, 1], k=len(numbers)))
    ]


def by_hand(games):
    """The rating, the number of matches, and the points of the standard match at Normal."""
    rating, finished, tables, left_out = 0, 0, {}, Counter()
    for game in sorted(games, key=lambda game: (game["ended"], game["id"])):
        table = tables.setdefault(name := (game["level"], game["record"].rsplit(".", 2)[0]), [])
        if game["kind"] == "scored" and game["outcome"] != "abandoned":
            table.append(game["points"])
        elif game["kind"] != "practice":
            left_out[name] += 1
        if len(table) == 8:
            gain = change(rating, game["level"], list(map(sum, zip(*table))))
            rating, finished = (
                max(0, rating + gain - left_out.pop(name, 0) * forfeit(rating, game["level"])),
                finished + 1,
            )
            table.clear()
    left = tables.get(("normal", "r1"), [])
    return rating, finished, [sum(points[seat] for points in left) for seat in range(4)]


def found(seated):
    standing = seated.standing()
    return standing["rating"]["points"], standing["played"], standing["match"]["points"]


def at_a_new_game(games):
    seated = Seated(store=Store(games=games))
    seated.send("set", name="welcomed", value=True)
    return seated


def test_eight_games_make_a_match_and_the_ninth_begins_the_next():
    seated, total = Seated(), [0] * 4
    for game in range(1, 9):
        assert [seated.table["score"][name] for name in ("game", "points", "finished")] == [game, total, False]
        total = [sum(pair) for pair in zip(total, seated.finish()["points"])]
        assert [seated.table["score"][name] for name in ("game", "points", "finished")] == [game, total, game == 8]
        assert (seated.standing()["finish"] is None) == (game < 8)
        reloaded = Seated(2, seated.store, equipped=False, with_all_code=False)
        assert reloaded.table["score"] == seated.table["score"]
        if game < 8:
            seated.send("new")
    standing = seated.standing()
    finish, places = standing["finish"], standing["match"]["places"]
    assert places == [1 + sum(other > own for other in total) for own in total]
    assert (finish["before"]["points"], finish["after"]["points"]) == (0, by_hand(seated.history.values())[0])
    assert [mood == "crowned" for mood in finish["moods"]] == [place == 1 for place in places]
    assert seated.table["company"]["moods"] == finish["moods"]
    assert list(seated.history)[finish["highlight"]["game"] - 1] == finish["highlight"]["id"]
    assert [seated.send("new")["score"][name] for name in ("game", "points")] == [1, [0] * 4]
    assert (seated.standing()["finish"], seated.standing()["played"]) == (None, 1)
    assert (seated.standing(latest=True)["finish"], seated.table["score"]["tier"]) == (finish, finish["after"]["tier"])


@pytest.mark.parametrize(("name", "other", "back"), [("level", "easy", "normal"), ("rules", "HB", "")])
def test_another_level_or_other_rules_begin_a_match_and_the_old_one_waits(name, other, back):
    seated = at_a_new_game([stored(number) for number in range(3)])
    score = seated.table["score"]
    assert (score["game"], seated.send("set", name=name, value=other)["score"]["game"]) == (4, 1)
    seated.finish()
    assert [(match["level"], match["points"]) for match in seated.standing()["waiting"]] == [
        ("normal", score["points"])
    ]
    seated.send("set", name=name, value=back)
    assert (seated.send("new")["score"], len(seated.standing()["waiting"])) == (score, 1)


@pytest.mark.parametrize("way", ["undo", "auto_play", "new"])
def test_a_game_that_is_helped_or_given_up_is_left_out_and_costs_what_was_said(way):
    seated = at_a_new_game([stored(number) | {"points": [3, -1, -1, -1]} for number in range(19)])
    score = seated.table["score"]
    while not seated.table["can_undo"]:
        seated.move()
    seated.send(way, **{"on": True} if way == "auto_play" else {})
    assert (seated.screen["prompt"]["cost"], found(seated)[0]) == (8, 90)
    seated.reply(True)
    if way != "new":
        seated.finish()
        assert seated.table["score"] == score | {"counts": False}
        seated.send("new")
    assert (seated.table["score"], found(seated)[0]) == (score, 90)
    assert [seated.standing()["match"][name] for name in ("forfeited", "penalty")] == [1, 8]
    for game in range(5):
        seated.finish()
        standing = seated.standing()
        assert (standing["rating"]["points"] == 90 and not standing["finish"]) == (game < 4)
        seated.send("new")
    assert standing["rating"]["points"] == 90 + change(90, "normal", standing["match"]["points"]) - 8


@pytest.mark.parametrize(("forfeits", "parts"), [(0, [45, 0, 0]), (1, [45, 8, 0]), (7, [45, 56, 11])])
def test_a_finishs_parts_add_up_to_the_change_of_rank(forfeits, parts):
    games = [stored(number, given_up=True) for number in range(forfeits)]
    seated = at_a_new_game(games + [stored(number) | {"points": [30, -10, -10, -10]} for number in range(10, 17)])
    seated.finish()
    finish = seated.standing()["finish"]
    assert [finish[name] for name in ("earned", "owed", "waived")] == parts
    assert finish["after"]["points"] - finish["before"]["points"] == parts[0] - parts[1] + parts[2]


def test_practice_has_no_part_in_it():
    seated = at_a_new_game([stored(number) for number in range(7)])
    before = seated.standing()
    assert seated.send("open", text="2026")["score"] is None
    seated.move()
    seated.send("open", text="2027")
    assert seated.screen["prompt"] == {"kind": "give_up"}
    seated.reply(True)
    seated.finish()
    assert seated.standing() == before


@pytest.mark.parametrize("version", [1, 2])
def test_an_earlier_releases_history_starts_with_the_rank_that_it_earns(version):
    games = sample(version)["games"] + (mixed(range(700)) if version == 2 else [])
    seated = Seated(store=Store(sample(version)["save"], games))
    assert found(seated)[:2] == by_hand(seated.history.values())[:2]
    assert version == 1 or min(found(seated)[:2]) > 50


@pytest.mark.parametrize("numbers", [range(1, 600, 2), range(900, 1300), range(0, 600, 2)], ids=str)
def test_an_import_counts_each_game_once_and_two_devices_then_agree(numbers):
    here, there = at_a_new_game(mixed(range(0, 600, 2))), at_a_new_game(mixed(numbers))
    assert found(here) == by_hand(here.history.values())
    for _ in range(2):
        here.take_in(there.export())
        there.take_in(here.export())
        assert found(here) == found(there) == by_hand(here.history.values())
        assert here.table["score"]["points"] == found(here)[2]


def test_two_tabs_share_one_match():
    first = at_a_new_game([stored(number) for number in range(5)])
    second = Seated(2, first.store)
    for playing, watching, game in [(first, second, 6), (second, first, 7), (first, second, 8)]:
        playing.finish()
        watching.run("catch_up")
        assert watching.send("advance")["score"] == playing.table["score"]
        assert playing.table["score"]["game"] == game
        watching.send("new")
        playing.send("look")
    assert found(first) == found(second) == by_hand(first.history.values())


@pytest.mark.parametrize("failure", ["fill_up", "block"])
def test_a_match_goes_on_while_storage_fails_and_is_not_counted_again_when_it_mends(failure):
    seated = at_a_new_game([stored(number) for number in range(6)])
    getattr(seated.store, failure)()
    seated.finish()
    seated.send("new")
    seated.finish()
    score, standing = seated.table["score"], seated.standing()
    assert (score["finished"], standing["played"], len(seated.history)) == (True, 1, 6)
    seated.store.mend()
    assert (seated.send("look")["score"], seated.standing()["rating"]) == (score, standing["rating"])
    assert found(Seated(3, seated.store))[:2] == by_hand(seated.history.values())[:2] == found(seated)[:2]


def test_storage_that_cannot_be_read_is_not_taken_for_a_newcomers():
    store = Store(games=mixed(range(99)))
    store.block()
    seated = Seated(store=store)
    assert seated.standing()["partial"]
    store.mend()
    assert (seated.standing()["partial"], found(seated)) == (False, by_hand(store.data["games"].values()))


def test_games_that_cannot_be_read_are_passed_over():
    games = [stored(number) | {"format": 99} for number in range(450)] + [stored(500), stored(501)]
    assert at_a_new_game(games).table["score"]["game"] == 3


def test_a_long_history_is_counted_once():
    calls = []
    for count in (20, 2004):
        seated = at_a_new_game([stored(number) for number in range(count)])
        while seated.run("tally"):
            pass
        seated.grading = True
        seated.finish()  # whose accuracy is then written into the history
        before = seated.store.calls
        again = Seated(2, seated.store, equipped=False)
        assert (again.table["score"]["game"], again.standing()["played"]) == (5, count // 8)
        calls.append(seated.store.calls - before)
    assert calls[0] == calls[1]


@pytest.mark.parametrize("ahead", [10**5, 10**12])
def test_new_games_follow_those_that_a_wrong_clock_dated_ahead(ahead):
    late = [stored(number) | {"ended": Seated().now + ahead + number} for number in range(6)]
    seated = at_a_new_game(late)
    for game in (7, 8, 1, 2):
        assert seated.table["score"]["game"] == game
        seated.finish()
        assert (seated.table["score"]["game"], seated.table["score"]["finished"]) == (game, game == 8)
        seated.send("new")
    elsewhere = at_a_new_game([])
    elsewhere.take_in(seated.export())
    for device in (seated, elsewhere):
        assert found(device) == by_hand(seated.history.values())
        listed = device.run("latest", "", "scored", 10)["found"]
        assert [game["ended"] <= seated.now for game in listed] == [True] * 4 + [False] * 6
