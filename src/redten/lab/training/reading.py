"""Trains the reader, which says where the unseen cards lie, on the games of finished policies (`kernel/lessons.ts`)."""

import math
import random
from itertools import product

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, one_hot
from tqdm import trange

from redten.kernel.native import NativeKernel
from redten.kernel.search import TABLES
from redten.lab.training.actors import drawn_rules, seating
from redten.lab.training.muon import optimisers
from redten.lab.training.networks import FACES, Reader
from redten.lab.training.samples import CLUES
from redten.lab.training.settings import TrainingSettings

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


def tables(settings: TrainingSettings, chance: random.Random) -> list[int]:
    """Rules, seatings and kinds of table. Among strangers, each seat may be of any level."""
    numbers = []
    for table in chance.choices(range(len(TABLES)), weights=(5, 1, 1, 5), k=1000):
        slots = chance.choices(range(3), weights=(6, 1, 3), k=4) if TABLES[table] == "strangers" else [table] * 4
        numbers += [drawn_rules(settings, chance).number, seating(slots), table]
    return numbers


def log_losses(reader: Reader, lessons: Tensor) -> Tensor:
    """For each lesson and face, how unlikely the true split was found. Scores of nothing are plain counting."""
    held = lessons[:, CLUES:-1].long().view(-1, FACES, 3)
    with torch.autocast("cpu"):
        scores = reader(lessons[:, :CLUES])
    scores, held = (scores + LOG_WAYS[held.sum(1)].view(-1, 1, 12)).flatten(0, 1), held.flatten(0, 1)
    totals, true = held.sum(1), SPLIT_NUMBER[held[:, 0], held[:, 1], held[:, 2]]
    losses = torch.zeros(len(held))
    for total, scores_of in SCORES_OF.items():
        rows = torch.from_numpy(np.flatnonzero(totals.numpy() == total))
        odds = scores.index_select(0, rows) @ scores_of
        losses = losses.index_add(0, rows, cross_entropy(odds, true[rows], reduction="none"))
    return losses.view(-1, FACES)


def train_reader(policies: bytes, settings: TrainingSettings) -> Reader:
    kernel, reader, chance = NativeKernel(), Reader(HIDDEN), random.Random(settings.seed)
    kernel.load(policies)
    steppers, size = optimisers(reader.layers), min(ROUND, settings.lessons)
    with trange(settings.lessons // size, desc="reading", unit="round") as progress:
        for done in progress:
            (address,) = kernel.ask("study", [chance.getrandbits(31), size, *tables(settings, chance)])
            rows = np.frombuffer(kernel.memory(), np.uint8, size * (CLUES + FACES * 3 + 1), address).reshape(size, -1)
            for batch in torch.split(torch.tensor(rows)[torch.randperm(size)], BATCH):
                losses, placed = log_losses(reader, batch), batch[:, -1]
                ranks, tens = losses[:, :-1].sum(1).mean(), (losses[:, -1] * (1 - placed)).mean()
                torch.autograd.backward(ranks + TENS_WEIGHT * tens)
                for optimiser in steppers:
                    optimiser.param_groups[0]["lr"] = RATE * (1 - done / len(progress))
                    optimiser.step()
                    optimiser.zero_grad()
            progress.set_postfix(ranks=ranks.item(), tens=tens.item())
    return reader
