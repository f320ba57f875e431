"""The networks of a weights file, and those of them that serve as models of how a seat plays."""

import math
from typing import Literal, TypeAlias

Model: TypeAlias = Literal["policy", "easy_imitation", "normal_imitation"]

# A file's LAYOUT names what the networks' inputs and outputs mean, and a test ties this number to their hash.
FORMAT, LAYOUT = 2, 1798872000
# A network's role in the file is also its slot in the kernel.
POLICY, EASY_IMITATION, NORMAL_IMITATION, BELIEF, CRITIC = range(5)
SLOTS: dict[Model, int] = {"policy": POLICY, "easy_imitation": EASY_IMITATION, "normal_imitation": NORMAL_IMITATION}
MIXED = 3  # what the belief network is told in place of a model's slot, when the others may follow different ones


class Calibration:
    """How a player's moves follow its model's chances. With some `floor`, no move rules a hand out."""

    def __init__(self, sharpness: float, epsilon: float, cutoff: float, floor: float) -> None:
        self.sharpness, self.epsilon, self.cutoff, self.floor = sharpness, epsilon, cutoff, floor

    def millionths(self) -> list[int]:
        return [round(number * 1_000_000) for number in (self.sharpness, self.epsilon, self.cutoff, self.floor)]

    def weight(self, chance: float) -> float:
        """A move is made in proportion to this, where the network gives it this chance."""
        return self.floor + (math.pow(chance, self.sharpness) + self.epsilon if chance >= self.cutoff else 0)


# An unknown player may be more like either model, and is never just like it, so no one move tells much.
MIXTURE = [
    (POLICY, Calibration(0.67, 0.09, 0.0001, floor=0.01)),
    (NORMAL_IMITATION, Calibration(0.5, 0, 0, floor=0.02)),
]
