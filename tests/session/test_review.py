"""The review in a session: the accuracy that is kept, trying a decision again, and the test of fairness."""

import pytest
from positions import game_with, played
from seated import Seated, sample
from worker import Store

import redten
from redten.coach import analysis
from redten.kernel.search import Search


def throw(seated):
    while seated.wait()["state"] != "over":
        seated.send("pass") if seated.table["to_beat"] else seated.move()


def review_of(seated, command="review", **more):
    seated.send(command, **more)
    return seated.screen.get("review")


@pytest.fixture
def thrown():
    seated = Seated()
    seated.send("open", text="2")
    throw(seated)
    return seated


def test_the_accuracy_reaches_the_result_and_the_history_without_being_asked_for(thrown):
    assert thrown.table["result"]["accuracy"] is None
    thrown.grading = True
    accuracy = thrown.send("look")["result"]["accuracy"]
    assert [game["accuracy"] for game in thrown.history.values()] == [accuracy] == [review_of(thrown)["accuracy"]]
    assert thrown.run("latest", "", "practice", 1)["found"][0]["accuracy"] == accuracy < 90


def test_it_is_kept_also_if_the_next_game_is_dealt_first_or_storage_fails_meanwhile(thrown):
    thrown.send("new")
    thrown.store.block()
    thrown.grading = True
    thrown.send("look")
    thrown.store.mend()
    thrown.send("look")
    assert [game["accuracy"] is None for game in thrown.history.values()] == [False]


def test_a_game_has_one_accuracy_by_its_link_on_any_device_and_in_the_library(thrown):
    record, accuracy = thrown.table["result"]["record"], review_of(thrown)["accuracy"]
    for tab, level in ((2, "easy"), (3, "hard")):
        other = Seated(tab)
        other.send("set", name="level", value=level)
        other.send("open", text=f"https://example.org/?level=normal#{record}")
        assert review_of(other)["accuracy"] == accuracy
    assert redten.accuracy(redten.review(redten.read_record(record), 0, "normal")) == accuracy


def test_an_accuracy_from_an_earlier_coach_gives_way_to_the_reviews(thrown):
    (identity,) = thrown.history
    other, backup = Seated(2), thrown.export()
    backup["games"][0]["accuracy"] = 99
    other.take_in(backup)
    assert other.history[identity]["accuracy"] == 99
    accuracy = review_of(other, game=other.history[identity])["accuracy"]
    assert other.history[identity]["accuracy"] == accuracy < 99


def test_the_review_of_a_game_just_played_has_little_left_to_search(monkeypatch):
    seated = Seated()
    seated.send("open", text="2")
    seated.grading = True
    searches = []
    monkeypatch.setattr(analysis, "Search", lambda _, view: searches.append(len(view.table.history)) or Search(_, view))
    while seated.wait()["state"] != "over":
        searches.clear()
        last = len(seated.table["log"])
        seated.send("pass") if seated.table["to_beat"] else seated.move()
    assert len(review_of(seated)["marks"]) > 5
    assert all(moves >= last for moves in searches)


def test_an_import_brings_the_accuracy_of_a_game_that_is_already_here(thrown):
    other = Seated(2)
    other.take_in(thrown.export())
    review_of(thrown)
    assert other.take_in(thrown.export())["known"] == 1
    assert other.history == thrown.history


def test_the_better_move_is_withheld_until_it_is_found_or_asked_for(thrown):
    step = review_of(thrown)["next_mistake"]
    decision = review_of(thrown, "step", step=step)["decision"]
    assert (decision["options"], decision["advice"], decision["loss"] > 0) == ([], None, True)
    trial = review_of(thrown, "retry")["trial"]
    assert (len(trial["log"]), trial["state"]) == (step - 1, "your-turn")
    assert trial["open_hands"] is None
    again = review_of(thrown, "pass", about=trial["position"])["decision"]
    assert (again["retry"]["grade"], again["options"]) == (decision["grade"], [])
    shown = review_of(thrown, "disclose")["decision"]
    assert (shown["options"][0]["behind"], [option["played"] for option in shown["options"]].count(True)) == (0, 1)

    thrown.send("close_review")
    before = thrown.save
    review_of(thrown)
    review_of(thrown, "step", step=step)
    review_of(thrown, "retry")
    for card in shown["options"][0]["move"]["cards"]:
        thrown.send("toggle", card=card)
    found = review_of(thrown, "play")["decision"]
    thrown.send("close_review")
    assert (found["retry"]["grade"], found["options"], thrown.save) == ("best", shown["options"], before)


def test_playing_on_keeps_the_seed_so_that_the_same_moves_get_the_same_answers():
    seated = Seated()
    seated.send("set", name="level", value="easy")
    record = seated.finish()["record"]
    review_of(seated)
    table = seated.send("replay", step=5)
    assert (table["kind"], len(table["log"]), seated.screen.get("review")) == ("practice", 5, None)
    assert seated.finish()["record"] == record
    review = review_of(seated)
    assert (review["start"], review["step"], min(mark["step"] for mark in review["marks"]) > 5) == (5, 5, True)
    offered = [step for step in range(12) if review_of(seated, "step", step=step)["can_test"]]
    assert offered == [place + 1 for place, move in enumerate(review["log"][:11]) if place >= 5 and move["seat"]]


def test_a_computers_move_is_the_same_with_the_unseen_cards_dealt_afresh():
    seated = Seated()
    assert review_of(seated) is None
    seated.finish()
    log = review_of(seated)["log"]
    for step in [place + 1 for place, move in enumerate(log) if move["seat"]][:6]:
        real = review_of(seated, "step", step=step)["hands"]
        review = review_of(seated, "test_move")
        assert (review["test"]["same"], review["test"]["as_played"], review["hands"][0] != real[0]) == (True,) * 3


def test_games_of_other_weights_resume_and_are_reviewed_but_offer_no_test_of_their_moves():
    export = sample()
    seated = Seated(store=Store(export["save"], export["games"]))
    seated.finish()
    for more in ({}, {"game": export["games"][0]}):
        review = review_of(seated, **more)
        assert review["accuracy"] is not None
        assert not any(review_of(seated, "step", step=step)["can_test"] for step in range(len(review["log"])))
        seated.send("close_review")
    seated.open(played(3, "normal"))
    review_of(seated)
    assert not any(review_of(seated, "step", step=step)["can_test"] for step in range(9))


def test_it_arrives_also_after_a_new_game_and_a_reload_at_once(thrown):
    thrown.send("new")
    reloaded = Seated(2, thrown.store)
    reloaded.grading = True
    reloaded.send("look")
    assert [game["accuracy"] is None for game in reloaded.history.values()] == [False]


@pytest.mark.parametrize("own_turns", [0, 3])
def test_only_the_players_own_choices_are_graded(own_turns):
    seated = Seated()
    seated.grading = True
    seated.send("open", text="2")
    for _ in range(own_turns):
        seated.move()
    handed_over = len(seated.send("auto_play", on=True)["log"])
    result = seated.finish()
    steps = [mark["step"] for mark in review_of(Seated(2, seated.store))["marks"]]
    assert (bool(steps), result["accuracy"] is not None, result["own"]) == (own_turns > 0, own_turns > 0, False)
    assert all(step <= handed_over for step in steps)


def test_a_mistake_names_its_lesson_once_the_better_move_is_shown():
    seated = Seated()
    seated.open(game_with("3H4S4H4C6S7S9S9HJHJSKS2S2H"))
    for card in ("4S", "4H", "4C"):
        seated.send("toggle", card=card)
    seated.send("play")
    seated.finish()
    seated.grading = True
    seated.send("review")
    seated.send("step", step=1)
    assert seated.screen["review"]["decision"]["lesson"] is None
    seated.send("disclose")
    decision = seated.screen["review"]["decision"]
    assert (decision["lesson"], decision["advice"]["rival"]["cards"]) == ("bombs", ["4S", "4H", "4C"])


def test_the_review_marks_each_slip_and_sets_the_coachs_move_against_the_one_played():
    seated, marks = Seated(), set()
    for number in range(1, 4):
        seated.open(played(number, "easy"))
        seated.send("review")
        for mark in seated.screen["review"]["marks"]:
            seated.send("step", step=mark["step"])
            seated.send("disclose")
            review = seated.screen["review"]
            advice, options = review["decision"]["advice"], review["decision"]["options"]
            marks.add(mark["grade"])
            if mark["grade"] != "best":
                assert advice["rival"]["cards"] == review["log"][mark["step"] - 1]["cards"]
                assert review["role"] == "alone" or advice["ahead"] == (options[-1]["behind"] >= 0.005)
    assert {"best", "good", "dubious"} <= marks
