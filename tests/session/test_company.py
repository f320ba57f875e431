"""Faces and remarks: each follows from what the table has just seen."""

from collections import Counter

from positions import game_with, played
from seated import Seated

from redten.rules.dealing import redeal
from redten.rules.house import EVERY, NORTHEASTERN
from redten.session.company.remarks import QUIET_MOVES, last_word, remark
from redten.session.table.log import Log


def remarks_in(game, games_played):
    log = Log(game.opening).up_to(game.table)
    made = [remark(log[:moves], games_played) for moves in range(1, len(log))]
    return [said for at, said in enumerate(made) if said and said["at"] == at]


def test_each_remark_is_true_of_the_move():
    codes = Counter()
    for number in range(1, 200):
        game = played(number, "easy", rules=EVERY[-(number % 2)])
        remarks = remarks_in(game, number)
        assert all(later["at"] - earlier["at"] >= QUIET_MOVES for earlier, later in zip(remarks, remarks[1:]))
        for said in remarks:
            speaker, turn = said["seat"], game.table.history[said["at"]]
            before, after = (game.rewound(said["at"] + step).table for step in (0, 1))
            assert speaker not in (0, turn.seat, *after.out)
            assert {
                "bombed": turn.owner == speaker and turn.pattern and turn.pattern.is_bomb and not turn.to_beat.is_bomb,
                "outbid": turn.owner == speaker and turn.to_beat and turn.to_beat.is_bomb,
                "long_run": len(turn.cards) >= 7,
                "ten_shown": not any(before.tens_shown) and after.tens_shown[turn.seat],
                "partner_found": after.shown_sides()[speaker] == after.shown_sides()[turn.seat] == "red",
                "nearly_out": after.left[turn.seat] == 1,
                "declared": turn.exposed and turn.phase == "declaring",
                "challenged": turn.move == ("X",),
            }[said["code"]]
            codes[said["code"]] += 1
    assert len(codes) == 8


def test_over_two_matches_they_speak_about_once_a_game_and_seldom_repeat_themselves():
    for rules in (EVERY[0], NORTHEASTERN):
        remarks = [
            said for number in range(1, 17) for said in remarks_in(played(number, "normal", rules=rules), number)
        ]
        assert 8 <= len(remarks) <= 24
        assert max(Counter((said["seat"], said["code"], said["wording"]) for said in remarks).values()) <= 2


def test_the_last_word_is_an_outright_winners_or_the_runner_ups_to_the_player():
    words = map(last_word, ([2, 3, 1, 4], [1, 3, 3, 2], [3, 1, 1, 4]))
    assert [said and (said["seat"], said["code"]) for said in words] == [(2, "won_match"), (3, "lost_match"), None]


def company_at(seated, game):
    return seated.open(game)["company"]


def test_faces_follow_a_bomb_a_ten_and_the_result():
    seated, hands = Seated(), ("3H", "9S9H9C", "TH", "TD")
    for moves, moods in [
        ("3H", [None] * 4),
        ("3H 9S9H9C", ["shocked", "glad", "shocked", "shocked"]),
        ("3H 9S9H9C P P P", [None] * 4),
        ("3H P TH", ["curious", "curious", "glad", "curious"]),
    ]:
        assert company_at(seated, game_with(*hands, moves=moves))["moods"] == moods
    game = next(game for number in range(1, 99) if (game := played(number, "easy", rules=NORTHEASTERN)).outcome.caught)
    wanted = ["glad" if points > 0 else "glum" for points in game.points()]
    wanted = ["crying" if seat in game.outcome.caught else mood for seat, mood in enumerate(wanted)]
    assert company_at(seated, game) == {"moods": wanted, "remark": None}
    assert seated.send("set", name="company", value=False)["company"] is None


def test_no_face_remark_call_or_pause_depends_on_a_hidden_card():
    real, other, reactions = Seated(equipped=False), Seated(equipped=False), Counter()
    for number in range(1, 9):
        whole = played(number, "easy", rules=EVERY[-(number % 2)])
        log = Log(whole.opening).up_to(whole.table)
        for moves in range(1, len(log)):
            if log[moves - 1]["event"] not in ("pass", "play") or remark(log[:moves], 0):
                game = whole.rewound(moves)
                assert real.open(game) == other.open(redeal(game.view(0), moves))
                reactions.update(name for name, shown in real.table["company"].items() if shown and any(shown))
    assert min(reactions["moods"], reactions["remark"]) > 5
