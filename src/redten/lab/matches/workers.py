"""Worker processes that leave nothing behind, however the work ends."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import TypeVar

from redten.kernel.native import WEIGHTS, shipped_kernel
from redten.lab.matches.processes import end_family, end_group
from redten.problem import Problem

Item = TypeVar("Item")
Answer = TypeVar("Answer")
AHEAD = 64  # batches for each worker that are handed out before their answers are wanted


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    end_family(os.getpid())


def _begin(weights: Path, prepare: Callable[[], None] | None) -> None:
    """A worker leads a process group, so that its players' commands, and theirs, can be ended with it."""
    if sys.platform != "win32":
        os.setpgrp()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if weights != WEIGHTS:
        shipped_kernel().use(weights)
    if prepare:
        prepare()


def _run_all(run: Callable[[Item], Answer], items: Sequence[Item]) -> list[Answer]:
    return [run(item) for item in items]


def _why_dead(workers: set[BaseProcess]) -> str:
    if any(worker.exitcode in (0, 1) for worker in workers):
        return 'a worker process could not start: a script needs `if __name__ == "__main__":` round its matches'
    return "a worker process was killed, perhaps for lack of memory"


def in_workers(
    run: Callable[[Item], Answer],
    items: Sequence[Item],
    jobs: int,
    largest_batch: int = 100,
    prepare: Callable[[], None] | None = None,
) -> Generator[Answer, None, None]:
    """The answers, in order. Each worker calls `prepare` first.

    A failure costs the answers of its batch. Raises Problem if a worker dies.
    """
    size, others = max(1, min(largest_batch, len(items) // 500)), set(multiprocessing.active_children())
    with ProcessPoolExecutor(
        jobs, multiprocessing.get_context("spawn"), _begin, (shipped_kernel().file, prepare)
    ) as pool:
        workers: set[BaseProcess] = set()
        try:
            batches = (pool.submit(_run_all, run, items[start : start + size]) for start in range(0, len(items), size))
            ahead = deque(islice(batches, AHEAD * jobs))
            while ahead:
                ahead.extend(islice(batches, 1))
                if len(workers) < jobs:
                    workers |= set(multiprocessing.active_children()) - others
                yield from ahead.popleft().result()
            pool.shutdown()  # each worker sees its commands out
        except BrokenProcessPool:
            pool.shutdown()  # so that every worker's exit code is known
            raise Problem(_why_dead(workers)) from None
        finally:
            for worker in (workers | set(multiprocessing.active_children())) - others:
                assert worker.pid
                if worker.is_alive():
                    end_family(worker.pid)
                end_group(worker.pid)
