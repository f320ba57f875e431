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
    assert seated.take_in(export) == {"added": 5, "waiting": 1}
    assert (seated.report["kept"], seated.report["changed"]) == (["speed"], ["level"])
    assert (seated.table["game"], seated.screen["settings"]["speed"]) == (game, "calm")
    assert seated.save["totals"] == [a + b for a, b in zip(own, export["save"]["totals"])]
    assert seated.take_in(export) == {"known": 5}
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
    here.reply(True)
    assert (here.take_in(export)["advanced"], here.table["kind"]) == (1, "assisted")


def test_a_game_that_went_another_way_here_is_kept_and_the_import_says_so(export):
    here = holding(export)
    here.send("undo")
    here.reply(True)
    log = here.send("pass")["log"]
    assert (here.take_in(export)["differs"], here.table["log"]) == (1, log)
    here.finish()
    there = holding(export)
    there.finish()
    assert (here.take_in(export)["over_here"], here.take_in(there.export())["differs"]) == (1, 1)


def test_a_game_given_up_elsewhere_goes_on_here_and_is_scored_once_finished(export):
    here, there = holding(export), holding(export, 2)
    there.send("new")
    there.reply(True)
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


@pytest.mark.parametrize(
    ("part", "damaged"),
    [("settings", "lost"), ("settings", None), ("progress", [1]), ("progress", {"lessons": ["lead", 7]})],
)
def test_damaged_settings_or_progress_are_named_and_kept_aside(part, damaged):
    export = sample(2)
    export["save"][part] = damaged
    imported, opened = holding(export), Seated(store=Store(export["save"]))
    assert (imported.report["damaged"], opened.screen["notices"]) == ([part], ["kept_damaged"])
    assert imported.report["outcomes"]["set_aside" if damaged else "dropped"] == 1
    assert (damaged in imported.store.data["aside"]) == (damaged in opened.store.data["aside"]) == bool(damaged)


@pytest.mark.parametrize("touched", [False, True])
def test_an_imported_level_and_rules_apply_to_an_untouched_deal(touched):
    here, there = Seated(1), Seated(2)
    for name, value in (("level", "easy"), ("rules", "DC"), ("sound", True)):
        there.send("set", name=name, value=value)
    dealt = here.move()["hand"] if touched else here.table["hand"]
    here.take_in(there.export())
    assert (here.table["level"], here.table["rules"]["letters"]) == (("normal", "") if touched else ("easy", "DC"))
    assert (here.table["hand"], here.report["changed"]) == (dealt, ["level", "rules"])


@pytest.mark.parametrize("over_it", [("learn", {"kind": "puzzle"}), ("open", {"text": sample()["games"][0]["record"]})])
def test_a_game_that_is_said_to_be_on_the_table_is_there(export, over_it):
    seated = Seated()
    seated.send(over_it[0], **over_it[1])
    assert (seated.take_in(export)["resumed"], seated.table["game"]) == (1, export["save"]["current"]["id"])
