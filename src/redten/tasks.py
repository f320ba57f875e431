"""A task is long work, as a generator that yields between short steps and returns its answer.

The page answers taps between the steps, and MicroPython collects its garbage only there.
"""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

Answer = TypeVar("Answer")
Task: TypeAlias = Generator[None, None, Answer]


def run_to_end(task: Task[Answer]) -> Answer:
    try:
        while True:
            next(task)
    except StopIteration as done:
        answer: Answer = done.value
        return answer
