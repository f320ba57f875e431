import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from positions import SAMPLES
from terminal import GAME, REDTEN, assert_one_line, redten

from redten.cli import site
from redten.kernel.native.weights import read_weights, write_weights
from redten.lab.matches.commands import words_of
from redten.rules.question import read_question, write_question
from redten.rules.record import read_record

FORMAT_1 = SAMPLES / "weights-1.bin"


def test_records_and_roles_agree_with_the_result(tmp_path):
    result = json.loads(
        redten("arena", "normal", "random", "--deals", 30, "--json", "--records", tmp_path / "games").stdout
    )
    games = [read_record(line) for line in (tmp_path / "games").read_text().splitlines()]
    wins = [game.winner == side for game, side in zip(games, ["red", "black"] * 30, strict=True)]
    alone = [won for won, game in zip(wins[::2], games[::2]) if game.sides.count("red") == 1]
    assert result["win_share"] == pytest.approx(sum(wins) / 60)
    assert result["roles"]["alone"]["win_share"] == pytest.approx(sum(alone) / len(alone))


def test_four_players_take_each_seat():
    players = json.loads(redten("arena", "normal", "random", "easy", "random", "--deals", 40, "--json").stdout)[
        "players"
    ]
    assert sum(player["points"] for player in players) == pytest.approx(0)
    assert players[0]["points"] > players[1]["points"]
    assert_one_line(redten("arena", "easy", "easy", "easy"), "two players or four")


def test_other_weights_reach_the_workers_and_bad_ones_are_named(tmp_path):
    networks = read_weights(FORMAT_1.read_bytes())
    networks[0].layers[-1].scales = [-scale for scale in networks[0].layers[-1].scales]
    (tmp_path / "worst.bin").write_bytes(write_weights(networks))
    match = ("arena", "hard:none", "easy", "--deals", 20, "--json", "--weights")
    assert json.loads(redten(*match, tmp_path / "worst.bin").stdout)["win_share"] < 0.4
    assert_one_line(redten(*match, __file__), "not a Red Ten weights file")


@pytest.mark.parametrize("timeout", ["inf", "nan", "-1", "0", "1e99"])
def test_a_timeout_that_is_no_time_is_refused(timeout):
    assert_one_line(redten("arena", "easy", "easy", f"--timeout={timeout}"), "is not a time")


def test_a_windows_path_keeps_its_backslashes():
    assert words_of(r'python bots\my_bot.py "C:\My Bots\#1"') == ["python", r"bots\my_bot.py", r"C:\My Bots\#1"]


def is_running(pid):
    return subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout.strip()[:1] not in (
        b"",
        b"Z",
    )


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a shell and signals")
@pytest.mark.parametrize("victim", ["worker", "arena", "arena, outright"])
def test_a_killed_match_ends_clearly_and_leaves_no_bot_behind(tmp_path, victim):
    pids = tmp_path / "pids"
    bot = shlex.join(["sh", "-c", f"sleep 100 & echo $PPID $$ $! >> {pids}; wait"])
    with subprocess.Popen([*REDTEN, "arena", bot, "easy", "--jobs", "1"], stderr=subprocess.PIPE, text=True) as match:
        while not (pids.exists() and pids.read_text()):
            time.sleep(0.05)
        started = [int(pid) for pid in pids.read_text().split()]
        os.kill(
            started[0] if victim == "worker" else match.pid, signal.SIGTERM if victim == "arena" else signal.SIGKILL
        )
        said = match.communicate(timeout=20)[1]
    expected = {"worker": "redten: a worker process was killed, perhaps for lack of memory\n", "arena": ""}
    assert victim not in expected or said == expected[victim]
    assert (match.returncode != 0, [pid for pid in started if is_running(pid)]) == (True, [])


def bot(folder, last_words="pass", answers=10**9, afterwards="pass"):
    """Its copies give this many good answers, and then run `last_words`; each runs `afterwards` once its input ends."""
    (folder / "asked").write_text("")
    (folder / "bot.py").write_text(f"""
import json, os, sys, time
os.chdir({str(folder)!r})
print(os.getpid(), file=open("pids", "a"), flush=True)
for line in sys.stdin:
    question, count = json.loads(line), open("asked", "a").tell()
    print(file=open("asked", "a"))
    if count == {answers}:
        json.dump(question, open("question", "w"))
        {last_words}
    print(json.dumps({{"move": question["legal"][-1]}}), flush=True)
{afterwards}
""")
    return shlex.join([sys.executable, str(folder / "bot.py")])


def bots_running(folder):
    return [pid for pid in (folder / "pids").read_text().split() if is_running(pid)]


def test_old_records_outlive_a_match_that_finishes_no_game(tmp_path):
    file = tmp_path / "games"
    file.write_text("old\n")
    for other, cause in [
        (["easy", "easy"], "two players or four"),
        (["normall"], "is no level"),
        ([bot(tmp_path, "sys.exit()", answers=2)], "ended without answering"),
    ]:
        assert_one_line(redten("arena", "easy", *other, "--records", file, "--jobs", 1), cause)
        assert file.read_text() == "old\n"
    assert_one_line(redten("arena", "normall", "easy", "--records", tmp_path / "no/games"), "no/games: No such file")


@pytest.mark.parametrize("ending", ["crash", "interrupt"])
@pytest.mark.parametrize("answers", [40, 47])
def test_every_finished_game_outlives_a_match_that_stops(tmp_path, ending, answers):
    whole, cut = tmp_path / "whole", tmp_path / "cut"
    redten("arena", bot(tmp_path), "easy", "--deals", 6, "--jobs", 1, "--records", whole)
    cut.write_text("old\n")
    failing = bot(tmp_path, "sys.exit()" if ending == "crash" else "time.sleep(60)", answers)
    command = [*REDTEN, "arena", failing, "easy", "--deals", "50000", "--jobs", "1", "--records", cut]
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it, and so would the match
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as match:
        while not ((tmp_path / "question").exists() and (tmp_path / "question").read_text()):
            time.sleep(0.05)
        asked = write_question(*read_question(json.loads((tmp_path / "question").read_text())))
        records = whole.read_text().splitlines()
        games = [read_record(record).rewound(len(asked["moves"])) for record in records]
        stopped = [write_question(game.view(asked["seat"]), asked["seed"]) for game in games].index(asked)
        if ending == "interrupt":
            deadline = time.monotonic() + 10
            while cut.read_text().count("r1.") < stopped and time.monotonic() < deadline:
                time.sleep(0.05)
            match.send_signal(signal.SIGINT)
    assert (match.returncode, stopped > 0) == (1 if ending == "crash" else 130, True)
    assert (cut.read_text().splitlines(), bots_running(tmp_path)) == (records[:stopped], [])


@pytest.mark.parametrize(
    "answer",
    ['{"move": 3}', '{"move": null}', '{"move": ["3H"]}', '{"move": {}}', '{"move": ""}', '["move"]', "", "[" * 9000],
    ids=lambda answer: answer[:20],
)
def test_a_malformed_answer_is_one_line(answer):
    script = f"input()\nprint({answer[:20]!r} * {1 + len(answer) // 20}, flush=True)\ninput()"
    done = redten("arena", "easy", shlex.join([sys.executable, "-c", script]), "--jobs", 1)
    assert_one_line(done, "answered with no move")


def test_a_failed_match_ends_even_a_bot_that_left_its_process_group(tmp_path):
    failing = bot(tmp_path, "os.setpgrp(); os.close(2); print('?', flush=True); time.sleep(20)", answers=3)
    assert_one_line(redten("arena", failing, "easy", "--jobs", 1), "answered with no move")
    assert bots_running(tmp_path) == []


@pytest.mark.parametrize("then", ["sys.exit()", "time.sleep(200)"])
def test_a_finished_match_lets_each_bot_finish_but_not_linger(tmp_path, then):
    saving = f"time.sleep(0.3); print(os.getpid(), file=open('saved', 'a'), flush=True); {then}"
    done = redten("arena", bot(tmp_path, afterwards=saving), "easy", "--deals", 8, "--jobs", 2, "--timeout", 4)
    assert (done.returncode, done.stderr, bots_running(tmp_path)) == (0, "", [])
    assert set((tmp_path / "saved").read_text().split()) == set((tmp_path / "pids").read_text().split())


def test_suits_can_be_read_in_an_encoding_that_lacks_their_signs():
    shown = subprocess.check_output(
        [*REDTEN, "replay"], input=GAME.record().encode(), env=os.environ | {"PYTHONIOENCODING": "gbk"}
    )
    assert (b"10H" in shown, b"?" in shown) == (True, False)


def test_a_missing_file_with_a_name_like_a_record_is_missing():
    assert_one_line(redten("review", "games-r1.txt"), "No such file")


def test_a_build_completes_after_a_failed_write(tmp_path, monkeypatch):
    def run_out_of_room(file, content):
        with file.open("wb") as half:
            half.write(content[:10])
        raise OSError("no space left")

    with monkeypatch.context() as patched:
        patched.setattr(Path, "write_bytes", run_out_of_room)
        with pytest.raises(OSError, match="no space"):
            site.build(tmp_path)
    assert site.build(tmp_path) == 0
    assert {file.name for file in tmp_path.rglob("*") if file.is_file()} == {
        site.RECEIPT,
        *(Path(name).name for name in site.site_files()),
    }
