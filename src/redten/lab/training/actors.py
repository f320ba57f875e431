"""Self-play. The kernel plays the games with the quantised policy, on threads of their own."""

import random
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from redten.kernel.models import EASY_IMITATION, NORMAL_IMITATION, POLICY
from redten.kernel.native.requests import Seating, TrainingKernel
from redten.lab.training.samples import Samples
from redten.lab.training.settings import TrainingSettings
from redten.rules.house import EVERY, NORTHEASTERN, STANDARD, Rules

PAST_SELVES = range(5, 13)  # the kernel's slots beyond the five roles
TABLES = 1000  # drawn for each request


def drawn_rules(settings: TrainingSettings, rng: random.Random) -> Rules:
    shares = (settings.standard, settings.northeastern, 1 - settings.standard - settings.northeastern)
    return rng.choices((STANDARD, NORTHEASTERN, rng.choice(EVERY)), shares)[0]


def _drawn_seating(share: float, rng: random.Random) -> Seating:
    """With the opponent pool in some seats, signals that only copies of the policy would read do not pay."""
    seating = [POLICY] * 4
    if rng.random() < share:
        for seat in rng.sample(range(4), rng.choice((1, 1, 2, 2, 3))):
            seating[seat] = rng.choice((EASY_IMITATION, *[NORMAL_IMITATION] * 3, *rng.sample(PAST_SELVES, 2)))
    return seating


class Actors:
    def __init__(self, settings: TrainingSettings) -> None:
        self.settings = settings
        self.kernels = [TrainingKernel() for _ in range(settings.actors)]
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
        rng = random.Random(f"{settings.seed} {number} {actor}")
        tables = [(drawn_rules(settings, rng), _drawn_seating(settings.company, rng)) for _ in range(TABLES)]
        kernel.self_play(rng.getrandbits(31), settings.batch_size // settings.actors, tables)
        return Samples.read(kernel)
