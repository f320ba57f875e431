"""Damaged input for every parser. Each must give a clear refusal or a valid game, and nothing else."""

import json
from collections import Counter
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from typing import NamedTuple

import hypothesis

from redten.lab.matches.contestants import BuiltIn, play
from redten.lab.matches.trials import Trial
from redten.lab.measures.damage import inputs
from redten.lab.measures.parsers import taken
from redten.players.levels import LEVELS
from redten.problem import Problem
from redten.rules.dealing import redeal
from redten.rules.question import read_question

TRIES = 20


class Case(NamedTuple):
    parser: str
    given: object
    record: str | None  # of the game that was found in it


def _answered(line: str, level: str) -> str | None:
    try:
        view, seed = read_question(json.loads(line))
    except ValueError:
        return None
    game = redeal(view, 0)
    game.play(BuiltIn(f"{level}:light", seed)(view))
    return game.record()


def _tried(parser: str, given: object, level: str) -> Case:
    try:
        return Case(parser, given, _answered(str(given), level) if parser == "question" else taken(parser, given))
    except Exception as error:
        raise Problem(f"the {parser} parser fails with {error!r} on {given!a:.2000}") from error


def fuzz(trial: Trial) -> list[Case]:
    cases: list[Case] = []

    @hypothesis.seed(trial.number)
    @hypothesis.settings(
        max_examples=TRIES,
        deadline=None,
        database=None,
        derandomize=False,
        report_multiple_bugs=False,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(inputs(play(trial.deal(), ["easy"] * 4, trial.number), trial.number))
    def attempt(given: dict[str, object]) -> None:
        cases.extend(_tried(parser, given[parser], LEVELS[trial.number % len(LEVELS)]) for parser in given)

    with TemporaryDirectory() as folder:  # or it leaves its caches in the current one
        hypothesis.configuration.set_hypothesis_home_dir(folder)
        attempt()
        hypothesis.configuration.set_hypothesis_home_dir(None)
    return cases


def report_fuzz(games: list[list[Case]]) -> Iterator[str]:
    seen = Counter((case.parser, bool(case.record)) for cases in games for case in cases)
    for parser in sorted({parser for parser, _ in seen}):
        yield f"{parser}: {seen[parser, False]:,} refused, {seen[parser, True]:,} valid, nothing else"
