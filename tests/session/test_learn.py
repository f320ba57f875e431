"""What surrounds the exercises: the welcome, tips, the days and the progress."""

import pytest
from positions import game_with
from seated import TODAY, Seated, sample
from teacher import line, make, syllabus
from worker import Store

from redten.rules.dealing import deal
from redten.rules.record import read_cards, read_record
from redten.saves.progress import Progress
from redten.teach.puzzle_list import PUZZLES


@pytest.mark.parametrize("begin", [Seated.move, lambda seated: seated.send("learn", kind="guided")])
def test_the_welcome_lasts_until_the_first_move_or_exercise(begin):
    seated = Seated()
    seated.wait()
    assert not seated.screen["settings"]["welcomed"]
    begin(seated)
    assert seated.screen["settings"]["welcomed"]
    assert Seated(store=seated.store).screen["settings"]["welcomed"]


def test_a_game_in_progress_gets_no_welcome_when_its_settings_are_lost():
    seated, elsewhere = Seated(), Seated(2)
    seated.move()
    export = seated.export()
    export["save"]["settings"] = seated.save["settings"] = {}
    elsewhere.take_in(export)
    for arrived in (elsewhere, Seated(store=seated.store)):
        assert arrived.in_progress
        assert arrived.screen["settings"]["welcomed"]


def test_a_command_waits_for_the_code_that_it_needs():
    seated = Seated(equipped=False, with_all_code=False)
    seated.send("learn", kind="puzzle")
    assert (seated.prompt, seated.screen["mode"]) == ("loading", "play")
    seated.run("code_loaded", "later")
    seated.settle()
    assert seated.screen["prompt"] == {"kind": "loading", "bundle": "learn"}
    seated.run("code_loaded", "learn")
    seated.settle()
    assert (seated.prompt, line(seated)) == (None, "find_win")


def test_tips_come_once_and_only_after_the_guided_game():
    seated, alone = Seated(), game_with("3HTHTD")
    seated.open(alone)
    assert seated.table["tip"] is None
    seated.send("learn", kind="guided")
    seated.open(alone)
    assert seated.table["tip"] == "alone"
    seated.send("take_tip", tip="alone")
    assert Seated(2, seated.store).table["tip"] is None


def test_no_real_game_shows_another_hand():
    assert Seated().open(deal(5))["open_hands"] is None


def solve_todays(seated):
    seated.send("learn", kind="puzzle", place=syllabus(seated)["daily_puzzle"])
    seated.finish()


def test_a_daily_puzzle_counts_for_the_day_that_it_was_begun():
    seated = Seated()
    place = syllabus(seated)["daily_puzzle"]
    seated.send("learn", kind="puzzle", place=place)
    make(seated, min(set(read_record(PUZZLES[place][1]).legal_moves()) - {read_cards(PUZZLES[place][2])}))
    seated.today += 1
    seated.send("take_step", step="retry")
    seated.finish()
    assert syllabus(seated)["puzzle_days"] == [TODAY]


def test_a_streak_counts_days_with_the_deal_or_the_puzzle_and_lasts_until_a_day_is_missed():
    seated = Seated(today=20271231)
    seated.send("daily")
    seated.finish()
    seated.today = 20280101
    assert syllabus(seated)["streak"] == 1
    solve_todays(seated)
    now = syllabus(seated)
    assert (now["streak"], now["deal_days"], now["puzzle_days"]) == (2, [20271231], [20280101])
    seated.today = 20280103
    assert syllabus(seated)["streak"] == 0


@pytest.mark.parametrize(
    "days", [(20280228, 20280229, 20280301), (20270228, 20270301), (21000228, 21000301), (20270731, 20270801)]
)
def test_a_streak_crosses_the_end_of_a_month(days):
    progress = Progress()
    for date in days:
        progress.mark_day("deal", date)
    assert progress.streak(days[-1]) == len(days)


def test_progress_is_exported_and_merged_and_old_dailies_reach_the_calendar():
    here, there = Seated(1), Seated(2, today=TODAY + 1)
    for seated in (here, there):
        solve_todays(seated)
    here.take_in(there.export())
    assert (syllabus(here)["puzzle_days"], sum(syllabus(here)["puzzles"])) == ([TODAY, TODAY + 1], 2)
    export = sample()
    export["games"][0] |= {"daily": TODAY - 5}
    assert TODAY - 5 in syllabus(Seated(store=Store(export["save"], export["games"])))["deal_days"]


def test_the_dailys_result_has_what_hard_scores_at_the_same_table():
    seated = Seated()
    seated.grading = True
    seated.send("daily")
    seated.send("auto_play", on=True)
    seated.reply(True)
    points = seated.finish()["points"][0]
    assert seated.table["result"]["par"] == points
    seated.send("new")
    seated.finish()
    assert seated.table["result"]["par"] is None


def test_statistics_chart_the_mean_accuracy_of_ten_games():
    model = sample(2)["games"][0] | {"kind": "scored"}
    games = [
        model | {"id": str(place), "ended": place + 1, "accuracy": 40 if place < 10 else 90} for place in range(20)
    ]
    chart = Seated(store=Store(games=games)).statistics()["scored"]["accuracy"]
    assert [chart[place] for place in (0, 9, 14, 19)] == [[1, 40], [10, 40], [15, 65], [20, 90]]


def test_the_game_does_not_pass_for_a_player_who_is_still_reading_the_welcome():
    seated = next(one for seed in range(200) if (one := Seated(seed, equipped=False)).wait()["cannot_beat"])
    assert seated.send("set", name="welcomed", value=True)["state"] == "waiting"
