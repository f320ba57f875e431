"""Worker processes that leave nothing behind, however the work ends."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import TypeVar

from redten.kernel.native import WEIGHTS, shipped_kernel
from redten.problem import Problem

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")


def _begin(weights: Path) -> None:
    """A worker leads a process group, so that its players' commands, and theirs, can be ended with it."""
    if sys.platform != "win32":
        os.setpgrp()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if weights != WEIGHTS:
        shipped_kernel().use(weights)


def _run_all(run: Callable[[Task], Outcome], tasks: Sequence[Task]) -> list[Outcome]:
    return [run(task) for task in tasks]


def _end(worker: BaseProcess) -> None:
    worker.kill()
    if sys.platform != "win32" and worker.pid:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(worker.pid, signal.SIGKILL)


def in_workers(run: Callable[[Task], Outcome], tasks: Sequence[Task], jobs: int) -> Generator[Outcome, None, None]:
    """The outcomes, in order. Raises Problem if a worker dies."""
    size, others = max(1, min(100, len(tasks) // 500)), set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _begin, (shipped_kernel().file,)) as pool:
        workers: set[BaseProcess] = set()
        try:
            batches = [pool.submit(_run_all, run, tasks[start : start + size]) for start in range(0, len(tasks), size)]
            workers = set(multiprocessing.active_children())
            for batch in batches:
                yield from batch.result()
        except BrokenProcessPool:
            raise Problem("a worker process was killed, perhaps for lack of memory") from None
        finally:
            for worker in (workers | set(multiprocessing.active_children())) - others:
                _end(worker)
