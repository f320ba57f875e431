"""The other things that need PyTorch: the example agent, and the fitting of Normal's weights."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from terminal import redten

pytest.importorskip("torch", reason="these need the extras lab and examples")


def test_the_example_trains_an_agent_and_enters_it_in_the_arena(tmp_path):
    example = [sys.executable, str(Path(__file__).parents[3] / "examples/maskable_ppo.py")]
    subprocess.run([*example, "train", tmp_path / "agent.zip", "1"], check=True)
    bot = shlex.join([*example, "play", str(tmp_path / "agent.zip")])
    match = [sys.executable, "-m", "redten", "arena", bot, "random", "--deals", "4", "--jobs", "1", "--json"]
    assert json.loads(subprocess.check_output(match))["deals"] == 4


def test_the_self_play_example_learns_and_enters_the_arena(tmp_path):
    example, file = (
        [sys.executable, str(Path(__file__).parents[3] / "examples/ppo_self_play.py")],
        tmp_path / "agent.pt",
    )
    settings = ["--decisions", "600000", "--evaluate-every", "20", "--evaluation-deals", "2"]
    assert len(subprocess.check_output([*example, "train", file, *settings]).splitlines()) == 2
    done = redten("arena", shlex.join([*example, "play", str(file)]), "random", "--deals", 100, "--jobs", 1, "--json")
    assert json.loads(done.stdout)["win_share"] > 0.58


def test_normals_weights_can_be_fitted():
    done = redten("measure", "merits", "--games", 2, "--rules", "any", "--start", 29, "--jobs", 1)
    assert re.search(r"over [1-9]\d+ decisions, the best fit gains \d", done.stdout), done.stderr
