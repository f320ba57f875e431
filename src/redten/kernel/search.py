"""The requests that the players and the coach make of the kernel. `kernel/for-page.ts` is the other half."""

from collections.abc import Sequence

from redten.kernel.models import MIXED, MIXTURE, SLOTS, Calibration, Model
from redten.kernel.moves import move_number, view_numbers
from redten.rules.cards import SEATS
from redten.rules.moves import Move
from redten.rules.view import View
from redten.tasks import Task

NO_LIMIT = 1 << 29
TO_THE_END = 11 + 4 * 52  # as a horizon
ENDGAME = 18  # cards in all hands, from which a rollout is solved, since the policy misplays endgames
BURN_IN = 60  # the steps of a chain that are too near its start to count


class Kernel:
    """The WebAssembly module with its weights. CPython and the page each supply `ask`, for this package's use only."""

    weights_version = ""

    def ask(self, request: str, numbers: list[int]) -> list[int]:
        raise NotImplementedError

    def calibration(self, slot: int) -> Calibration:
        """The one that the weights give this network."""
        return Calibration(*[number / 1_000_000 for number in self.ask("calibration", [slot])])


def _shares(sets: list[int], shift: int) -> list[float]:
    return [sum([seats >> shift + seat & 1 for seats in sets]) / len(sets) for seat in SEATS]


class Trick:
    """The shares of some deals in which a move stands, each seat leads next, and each is out once that lead is made."""

    def __init__(self, ends: list[int]) -> None:
        self.leads, self.out = _shares(ends, 0), _shares(ends, 4)
        self.stands = len([end for end in ends if not end >> 8]) / len(ends)


class Search:
    """The kernel, shown one seat's view and nothing else. Only the newest Search on a kernel may be used."""

    def __init__(self, kernel: Kernel, view: View) -> None:
        self._kernel = kernel
        self.work = 0  # network evaluations so far, with solving counted as the evaluations that would take as long
        self._table = view.table
        kernel.ask("setView", view_numbers(view))

    def policy(self, moves: list[Move]) -> list[float]:
        """The chance that the policy gives each of these legal moves."""
        answer = self._kernel.ask("policy", [])
        millionths = {answer[place]: answer[place + 1] for place in range(0, len(answer), 2)}
        return [millionths[move_number(move, self._table)] / 1_000_000 for move in moves]

    def set_beliefs(self, seed: int, model: Model | None = None) -> list[float]:
        """Reads the play so far, as the methods below need, and gives the belief network's chance of red for each seat.

        The other seats are taken to follow this model. With none, each may follow any in MIXTURE.
        """
        models = [(SLOTS[model], self._kernel.calibration(SLOTS[model]))] if model else MIXTURE
        numbers = [number for slot, calibration in models for number in [slot] + calibration.millionths()]
        answer = self._kernel.ask("setBeliefs", [seed, SLOTS[model] if model else MIXED] + numbers)
        placings = [(answer[place], answer[place + 1]) for place in range(0, len(answer), 2)]
        total = sum([weight for _, weight in placings])
        return [sum([weight for red, weight in placings if red >> seat & 1]) / total for seat in SEATS]

    def run_chain(self, burn_in: int, steps: int, limit: int = NO_LIMIT) -> list[float]:
        """The share of its steps at which each seat is red, on an MCMC chain from one more determinization.

        Each step may swap two unseen cards or change a seat's model, by how likely that makes the others' moves.
        Most later rollouts are in deals that a chain has passed through. It is cut short once the work reaches `limit`.
        """
        tallies = self._kernel.ask("runChain", [burn_in, steps, limit])
        self.work = tallies.pop()
        return [tally / steps for tally in tallies]

    def run_chains(self, most: int, steps: int, enough: int, limit: int = NO_LIMIT) -> Task[list[list[float]]]:
        """The answers of up to `most` chains. No new one begins once the work reaches `enough`."""
        answers: list[list[float]] = []
        while len(answers) < most and self.work < enough:
            yield
            answers.append(self.run_chain(BURN_IN, steps, limit))
        return answers

    def likelihoods(self) -> tuple[list[bool], list[float]]:
        """In one more determinization, which seats are red, and how likely each move so far is."""
        red, *chances = self._kernel.ask("likelihoods", [])
        return [red >> seat & 1 > 0 for seat in SEATS], [chance / 1_000_000 for chance in reversed(chances)]

    def tricks(self, move: Move, rival: Move, deals: int) -> tuple[list[float], "Trick", "Trick"]:
        """In this many more determinizations: how often each seat is red, and how the trick ends after each move."""
        answer = self._kernel.ask("tricks", [deals, move_number(move, self._table), move_number(rival, self._table)])
        red, *ends = [[answer[place] for place in range(index, len(answer), 3)] for index in range(3)]
        return _shares(red, 0), Trick(ends[0]), Trick(ends[1])

    def rollouts(
        self, moves: Sequence[Move | None], deals: int, horizon: int, limit: int = NO_LIMIT, modelled: bool = True
    ) -> list[list[int]]:
        """Each move's points, in hundredths, in up to `deals` more determinizations, as `limit` on the work allows.

        Each is played on for `horizon` decisions, and then judged by the critic, or solved if it reaches the endgame;
        or else TO_THE_END. The other seats follow their models if `modelled`, and else the policy.
        None for a move plays on from the position as it is, whoever's turn that may be.
        """
        numbers = [-1 if move is None else move_number(move, self._table) for move in moves]
        endgame = 0 if horizon == TO_THE_END else ENDGAME
        answer = self._kernel.ask("rollouts", [deals, int(modelled), horizon, endgame, limit] + numbers)
        self.work = answer.pop()
        return [[answer[place] for place in range(index, len(answer), len(moves))] for index in range(len(moves))]
