import pytest
from positions import game_with, played
from seated import Seated
from worker import Store

from redten.kernel.native import shipped_kernel
from redten.players.levels import choose
from redten.rules.dealing import deal
from redten.rules.record import read_record, write_record

MY_LEAD = write_record(game_with("3H4S4H5S6S7S9S9HTHJSKS2S2H", "TD"))


@pytest.fixture
def seated():
    return Seated()


@pytest.fixture
def leading(seated):
    seated.send("open", text=MY_LEAD)
    return seated


def test_a_finished_game_is_scored_once_and_survives_a_reload(seated):
    result = seated.finish()
    assert seated.standing()["totals"] == result["points"]
    again = Seated(2, seated.store)
    again.send("advance")
    assert (again.table["result"], len(again.history)) == (result, 1)
    again.send("new")
    again.finish()
    assert again.standing()["totals"] == [
        sum(game["points"][seat] for game in again.history.values()) for seat in range(4)
    ]


def test_a_reload_at_every_move_plays_the_same_game(seated):
    reloaded = Seated(store=Store(seated.save))
    while reloaded.table["state"] != "over":
        reloaded.send("advance") if reloaded.table["state"] == "waiting" else reloaded.move()
        reloaded = Seated(store=reloaded.store)
    assert reloaded.table["result"]["record"] == seated.finish()["record"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_saved_game_reproduces_every_computer_move(seated, level):
    seated.send("set", name="level", value=level)
    seated.send("new")
    seated.finish()
    kept = seated.save["current"]
    game = read_record(kept["record"])
    assert (kept["level"], kept["budget"], kept["weights"]) == (level, "light", "test")
    for index, turn in enumerate(game.table.history):
        view = game.rewound(index).view(turn.seat)
        assert not turn.seat or choose(level, view, kept["seed"], shipped_kernel(), "light") == turn.cards


def test_refusals_say_why(leading):
    assert leading.send("pass")["refused"] == "must_lead"
    assert leading.send("play")["refused"] == "nothing_selected"
    leading.send("sweep", cards=["5S", "6S", "7S"])
    assert (leading.send("play")["refused"], leading.table["log"]) == ("short_straight", [])


def test_the_choice_names_the_play_and_warns_of_a_reveal(leading):
    choice = leading.send("toggle", card="TH")["choice"]
    assert choice == {
        "play": {"kind": "single", "low": 7, "high": 7, "size": 1, "is_bomb": False},
        "legal": True,
        "reveals": True,
    }


def test_hints_cycle_wrap_and_restart(leading):
    count = len(read_record(MY_LEAD).legal_moves())
    offered = [tuple(leading.send("hint")["selected"]) for _ in range(count + 1)]
    assert (len(set(offered)), offered[0]) == (count, offered[-1])
    leading.send("play")
    leading.wait()
    assert leading.send("hint")["hint"]["place"] == 1


def test_a_selection_survives_the_others_turns_and_sorting(leading):
    leading.send("toggle", card="3H")
    leading.send("play")
    leading.send("toggle", card="2S")
    leading.send("set", name="sort", value="plays")
    assert leading.wait()["selected"] == ["2S"]
    assert len(leading.table["hand"]) > 1


def test_a_command_for_an_earlier_position_is_ignored(leading):
    leading.send("toggle", card="3H")
    old = leading.send("play")["position"]
    leading.send("undo")
    assert leading.send("advance", about=old)["log"] == []
    assert leading.send("pass")["refused"] == "must_lead"


@pytest.mark.parametrize("aid", ["undo", "auto_play"])
def test_undo_and_auto_play_ask_first_and_make_a_game_assisted(seated, aid):
    while not seated.table["can_undo"]:
        seated.move()
    before = seated.table
    for agreed in (False, True):
        assert (seated.send("undo") if aid == "undo" else seated.send("auto_play", on=True)) == before
        assert seated.prompt == aid
        assert (seated.reply(agreed) != before, seated.prompt) == (agreed, None)
    seated.finish()
    assert (seated.standing()["totals"], seated.table["kind"]) == ([0] * 4, "assisted")
    assert [tally["rows"]["all"]["games"] for tally in seated.statistics().values()] == [0, 1, 0]


def test_giving_up_asks_first_and_counts_as_abandoned(seated):
    seated.send("new")
    assert not seated.history
    game = seated.move()["game"]
    assert (seated.send("new")["game"], seated.prompt == "give_up") == (game, True)
    assert seated.reply(False)["game"] == game
    seated.send("open", text="12")
    assert seated.reply(True)["kind"] == "practice"
    assert (seated.statistics()["scored"]["abandoned"], seated.save["totals"]) == (1, [0] * 4)


def test_a_new_level_applies_at_once_to_an_untouched_deal_and_otherwise_from_the_next(seated):
    hand = seated.wait()["hand"]
    table = seated.send("set", name="level", value="hard")
    assert (table["level"], table["hand"], table["kind"], table["log"], seated.history) == (
        "hard",
        hand,
        "scored",
        [],
        {},
    )
    seated.move()
    assert seated.send("set", name="level", value="easy")["level"] == "hard"
    seated.send("new")
    assert seated.reply(True)["level"] == "easy"


@pytest.mark.parametrize("typed", ["1234567", " 1 234 567 ", "#1,234,567", "１２３４５６７"])
def test_a_deal_by_number(seated, typed):
    assert seated.send("open", text=typed)["hand"] == [list(deal(1234567).dealt[0])]


@pytest.mark.parametrize(("typed", "code"), [("0", "bad_number"), ("9" * 99, "bad_number"), ("<b>", "not_a_record")])
def test_bad_text_changes_nothing(seated, typed, code):
    before = seated.save
    seated.send("open", text=typed)
    assert (seated.screen["prompt"]["bad_text"]["code"], seated.save) == (code, before)


def test_hard_waits_for_its_kernel_and_a_slow_device_gets_the_light_budget():
    seated = Seated(equipped=False)
    seated.send("set", name="level", value="hard")
    seated.send("open", text=write_record(game_with("", "3H")))
    assert (seated.send("advance")["log"], seated.table["needs_kernel"]) == ([], True)
    seated.equip(speed=200)
    assert (len(seated.table["log"]), seated.table["budget"]) == (1, "full")
    seated.equip(speed=5)
    assert (seated.table["budget"], seated.send("new")["budget"]) == ("full", "light")


@pytest.mark.parametrize("passes", [True, False])
def test_a_turn_with_no_choice_passes_by_itself_unless_the_player_has_chosen_otherwise(passes, seated):
    if not passes:
        seated.send("set", name="auto_pass", value=False)
    stuck = 0
    while (table := seated.table)["state"] != "over":
        if table["seats"][0]["on_turn"]:
            by_itself = table["cannot_beat"] and passes
            assert (table["pause"] is not None, table["state"]) == (by_itself, "waiting" if by_itself else "your-turn")
            stuck += table["cannot_beat"]
        if table["state"] == "your-turn":
            seated.move()
        else:  # a tap on Pass skips the wait
            assert len(seated.send("pass" if table["cannot_beat"] and stuck % 2 else "advance")["log"]) > len(
                table["log"]
            )
    assert (stuck > 1, seated.table["kind"]) == (True, "scored")


def test_a_pass_made_for_the_player_leaves_the_deal_untouched(seated):
    seated.send("set", name="auto_pass", value=True)
    seated.send("open", text=f"{MY_LEAD}3H-P-P-P-4S-P-P-2D")
    assert seated.table["cannot_beat"]
    assert seated.send("advance")["log"][-1]["seat"] == 0
    reloaded = Seated(2, seated.store)
    reloaded.send("new")
    assert (reloaded.prompt == "give_up", reloaded.table["kind"], reloaded.history) == (False, "scored", {})


def test_a_finished_game_from_a_link_is_only_looked_at(seated):
    playing, before = seated.move(), seated.save
    result = seated.send("open", text=write_record(played(3, "normal")))["result"]
    assert (result["shared"], result["can_go_back"], seated.prompt == "give_up") == (True, True, False)
    seated.send("review")
    assert seated.screen.get("review")["log"] == seated.table["log"]
    seated.send("close_review")
    assert (seated.send("new"), seated.save, seated.history) == (playing, before, {})


def test_a_deal_is_shared_by_its_short_number_where_it_has_one(leading):
    assert leading.finish()["deal"] == MY_LEAD
    leading.send("open", text="2026")
    assert leading.finish()["deal"] == "2026"


def test_guesses_are_frozen_at_the_reveal_and_marked_at_the_end(leading):
    for seat in (1, 2, 3, 3):
        leading.send("guess", seat=seat)
    assert leading.finish()["guessed_right"] == [None, True, False, True]
    assert leading.send("guess", seat=2)["guesses"] == [None, "red", "red", "black"]


def test_confirming_makes_the_hinted_move_also_if_it_is_a_pass(seated):
    seated.send("open", text=f"{MY_LEAD}3H-P-P-P-4S-P-P-2D")
    assert seated.send("confirm")["refused"] == "nothing_selected"
    seated.send("hint")
    assert seated.send("confirm")["log"][-1]["seat"] == 0
