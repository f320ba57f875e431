"""Imitation policies: small networks that learn to move as Easy and Normal do.

They stand in for those levels wherever the kernel needs a player: in the opponent pool, and as opponent models.
"""

import random
from collections.abc import Iterator

import torch
from tqdm import trange

from redten.kernel.native.requests import TrainingKernel
from redten.lab.matches.contestants import play
from redten.lab.training.actors import drawn_rules
from redten.lab.training.networks import Policy
from redten.lab.training.samples import Samples
from redten.lab.training.settings import TrainingSettings
from redten.rules.dealing import LAST_SHUFFLE, deal
from redten.rules.game import Game

HIDDEN = [64, 64]
MOST_DECISIONS = 70  # a game, on average
EPOCHS, BATCH = 4, 1024


def _games(level: str, games: int, settings: TrainingSettings) -> Iterator[Game]:
    rng = random.Random(games)
    for number in trange(games, desc=f"watching {level}", unit="game"):
        yield play(deal(LAST_SHUFFLE - number, drawn_rules(settings, rng)), [level] * 4, rng.getrandbits(30))


def imitate(level: str, games: int, settings: TrainingSettings) -> Policy:
    kernel = TrainingKernel()
    kernel.transcribe(_games(level, games, settings), games * MOST_DECISIONS)
    samples, policy = Samples.read(kernel), Policy(HIDDEN)
    batches = [rows for _ in range(EPOCHS) for rows in torch.split(torch.randperm(len(samples)), BATCH)]
    optimiser = torch.optim.AdamW(policy.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 1e-2, total_steps=len(batches))
    with trange(len(batches), desc=f"imitating {level}", unit="step") as progress:
        for step in progress:
            batch = samples[batches[step]]
            loss = -policy(batch)[batch.chosen].mean()
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            progress.set_postfix(loss=loss.item(), refresh=False)
    return policy
