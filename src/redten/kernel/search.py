"""The questions that players and the coach put to the kernel. `kernel/play.ts` is the other half."""

import math

from redten.kernel.moves import move_number, view_numbers
from redten.rules.cards import SEATS
from redten.rules.view import View

TYPE_CHECKING = False  # MicroPython has no `typing`
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

# Whom the others are taken to be. The weights have a policy for each level, with these roles in order.
TABLES = ("hard", "easy", "normal", "strangers")
NO_LIMIT = 1 << 29
TO_THE_END = 4 + 4 * 52  # as a horizon
ENDGAME = 18  # cards in all hands
SKIPPED = 60  # the steps of a walk that are too near its start to count


class Kernel:
    """The WebAssembly module with its weights. CPython and the page each supply their own `ask`."""

    weights_version = ""

    def ask(self, request: str, numbers: list[int]) -> list[int]:
        raise NotImplementedError

    def habits(self, level: str) -> "Habits":
        """Those that the weights give this level."""
        return Habits(*[number / 1_000_000 for number in self.ask("recall", [TABLES.index(level)])])


class Habits:
    """How a level's moves follow its network. With some `floor`, no move rules a hand out."""

    def __init__(self, sharpness: float, epsilon: float, cutoff: float, floor: float) -> None:
        self.sharpness, self.epsilon, self.cutoff, self.floor = sharpness, epsilon, cutoff, floor

    def millionths(self) -> list[int]:
        return [round(number * 1_000_000) for number in (self.sharpness, self.epsilon, self.cutoff, self.floor)]

    def weight(self, chance: float) -> float:
        """A move is made in proportion to this, where the network gives it this chance."""
        return self.floor + (math.pow(chance, self.sharpness) + self.epsilon if chance >= self.cutoff else 0)


# A stranger may be more like either level, and is never just like it, so no one move tells much.
STRANGERS = [("hard", Habits(0.67, 0.09, 0.0001, floor=0.01)), ("normal", Habits(0.5, 0, 0, floor=0.02))]


class Search:
    """The kernel, shown one seat's view and nothing else. Only the newest Search on a kernel may be used."""

    def __init__(self, kernel: Kernel, view: View) -> None:
        self._kernel = kernel
        self.work = 0  # network evaluations so far, with solving counted as the evaluations that would take as long
        self._table = view.table
        kernel.ask("look", view_numbers(view))

    def policy(self, moves: list[tuple[str, ...]]) -> list[float]:
        """The chance that Hard's network gives each of these legal moves."""
        answer = self._kernel.ask("policy", [])
        millionths = {answer[place]: answer[place + 1] for place in range(0, len(answer), 2)}
        return [millionths[move_number(cards, self._table)] / 1_000_000 for cards in moves]

    def suppose(self, table: str, seed: int) -> list[float]:
        """Reads the play so far, ready for `walk` and `explore`, and gives the chance that each seat is red."""
        self.assume(STRANGERS if table == "strangers" else [(table, self._kernel.habits(table))])
        answer = self._kernel.ask("suppose", [seed, TABLES.index(table)])
        placings = [(answer[place], answer[place + 1]) for place in range(0, len(answer), 2)]
        total = sum([weight for _, weight in placings])
        return [sum([weight for red, weight in placings if red >> seat & 1]) / total for seat in SEATS]

    def assume(self, styles: list[tuple[str, Habits]]) -> None:
        """Each other seat plays in one of these styles: a level's network, and how its moves follow it."""
        numbers: list[int] = []
        for level, habits in styles:
            numbers += [TABLES.index(level)] + habits.millionths()
        self._kernel.ask("assume", numbers)

    def walk(self, skipped: int, counted: int, limit: int = NO_LIMIT) -> list[float]:
        """The share of the counted steps at which each seat is red, on a walk from one more imagined deal.

        Each step may swap two unseen cards or change a seat's style, by how likely that makes the others' moves.
        Most of the deals that `explore` then imagines are ones that a walk has counted. It is cut short once the
        work reaches `limit`.
        """
        answer = self._kernel.ask("walk", [skipped, counted, limit])
        self.work = answer.pop()
        return [steps / counted for steps in answer]

    def walks(
        self, most: int, counted: int, enough: int, limit: int = NO_LIMIT
    ) -> "Generator[None, None, list[list[float]]]":
        """After `suppose`, the answers of up to `most` walks. No new one begins once the work reaches `enough`."""
        readings: list[list[float]] = []
        while len(readings) < most and self.work < enough:
            yield
            readings.append(self.walk(SKIPPED, counted, limit))
        return readings

    def weigh(self) -> tuple[list[bool], list[float]]:
        """After `suppose`, imagines a deal: which seats are red, and how likely it makes each other seat's move."""
        red, *chances = self._kernel.ask("weigh", [])
        return [red >> seat & 1 > 0 for seat in SEATS], [chance / 1_000_000 for chance in reversed(chances)]

    def explore(
        self,
        moves: "Sequence[tuple[str, ...] | None]",
        deals: int,
        horizon: int,
        limit: int = NO_LIMIT,
        in_style: bool = True,
    ) -> list[list[int]]:
        """Each move's points, in hundredths, in up to `deals` more imagined deals, as `limit` on the work allows.

        Each is played on for `horizon` decisions, and then judged by the critic, or solved if it reaches the
        endgame; or else TO_THE_END. The other seats play `in_style`, or else as Hard's network.
        None for a move plays on from the position as it is, whoever's turn that may be.
        """
        numbers = [-1 if cards is None else move_number(cards, self._table) for cards in moves]
        endgame = 0 if horizon == TO_THE_END else ENDGAME
        answer = self._kernel.ask("explore", [deals, int(in_style), horizon, endgame, limit] + numbers)
        self.work = answer.pop()
        return [[answer[place] for place in range(index, len(answer), len(moves))] for index in range(len(moves))]
