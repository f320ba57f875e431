"""The policy, the critic and the reader in PyTorch, and the weights file that the kernel reads (docs/formats.md)."""

import struct
from itertools import pairwise

import torch
from torch import Tensor, nn

from redten.lab.samples import CLUES, FORMAT, INPUTS, MOVES, PRESENT, SEEN, TRAITS, Samples

FACES = 14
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
    """The log odds that the mover's side wins, seeing all four hands. It never chooses a move."""

    def __init__(self, hidden: list[int]) -> None:
        super().__init__()
        self.layers = _layers([INPUTS - PRESENT, *hidden, 1])

    def forward(self, inputs: Tensor) -> Tensor:
        odds: Tensor = self.layers(inputs[:, PRESENT:])
        return odds[:, 0].float()


class Reader(nn.Module):
    """From one seat's clues, a score for each other seat holding each count of each face."""

    def __init__(self, hidden: list[int]) -> None:
        super().__init__()
        self.layers = _layers([CLUES, *hidden, FACES * 3 * 4])

    def forward(self, clues: Tensor) -> Tensor:
        scores: Tensor = self.layers(clues)
        return scores.float().view(-1, FACES, 3 * 4)


@torch.no_grad()
def _packed(network: Policy | Reader | Critic, steps: int) -> bytes:
    linears = [layer for layer in network.layers if isinstance(layer, nn.Linear)]
    parts = [struct.pack("<i", len(linears))]
    for layer in linears:
        rows = layer.weight if layer is linears[-1] else layer.weight.T
        rows = (rows * (SUM_UNIT if layer is linears[0] else WEIGHT_UNIT)).clamp(-32000, 32000)
        scales = (rows.abs().amax(1).clamp(min=1) / steps).bfloat16().float()
        numbers = (
            (layer.bias * SUM_UNIT).round().short(),
            scales,
            (rows / scales[:, None]).round().clamp(-steps, steps).char(),
        )
        parts += [struct.pack("<2i", *rows.shape), *(tensor.numpy().tobytes() for tensor in numbers)]
    return b"".join(parts)


def weights_file(*networks: Policy | Reader | Critic) -> bytes:
    """The first network gets eight bits a weight, and the others fewer, which makes the file compress better."""
    packed = [_packed(network, 23 if index else 127) for index, network in enumerate(networks)]
    return b"R10W" + struct.pack("<2i", FORMAT, len(networks)) + b"".join(packed)
