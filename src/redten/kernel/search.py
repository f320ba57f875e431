"""The questions that players and the coach put to the kernel. `kernel/play.ts` is the other half."""

from redten.kernel.moves import face_counts, move_number
from redten.rules.view import View

TYPE_CHECKING = False  # MicroPython has no `typing`
if TYPE_CHECKING:
    from collections.abc import Sequence

# The networks of the weights file, in order: Hard's own, and two small ones that imitate the other levels.
NETWORKS = ("hard", "easy", "normal")


class Kernel:
    """The WebAssembly module with its weights. CPython and the page each supply their own `ask`."""

    weights_version = ""

    def ask(self, request: str, numbers: list[int]) -> list[int]:
        raise NotImplementedError


class Model:
    """How the others are taken to play: like this network, this sharply, but at random with chance `slip`."""

    def __init__(self, network: str, sharpness: float, slip: float) -> None:
        self.numbers = [NETWORKS.index(network), round(sharpness * 1000), round(slip * 1000)]


class Search:
    """The kernel, shown one seat's view and nothing else. Only the newest Search on a kernel may be used."""

    def __init__(self, kernel: Kernel, view: View) -> None:
        self._kernel = kernel
        self.work = 0  # network evaluations so far
        table = view.table
        seat = [view.seat] + face_counts(view.hand) + [table.first, int(view.opener_holds_opening_card())]
        kernel.ask("look", seat + [move_number(turn.cards) for turn in table.history])

    def policy(self, moves: list[tuple[str, ...]]) -> list[float]:
        """The chance that Hard's network gives each of these legal moves."""
        answer = self._kernel.ask("policy", [0])
        millionths = {answer[place]: answer[place + 1] for place in range(0, len(answer), 2)}
        return [millionths[move_number(cards)] / 1_000_000 for cards in moves]

    def suppose(self, model: Model, seed: int, work_limit: int) -> None:
        """Weighs deals of the unseen cards by the play so far, ready for `explore`."""
        self.work = self._kernel.ask("suppose", [seed] + model.numbers + [work_limit])[0]

    def explore(
        self, moves: "Sequence[tuple[str, ...] | None]", deals: int, steps: int, work_limit: int
    ) -> list[list[int]]:
        """Imagines up to `deals` more deals, `steps` swaps apart, and plays each move out in each.

        The first list holds each deal's red seats, as bits; the others hold each move's points, deal by deal.
        None for a move plays on from the position as it is, whoever's turn that may be.
        """
        numbers = [-1 if cards is None else move_number(cards) for cards in moves]
        answer = self._kernel.ask("explore", [deals, steps, work_limit] + numbers)
        self.work = answer.pop()
        columns: list[list[int]] = [[] for _ in range(len(moves) + 1)]
        for place, number in enumerate(answer):
            columns[place % len(columns)].append(number)
        return columns
