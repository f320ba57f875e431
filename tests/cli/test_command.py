import gzip
import json
import re
import shlex
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import count
from pathlib import Path

import pytest
from positions import game_with, played
from terminal import GAME, REDTEN, assert_one_line, redten

from redten.cli.site import RECEIPT, site_files
from redten.players.levels import LEVELS, choose
from redten.rules.house import EVERY, NORTHEASTERN, Rules
from redten.rules.question import write_question
from redten.rules.record import read_cards, write_cards, write_record
from redten.teach import puzzle_list


@contextmanager
def serving(*arguments):
    with subprocess.Popen([*REDTEN, "--no-browser", "--port", "0", *arguments], stdout=subprocess.PIPE) as server:
        try:
            yield int(re.search(rb"127\.0\.0\.1:(\d+)", server.stdout.readline())[1]), server.stdout
        finally:
            server.terminate()


def get(port, path, **headers):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    return connection.getresponse()


def test_help_and_version():
    assert re.fullmatch(r"redten \d+\.\d+\.\d+\n", redten("--version").stdout)
    for verb in ("build", "replay", "review", "puzzles", "bot", "arena", "measure", "mine", "train"):
        assert verb in redten("--help").stdout
        assert redten(verb, "--help").stdout.startswith(f"usage: redten {verb}")
    assert_one_line(redten("--port", "99999"), "between 0 and 65535")


def test_serving_compresses_and_sets_cache_headers():
    files = site_files()
    interpreter = next(name for name in files if "micropython" in name)
    with serving() as (port, _):
        page = get(port, "/?lang=zh")
        assert (page.read(), page.headers["Cache-Control"]) == (files["index.html"], "no-cache")
        assert get(port, "/", If_None_Match=page.headers["ETag"]).status == 304
        asset = get(port, "/" + interpreter, Accept_Encoding="gzip, br")
        assert (gzip.decompress(asset.read()), asset.headers["Content-Type"]) == (
            files[interpreter],
            "application/wasm",
        )
        assert "immutable" in asset.headers["Cache-Control"]
        assert get(port, "/../kernel.wasm").status == 404
        assert_one_line(redten("--no-browser", "--port", port), f"port {port} is in use")


def test_host_prints_an_address_and_a_qr_code():
    with serving("--host", "127.0.0.1") as (port, printed):
        assert f"phone on the same network, open http://127.0.0.1:{port}/" in printed.readline().decode()
        assert "█" in printed.readline().decode()


def test_the_sizes():
    sizes = {name: len(gzip.compress(content)) for name, content in site_files().items()}
    first = [name for name in sizes if re.match(r"index|icon\.svg|manifest|assets/(index|view|main|.*python)", name)]
    language = max(size for name, size in sizes.items() if re.match(r"assets/(en|zh)-.*js", name))
    assert sum(sizes[name] for name in first) + language <= 320_000
    voices = [name for name in sizes if re.match(r"assets/(en|zh)-.*bin", name)]
    assert [len(site_files()[name]) <= 500_000 for name in voices] == [True, True]
    assert sum(size for name, size in sizes.items() if name not in voices) <= 1_300_000
    assert all(size <= 650_000 for name, size in sizes.items() if "weights" in name)


def test_build_removes_only_its_own_old_files(tmp_path):
    site = tmp_path / "site"
    assert redten("build", site).returncode == 0
    receipt = json.loads((site / RECEIPT).read_text())
    for name in ("assets/old.js", "assets/edited.js", "../outside.txt"):
        (site / name).write_bytes(b"mine" if "edited" in name else (site / "icon.svg").read_bytes())
        receipt[name] = receipt["icon.svg"]
    (site / RECEIPT).write_text(json.dumps(receipt))
    (site / "assets/photo.png").write_text("mine")
    assert redten("build", site).returncode == 0
    left = {path.name for path in tmp_path.rglob("*")}
    assert {"edited.js", "outside.txt", "photo.png", "notices.txt"} <= left
    assert "old.js" not in left


def test_build_never_overwrites_a_strangers_file(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert_one_line(redten("build", tmp_path), "index.html was not written by")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_replay_answers_every_record(tmp_path):
    opening = game_with("3HTH", "TD", moves="TH")
    lines = [write_record(opening), write_record(opening) + "-4D", "x" * 50_000, "", write_record(GAME)]
    (tmp_path / "games.txt").write_text("\r\n".join(lines), encoding="utf-8-sig")
    done = redten("replay", "--json", tmp_path / "games.txt")
    first, illegal, long, last = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, first["turn"], first["sides"]) == (1, 1, ["red", None, None, None])
    assert (illegal["error_at"], long) == (2, {"error": "a record is at most 10 KB", "error_at": 0})
    assert last == {
        "turn": None,
        "sides": list(GAME.sides),
        "legal": [],
        "winner": GAME.winner,
        "points": GAME.points(),
    }


def test_replay_for_people():
    assert f"The {GAME.winner} side wins" in redten("replay", given=write_record(GAME)).stdout
    assert_one_line(redten("replay", given="r1.3H"), "a deal has four hands")
    assert_one_line(redten("replay", "no-such-file"), "No such file")


@pytest.mark.parametrize("level", LEVELS)
def test_the_bot_carries_on_after_a_bad_question(level, kernel):
    game = GAME.rewound(9)
    view = game.view(game.turn)
    question = json.dumps(write_question(view, 7))
    done = redten("bot", "--level", level, "--explain", given=f"{question}\nnonsense\n\n{'[' * 9000}\n{question}\n")
    first, bad, blank, deep, again = map(json.loads, done.stdout.splitlines())
    assert (first, [*bad, *blank, *deep], done.stderr) == (again, ["error"] * 3, "")
    assert first["move"] == write_cards(choose(level, view, 7, kernel))
    assert (list(first["values"]), len(first["red"])) == (list(map(write_cards, game.legal_moves())), 4)


def test_the_hint_and_its_reason_depend_on_no_seed_or_budget_and_are_the_reviews():
    reviewed = json.loads(redten("review", "--json", "--level", "easy", given=write_record(GAME)).stdout)["decisions"]
    views = [GAME.rewound(decision["move"] - 1).view(0) for decision in reviewed[-4:]]
    answers = []
    for seed, budget in ((1, "full"), (2, "none")):
        given = "\n".join(json.dumps(write_question(view, seed)) for view in views)
        done = redten("bot", "--level", "easy", "--explain", "--budget", budget, given=given)
        answers.append(
            [(one["hint"], one["reason"], one["values"]) for one in map(json.loads, done.stdout.splitlines())]
        )
    assert answers[0] == answers[1]
    assert any(reason for _, reason, _ in answers[0])
    for (hint, _, values), view, decision in zip(answers[0], views, reviewed[-4:], strict=True):
        assert view.table.pattern_of(read_cards(hint)) == view.table.pattern_of(read_cards(decision["best"]))
        assert values[hint] == max(values.values())
        assert values[hint] - values[decision["played"]] == pytest.approx(decision["loss"], abs=0.002)


def test_a_link_is_reviewed_at_the_level_that_it_names():
    link = f"https://example.org/?level=easy#{write_record(GAME)}"
    linked, named, overruled = (
        redten("review", "--json", *more).stdout
        for more in ([link], [write_record(GAME), "--level", "easy"], [link, "--level", "hard"])
    )
    assert linked == named != overruled


def test_review_in_the_terminal():
    assert "The deal was worth" in redten("review", write_record(GAME), "--level", "easy").stdout
    (line,) = map(json.loads, redten("review", "--json", given=write_record(GAME)).stdout.splitlines())
    unforced = [index + 1 for index in range(len(GAME.table.history)) if len(GAME.rewound(index).legal_moves()) > 1]
    assert [decision["move"] for decision in line["decisions"]] == [
        move for move in unforced if GAME.table.history[move - 1].seat == 0
    ]
    assert (0 <= line["accuracy"] <= 100, list(line["decisions"][0])) == (
        True,
        ["move", "played", "best", "loss", "grade", "reason"],
    )
    assert_one_line(redten("review", given=write_record(GAME.rewound(3))), "not finished")


@pytest.mark.parametrize("verb", ["replay", "review"])
def test_a_heading_is_no_deal(verb):
    headings = ["Friday, table 4", "Game #4", "#4 on Friday", "周五第4桌", "table_4", "Table 4 https://example.org/"]
    headings += ["## 3", "# 1", "1.", "(3)", "3:", "=== 2 ===", "- 4 -"]
    done = redten(verb, "--json", given="\n".join(headings))
    errors = [json.loads(line).get("error", "") for line in done.stdout.splitlines()]
    assert (done.returncode, [error[:19] for error in errors]) == (1, ["a record looks like"] * len(headings))


def test_a_bad_record_is_named_by_its_line_and_a_good_one_may_be_the_argument():
    assert redten("replay", given="\n\n\nGame 1\n").stderr.startswith("redten: line 4: ")
    assert redten("replay", GAME.record()).stdout.startswith(GAME.record())


def test_replay_takes_a_deal_number_alone_or_in_a_link_and_a_record_among_words():
    record = played(2026, rules=Rules(["catching"])).rewound(0).record()
    lines = ["2026_C", " #2,026_c ", "Table 4: https://example.org/#2026_C?from=chat", f"Table 4 had {record} today"]
    assert re.findall(r"r\d\..*", redten("replay", given="\n".join(lines)).stdout) == [record] * len(lines)


def test_review_goes_on_after_a_bad_line_and_has_no_accuracy_without_a_choice():
    forced = (
        "r1.3S3C4S4C5S5C6S6C7S7C8S8C9S-3H4H5H6H7H8H9HTHTDJHQHKHAH-3D4D5D6D7D8D9C9DTSTCJSJCJD-QSQCQDKSKCKDASACAD2S2H2C2D"
    )
    forced += ".3H4H5H6H7H8H9HTHJHQHKHAH-P-P-P-TD"
    given = "\n".join([forced + "-P", write_record(GAME.rewound(3)), "", forced])
    done = redten("review", "--json", given=given)
    illegal, unfinished, last = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr, illegal) == (1, "", {"error": "the game is over", "error_at": 6})
    assert ("not finished" in unfinished["error"], last) == (
        True,
        {"accuracy": None, "praised": False, "decisions": []},
    )
    done = redten("review", given=given)
    assert (done.returncode, done.stderr.count("\n"), "You made no choices" in done.stdout) == (1, 2, True)


def test_a_level_and_its_bot_are_the_same_player_in_the_arena():
    done = redten("arena", "easy", shlex.join([*REDTEN, "bot", "--level", "easy"]), "--deals", 10, "--json")
    result = json.loads(done.stdout)
    assert (result["win_share"], result["win_margin"], result["points"]) == (0.5, 0, 0)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("import sys; sys.stdin.read()", "gave no answer in 2 s"),
        ("pass", "ended without answering"),
        ("print('hello', flush=True); input()", "answered with no move"),
        ("""print('{"move": "3H3H"}', flush=True); input()""", "played 3H3H, but"),
    ],
)
def test_the_arena_names_a_faulty_player_and_the_record(script, cause):
    done = redten(
        "arena", "easy", shlex.join([sys.executable, "-c", script]), "--deals", 2, "--timeout", 2, "--jobs", 1
    )
    assert done.returncode == 1
    assert re.search(rf"^redten: .*{cause}.* in r1\.", done.stderr, re.MULTILINE)


def test_house_rules_in_the_terminal():
    drawn = next(
        game
        for game in (played(number, "easy", rules=NORTHEASTERN) for number in count(1))
        if not game.points()[0] and game.table.stake > 1
    )
    record = write_record(drawn)
    assert json.loads(redten("replay", "--json", given=record).stdout)["winner"] == "draw"
    told = redten("replay", given=record).stdout
    assert all(words in told for words in ("House rules: tens-high, ", "makes a declaration (10", "The game is drawn."))
    assert "and scored +0" in redten("review", f"https://example.org/#{record}?from=chat", "--level", "easy").stdout
    assert_one_line(redten("replay", given=record.replace("HBSDC", "H7")), "'7' is not a house rule")


@pytest.mark.parametrize(
    ("rules", "deals", "named"),
    [("Catching, tens-high", 4, "tens-high, catching"), ("any", len(EVERY), "every set of rules")],
)
def test_the_arena_tells_a_bot_the_rules(rules, deals, named):
    done = redten(
        "arena",
        "normal",
        shlex.join([*REDTEN, "bot", "--level", "normal"]),
        "--deals",
        deals,
        "--rules",
        rules,
        "--jobs",
        1,
    )
    assert f"under {named}, " in done.stdout
    assert "win share: 50.0% ± 0.0%" in done.stdout
    assert_one_line(redten("arena", "easy", "easy", "--rules", "jokers"), "'jokers' is not a house rule")


def test_every_puzzle_is_listed_and_solved_again():
    lines = [json.loads(line) for line in redten("puzzles", "--json", "--check").stdout.splitlines()]
    assert (len(lines), list(lines[0])) == (420, ["record", "solution", "theme", "difficulty"])
    assert "  wrong in 492/7K//: 0:2 1:P 0:4 1:K 0:P 1:7; -1 points\n" in redten("mine", "lessons").stdout


def test_mining_keeps_the_shipped_puzzles():
    mined = redten("mine", "puzzles", "--games", "4", "--jobs", "1").stdout
    assert mined == Path(puzzle_list.__file__).read_text(encoding="utf-8")
