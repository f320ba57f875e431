import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from terminal import GAME, REDTEN, assert_one_line, redten

from redten.cli import site
from redten.kernel.weights import read_weights, write_weights
from redten.lab.matches.contestants import words_of
from redten.rules.record import read_record

FORMAT_1 = Path(__file__).parent / "samples/weights-1.bin"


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
@pytest.mark.parametrize("victim", ["worker", "arena"])
def test_a_killed_match_ends_clearly_and_leaves_no_bot_behind(tmp_path, victim):
    pids = tmp_path / "pids"
    bot = shlex.join(["sh", "-c", f"sleep 100 & echo $PPID $$ $! > {pids}; wait"])
    with subprocess.Popen([*REDTEN, "arena", bot, "easy", "--jobs", "1"], stderr=subprocess.PIPE, text=True) as match:
        while not (pids.exists() and pids.read_text()):
            time.sleep(0.05)
        started = [int(pid) for pid in pids.read_text().split()]
        os.kill(*((started[0], signal.SIGKILL) if victim == "worker" else (match.pid, signal.SIGTERM)))
        said = match.communicate(timeout=20)[1]
    assert said == ("redten: a worker process was killed, perhaps for lack of memory\n" if victim == "worker" else "")
    assert (match.returncode != 0, [pid for pid in started if is_running(pid)]) == (True, [])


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
