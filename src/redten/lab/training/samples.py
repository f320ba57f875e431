"""The kernel's training samples (`kernel/samples.ts`) as tensors."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from torch import Tensor

from redten.kernel.native import NativeKernel

_, _, PRESENT, SEEN, INPUTS, MOVES, TRAITS, CLUES = NativeKernel().ask("shape", [])
FACTS = ("options", "chosen", "chance", "slot", "red", "least", "most", "stake", "done", "reward")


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
        facts = torch.tensor(np.frombuffer(memory, np.int32, count * len(FACTS), facts_at).reshape(count, -1))
        pairs = torch.tensor(np.frombuffer(memory, np.int32, choices * 2, choices_at).reshape(choices, -1))
        return Samples(inputs, facts, pairs[:, 0].long(), pairs[:, 1].contiguous())

    @staticmethod
    def join(parts: list["Samples"], device: str) -> "Samples":
        columns = zip(*((part.inputs, part.facts, part.moves, part.traits) for part in parts))
        return Samples(*(torch.cat(column).to(device) for column in columns))

    def __len__(self) -> int:
        return len(self.facts)

    def __getitem__(self, rows: Tensor) -> "Samples":
        options = self.fact("options")[rows].long()
        shift = (self.first_choice[rows] - (options.cumsum(0) - options)).repeat_interleave(options)
        choices = shift + torch.arange(len(shift), device=shift.device)
        return Samples(self.inputs.index_select(0, rows), self.facts[rows], self.moves[choices], self.traits[choices])

    def fact(self, name: str) -> Tensor:
        return self.facts[:, FACTS.index(name)]

    @cached_property
    def first_choice(self) -> Tensor:
        return self.fact("options").cumsum(0) - self.fact("options")

    @cached_property
    def owner(self) -> Tensor:
        """For each choice, the decision that it belongs to."""
        return torch.repeat_interleave(self.fact("options").long())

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
