"""The coach agrees with itself by construction. This checks it against a far larger analysis."""

import random
from collections.abc import Iterator

from redten.coach import tuning
from redten.coach.analysis import play_batch, read_the_play, run_chains, stake
from redten.coach.grading import Verdict
from redten.kernel.native import shipped_kernel
from redten.kernel.search import Search
from redten.lab.matches.trials import Estimate, Trial
from redten.lab.measures.grades import reviewed
from redten.players.hard.race import Race
from redten.players.hard.tuning import MOST_CANDIDATES
from redten.players.levels import LEVELS
from redten.rules.moves import Move
from redten.tasks import run_to_end

ROUNDS, FIRST_STREAM = 20, 100
FEWEST_ROUNDS, ERRORS = 4, 4  # before a move may drop out, and the standard errors by which it must be behind
PLAYERS = ("normal", "easy", "random", "normal")
HINTS, MISTAKES = 1, 2  # checked in a game


def deep_loss(verdict: Verdict, move: Move) -> float:
    """For each point at stake. Each round has new random numbers and chains, and the whole budget of one analysis."""
    view, level = verdict.view, verdict.analysis.level
    search = Search(shipped_kernel(), view)
    moves = list(dict.fromkeys([move, *verdict.analysis.order[:MOST_CANDIDATES]]))
    race = Race(search, moves, dict.fromkeys(moves, 0.0), stake(view))
    for done in range(1, ROUNDS + 1):
        read_the_play(search, view, level, FIRST_STREAM + done)
        run_to_end(run_chains(search, view, tuning.BUDGET // 2))
        for _ in range(tuning.MOST_DEALS // tuning.BATCH):
            run_to_end(play_batch(race, done * tuning.BUDGET))
        if done >= FEWEST_ROUNDS:
            race.drop(ERRORS)
            race.moves = list(dict.fromkeys([move, *race.moves]))
            if race.moves == [move]:
                break
    return race.gain(race.leader, move)[0]


def depth(trial: Trial) -> tuple[list[float], list[float]]:
    """The larger analysis's losses for some first hints and some mistakes. Tables and players take turns."""
    rng = random.Random(trial.number)
    verdicts = reviewed(PLAYERS[trial.number % len(PLAYERS)], LEVELS[trial.number % len(LEVELS)], trial)
    rng.shuffle(verdicts)
    mistakes = [verdict for verdict in verdicts if verdict.is_mistake()][:MISTAKES]
    hinted = [deep_loss(verdict, verdict.analysis.best) for verdict in verdicts[:HINTS]]
    return hinted, [deep_loss(verdict, verdict.analysis.listed(verdict.played)) for verdict in mistakes]


def report_depth(games: list[tuple[list[float], list[float]]]) -> Iterator[str]:
    hints, mistakes = ([loss for game in games for loss in game[column]] for column in (0, 1))
    sound = Estimate.of([loss < tuning.MISTAKE for loss in hints])
    yield f"first hints with no mistake: {sound:.1%} of {len(hints)}; their mean loss is {Estimate.of(hints):.3f}"
    for name, least in (("a mistake or a blunder", tuning.MISTAKE), ("at least an inaccuracy", tuning.INACCURACY)):
        confirmed = Estimate.of([loss >= least for loss in mistakes])
        yield f"mistakes and blunders found to be {name}: {confirmed:.1%} of {len(mistakes)}"
