"""What the screen says of a game, and that it says nothing of the hidden cards."""

from collections import Counter

import pytest
from positions import VARIED, game_with, played
from seated import TODAY, Seated

from redten.coach.tuning import SIDES_WORK
from redten.rules.dealing import redeal
from redten.rules.house import EVERY, NORTHEASTERN, Rules
from redten.saves.new_game import Moment, fresh
from redten.saves.settings import Settings

DECLARING = Rules(["declaring"])


def screen_of(game, **settings):
    seated = Seated()
    for name, value in settings.items():
        seated.send("set", name=name, value=value)
    seated.open(game)
    seated.send("hint")
    seated.send("explain_sides")
    return seated.screen


@pytest.mark.parametrize("rules", VARIED, ids=lambda rules: rules.letters)
def test_the_screen_is_the_same_wherever_the_hidden_cards_lie(rules):
    whole = played(3 + rules.number, "normal", rules=rules)
    for moves in (1 + rules.number % 3, len(whole.table.history) * (1 + rules.number % 4) // 5):
        game = whole.rewound(moves)
        real, other = (screen_of(one, read_sides=True, level="hard") for one in (game, redeal(game.view(0), moves)))
        assert real == other
        assert real["table"]["reading"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("equipped", [True, False])
def test_a_forced_pass_in_the_declaring_round_takes_the_same_steps_and_pause_as_a_chosen_one(level, equipped):
    seen = []
    for fox, panda in (("3HTH", "TD"), ("3H", "THTD")):
        seated = Seated(equipped=equipped)
        seated.send("set", name="level", value=level)
        seated.open(game_with("3S4S5S6S7S8S9STSJSQSKSAS2S", fox, panda, rules=DECLARING))
        changes = [seated.call("work", seated.now)["changed"] for _ in range(3)]
        seen.append((seated.table, changes))
    assert seen[0] == seen[1]
    table = seen[0][0]
    assert (table["log"], table["needs_kernel"]) == ([], level == "hard" and not equipped)
    assert table["needs_kernel"] or table["pause"] >= 330


def test_no_screen_is_sent_at_the_moment_when_a_computer_has_finished_thinking():
    seated = Seated()
    seated.send("set", name="level", value="hard")
    seated.open(game_with("3S4S5S6S7S8S9STSJSQSKSAS2S", "3H"))
    seated.run("command", {"type": "advance"})
    steps = [seated.call("work", seated.now)]
    while steps[-1]["more"]:
        steps.append(seated.call("work", seated.now))
    assert len(steps) > 1
    assert not any(step["changed"] for step in steps)


def test_the_computers_seed_says_nothing_of_the_deal():
    games = [fresh(Moment(0, TODAY, f"{0:016x}{cards:013x}{7:07x}"), Settings({})) for cards in (1, 2)]
    assert games[0].game.dealt != games[1].game.dealt
    assert games[0].seed == games[1].seed


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_the_pause_before_a_computer_moves_covers_its_longest_work(level):
    seated = Seated(equipped=False)
    seated.equip(speed=2)
    seated.send("set", name="level", value=level)
    search = 6000 / 2 if level == "hard" else 0
    assert seated.open(game_with("", "3H"))["pause"] >= search
    assert seated.send("set", name="read_sides", value=True)["pause"] >= search + SIDES_WORK["light"] / 2


def test_seats_say_partner_or_opponent_and_must_be_black_once_both_tens_are_shown():
    game = game_with("3S4S5S6S7S8S9STSJSQSKSAS2S", "3HTH", "TD", moves="TH P P P")

    def marks():
        seats = screen_of(game)["table"]["seats"]
        return [(seat["side"], seat["must_be_black"], seat["relation"]) for seat in seats[1:]]

    assert marks() == [("red", False, "opponent"), (None, False, None), (None, False, None)]
    game.play(("3H",))
    game.play(("TD",))
    assert marks() == [("red", False, "opponent"), ("red", False, "opponent"), (None, True, "partner")]


def test_a_declared_ten_is_drawn_with_its_holder_and_counted_as_held_until_it_is_played():
    game = game_with("", "3HTH", "TD", moves="DTH P P P", rules=DECLARING)
    table = screen_of(game)["table"]
    assert (table["seats"][1]["holds"], table["seats"][1]["left"], table["unseen_tens"]) == (["TH"], 13, 2)
    assert (table["stake"], table["top"], table["log"][0]["event"]) == (2, None, "declaration")
    game.play(("TH",))
    table = screen_of(game)["table"]
    assert (table["seats"][1]["holds"], table["unseen_tens"], table["log"][4]["reveals"]) == ([], 1, None)


def test_the_result_says_why_the_game_ended_and_that_is_true():
    endings, seated = Counter(), Seated()
    for number in range(1, 90):
        game = played(number, "easy", rules=EVERY[-(number % 2)])
        result, sides, out = seated.open(game)["result"], game.sides, game.table.out
        finishers, left = result["finishers"], [seat for seat in range(4) if game.hands[seat]]
        others = [seat for seat in range(4) if sides[seat] != sides[finishers[0]]]
        first_is_theirs = result["first"] == out[0] == finishers[0]
        assert {
            "side_out": len(finishers) == len(others) == 2 and not set(finishers) & set(left),
            "lone_first": list(out) == finishers and len(others) == 3,
            "beat_lone": first_is_theirs and len(out) == len(others) == 1,
            "caught": first_is_theirs and result["caught"] == left != others,
            "caught_all": first_is_theirs and result["caught"] == others == left,
            "draw": out[0] in others and result["points"] == [0] * 4 and result["outcome"] == "drawn",
        }[result["ending"]]
        assert [seat["place"] for seat in seated.table["seats"]] == [
            (*out, seat).index(seat) + 1 if seat in out else 0 for seat in range(4)
        ]
        endings[result["ending"]] += 1
    assert len(endings) == 6


def test_bombs_and_the_red_tens_plays_are_named_by_the_screen():
    game = game_with("3HTHTD", moves="P P P P P P P P THTD", rules=NORTHEASTERN)
    move = screen_of(game)["table"]["log"][-1]
    assert (move["play"]["kind"], move["play"]["is_bomb"], move["event"]) == ("tens_bomb", True, "big_bomb")
    game = game_with("3HTHTD", moves="P P P P P P P P TH", rules=NORTHEASTERN)
    assert screen_of(game)["table"]["to_beat"] == {
        "kind": "top_ten",
        "low": 13,
        "high": 13,
        "size": 1,
        "is_bomb": False,
    }
