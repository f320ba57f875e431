"""Running one trial for each of many deals on all cores, and the margins of what comes back."""

import hashlib
import multiprocessing
import os
import signal
import statistics
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from tqdm import tqdm

from redten.lab.contestants import end_commands

Outcome = TypeVar("Outcome")


def _leave_cleanly() -> None:
    """Lets a worker end its players' commands when it is stopped, and leaves Ctrl+C to the parent."""

    def leave(*_: object) -> None:
        end_commands()
        os._exit(0)

    signal.signal(signal.SIGTERM, leave)
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def over_deals(trial: Callable[[int], Outcome], deals: range, jobs: int) -> list[Outcome]:
    with multiprocessing.get_context("spawn").Pool(jobs, _leave_cleanly) as pool:
        outcomes = pool.imap(trial, deals, chunksize=max(1, min(100, len(deals) // 500)))
        return list(tqdm(outcomes, total=len(deals), unit="deal", disable=None, smoothing=0))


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
