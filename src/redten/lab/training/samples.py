"""The kernel's training samples (`kernel/training/samples.ts`) as tensors."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from torch import Tensor

from redten.kernel.native.requests import TrainingKernel

_SIZES = ("HISTORY_INPUTS", "POLICY_INPUTS", "ALL_INPUTS", "BELIEF_INPUTS", "ACTION_FEATURES")
HISTORY_INPUTS, POLICY_INPUTS, ALL_INPUTS, BELIEF_INPUTS, ACTION_FEATURES = map(TrainingKernel().exported, _SIZES)
FACTS = ("choices", "chosen", "chance", "slot", "red", "least", "most", "stake", "done", "reward")


def copied(kernel: TrainingKernel, buffer: str, rows: int, width: int, kind: type[np.integer]) -> Tensor:
    """The first rows of one of the kernel's buffers."""
    return torch.tensor(np.frombuffer(kernel.memory(), kind, rows * width, kernel.exported(buffer)).reshape(rows, -1))


@dataclass
class Samples:
    """Decisions in the order of play. `moves` and `features` hold all their choices, end to end."""

    inputs: Tensor
    facts: Tensor  # a row of the kernel's Sample for each decision
    moves: Tensor
    features: Tensor

    @staticmethod
    def read(kernel: TrainingKernel) -> "Samples":
        inputs = copied(kernel, "sampleInputs", kernel.exported("sampleCount"), ALL_INPUTS, np.uint8)
        facts = copied(kernel, "samples", len(inputs), len(FACTS), np.int32)
        pairs = copied(kernel, "sampleActions", kernel.exported("actionCount"), 2, np.int32)
        return Samples(inputs, facts, pairs[:, 0].long(), pairs[:, 1].contiguous())

    @staticmethod
    def join(parts: list["Samples"], device: str) -> "Samples":
        columns = zip(*((part.inputs, part.facts, part.moves, part.features) for part in parts))
        return Samples(*(torch.cat(column).to(device) for column in columns))

    def __len__(self) -> int:
        return len(self.facts)

    def __getitem__(self, rows: Tensor) -> "Samples":
        counts = self.fact("choices")[rows].long()
        shift = (self.first_choice[rows] - (counts.cumsum(0) - counts)).repeat_interleave(counts)
        choices = shift + torch.arange(len(shift), device=shift.device)
        return Samples(self.inputs.index_select(0, rows), self.facts[rows], self.moves[choices], self.features[choices])

    def fact(self, name: str) -> Tensor:
        return self.facts[:, FACTS.index(name)]

    @cached_property
    def first_choice(self) -> Tensor:
        return self.fact("choices").cumsum(0) - self.fact("choices")

    @cached_property
    def owner(self) -> Tensor:
        """For each choice, the decision that it belongs to."""
        return torch.repeat_interleave(self.fact("choices").long())

    @property
    def chosen(self) -> Tensor:
        """For each decision, the choice that was made."""
        return self.first_choice + self.fact("chosen")

    @property
    def chance(self) -> Tensor:
        return self.fact("chance").view(torch.float32)

    @property
    def sign(self) -> Tensor:
        """+1 for a red mover and -1 for a black one."""
        return self.fact("red") * 2.0 - 1
