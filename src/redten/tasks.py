"""A task is long work, as a generator that yields between short steps and returns its answer.

The page answers taps between the steps, and MicroPython collects its garbage only there.
"""

TYPE_CHECKING = False  # MicroPython has no `typing`, and the checkers go by this name, wherever it comes from
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    Answer = TypeVar("Answer")
    Task = Generator[None, None, Answer]
else:
    Task = None  # it can be imported like any other name, but annotations must quote it


def run_to_end(task: "Task[Answer]") -> "Answer":
    try:
        while True:
            next(task)
    except StopIteration as done:
        answer: Answer = done.value
        return answer
