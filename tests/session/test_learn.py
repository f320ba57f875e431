"""The guided game, the lessons and the puzzles, as a session runs them."""

import random
from functools import cache

import pytest
from checker import less, plays_of
from positions import game_with
from seated import TODAY, Seated, sample
from worker import Store

from redten.lab.mining import is_clearly_best
from redten.rules.dealing import deal
from redten.rules.record import read_cards, read_record
from redten.saves.progress import Progress
from redten.teach.guided import SCRIPT
from redten.teach.lesson_list import POSITIONS
from redten.teach.lessons import LESSONS
from redten.teach.puzzle_list import PUZZLES
from redten.teach.solver import Solver


def line(seated):
    return seated.screen["teaching"]["line"]


def syllabus(seated):
    return seated.run("syllabus")


def make(seated, move):
    for card in move:
        seated.send("toggle", card=card)
    seated.send("declare" if move[:1] == ("D",) else "play" if move else "pass")


def guided():
    seated = Seated(equipped=False)
    seated.send("learn", kind="guided")
    assert (line(seated), seated.table["pause"]) == ("goal", None)
    seated.send("confirm")
    seated.send("take_step", step="next")
    return seated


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


def test_the_guided_game_teaches_each_thing_in_turn_and_is_won_together():
    seated, lines = guided(), []
    while seated.wait()["state"] != "over":
        lines.append(line(seated))
        make(seated, tuple(seated.screen["teaching"]["suggested"]))
    assert (lines, line(seated)) == ([said for _, said, _ in SCRIPT], "won")
    assert (seated.table["result"]["finishers"], syllabus(seated)["guided"]) == ([2, 0], "done")


@pytest.mark.parametrize("seed", range(12))
def test_the_guided_game_copes_with_any_legal_moves(seed):
    seated, chance = guided(), random.Random(seed)
    while seated.wait()["state"] != "over":
        table, said = seated.table, line(seated)
        assert {"lead": not table["to_beat"], "cannot_beat": table["cannot_beat"]}.get(said, True)
        make(seated, chance.choice(seated.host.session.modes[-1].table.game.legal_moves()))
    assert line(seated) == seated.table["result"]["outcome"]
    seated.send("take_step", step="retry")
    assert (seated.screen["teaching"]["steps"], line(seated) in [said for _, said, _ in SCRIPT]) == ([], True)


def test_it_can_be_left_and_resumed_and_costs_neither_the_game_nor_any_points():
    seated = Seated()
    game, before = seated.move(), seated.save
    seated.send("learn", kind="guided")
    seated.send("confirm")
    seated.send("confirm")
    log = seated.move()["log"]
    seated.send("new")
    again = Seated(2, seated.store)
    assert (again.table["game"], syllabus(again)["guided"]) == (game["game"], "begun")
    assert again.send("learn", kind="guided")["log"] == log
    again.finish()
    assert again.send("new")["game"] == game["game"]
    assert (again.save | {"progress": None}, again.history) == (before | {"progress": None}, {})
    assert again.send("learn", kind="guided")["log"] == []


def test_a_command_waits_for_the_code_that_it_needs():
    seated = Seated(equipped=False, with_all_code=False)
    seated.send("learn", kind="puzzle")
    assert (seated.prompt, seated.screen["mode"]) == ("loading", "play")
    seated.run("code_loaded")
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


@pytest.mark.parametrize("name", LESSONS)
def test_a_lessons_moves_are_clearly_best_by_the_coachs_own_values(name):
    assert 2 <= len(POSITIONS[name]) <= 3
    for record, taught, _ in POSITIONS[name]:
        assert is_clearly_best(read_record(record).view(0), read_cards(taught), 0.15), record


@pytest.mark.parametrize("place", range(len(LESSONS)))
def test_a_lesson_is_done_once_each_of_its_moves_has_been_found(place):
    seated = Seated(equipped=False)
    seated.send("learn", kind="lesson", place=place)
    for _, taught, tempting in POSITIONS[LESSONS[place]]:
        assert not syllabus(seated)["lessons"][place][1]
        make(seated, read_cards(tempting))
        assert (line(seated), seated.send("take_step", step="next")["pause"]) == ("wrong", None)
        seated.send("take_step", step="retry")
        make(seated, read_cards(taught))
        assert (line(seated), bool(seated.screen["teaching"]["reason"])) == ("right", True)
        seated.send("confirm")
    assert (seated.screen.get("teaching"), syllabus(seated)["lessons"][place][1]) == (None, True)


def naive_winners(game):
    """The moves that win by force, by trying every choice of cards to the end."""
    sides = game.sides

    def over(hands):
        out = [side for side, hand in zip(sides, hands) if not hand]
        return bool(out) if sides.count("red") == 1 else any(out.count(side) == 2 for side in out)

    @cache
    def wins(hands, seat, top, owner):
        if seat == owner:
            top = owner = None
        if not hands[seat]:
            return wins(hands, (seat + 1) % 4, top, owner)
        results = (won for _, won in outcomes(hands, seat, top, owner))
        return any(results) if sides[seat] == sides[0] else all(results)

    def outcomes(hands, seat, top, owner):
        for cards, play in plays_of(hands[seat], game.rules):
            if top is None or play.beats(top):
                after = (*hands[:seat], less(hands[seat], cards), *hands[seat + 1 :])
                yield play, sides[seat] == sides[0] if over(after) else wins(after, (seat + 1) % 4, play, seat)
        if top:
            yield None, wins(hands, (seat + 1) % 4, top, owner)

    return {play for play, won in outcomes(tuple(game.hands), 0, game.table.to_beat, game.table.owner) if won}


def test_a_naive_solver_confirms_a_sample_of_the_puzzles():
    assert len({number for number, _, _ in PUZZLES}) == len(PUZZLES) >= 120
    for _, record, solution in random.Random(1).sample(PUZZLES, 25):
        game, move = read_record(record), read_cards(solution)
        assert (game.turn, naive_winners(game)) == (0, {game.table.pattern_of(move)})


@pytest.mark.parametrize("place", [0, 40, 80, len(PUZZLES) - 1])
def test_a_puzzle_is_lost_by_any_other_move_and_solved_by_its_own(place):
    seated, game = Seated(equipped=False), read_record(PUZZLES[place][1])
    solution = read_cards(PUZZLES[place][2])
    assert seated.send("learn", kind="puzzle", place=place)["open_hands"] == [list(hand) for hand in game.hands]
    for move in (move for move in game.legal_moves() if move != solution):
        make(seated, move)
        assert line(seated) in ("slipped", "refuted")
        seated.send("take_step", step="why")
        assert (seated.wait()["result"]["outcome"], line(seated)) == ("lost", "refuted")
        seated.send("take_step", step="retry")
    assert (syllabus(seated)["puzzles"][place], tuple(seated.send("hint")["selected"])) == (False, solution)
    seated.finish()
    assert (line(seated), syllabus(seated)["puzzles"][place], seated.history) == ("solved", True, {})


def test_the_opponents_resist_longest():
    game = read_record(PUZZLES[-1][1])
    solver = Solver(game)
    while not game.over:
        efforts, best = {move: effort for effort, move in solver.efforts(game)}, solver.best(game)
        if game.sides[game.turn] != game.sides[0]:
            assert efforts[best] == max(efforts.values())
        game.play(best)
    assert game.winner == game.sides[0]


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
    points = seated.finish()["points"][0]  # every move was the hint's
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
