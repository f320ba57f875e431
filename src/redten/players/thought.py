"""Long work is a generator that yields between short steps and returns its answer.

The page answers taps between the steps, and MicroPython collects its garbage only there.
"""

TYPE_CHECKING = False  # MicroPython has no `typing`
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    Answer = TypeVar("Answer")
    Thought = Generator[None, None, Answer]


def finish(thought: "Thought[Answer]") -> "Answer":
    try:
        while True:
            next(thought)
    except StopIteration as done:
        answer: Answer = done.value
        return answer
