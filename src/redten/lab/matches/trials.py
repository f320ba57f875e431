"""Running one trial for each of many deals on all cores, and the margins of what comes back."""

import hashlib
import statistics
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import NamedTuple, TypeVar

from tqdm import tqdm

from redten.coach.analysis import analyse
from redten.coach.grading import Verdict, judge
from redten.coach.review import decisions
from redten.kernel.native import shipped_kernel
from redten.lab.matches.contestants import play
from redten.lab.matches.workers import in_workers
from redten.rules.choice import rules_for
from redten.rules.dealing import deal
from redten.rules.game import Game
from redten.rules.house import STANDARD, Rules
from redten.rules.moves import Move
from redten.rules.view import View
from redten.tasks import run_to_end

Answer = TypeVar("Answer")


class Trial(NamedTuple):
    """One deal, the rules that it is played by, and Hard's search budget."""

    number: int
    rules: Rules = STANDARD
    budget: str = "full"

    def deal(self) -> Game:
        return deal(self.number, self.rules)

    def play(self, levels: Sequence[str]) -> Game:
        """The finished game, with these levels by seat."""
        return play(self.deal(), [f"{level}:{self.budget}" for level in levels], seed_for(self.number))

    def judge(self, view: View, move: Move, level: str = "hard") -> Verdict:
        """The coach's verdict, at a table of this level."""
        return run_to_end(judge(run_to_end(analyse(view, level, shipped_kernel())), move, shipped_kernel()))

    def review(self, game: Game, level: str = "hard") -> list[Verdict]:
        """The verdicts on seat 0's decisions."""
        return [self.judge(view, move, level) for view, move in decisions(game) if view.seat == 0]


def trials_for(deals: range, rules: Sequence[Rules], budget: str = "full") -> list[Trial]:
    return [Trial(number, rules_for(number, rules), budget) for number in deals]


def over_deals(
    run: Callable[[Trial], Answer], deals: range, rules: Sequence[Rules], jobs: int, budget: str = "full"
) -> list[Answer]:
    with closing(in_workers(run, trials_for(deals, rules, budget), jobs)) as answers:
        return list(tqdm(answers, total=len(deals), unit="deal", disable=None, smoothing=0))


def rules_named(rules: Sequence[Rules]) -> str:
    return "every set of rules" if len(rules) > 1 else ", ".join(rules[0].names) or "the standard rules"


def seed_for(number: int, purpose: str = "players") -> int:
    """A seed that repeats from run to run, and bears no likeness to the deal's shuffle."""
    return int.from_bytes(hashlib.sha256(f"{purpose} {number}".encode()).digest()[:4]) >> 2


class Estimate(NamedTuple):
    """A mean, and its 95% margin."""

    mean: float
    margin: float

    @staticmethod
    def of(values: Sequence[float]) -> "Estimate":
        if len(values) < 2:
            return Estimate(statistics.fmean(values or [float("nan")]), float("nan"))
        return Estimate(statistics.fmean(values), 1.96 * statistics.stdev(values) / len(values) ** 0.5)

    def __format__(self, form: str) -> str:
        return f"{self.mean:{form}} ± {self.margin:{form.lstrip('+')}}"
