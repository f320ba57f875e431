"""What the docs of earlier releases showed still works, under the same names."""

import importlib
import json
import re
import shlex
import subprocess
import sys

import pytest
from positions import SAMPLES

import redten
from redten.cli.arguments import parser

EXAMPLES = [
    pytest.param(example, id=f"{page.stem}-{place}")
    for page in sorted(SAMPLES.glob("examples-*.md"))
    for place, example in enumerate(re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL))
]
QUESTION = {"seat": 1, "hand": "4S5S6S7S8S9STSJSQSKSAS2S2H", "first": 0, "moves": ["3H"], "seed": 7}
NAMES = {
    "redten": "deal Game Rules BadDeal BadRules IllegalMove View redeal choose red_chances review accuracy Verdict "
    "read_record write_record BadRecord read_question BadQuestion read_cards write_cards",
    "redten.env": "env TableEnv SeatEnv observation action_mask move_of action_of",
    "redten.rules.record": "read_record write_record write_cards BadRecord",
}
MEASURES = "manners partner blunders merits sides habits losses mistakes accuracy reasons soak fuzz"
COMMANDS = [
    "--no-browser --port 1 --host",
    "build DIR",
    "bot --level easy --budget none --explain --weights FILE",
    "arena A B --deals 2 --start 1 --rules all --json --records FILE --weights FILE --timeout 1",
    "replay FILE --json",
    "review FILE --seat 1 --level easy --json --weights FILE",
    "puzzles --json --check",
    "mine puzzles --games 1",
    "mine lessons",
    "train DIR --from FILE --rounds 1 --learning-rate 0.1 --ent-coef 0.1",
    *(f"measure {name} --games 2 --start 1 --rules any --weights FILE" for name in MEASURES.split()),
]


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_plays_a_game_or_answers_a_question(example):
    question = json.dumps(QUESTION | {"legal": ["P", "4S"]})
    last = subprocess.check_output([sys.executable, "-c", example], input=question, text=True).splitlines()[-1]
    assert json.loads(last) == {"move": "4S"} if "stdin" in example else redten.read_record(last).over


@pytest.mark.parametrize("module", NAMES)
def test_the_names_are_in_their_modules(module):
    assert [name for name in NAMES[module].split() if not hasattr(importlib.import_module(module), name)] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_is_accepted(command):
    parser().parse_args(shlex.split(command))
