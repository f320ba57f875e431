"""The belief network, and its training on the games of finished policies (`kernel/training/belief-samples.ts`)."""

import math
import random
from collections.abc import Iterator
from itertools import product

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, one_hot
from tqdm import trange

from redten.kernel.models import EASY_IMITATION, MIXED, NORMAL_IMITATION, POLICY
from redten.kernel.native.requests import Seating, TrainingKernel
from redten.lab.training.actors import TABLES, drawn_rules
from redten.lab.training.muon import optimisers
from redten.lab.training.networks import Perceptron
from redten.lab.training.samples import BELIEF_INPUTS, copied
from redten.lab.training.settings import TrainingSettings
from redten.rules.house import Rules

FACES = 14
HIDDEN = [128, 128]
ROUND, BATCH, RATE = 65536, 2048, 5e-3
TENS_WEIGHT = 14  # the sides matter more than any one rank

# The ways that each number of cards can be split among three seats, and which of the scores each split adds up.
SPLITS = {total: [split for split in product(range(5), repeat=3) if sum(split) == total] for total in range(1, 5)}
SCORES_OF = {total: one_hot(torch.tensor(SPLITS[total]), 5)[:, :, 1:].flatten(1).T.float() for total in SPLITS}
_NUMBERS = {split: number for splits in SPLITS.values() for number, split in enumerate(splits)}
SPLIT_NUMBER = torch.tensor([_NUMBERS.get(split, 0) for split in product(range(5), repeat=3)]).view(5, 5, 5)
# By the size of a hand and a count: the log of the ways to choose that many of its cards.
LOG_WAYS = torch.tensor([[math.comb(size, count) for count in range(1, 5)] for size in range(14)]).log().clamp(min=-40)


class BeliefNetwork(Perceptron):
    """From one seat's view, a score for each other seat holding each count of each face."""

    def __init__(self, hidden: list[int]) -> None:
        super().__init__([BELIEF_INPUTS, *hidden, FACES * 3 * 4])

    def forward(self, inputs: Tensor) -> Tensor:
        return self.outputs(inputs).float().view(-1, FACES, 3 * 4)


def _tables(settings: TrainingSettings, rng: random.Random) -> Iterator[tuple[Rules, Seating, int]]:
    """Rules, seatings and kinds of opponents. At a mixed table, each seat may have any policy."""
    policies = (POLICY, EASY_IMITATION, NORMAL_IMITATION)
    for kind in rng.choices((*policies, MIXED), weights=(5, 1, 1, 5), k=TABLES):
        seating = rng.choices(policies, weights=(6, 1, 3), k=4) if kind == MIXED else [kind] * 4
        yield drawn_rules(settings, rng), seating, kind


def log_losses(network: BeliefNetwork, samples: Tensor) -> Tensor:
    """For each sample and face, how unlikely the true split was found. Scores of nothing are plain counting."""
    held = samples[:, BELIEF_INPUTS:-1].long().view(-1, FACES, 3)
    with torch.autocast("cpu"):
        scores = network(samples[:, :BELIEF_INPUTS])
    scores, held = (scores + LOG_WAYS[held.sum(1)].view(-1, 1, 12)).flatten(0, 1), held.flatten(0, 1)
    totals, true = held.sum(1), SPLIT_NUMBER[held[:, 0], held[:, 1], held[:, 2]]
    losses = torch.zeros(len(held))
    for total, scores_of in SCORES_OF.items():
        rows = torch.from_numpy(np.flatnonzero(totals.numpy() == total))
        odds = scores.index_select(0, rows) @ scores_of
        losses = losses.index_add(0, rows, cross_entropy(odds, true[rows], reduction="none"))
    return losses.view(-1, FACES)


def train_beliefs(policies: bytes, settings: TrainingSettings) -> BeliefNetwork:
    kernel, network, rng = TrainingKernel(), BeliefNetwork(HIDDEN), random.Random(settings.seed)
    kernel.load(policies)
    steppers, size = optimisers(network.layers), min(ROUND, settings.lessons)
    with trange(settings.lessons // size, desc="learning beliefs", unit="round") as progress:
        for done in progress:
            kernel.sample_beliefs(rng.getrandbits(31), size, list(_tables(settings, rng)))
            rows = copied(kernel, "beliefRows", size, BELIEF_INPUTS + FACES * 3 + 1, np.uint8)
            for batch in torch.split(rows[torch.randperm(size)], BATCH):
                losses, placed = log_losses(network, batch), batch[:, -1]
                ranks, tens = losses[:, :-1].sum(1).mean(), (losses[:, -1] * (1 - placed)).mean()
                torch.autograd.backward(ranks + TENS_WEIGHT * tens)
                for optimiser in steppers:
                    optimiser.param_groups[0]["lr"] = RATE * (1 - done / len(progress))
                    optimiser.step()
                    optimiser.zero_grad()
            progress.set_postfix(ranks=ranks.item(), tens=tens.item())
    return network
