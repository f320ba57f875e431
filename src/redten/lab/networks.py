"""The policy and the critic in PyTorch, and the weights file that the kernel reads (docs/formats.md)."""

import struct
from itertools import pairwise

import torch
from torch import Tensor, nn

from redten.lab.samples import FORMAT, INPUTS, MOVES, PRESENT, SEEN, TRAITS, Samples

SUM_UNIT, WEIGHT_UNIT = 2**9, 2**13


def _layers(widths: list[int]) -> nn.Sequential:
    layers: list[nn.Module] = []
    for inputs, outputs in pairwise(widths):
        layers += [nn.Linear(inputs, outputs), nn.ReLU(inplace=True)]
    return nn.Sequential(*layers[:-1])


class Policy(nn.Module):
    """Scores a move by its own output plus one output for each of its traits. It sees the seat's view alone."""

    def __init__(self, hidden: list[int]) -> None:
        super().__init__()
        self.layers = _layers([SEEN, *hidden, MOVES + TRAITS])

    def scores(self, inputs: Tensor, owner: Tensor, moves: Tensor, traits: Tensor) -> Tensor:
        """A score for each choice; `owner` says which row of `inputs` it belongs to."""
        outputs: Tensor = self.layers(inputs[:, :SEEN])
        own = outputs.flatten().gather(0, owner * (MOVES + TRAITS) + moves).float()
        bits = (traits[:, None] >> torch.arange(TRAITS, dtype=torch.int32)) & 1
        return own + (outputs[:, MOVES:].float().index_select(0, owner) * bits).sum(1)

    def forward(self, samples: Samples, inputs: Tensor) -> Tensor:
        """The log chance of each choice, among those of its sample."""
        owner, blank = samples.owner, torch.zeros(len(samples))
        scores = self.scores(inputs, owner, samples.moves, samples.traits)
        scores = scores - blank.scatter_reduce(0, owner, scores.detach(), "amax", include_self=False)[owner]
        return scores - blank.index_add(0, owner, scores.exp()).log().index_select(0, owner)


class Critic(nn.Module):
    """The log odds that the mover's side wins, seeing all four hands. It only ever judges, and is not shipped."""

    def __init__(self, hidden: list[int]) -> None:
        super().__init__()
        self.layers = _layers([INPUTS - PRESENT, *hidden, 1])

    def forward(self, inputs: Tensor) -> Tensor:
        odds: Tensor = self.layers(inputs[:, PRESENT:])
        return odds[:, 0].float()


@torch.no_grad()
def _packed(policy: Policy) -> bytes:
    linears = [layer for layer in policy.layers if isinstance(layer, nn.Linear)]
    parts = [struct.pack("<i", len(linears))]
    for layer in linears:
        rows = layer.weight if layer is linears[-1] else layer.weight.T
        rows = (rows * (SUM_UNIT if layer is linears[0] else WEIGHT_UNIT)).clamp(-32767, 32767)
        scales = rows.abs().amax(1).clamp(min=1) / 127
        numbers = ((layer.bias * SUM_UNIT).round().short(), scales, (rows / scales[:, None]).round().char())
        parts += [struct.pack("<2i", *rows.shape), *(tensor.numpy().tobytes() for tensor in numbers)]
    return b"".join(parts)


def weights_file(*policies: Policy) -> bytes:
    return b"R10W" + struct.pack("<2i", FORMAT, len(policies)) + b"".join(map(_packed, policies))
