import re

import pytest
from terminal import redten

from redten.lab.measures import MEASURES

FINDINGS = {
    "manners": r"normal:\n  Misses a sure win in one play or two: 0 of [1-9]",
    "doubling": r"normal, declaring: at \d+\.\d% .* of [1-9] chances",
    "partner": r"[23] deals of two against two.*difference: [+-]\d\.\d+ ± \d",
    "blunders": r"a game: \d\.\d+ ± \d.* in [1-9]\d* moves, .*\n  r[12]\.",
    "sides": r"hard: Brier score 0\.[0-3]\d+, against 0\.[0-3]\d+ by counting",
    "habits": r"overruled its network in \d\.\d% ± \d\.\d% of [1-9]\d+ decisions",
    "losses": r"easy: the review says \d\.\d+ ± \d",
    "mistakes": r"planted blunders flagged: (100|[5-9]\d)\.\d% .* of [1-9]",
    "depth": r"first hints with no mistake: 100\.0% .* of 2;.*found to be a mistake or a blunder",
    "accuracy": r"random: accuracy \d+\.\d ± .*; praised 0\.0%",
    "reasons": r"first hints with a reason: (100|[5-9]\d)\.\d% ± \d",
    "ranks": r"1 matches.*at easy:.*  hard: \w+, \d+ \(0 to 12\); 0\.0% ever.*at hard:.*to 135\)",
    "soak": r"[1-9]\d\d moves: the same turns",
    "fuzz": r"link: [1-9]\d* refused, [1-9]\d* valid",
}


@pytest.mark.parametrize("what", [what for what in MEASURES if what != "merits"])  # that one is tested with the trainer
def test_the_measures_find_what_they_look_for(what):
    games = {"partner": 3, "ranks": 8}.get(what, 2)  # the first leaves out a deal of one against three
    done = redten("measure", what, "--games", games, "--budget", "none", "--rules", "any", "--start", 29, "--jobs", 1)
    assert done.returncode == 0, done.stderr
    assert re.search(FINDINGS[what], done.stdout, re.DOTALL), done.stdout
