"""Functions that take one thing or many."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Concatenate, Generic, ParamSpec, Protocol, TypeVar, overload

Options = ParamSpec("Options")
One = TypeVar("One", contravariant=True)
Answer = TypeVar("Answer")


class Batched(Protocol, Generic[One, Options, Answer]):
    @overload
    def __call__(self, one: One, /, *given: Options.args, **named: Options.kwargs) -> Answer: ...
    @overload
    def __call__(self, many: Iterable[One], /, *given: Options.args, **named: Options.kwargs) -> list[Answer]: ...


def batched(function: Callable[Concatenate[One, Options], Answer]) -> Batched[One, Options, Answer]:
    """Given any number of first arguments, it gives a list of the answers."""

    @wraps(function)
    def either(*given: object, **named: object) -> object:
        if given and isinstance(given[0], Iterable):
            return [function(one, *given[1:], **named) for one in given[0]]  # type: ignore[arg-type]
        return function(*given, **named)  # type: ignore[arg-type]

    return either  # type: ignore[return-value]
