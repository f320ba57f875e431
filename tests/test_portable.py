import json
import os
import subprocess
from pathlib import Path

from portable import games
from positions import rules_for

from redten.lab.matches.trials import Trial
from redten.lab.measures import parsers
from redten.lab.measures.fuzz import fuzz


def on_micropython(module, expression, each_given):
    command = ["node", Path(__file__).parent / "portable/run.js", module.__file__, expression]
    lines = subprocess.check_output(command, input="\n".join(map(json.dumps, each_given)), text=True)
    return [json.loads(line) for line in lines.splitlines()]


def test_micropython_plays_the_same_games_as_cpython(kernel):
    numbers = range(1, 101)
    assert on_micropython(games, "game(kernel, given)", numbers) == [games.game(kernel, number) for number in numbers]


def test_damaged_input_is_refused_or_valid_and_alike_on_both_interpreters():
    numbers = range(1, 1 + int(os.environ.get("FUZZED_GAMES", 8)))
    cases = [case for number in numbers for case in fuzz(Trial(number, rules_for(number * 7)))]
    assert len({(case.parser, bool(case.record)) for case in cases}) == 10  # each of five both takes and refuses
    in_page = [case for case in cases if case.parser != "question"]
    for case, record in zip(in_page, on_micropython(parsers, "taken(*given[:2])", in_page), strict=True):
        assert record == case.record, case
