"""House rules at the table: choosing them, declaring, and what is counted under each set."""

from math import prod

import pytest
from positions import VARIED, game_with, played
from seated import TODAY, Seated, totals_of

from redten.rules.dealing import daily_number, deal
from redten.rules.house import Rules
from redten.rules.record import read_record

DECLARING = Rules(["declaring"])
SPADES = "3S4S5S6S7S8S9STSJSQSKSAS2S"


def under(letters, seed=1):
    seated = Seated(seed)
    seated.send("set", name="rules", value=letters)
    return seated


def test_new_rules_apply_at_once_to_an_untouched_deal_and_otherwise_from_the_next():
    seated = Seated()
    hand = seated.wait()["hand"]
    seated.send("house_rule", name="catching", on=True)
    table = seated.send("house_rule", name="short-straights", on=True)
    assert (table["rules"]["letters"], table["rules"]["preset"], table["hand"], table["kind"]) == (
        "SC",
        None,
        hand,
        "scored",
    )
    seated.move()
    assert seated.send("house_rule", name="catching", on=False)["rules"]["letters"] == "SC"
    seated.send("new")
    assert seated.reply(True)["rules"] == seated.screen["chosen_rules"]
    assert Seated(2, seated.store).table["rules"]["letters"] == "S"


def test_a_number_is_dealt_under_the_players_rules_but_a_link_keeps_its_own():
    seated = under("HC")
    for text, letters in (("2026", "HC"), ("https://a.example/#2026_db。", "BD"), (f"#{daily_number(TODAY)}", "")):
        assert seated.send("open", text=text)["rules"]["letters"] == letters
    assert seated.open(game_with("3H", moves="3H"))["rules"]["letters"] == ""
    assert seated.send("set", name="rules", value="D")["rules"]["letters"] == ""
    seated.send("open", text="2026_DX")
    assert seated.screen["prompt"]["bad_text"] == {"code": "bad_rule", "at": 0, "given": "X"}
    seated.send("open", text="2026")
    assert seated.finish()["deal"] == "2026_D"


def test_the_daily_deal_is_standard_and_its_cards_under_house_rules_are_practice():
    seated = under("HBSDC")
    seated.send("daily")
    table = seated.send("set", name="rules", value="H")
    assert (table["rules"]["letters"], table["kind"], table["daily"]) == ("", "scored", TODAY)
    assert (seated.open(deal(daily_number(TODAY), DECLARING))["kind"], seated.table["spends_daily"]) == (
        "practice",
        True,
    )


def test_a_player_with_no_red_ten_presses_nothing_and_the_deal_stays_untouched():
    seated = Seated()
    table = seated.open(game_with(SPADES, "", "", "3H", moves="P", rules=DECLARING))
    assert (table["state"], table["seats"][0]["on_turn"], table["cannot_beat"]) == ("waiting", True, False)
    assert seated.send("declare")["log"] == table["log"]
    table = seated.send("advance")
    assert (len(table["log"]), seated.in_progress, table["can_undo"]) == (2, False, False)


@pytest.mark.parametrize(("command", "stake", "move"), [("declare", 2, "DTHTD"), ("pass", 1, "P")])
def test_a_player_with_a_red_ten_chooses_and_can_take_it_back(command, stake, move):
    seated = Seated()
    seated.open(game_with("3HTHTD", rules=DECLARING))
    assert seated.send("play")["refused"] == "must_speak"
    table = seated.send(command)
    assert (table["stake"], table["seats"][0]["left"], seated.in_progress) == (stake, 13, True)
    assert seated.save["current"]["record"].endswith(f".{move}")
    assert (seated.wait()["phase"], seated.send("declare")["refused"]) == ("playing", None)
    table = seated.send("undo")
    assert (table["log"], table["stake"], table["state"]) == ([], 1, "your-turn")


@pytest.mark.parametrize("rules", VARIED, ids=lambda rules: rules.letters)
def test_hints_and_auto_play_finish_a_game_under_any_rules(rules):
    seated = under(rules.letters, rules.number)
    for _ in range(3):
        seated.move()
    seated.send("auto_play", on=True)
    seated.reply(True)
    game = read_record(seated.finish()["record"])
    assert (game.rules, game.points()) == (rules, seated.table["result"]["points"])


def test_each_set_of_rules_has_its_own_totals_and_statistics_which_survive_a_backup():
    seated, games = Seated(), []

    def finish_under(letters):
        seated.send("set", name="rules", value=letters)
        seated.send("new")
        seated.finish()
        totals = seated.standing()["totals"]
        assert totals == totals_of(seated.history.values(), f"r2.{letters}." if letters else "r1.")

    while not (any(game["outcome"] == "drawn" for game in games) and any(abs(game["points"][0]) > 3 for game in games)):
        assert len(games) < 40
        finish_under("HBSDC")
        games = list(seated.history.values())
    finish_under("")
    finish_under("H")
    draws = sum(game["outcome"] == "drawn" for game in games)
    other = Seated(2)
    other.take_in(seated.export())
    assert other.save["house_totals"] == seated.save["house_totals"] != {}
    tally = other.statistics("HBSDC")["scored"]
    assert (tally["rows"]["all"]["games"], tally["draws"]) == (len(games), draws)
    assert other.statistics()["scored"]["rows"]["all"]["games"] == 1
    assert [rules["letters"] for rules in other.run("statistics", "")["found"]["played"]] == ["", "H", "HBSDC"]
    assert len(other.run("latest", "H", "scored", 10)["found"]) == 1


def test_a_drawn_game_with_declarations_can_be_reviewed():
    seated = under("HBSDC")
    while seated.finish()["outcome"] != "drawn":
        seated.send("new")
    seated.send("review")
    review = seated.screen.get("review")
    assert sum(review["overall"][part] for part in ("worth", "play", "luck")) == pytest.approx(0)
    assert all(abs(points) <= review["stake"] for _, points in review["chart"])
    for step in [place + 1 for place, move in enumerate(review["log"][:4]) if move["seat"]]:
        seated.send("step", step=step)
        seated.send("test_move")
        assert (seated.screen.get("review")["test"]["same"], seated.screen.get("review")["test"]["as_played"]) == (
            True,
            True,
        )


CHALLENGING = Rules(["challenging"])
RUN = "3H4H5H6H7H8H9HTHJHQHKHAH"


@pytest.mark.parametrize("command", ["challenge", "declare"])
def test_a_black_player_with_a_bomb_may_challenge_and_take_it_back(command):
    seated = Seated()
    seated.open(game_with("3H4S4H4C", "TH", "", "TD", rules=CHALLENGING))
    seated.send(command)
    table = seated.wait()
    assert [move["said"] for move in table["log"]] == ["challenge", "show", "no_ten", "show"]
    assert [(seat["holds"], seat["challenged"]) for seat in table["seats"]] == [
        ([], True),
        (["TH"], False),
        ([], False),
        (["TD"], False),
    ]
    assert (table["stake"], table["top"], seated.send("undo")["log"]) == (2, None, [])


@pytest.mark.parametrize(("foxs", "silent"), [("TH", [False] * 4), ("THTD", [False, False, True, True])])
def test_nobody_is_asked_for_a_red_ten_once_both_are_face_up(foxs, silent):
    seated = Seated()
    tables = [seated.open(game_with("3H4S4H4C", foxs, "", "TD" * (foxs == "TH"), moves="X", rules=CHALLENGING))]
    tables += [seated.send("advance") for _ in range(3)]
    assert [move["silent"] for move in tables[-1]["log"]] == silent
    assert [table["phase"] != "showing" for table in tables[:3]] == silent[1:]
    assert (tables[2]["pause"] < 100) == silent[2]


def test_a_challenged_players_tens_are_shown_for_them():
    seated = Seated()
    table = seated.open(game_with("TH", "TD", "", "3H4S4H4C", moves="X", rules=CHALLENGING))
    assert (table["state"], seated.send("advance")["log"][-1]["cards"], seated.in_progress) == (
        "waiting",
        ["TH"],
        False,
    )


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_forced_pass_looks_and_lasts_the_same_as_a_chosen_one(level):
    screens = []
    for foxs in ("3H4S4H4C5S6S7S8S9SJSQSKS5C", "3H4S4H5S6S7S8S9SJSQSKS5C6C"):
        seated = Seated(equipped=False)
        seated.equip(speed=5)  # a slow device, on which the pause has to cover the search
        seated.send("set", name="level", value=level)
        game = game_with("3S3C3DTSTCASAHACAD2S2H2CTH", foxs, "TD", rules=CHALLENGING)
        screens.append(
            [seated.open(game), seated.open(game_with(*map("".join, game.dealt), moves="P", rules=CHALLENGING))]
        )
        assert len(game.legal_moves()) == 3 - len(screens)
    assert screens[0] == screens[1]


def test_a_partners_lead_is_a_moment_of_its_own():
    seated, rules = Seated(), Rules.from_letters("DF")
    before = seated.open(game_with(RUN + "2H", "", "TD", moves=f"P P DTD P {RUN} P P P 2H P P", rules=rules))
    table = seated.open(game_with(RUN + "2H", "", "TD", moves=f"P P DTD P {RUN} P P P 2H P P P", rules=rules))
    assert ([move["heir"] for move in table["log"]], table["lead_from"]) == ([None] * 11 + [2], 0)
    assert table["pause"] > 2 * before["pause"]


def test_the_result_shows_how_the_points_came_about():
    moves, rules = f"DTHTD P P P P X P P P {RUN} P P P TD", Rules.from_letters("DCJ")
    result = Seated().open(game_with(RUN + "TD", moves=moves, rules=rules))["result"]
    assert (result["base"], result["factors"]) == (3, [["declared", 2], ["challenged", 2], ["caught", 2]])
    for number in range(1, 65):
        result = Seated(equipped=False).open(played(number, rules=VARIED[number % 32]))["result"]
        product = result["base"] * prod(factor for _, factor in result["factors"])
        assert product == abs(result["points"][0]) or (result["ending"], result["factors"]) == ("draw", [])


def test_whoever_had_the_five_keeps_them_and_is_offered_the_rest_once_after_a_game():
    seated = under("HBSDC")
    assert not seated.wait()["offers_new_rules"]
    assert not (seated.finish() and seated.table["offers_new_rules"])
    seated.save["progress"]["tips"] = []  # as 1.2.0 left it
    totals, seated = seated.save["house_totals"], Seated(2, seated.store)
    assert (seated.table["offers_new_rules"], seated.screen["chosen_rules"]["letters"]) == (True, "HBSDC")
    assert (seated.send("new")["offers_new_rules"], seated.save["house_totals"]) == (False, totals)
    seated.finish()
    assert (seated.table["offers_new_rules"], seated.send("take_tip", tip="new_rules")["offers_new_rules"]) == (
        True,
        False,
    )
    assert not Seated(3, seated.store).table["offers_new_rules"]
