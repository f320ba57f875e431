"""The stack of modes: only the top one acts, there is one prompt at most, and whatever is on the table resumes."""

import copy

import pytest
from seated import TODAY, Seated, sample
from worker import Store

FINISHED = sample(2)["games"][0]


def in_guided_game(seated):
    seated.send("learn", kind="guided")
    seated.send("confirm")


def further_in_guided_game(seated):
    in_guided_game(seated)
    for command in ("confirm", "confirm", "advance", "confirm", "hint", "confirm"):
        seated.send(command)


def in_lesson(seated):
    seated.send("learn", kind="lesson", place=5)
    seated.move()
    seated.send("confirm")
    seated.move()


def in_puzzle(seated):
    seated.send("learn", kind="puzzle", place=150)
    seated.move()


def after_puzzle(seated):
    in_puzzle(seated)
    seated.finish()


def at_linked_game(seated):
    seated.send("open", text=FINISHED["record"])


def in_review(seated):
    seated.send("review", game=FINISHED)
    seated.send("step", step=9)


def in_review_over_puzzle(seated):
    in_puzzle(seated)
    in_review(seated)


WAYS = [in_guided_game, further_in_guided_game, in_lesson, in_puzzle, after_puzzle, at_linked_game, in_review]


def shown(seated):
    """All but the ids, which are drawn afresh."""
    screen = seated.screen.get("beneath", seated.screen)
    table = screen["table"] | {"game": None, "position": None}
    return seated.screen["mode"], seated.screen.get("review"), screen.get("teaching"), table


@pytest.fixture
def playing():
    seated = Seated()
    seated.move()
    return seated


@pytest.mark.parametrize("arrive", [*WAYS, in_review_over_puzzle])
def test_whatever_is_on_the_table_resumes_after_a_reload_and_the_game_waits_beneath(playing, arrive):
    game = playing.table
    arrive(playing)
    again = Seated(2, playing.store)
    assert shown(again) == shown(playing) != shown(Seated(3, Store(playing.save | {"modes": []})))
    assert "modes" not in again.export()["save"]
    while len(again.host.session.modes) > 1:
        again.send("close_review" if again.screen["mode"] == "review" else "new")
    assert (again.table, Seated(4, playing.store).table) == (game, game)


@pytest.mark.parametrize("arrive", WAYS)
def test_no_command_reaches_the_game_beneath(playing, arrive):
    before = playing.save["current"]
    arrive(playing)
    for command in ("advance", "hint", "confirm", "undo", "skip", "advance"):
        if len(playing.host.session.modes) > 1:
            playing.send(command)
    assert (playing.save["current"], playing.prompt) == (before, None)


def test_a_resumed_daily_puzzle_counts_for_the_day_that_it_was_begun(playing):
    playing.send("learn", kind="puzzle", place=playing.run("syllabus")["daily_puzzle"])
    tomorrow = Seated(2, playing.store, today=TODAY + 1)
    tomorrow.finish()
    assert tomorrow.run("syllabus")["puzzle_days"] == [TODAY]


def test_a_link_that_is_followed_before_the_code_arrives_wins_over_what_was_to_resume():
    seated = Seated()
    in_puzzle(seated)
    again = Seated(2, seated.store, equipped=False, with_all_code=False)
    assert again.prompt == "loading"
    hand = again.send("open", text="2026")["hand"]
    again.run("code_loaded", "later")
    again.run("code_loaded", "learn")
    assert [(one.send("look")["hand"], one.screen["mode"]) for one in (again, Seated(3, seated.store))] == [
        (hand, "play")
    ] * 2


@pytest.mark.parametrize("arrive", [in_lesson, in_puzzle, in_review])
def test_a_mode_that_cannot_be_read_costs_nothing_else(playing, arrive):
    game = playing.table["game"]
    arrive(playing)
    for field in playing.save["modes"][0]:
        save = copy.deepcopy(playing.save)
        save["modes"][0][field] = [None]
        assert Seated(2, Store(save)).table["game"] == game


def test_a_prompt_replaces_the_last_and_a_late_reply_to_that_one_does_nothing(playing):
    game = playing.table["game"]
    playing.send("new")
    playing.send("open", text="1.5")
    assert (playing.send("reply", to="give_up", agreed=True)["game"], playing.prompt) == (game, "bad_text")


def test_play_stands_still_while_a_question_is_asked(playing):
    log = playing.table["log"]
    playing.send("new")
    assert (playing.table["state"], playing.send("advance")["log"]) == ("waiting", log)
    playing.reply(False)
    assert len(playing.send("advance")["log"]) > len(log)


def test_a_question_is_withdrawn_when_another_tab_finishes_the_game(playing):
    playing.send("new")
    Seated(2, playing.store).finish()
    playing.run("catch_up")
    playing.settle()
    assert (playing.table["state"], playing.prompt) == ("over", None)
