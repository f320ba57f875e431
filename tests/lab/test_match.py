"""`redten.match`, and its fairness to bots that remember."""

import json
import pickle
import shlex
import subprocess
import sys
import threading
from collections import defaultdict

import pytest
from terminal import redten as command

import redten

SEEN = []


def longest(view):
    return max(view.legal_moves(), key=len)


LONGEST = """
import json, os, sys
for line in sys.stdin:
    asked = json.loads(line)
    print(json.dumps({"pid": os.getpid(), **asked}), file=open(sys.argv[1], "a"), flush=True)
    if "record" not in asked:
        print(json.dumps({"move": max(asked["legal"], key=len), "endings": sys.argv[2] == "yes"}), flush=True)
"""


def bot(file, endings):
    return shlex.join([sys.executable, "-c", LONGEST, str(file), endings])


def test_a_callable_a_command_workers_and_the_arena_all_play_the_same_match(tmp_path):
    played = redten.match(longest, "easy", deals=20, start=5, rules=["catching"], file=tmp_path / "here")
    assert played.records == (tmp_path / "here").read_text().split()
    for player, jobs in [(lambda view: list(longest(view)), 1), (bot(tmp_path / "log", "no"), None), ("random", 2)]:
        other = redten.match(player, "easy", deals=20, start=5, rules=["catching"], jobs=jobs)
        assert (other[:3] == played[:3]) == (player != "random")
    printed = command("arena", "random", "easy", "--deals", 20, "--start", 5, "--rules", "catching", "--json")
    assert [json.loads(printed.stdout)[name] for name in ("win_share", "win_margin")] == [other.share, other.margin]
    games = map(redten.read_record, played.records)
    wins = [(game.winner == side) + (game.winner == "draw") / 2 for game, side in zip(games, ["red", "black"] * 20)]
    assert (played.share, 0 < played.margin < 0.2) == (pytest.approx(sum(wins) / 40), True)
    assert (pickle.loads(pickle.dumps(played)), "longest against easy, 20 deals: wins" in repr(played)) == (
        played,
        True,
    )


class Remembering:
    def begin(self, seat, seed):
        self.seat, self.hands = seat, []

    def __call__(self, view):
        assert view.seat == self.seat
        self.hands.append(view.hand)
        return longest(view)

    def end(self, game):
        assert game.over
        assert all(set(hand) <= set(game.dealt[self.seat]) for hand in self.hands)
        SEEN.append((id(self), tuple(game.dealt)))


@pytest.mark.parametrize("players", [2, 4])
def test_no_copy_of_a_callable_meets_a_deal_twice(players):
    SEEN.clear()
    redten.match(*[Remembering()] * players, deals=6)
    assert len(set(SEEN)) == len(SEEN) == 6 * players * 4


@pytest.mark.parametrize("jobs", [None, 2])
def test_no_process_meets_a_deal_twice_and_each_is_told_where_its_games_begin_and_end(tmp_path, jobs):
    played = redten.match(*[bot(tmp_path / "log", "yes")] * 2, deals=6, jobs=jobs)
    games, deals = defaultdict(list), []
    for line in map(json.loads, (tmp_path / "log").read_text().splitlines()):
        games[line["pid"], line["game"]].append(line)
    for (pid, _), (*questions, ending) in games.items():
        game = redten.read_record(ending["record"])
        assert (ending["record"] in played.records, ending["points"]) == (True, game.points())
        for asked in questions:
            assert redten.read_question(asked)[0] == game.rewound(len(asked["moves"])).view(ending["seat"])
        deals.append((pid, tuple(game.dealt)))
    assert len(set(deals)) == len(deals) > 40


def test_a_bot_that_does_not_ask_for_endings_gets_only_questions(tmp_path):
    redten.match(bot(tmp_path / "log", "no"), "easy", deals=3)
    assert all("legal" in line for line in (tmp_path / "log").read_text().splitlines())


class Locked:
    def __init__(self):
        self.lock = threading.Lock()

    def __call__(self, view):
        return longest(view)


@pytest.mark.parametrize(
    ("player", "options", "error", "cause"),
    [
        (lambda view: "4S", {}, redten.BadPlayer, "gave '4S', and not a move .* it was seat . in r1"),
        (lambda view: ("XX",), {}, redten.BadPlayer, "played XX, but"),
        (lambda view: 1 / 0, {}, ZeroDivisionError, "turn of seat . in r1"),
        (lambda view: (), {"jobs": 2}, redten.BadPlayer, "must pickle"),
        (Locked(), {}, redten.BadPlayer, "`Locked` cannot be copied"),
        ("normall", {}, redten.BadPlayer, "is no level"),
        (None, {}, TypeError, "a player is"),
        ("easy", {"deals": 1}, ValueError, "at least 2 deals"),
        ("easy", {"start": 0}, ValueError, "numbers are from 1"),
        ("easy", {"jobs": 0}, ValueError, "at least 1"),
        ("easy", {"rules": "jokers"}, redten.BadRules, "not a house rule"),
    ],
)
def test_what_goes_wrong_is_named(player, options, error, cause):
    with pytest.raises(error, match=cause):
        redten.match(player, "easy", **options)


@pytest.mark.parametrize("guarded", [True, False])
def test_a_scripts_own_function_plays_in_workers_or_the_script_is_told_why_not(tmp_path, guarded):
    (tmp_path / "mine.py").write_text(f"""
import redten
def mine(view):
    return view.legal_moves()[-1]
if {'__name__ == "__main__"' if guarded else True}:
    print(redten.match(mine, "easy", deals=4, jobs=2)[:3] == redten.match(mine, "easy", deals=4)[:3])
""")
    done = subprocess.run([sys.executable, tmp_path / "mine.py"], capture_output=True, text=True)
    assert done.stdout == "True\n" if guarded else "__main__" in done.stderr.splitlines()[-1]


def test_a_bound_methods_object_is_told_where_games_begin():
    class Bot:
        def begin(self, seat, seed):
            self.seat = seat

        def act(self, view):
            assert view.seat == self.seat
            return view.legal_moves()[0]

    assert len(redten.match(Bot().act, "easy", deals=2).records) == 4


def test_a_clean_sweep_of_a_few_deals_is_not_called_certain():
    played = redten.match("normal", lambda view: view.legal_moves()[0], deals=2)
    assert (played.share, round(played.margin, 2)) == (1, 0.78)


def test_a_bot_that_answers_an_ending_is_told_the_likely_cause():
    answer = "print(json.dumps({'move': json.loads(line).get('legal', ['2S2S'])[0], 'endings': True}), flush=True)"
    bot = shlex.join([sys.executable, "-c", f"import json, sys\nfor line in sys.stdin: {answer}"])
    with pytest.raises(redten.BadPlayer, match="did it answer the line that ended a game"):
        redten.match(bot, "easy", deals=4)
