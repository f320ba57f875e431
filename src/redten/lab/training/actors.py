"""Self-play. The kernel plays the games with the quantised policy, on threads of their own."""

import random
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from redten.kernel.native import NativeKernel
from redten.kernel.weights import EASY, HARD, NORMAL
from redten.lab.training.samples import Samples
from redten.lab.training.settings import TrainingSettings
from redten.rules.house import EVERY, NORTHEASTERN, STANDARD, Rules

PAST_SELVES = range(5, 13)  # the kernel's slots beyond the five roles
TABLES = 1000  # drawn for each request


def drawn_rules(settings: TrainingSettings, chance: random.Random) -> Rules:
    shares = (settings.standard, settings.northeastern, 1 - settings.standard - settings.northeastern)
    return chance.choices((STANDARD, NORTHEASTERN, chance.choice(EVERY)), shares)[0]


def seating(slots: list[int]) -> int:
    return sum(slot << 4 * seat for seat, slot in enumerate(slots))


def _company(share: float, chance: random.Random) -> list[int]:
    """A table's slots. With strangers in some seats, signals that only copies would read do not pay."""
    slots = [HARD] * 4
    if chance.random() < share:
        for seat in chance.sample(range(4), chance.choice((1, 1, 2, 2, 3))):
            slots[seat] = chance.choice((EASY, NORMAL, NORMAL, NORMAL, *chance.sample(PAST_SELVES, 2)))
    return slots


class Actors:
    def __init__(self, settings: TrainingSettings) -> None:
        self.settings = settings
        self.kernels = [NativeKernel() for _ in range(settings.actors)]
        self._threads = ThreadPoolExecutor(settings.actors)

    def seat(self, weights: bytes, first_slot: int = 0) -> None:
        for kernel in self.kernels:
            kernel.load(weights, first_slot)

    def start(self, policy: bytes, number: int) -> Callable[[], Samples]:
        """Begins to play the round with this number, and gives a way to wait for its samples."""
        self.seat(policy)
        parts = [self._threads.submit(self._play, actor, number) for actor in range(len(self.kernels))]
        return lambda: Samples.join([part.result() for part in parts], self.settings.device)

    def _play(self, actor: int, number: int) -> Samples:
        settings, kernel = self.settings, self.kernels[actor]
        chance, tables = random.Random(f"{settings.seed} {number} {actor}"), []
        for _ in range(TABLES):
            tables += [drawn_rules(settings, chance).number, seating(_company(settings.company, chance))]
        kernel.ask("selfplay", [chance.getrandbits(31), settings.batch_size // settings.actors, *tables])
        return Samples.read(kernel)

    def win_share(self, opponent: int, rules: tuple[Rules, ...]) -> float:
        """Of the policy last seated against another slot, with a draw as half a win."""
        deals = self.settings.batch_size // 8
        (score,) = self.kernels[0].ask("duel", [0, deals, HARD, opponent, *(each.number for each in rules)])
        return score / deals / 4
