"""Whether the coach's accuracy, praise and reasons tell good play from bad."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from redten.coach.accuracy import accuracy, praised
from redten.coach.advice import advice
from redten.coach.analysis import analyse
from redten.coach.grading import Verdict
from redten.coach.review import decisions
from redten.kernel.native import shipped_kernel
from redten.lab.matches.trials import Estimate, Trial, seed_for
from redten.players.levels import LEVELS, choose
from redten.rules.cards import RANK
from redten.rules.moves import Move, cards_spent
from redten.tasks import run_to_end

THROWERS: dict[str, Callable[[list[Move], random.Random], Move]] = {
    "always pass": lambda moves, _: moves[0],
    "highest first": lambda moves, _: max(moves, key=lambda move: max([-1, *map(RANK.__getitem__, cards_spent(move))])),
    "random": lambda moves, rng: rng.choice(moves),
}


class Graded(NamedTuple):
    accuracy: int
    praised: bool


def reviewed(way: str, table: str, trial: Trial) -> list[Verdict]:
    game, seed, rng = trial.deal(), seed_for(trial.number), random.Random(trial.number)
    while (seat := game.turn) is not None:
        player = table if seat else way
        if player in THROWERS:
            game.play(THROWERS[player](game.legal_moves(), rng))
        else:
            game.play(choose(player, game.view(seat), seed, shipped_kernel(), trial.budget))
    return trial.review(game, table)


def accuracies(trial: Trial) -> dict[str, Graded]:
    """Each way of playing in seat 0 of one deal. Normal and Hard tables take turns."""
    table = ("normal", "hard")[trial.number % 2]
    reviews = {way: reviewed(way, table, trial) for way in (*THROWERS, *LEVELS)}
    return {way: Graded(accuracy(found) or 0, praised(found)) for way, found in reviews.items() if found}


def report_accuracies(games: list[dict[str, Graded]]) -> Iterator[str]:
    for way in (*THROWERS, *LEVELS):
        graded = [game for game in games if way in game and "hard" in game]
        mean, lauded = (Estimate.of([game[way][column] for game in graded]) for column in (0, 1))
        below = Estimate.of([game[way].accuracy < game["hard"].accuracy for game in graded])
        yield f"{way}: accuracy {mean:.1f}; praised {lauded:.1%}; below Hard's play of the deal {below:.1%}"


def reasons(trial: Trial) -> tuple[list[str | None], list[bool]]:
    """The first hints' reasons in a game among Normals; and whether each mistake of a random player has one."""
    codes = list[str | None]()
    for view, _ in decisions(trial.play(["normal"] * 4)):
        if view.seat == 0:
            found = advice(run_to_end(analyse(view, "normal", shipped_kernel())), deduce=False).reason
            codes.append(found["code"] if found else None)
    verdicts = reviewed("random", "normal", trial)
    return codes, [verdict.advice().reason is not None for verdict in verdicts if verdict.is_mistake()]


def report_reasons(games: list[tuple[list[str | None], list[bool]]]) -> Iterator[str]:
    codes = [code for game in games for code in game[0]]
    explained = [found for game in games for found in game[1]]
    yield f"first hints with a reason: {Estimate.of([code is not None for code in codes]):.1%} of {len(codes)}"
    for code, _ in Counter(filter(None, codes)).most_common(5):
        yield f"  {code}: {Estimate.of([given == code for given in codes]):.1%}"
    yield f"mistakes and blunders with a reason: {Estimate.of(explained):.1%} of {len(explained)}"
