"""How far the coach's figures can be trusted."""

import random
from collections.abc import Iterator
from itertools import islice
from statistics import fmean

from redten.coach.review import decisions
from redten.coach.sides import estimate_sides, red_chances
from redten.coach.tuning import BLUNDER
from redten.kernel.native import shipped_kernel
from redten.kernel.search import Search
from redten.lab.matches.trials import Estimate, Trial, seed_for
from redten.players.hard.race import mean
from redten.players.hard.tuning import HORIZON
from redten.players.levels import LEVELS, choose
from redten.rules.cards import SEATS
from redten.rules.moves import Move
from redten.rules.outcome import RED
from redten.rules.view import View
from redten.tasks import run_to_end

ENOUGH_CASES = 200
READ_EVERY = 5  # decisions; neighbours are so alike that time is better spent on more games
PROOFS, PROOF_DEALS = 20, 384

Readings = dict[str, list[tuple[float, float, bool]]]  # by level: the coach's chance, counting's, and the truth


def sides(trial: Trial) -> Readings:
    """Reads the sides through one game at each level, from the view of the seat on turn."""
    readings = {}
    for level in LEVELS:
        game, cases = trial.deal(), []
        while game.turn is not None and not game.table.both_tens_shown():
            game.play(choose(level, game.view(game.turn), seed_for(trial.number), shipped_kernel(), trial.budget))
        for view, _ in islice(decisions(game), trial.number % READ_EVERY, None, READ_EVERY):
            read, counted = run_to_end(red_chances(view, level, shipped_kernel(), trial.budget)), view.red_chances()
            cases += [(read[seat], counted[seat], game.sides[seat] == RED) for seat in SEATS if 0 < counted[seat] < 1]
        readings[level] = cases
    return readings


def report_sides(games: list[Readings]) -> Iterator[str]:
    for level in LEVELS:
        cases = [case for game in games for case in game[level]]
        coach, counting = (fmean((case[column] - case[2]) ** 2 for case in cases) for column in (0, 1))
        saved = Estimate.of([sum((b - red) ** 2 - (a - red) ** 2 for a, b, red in game[level]) for game in games])
        scale = len(games) / len(cases) / counting
        below = Estimate(saved.mean * scale, saved.margin * scale)
        yield f"{level}: Brier score {coach:.3f}, against {counting:.3f} by counting: {below:.1%} below"
        for tenth in range(10):
            band = [(said, red) for said, _, red in cases if min(9, int(said * 10)) == tenth]
            if len(band) >= ENOUGH_CASES:
                happened = Estimate.of([red for _, red in band])
                yield f"  said {fmean(said for said, _ in band):.1%}, was {happened:.1%} ({len(band)} cases)"


def losses(trial: Trial) -> dict[str, tuple[float, float]]:
    """For Easy and Normal among three Hards: the review's summed losses, and the points scored below a Hard there."""
    found, par = dict[str, tuple[float, float]](), (trial.play(["hard"] * 4).points() or [])[0]
    for level in ("easy", "normal"):
        game = trial.play([level] + ["hard"] * 3)
        found[level] = sum(verdict.loss for verdict in trial.review(game)), par - (game.points() or [])[0]
    return found


def report_losses(games: list[dict[str, tuple[float, float]]]) -> Iterator[str]:
    for level in games[0]:
        reviewed, real = (Estimate.of([game[level][column] for game in games]) for column in (0, 1))
        ratio = f"{reviewed.mean / real.mean:.2f}" if real.mean else "none"
        yield f"{level}: the review says {reviewed:.3f} a game; the real shortfall is {real:.3f}; ratio {ratio}"


def _is_blunder(view: View, good: Move, bad: Move, trial: Trial) -> bool:
    """Whether the second move loses that much, over many whole sets of chains.

    The belief network's deals would not do: late in a game they show large losses that the true cards do not bear out.
    """
    found = []
    for repeat in range(PROOFS):
        search = Search(shipped_kernel(), view)
        run_to_end(estimate_sides(search, "hard", seed_for(trial.number, f"proof {repeat}"), trial.budget))
        kept, lost = search.rollouts([good, bad], PROOF_DEALS, HORIZON)
        found.append(mean(kept) - mean(lost))
        if fmean(found) < BLUNDER / 2:
            break
    return fmean(found) >= BLUNDER


def mistakes(trial: Trial) -> tuple[bool, bool | None]:
    """Whether the review faults Hard in a game; and whether it flags a random move, if that proves a blunder."""
    verdicts, rng = trial.review(trial.play(["hard"] * 4)), random.Random(trial.number)
    faulted = any(verdict.is_mistake() for verdict in verdicts)
    for verdict in rng.sample(verdicts, len(verdicts)):
        planted = rng.choice([move for move in verdict.view.legal_moves() if move != verdict.played])
        if _is_blunder(verdict.view, verdict.played, planted, trial):
            return faulted, trial.judge(verdict.view, planted).is_mistake()
    return faulted, None


def report_mistakes(games: list[tuple[bool, bool | None]]) -> Iterator[str]:
    flagged = [found for _, found in games if found is not None]
    yield f"games in which one of Hard's moves is called a mistake: {Estimate.of([game[0] for game in games]):.1%}"
    yield f"planted blunders flagged: {Estimate.of(flagged):.1%} of {len(flagged)}"
