"""The kernel's training samples (`kernel/samples.ts`) as tensors."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from torch import Tensor

from redten.kernel.native import NativeKernel

FORMAT, PRESENT, SEEN, INPUTS, MOVES, TRAITS, CLUES = NativeKernel().ask("shape", [])


@dataclass
class Samples:
    """Decisions in the order of play. `moves` and `traits` hold all their choices, end to end."""

    inputs: Tensor
    facts: Tensor  # a row of the kernel's Sample for each decision
    moves: Tensor
    traits: Tensor

    @staticmethod
    def read(kernel: NativeKernel) -> "Samples":
        count, choices, inputs_at, facts_at, choices_at = kernel.ask("buffers", [])
        memory = kernel.memory()
        inputs = torch.tensor(np.frombuffer(memory, np.uint8, count * INPUTS, inputs_at).reshape(count, -1))
        facts = torch.tensor(np.frombuffer(memory, np.int32, count * 6, facts_at).reshape(count, -1))
        pairs = torch.tensor(np.frombuffer(memory, np.int32, choices * 2, choices_at).reshape(choices, -1))
        return Samples(inputs, facts, pairs[:, 0].long(), pairs[:, 1].contiguous())

    def __len__(self) -> int:
        return len(self.facts)

    def __getitem__(self, rows: Tensor) -> "Samples":
        facts = self.facts[rows]
        options = facts[:, 0].long()
        shift = self.first_choice[rows] - (options.cumsum(0) - options)
        choices = shift.repeat_interleave(options) + torch.arange(int(options.sum()))
        return Samples(self.inputs.index_select(0, rows), facts, self.moves[choices], self.traits[choices])

    @cached_property
    def first_choice(self) -> Tensor:
        return self.facts[:, 0].cumsum(0) - self.facts[:, 0]

    @cached_property
    def owner(self) -> Tensor:
        """For each choice, the decision that it belongs to."""
        return torch.repeat_interleave(self.facts[:, 0].long())

    @property
    def chosen(self) -> Tensor:
        """For each decision, the choice that was made."""
        return self.first_choice + self.facts[:, 1]

    @property
    def chance(self) -> Tensor:
        return self.facts[:, 2].view(torch.float32)

    @property
    def slot(self) -> Tensor:
        return self.facts[:, 3]

    @property
    def sign(self) -> Tensor:
        """+1 for a red mover and -1 for a black one."""
        return self.facts[:, 4] * 2.0 - 1

    @property
    def outcome(self) -> Tensor:
        return self.facts[:, 5]
