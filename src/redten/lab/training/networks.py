"""The policy and the critic in PyTorch, and the weights file that the kernel reads."""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn

from redten.kernel.models import POLICY
from redten.kernel.moves import MOVES
from redten.kernel.native.weights import BadWeights, Layer, Network, write_weights
from redten.lab.training.samples import ACTION_FEATURES, ALL_INPUTS, HISTORY_INPUTS, POLICY_INPUTS, Samples

SUM_UNIT, WEIGHT_UNIT = 2**9, 2**13
CEILING = 8191 / SUM_UNIT  # of the kernel's activations


def log_softmax_by(owner: Tensor, scores: Tensor, owners: int) -> Tensor:
    """Each score's log chance among those with the same owner."""
    blank = scores.new_zeros(owners)
    scores = scores - blank.scatter_reduce(0, owner, scores.detach(), "amax", include_self=False)[owner]
    return scores - blank.index_add(0, owner, scores.exp()).log().index_select(0, owner)


class Perceptron(nn.Module):
    def __init__(self, widths: list[int]) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        for inputs, outputs in pairwise(widths):
            layers += [nn.Linear(inputs, outputs), nn.Hardtanh(0, CEILING)]
        self.layers = nn.Sequential(*layers[:-1])

    def linears(self) -> list[nn.Linear]:
        return [layer for layer in self.layers if isinstance(layer, nn.Linear)]

    def outputs(self, inputs: Tensor) -> Tensor:
        """From rows of bytes."""
        kind = torch.bfloat16 if torch.is_autocast_enabled(inputs.device.type) else torch.float32
        outputs: Tensor = self.layers(inputs.to(kind))
        return outputs


class Policy(Perceptron):
    """Scores a move by its own output plus one output for each of its features. It sees the seat's view alone."""

    def __init__(self, hidden: list[int]) -> None:
        super().__init__([POLICY_INPUTS, *hidden, MOVES + ACTION_FEATURES])

    def forward(self, samples: Samples) -> Tensor:
        """The log chance of each choice, among those of its sample."""
        owner, outputs = samples.owner, self.outputs(samples.inputs[:, :POLICY_INPUTS])
        own = outputs.flatten().gather(0, owner * (MOVES + ACTION_FEATURES) + samples.moves).float()
        bits = (samples.features[:, None] >> torch.arange(ACTION_FEATURES, dtype=torch.int32, device=owner.device)) & 1
        scores = own + (outputs[:, MOVES:].float().index_select(0, owner) * bits).sum(1)
        return log_softmax_by(owner, scores, len(samples))


class Critic(Perceptron):
    """As log odds, how far the mover's points will lie from the least that they can still be to the most.

    Under the standard rules that is the chance of winning. It sees all four hands, and never chooses a move.
    """

    def __init__(self, hidden: list[int]) -> None:
        super().__init__([ALL_INPUTS - HISTORY_INPUTS, *hidden, 1])

    def forward(self, inputs: Tensor) -> Tensor:
        return self.outputs(inputs[:, HISTORY_INPUTS:])[:, 0].float()


@torch.no_grad()
def quantised(role: int, network: Perceptron) -> Network:
    """Hard's policy gets eight bits a weight, and the others fewer, which makes the file compress better."""
    linears, layers, steps = network.linears(), [], 127 if role == POLICY else 23
    for linear in linears:
        rows = (linear.weight if linear is linears[-1] else linear.weight.T).cpu()
        rows = (rows * (SUM_UNIT if linear is linears[0] else WEIGHT_UNIT)).clamp(-32000, 32000)
        scales = (rows.abs().amax(1).clamp(min=1) / steps).bfloat16().float()
        numbers = (rows / scales[:, None]).round().clamp(-steps, steps).char().contiguous().numpy()
        biases = (linear.bias * SUM_UNIT).round().short().tolist()
        layers.append(Layer(biases, scales.tolist(), [row.tobytes() for row in numbers]))
    return Network(role, layers)


def weights_file(networks: Mapping[int, Perceptron]) -> bytes:
    return write_weights([quantised(role, network) for role, network in networks.items()])


@torch.no_grad()
def take_weights(network: Perceptron, packed: Network) -> None:
    """Makes `network` answer as `packed` does. Its layers may be wider: the further units begin unheard."""
    linears = network.linears()
    if len(linears) != len(packed.layers):
        raise BadWeights(f"its networks need as many hidden layers as before: {len(packed.layers) - 1}")
    for linear, layer in zip(linears, packed.layers):
        rows = torch.tensor(np.frombuffer(b"".join(layer.rows), np.int8)).view(len(layer.rows), -1)
        rows = rows * torch.tensor(layer.scales)[:, None] / (SUM_UNIT if linear is linears[0] else WEIGHT_UNIT)
        matrix = rows if linear is linears[-1] else rows.T
        outputs, inputs = matrix.shape
        if outputs > linear.out_features:
            raise BadWeights(f"a layer of {outputs} units cannot be narrowed to {linear.out_features}")
        linear.weight[:outputs] = 0
        linear.weight[:outputs, :inputs] = matrix
        linear.bias[:outputs] = torch.tensor(layer.biases) / SUM_UNIT
