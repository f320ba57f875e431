"""The kernel in the page, where the worker holds it and passes requests on as JSON."""

import json
from collections.abc import Callable

from redten.kernel.search import Kernel


class RelayedKernel(Kernel):
    def __init__(self, relay: Callable[[str, str], str], weights_version: str) -> None:
        self._relay = relay
        self.weights_version = weights_version

    def ask(self, request: str, numbers: list[int]) -> list[int]:
        answer: list[int] = json.loads(self._relay(request, json.dumps(numbers)))
        return answer
