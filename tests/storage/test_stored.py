"""Saves and the history. Every release must open every file in samples/."""

import pytest
from seated import Seated, sample, totals_of
from worker import Store

from redten.saves.upkeep import DAY, MUCH_TO_LOSE


def in_browser(export, **changes):
    return Seated(store=Store(export["save"] | changes, export["games"]))


def from_file(export):
    seated = Seated()
    seated.take_in(export)
    return seated


@pytest.mark.parametrize("opened", [in_browser, from_file])
@pytest.mark.parametrize("version", [1, 2])
def test_every_format_opens_whole(version, opened):
    given = sample(version)
    seated = opened(given)
    again = seated.export()
    games = [[export["save"]["current"], *export["games"]] for export in (given, again)]
    for old, new in zip(*games, strict=True):
        assert new.items() >= (old | {"format": 2}).items()
    for part in given["save"].keys() - {"format", "current", "daily"}:
        assert again["save"][part] == given["save"][part]
    assert (seated.in_progress, seated.screen["daily"] != "new", seated.screen["notices"]) == (True, True, [])
    assert seated.finish()


def test_a_deal_of_format_1_is_untouched_until_the_player_has_moved():
    current = sample()["save"]["current"]
    untouched = current | {"record": current["record"].removesuffix("-6H-7D-JC-KC")}
    assert not in_browser(sample(), current=untouched).in_progress
    assert in_browser(sample(), current=untouched | {"kind": "assisted"}).in_progress


@pytest.mark.parametrize(("version", "totals"), [(1, [4, 0, -4, 0]), (2, [1])])
def test_totals_that_drifted_under_format_1_or_are_damaged_are_counted_again(version, totals):
    export = sample(version)
    assert in_browser(export, totals=totals).save["totals"] == totals_of(export["games"])


def test_a_damaged_game_costs_only_itself_and_is_set_aside_once():
    export = sample()
    damaged = export["save"]["current"] | {"record": "r1.lost"}
    seated = in_browser(export, current=damaged)
    assert (seated.save["settings"], seated.save["totals"]) == (export["save"]["settings"], export["save"]["totals"])
    assert (seated.screen["notices"], seated.table["level"]) == (["kept_damaged"], "hard")
    for _ in range(2):
        seated.take_in(seated.export())
        assert seated.take_in(export | {"save": export["save"] | {"current": damaged}})["set_aside"] == 1
    assert seated.export()["aside"] == [damaged]


@pytest.mark.parametrize(("save", "notice"), [({"format": 99}, "kept_later"), ("lost", "kept_damaged")])
def test_an_unusable_save_is_set_aside_whole(save, notice):
    seated = Seated(store=Store(save, sample()["games"]))
    assert (seated.screen["notices"], seated.store.data["aside"]) == ([notice], [save])
    assert seated.save["totals"] == sample()["save"]["totals"]


def test_an_unknown_setting_or_value_damages_nothing():
    export = sample()
    export["save"]["settings"] = {"speed": "quick", "level": "expert", "felt": ["blue"]}
    seated = in_browser(export)
    assert (seated.save["settings"], seated.screen["notices"]) == ({"speed": "quick"}, [])
    assert seated.table["game"] == export["save"]["current"]["id"]
    assert Seated().take_in(export)["unknown_settings"] == 2


def result(place, points, **more):
    outcome = "won" if points > 0 else "lost" if points else "abandoned"
    fields = {"id": str(place), "ended": place + 1, "points": [points, 0, 0, 0], "outcome": outcome}
    return MODEL | {"kind": "scored", "level": "easy", "role": "red"} | fields | more


MODEL = sample()["games"][0]


def test_statistics_by_level_and_role_with_streaks():
    games = [result(0, 1), result(1, 3, role="alone"), result(2, -1, level="hard"), result(3, 0), result(4, 1)]
    scored = Seated(store=Store(games=[*games, result(5, 1, kind="practice")])).statistics()["scored"]
    assert scored["rows"]["easy"] == {"games": 3, "wins": 3, "points": 5}
    assert scored["rows"]["red"] == {"games": 3, "wins": 2, "points": 1}
    assert (scored["streak"], scored["best_streak"], scored["abandoned"]) == (1, 2, 1)
    assert (scored["chart"], scored["span"]) == ([[0, 0], [1, 1], [2, 4], [3, 3], [4, 4]], [1, 5])


def test_a_game_worth_more_than_todays_rules_allow_counts_in_the_statistics_and_the_totals():
    seated = Seated(store=Store(games=[result(0, 24, role="alone"), result(1, -96)]))
    assert seated.statistics()["scored"]["rows"]["all"] == {"games": 2, "wins": 1, "points": -72}
    assert (seated.save["totals"][0], len(seated.export()["games"])) == (-72, 2)


def test_a_long_chart_is_thinned_but_keeps_its_extremes():
    points = [-1] * 42 + [1] * 701 + [-1] * 257
    chart = Seated(store=Store(games=[result(*game) for game in enumerate(points)])).statistics()["scored"]["chart"]
    assert len(chart) <= 124
    assert [point for point in ([42, -42], [743, 659], [1000, 402]) if point not in chart] == []


def test_past_games_are_listed_by_kind_newest_first():
    games = [result(place, 1, kind="assisted" if place % 100 == 0 else "scored") for place in range(350)]
    seated = Seated(store=Store(games=games))
    assert [row["id"] for row in seated.run("latest", "", "assisted", 3)["found"]] == ["300", "200", "100"]
    assert len({row["id"] for row in seated.run("latest", "", "scored", 250)["found"]}) == 250


def test_a_player_with_much_to_lose_is_reminded_between_games_and_seldom():
    seated = Seated(store=Store(games=[result(place, 1) for place in range(MUCH_TO_LOSE - 1)]))

    def reminded(days_later=0):
        seated.now += days_later * DAY
        seated.send("look")
        return seated.screen["upkeep"]["remind"]

    assert not reminded()
    seated.finish()
    assert reminded()
    seated.send("upkeep", event="reminded")
    assert (reminded(13), reminded(2)) == (False, True)
    seated.send("new")
    seated.move()
    assert not reminded()
    seated.finish()
    seated.send("upkeep", event="exported")
    assert not reminded(100)


def test_persistent_storage_is_asked_for_once_there_is_a_history_and_then_not_for_a_month():
    seated = Seated()
    assert not seated.screen["upkeep"]["ask_to_persist"]
    seated.finish()
    assert seated.screen["upkeep"]["ask_to_persist"]
    seated.send("upkeep", event="asked")
    for days, asks in ((29, False), (2, True)):
        seated.now += days * DAY
        seated.send("look")
        assert seated.screen["upkeep"]["ask_to_persist"] == asks
