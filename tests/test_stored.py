"""Saves, the history and imports. Every release must open every file in samples/."""

import json
from pathlib import Path

import pytest
from seated import Seated

from redten.lab.fuzz import fuzz

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def export():
    return json.loads((SAMPLES / "export-1.json").read_text())


def take_in(seated, export):
    seated.call("check_file", export)
    games = [seated.call("check_game", game) for game in export["games"]]
    added = seated.call("merge_games", games, list(seated.history.values()))
    seated.call("merge_save", export["save"], export["save"]["current"]["id"] in seated.history)
    seated.settle()
    return added


def test_format_1_opens_whole(export):
    seated = Seated(save=export["save"])
    assert seated.call("file_header")["save"] == export["save"]
    assert [seated.call("check_game", game) for game in export["games"]] == export["games"]
    assert seated.table["in_progress"]
    assert seated.finish()


def test_importing_twice_changes_nothing(export):
    seated = Seated(50)
    assert take_in(seated, export) == len(export["games"])
    assert seated.save == export["save"]
    assert (take_in(seated, export), seated.save) == (0, export["save"])


def test_importing_keeps_this_devices_game_and_settings(export):
    seated = Seated(50)
    own = seated.finish()["points"]
    seated.send("set", name="speed", value="calm")
    seated.send("new")
    game = seated.move()["game"]
    take_in(seated, export)
    assert (seated.table["game"], seated.screen["settings"]["speed"]) == (game, "calm")
    assert seated.save["totals"] == [a + b for a, b in zip(own, export["save"]["totals"])]


def test_a_game_finished_on_two_devices_is_scored_once(export):
    here, there = Seated(save=export["save"]), Seated(save=export["save"])
    there.finish()
    take_in(here, {"format": 1, "save": there.save, "games": list(there.history.values())})
    assert (here.table["state"], here.save["totals"]) == ("over", there.save["totals"])


def test_imported_points_come_from_the_record(export):
    game = export["games"][0]
    assert Seated().call("check_game", game | {"points": [3, 3, 3, 3]}) == game


@pytest.mark.parametrize(
    ("change", "code"),
    [({"format": 2}, "later_version"), ({"totals": [1]}, "damaged"), ({"current": {"format": 1}}, "damaged")],
)
def test_an_unusable_save_is_named(export, change, code):
    with pytest.raises(ValueError, match=code):
        Seated(save=export["save"] | change)


def test_statistics_by_level_and_role_with_streaks(export):
    def game(place, points, **more):
        outcome = "won" if points > 0 else "lost" if points else "abandoned"
        fields = {"id": str(place), "ended": place + 1, "points": [points, 0, 0, 0], "outcome": outcome}
        return export["games"][0] | {"kind": "scored", "level": "easy", "role": "red"} | fields | more

    games = [game(0, 1), game(1, 3, role="alone"), game(2, -1, level="hard"), game(3, 0), game(4, 1)]
    seated = Seated(history={entry["id"]: entry for entry in [*games, game(5, 1, kind="practice")]})
    scored = seated.statistics()["scored"]
    assert scored["rows"]["easy"] == {"games": 3, "wins": 3, "points": 5}
    assert scored["rows"]["red"] == {"games": 3, "wins": 2, "points": 1}
    assert (scored["streak"], scored["best_streak"], scored["abandoned"]) == (1, 2, 1)
    assert scored["chart"] == [[1, 1], [2, 4], [3, 3], [5, 4]]
    seated.history = {place: game(place, 1) for place in range(1000)}
    chart = seated.statistics()["scored"]["chart"]
    assert (len(chart) <= 121, chart[-1]) == (True, [1000, 1000])


def test_every_parser_refuses_or_gives_a_valid_game():
    outcomes = {key for number in range(1, 31) for key in fuzz("none", number)}
    assert len(outcomes) == 10
