"""Export and import: everything comes back, and whatever is left out is named."""

import copy

import pytest
from seated import Fault, Seated, sample, totals_of
from worker import Store


@pytest.fixture
def export():
    return sample()


def holding(export, seed=1):
    seated = Seated(seed)
    seated.take_in(export)
    return seated


def test_importing_twice_changes_nothing(export):
    seated = Seated(50)
    assert seated.take_in(export) == {"added": 5, "resumed": 1}
    once = copy.deepcopy(seated.store.data)
    assert (seated.take_in(export), seated.store.data) == ({"known": 5}, once)


def test_importing_keeps_this_devices_game_and_settings_and_the_files_game_waits(export):
    seated = Seated(50)
    own = seated.finish()["points"]
    seated.send("set", name="speed", value="calm")
    seated.send("new")
    game = seated.move()["game"]
    assert seated.take_in(export) == {"added": 5, "waiting": 1, "settings": 1}
    assert (seated.table["game"], seated.screen["settings"]["speed"]) == (game, "calm")
    assert seated.save["totals"] == [a + b for a, b in zip(own, export["save"]["totals"])]
    assert seated.take_in(export) == {"known": 5, "settings": 1}
    moved = holding(seated.export())
    assert [moved.send("switch_game")["game"] for _ in range(2)] == [export["save"]["current"]["id"], game]


def test_a_game_played_on_elsewhere_comes_back_further_on(export):
    here, there = holding(export), holding(export)
    while len(there.table["log"]) < 17:
        there.move()
    assert here.take_in(there.export()) == {"known": 5, "advanced": 1}
    assert here.table["log"] == there.table["log"]
    assert (here.take_in(export), here.table["log"]) == ({"known": 5, "behind": 1}, there.table["log"])


def test_an_import_does_not_make_an_assisted_game_scored(export):
    here = holding(export)
    here.send("undo")
    here.send("assist", agreed=True)
    assert (here.take_in(export)["advanced"], here.table["kind"]) == (1, "assisted")


def test_a_game_that_went_another_way_here_is_kept_and_the_import_says_so(export):
    here = holding(export)
    here.send("undo")
    here.send("assist", agreed=True)
    log = here.send("pass")["log"]
    assert (here.take_in(export)["differs"], here.table["log"]) == (1, log)
    here.finish()
    there = holding(export)
    there.finish()
    assert (here.take_in(export)["over_here"], here.take_in(there.export())["differs"]) == (1, 1)


def test_a_game_given_up_elsewhere_goes_on_here_and_is_scored_once_finished(export):
    here, there = holding(export), holding(export, 2)
    there.send("new")
    there.send("replace", agreed=True)
    assert (here.take_in(there.export())["still_played"], here.in_progress) == (1, True)
    here.finish()
    assert there.take_in(here.export())["added"] == 1
    assert (there.history, there.save["totals"]) == (here.history, here.save["totals"])


def test_a_game_finished_elsewhere_is_scored_once(export):
    here, there = holding(export), holding(export)
    there.finish()
    assert here.take_in(there.export()) == {"known": 5, "added": 1, "finished": 1}
    assert (here.table["state"], here.save["totals"]) == ("over", there.save["totals"])


def test_imported_points_come_from_the_record(export):
    export["games"][0]["points"] = [3, 3, 3, 3]
    assert holding(export).save["totals"] == sample()["save"]["totals"]


def test_a_game_that_a_file_holds_many_times_counts_once(export):
    assert holding(export | {"games": export["games"] * 30}).save["totals"] == export["save"]["totals"]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"app": "other"}, ("not_ours", "", 0)),
        ({"format": 99}, ("later_version", "", 0)),
        ({"save": 7}, ("damaged", "save", 0)),
        ({"games": {}}, ("damaged", "games", 0)),
        ({"games": [*sample()["games"], {"format": 2}]}, ("damaged", "record", 6)),
    ],
)
def test_a_bad_file_changes_nothing(export, change, fault):
    seated = Seated()
    before = copy.deepcopy(seated.store.data)
    with pytest.raises(Fault) as raised:
        seated.take_in(export | change)
    assert (raised.value.args, seated.store.data) == (fault, before)


def test_the_backup_of_a_damaged_history_can_be_restored(export):
    unreadable, unplayable = export["games"][0], export["games"][2]
    unreadable["points"], unplayable["record"] = None, "r1.lost"
    backup = Seated(store=Store(games=export["games"])).export()
    seated = Seated()
    assert seated.take_in(backup, salvage=True) == {"added": 3, "set_aside": 1}
    assert [part["id"] for part in seated.store.data["aside"]] == [unreadable["id"], unplayable["id"]]


def test_python_is_never_handed_more_for_a_longer_history(export):
    def longest_message(count):
        games = [export["games"][4] | {"id": f"{place:04}"} for place in range(count)]
        seated = holding(export | {"games": games})
        assert seated.progress == sorted(seated.progress)
        assert (len(seated.export()["games"]), seated.save["totals"]) == (count, totals_of(games))
        return seated.longest_message

    assert longest_message(600) == longest_message(200)
