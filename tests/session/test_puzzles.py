"""The puzzles: that they are sound and varied, which comes next, and the day's."""

import random
from collections import Counter
from datetime import date, timedelta
from functools import cache

import pytest
from checker import less, plays_of
from seated import SAMPLES, Seated
from teacher import game_of, line, make, syllabus
from worker import Store

from redten.rules.record import read_cards, read_record
from redten.saves.progress import day_number
from redten.teach.puzzle_list import PUZZLES
from redten.teach.puzzles import NAMES, THEMES, daily_puzzle
from redten.teach.solver import Solver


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
    assert len({number for number, *_ in PUZZLES}) == len(PUZZLES) >= 400
    for _, record, solution, _, _ in random.Random(1).sample(PUZZLES, 25):
        game, move = read_record(record), read_cards(solution)
        assert (game.turn, naive_winners(game)) == (0, {game.table.pattern_of(move)})


@pytest.mark.parametrize("place", [0, 140, 280, len(PUZZLES) - 1])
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


def test_no_rule_of_thumb_solves_many_and_each_theme_has_every_difficulty():
    solved = Counter()
    for _, record, solution, _, _ in PUZZLES:
        game = read_record(record)
        plays, answer = (
            [game.table.pattern_of(move) for move in game.legal_moves() if move],
            game.table.pattern_of(read_cards(solution)),
        )
        thumbs = {
            "pass": None,
            "lowest": min(plays, key=lambda play: (play.power, play.low, play.size)),
            "lowest and longest": min(plays, key=lambda play: (play.power, play.low, -play.size)),
            "highest": max(plays, key=lambda play: (play.power, play.high)),
            "highest but no bomb": max(plays, key=lambda play: (-play.power, play.high)),
            "longest and low": max(plays, key=lambda play: (play.size, -play.low)),
            "longest and high": max(plays, key=lambda play: (play.size, play.low)),
        }
        solved.update(name for name, play in thumbs.items() if play is answer)
    assert (solved["pass"] <= len(PUZZLES) / 5, max(solved.values()) <= len(PUZZLES) / 3) == (True, True)
    assert {puzzle[3:] for puzzle in PUZZLES} == {(theme, stars) for theme in THEMES for stars in range(1, 6)}


def test_no_daily_puzzle_comes_back_until_all_have_been_used():
    for first in (date(2027, 1, 2), date(2027, 12, 1), date(2099, 6, 30)):
        days = [int(f"{first + timedelta(ahead):%Y%m%d}") for ahead in range(len(PUZZLES))]
        assert sorted(daily_puzzle(day_number(day)) for day in days) == list(range(len(PUZZLES)))


def attempt(seated, miss):
    """Solves the puzzle on the table, at once or after a slip, and goes on. Gives its theme and difficulty."""
    puzzle = PUZZLES[seated.screen["teaching"]["place"] - 1]
    if miss(puzzle):
        make(seated, min(set(game_of(seated).legal_moves()) - {read_cards(puzzle[2])}))
        seated.send("take_step", step="retry")
    while seated.wait()["state"] != "over":
        make(seated, Solver(game_of(seated)).best(game_of(seated)))
    seated.send("take_step", step="next")
    return puzzle[3:]


def session_of(count, miss, seated=None, **asked):
    seated = seated or Seated(equipped=False)
    seated.send("learn", kind="puzzle", **asked)
    return [attempt(seated, miss) for _ in range(count)]


def test_next_rises_with_the_player_and_stays_near_what_they_can_do():
    assert [stars for _, stars in session_of(20, lambda _: False)] == [1 + count // 4 for count in range(20)]
    stars = [stars for _, stars in session_of(30, lambda puzzle: puzzle[4] > 2)[10:]]
    assert (set(stars), stars.count(2) > stars.count(3)) == ({2, 3}, True)


def test_a_theme_that_is_missed_comes_back_every_other_puzzle():
    themes = [theme for theme, _ in session_of(20, lambda puzzle: puzzle[3] == "bomb")]
    assert set(themes[themes.index("bomb") :: 2]) == {"bomb"} != set(themes[themes.index("bomb") + 1 :: 2])


def test_a_chosen_theme_lasts_through_next_and_a_reload_and_is_otherwise_told_only_at_the_end():
    seated = Seated(equipped=False)
    assert {theme for theme, _ in session_of(4, lambda _: False, seated, theme="cover")} == {"cover"}
    assert Seated(2, seated.store, equipped=False).screen["teaching"]["theme"] == "cover"
    assert ["cover", 4, sum(puzzle[3] == "cover" for puzzle in PUZZLES)] in syllabus(seated)["themes"]
    seated.send("learn", kind="puzzle")
    assert "theme" not in seated.screen["teaching"]


def test_a_hint_for_the_first_move_counts_as_a_miss():
    seated = Seated(equipped=False)
    seated.send("learn", kind="puzzle", place=0)
    seated.finish()
    assert (seated.save["progress"]["tries"], seated.save["progress"]["puzzles"]) == ([NAMES[0] + "-"], [NAMES[0]])


def test_what_was_solved_with_1_2_0_is_kept_and_sets_the_difficulty():
    save, names = Seated().save, (SAMPLES / "puzzles-1.2.0.txt").read_text().split()
    save["progress"] |= {
        "puzzles": names,
        "lessons": ["planning", "lead", "bombs", "sides", "feeding", "covering", "alone", "declaring"],
    }
    seated = Seated(store=Store(save), equipped=False)
    now = syllabus(seated)
    assert (sum(now["puzzles"]), sum(done for _, done in now["lessons"]), seated.screen["notices"]) == (160, 8, [])
    assert session_of(1, lambda _: False, seated)[0][1] == 5
