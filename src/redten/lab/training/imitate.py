"""Understudies: small networks that learn to move as Easy and Normal do.

They stand in for those levels wherever the kernel needs a player: as company in training, and in the coach.
"""

import random

import torch
from tqdm import trange

from redten.kernel.moves import game_numbers
from redten.kernel.native import NativeKernel
from redten.lab.training.actors import drawn_rules
from redten.lab.training.networks import Policy
from redten.lab.training.samples import Samples
from redten.lab.training.settings import TrainingSettings
from redten.players.levels import choose
from redten.rules.dealing import LAST_SHUFFLE, deal

HIDDEN = [64, 64]
MOST_DECISIONS = 70  # a game, on average
EPOCHS, BATCH = 4, 1024


def watch(level: str, games: int, settings: TrainingSettings) -> Samples:
    kernel, chance = NativeKernel(), random.Random(games)
    kernel.ask("clear", [games * MOST_DECISIONS])
    for number in trange(games, desc=f"watching {level}", unit="game"):
        game, seed = deal(LAST_SHUFFLE - number, drawn_rules(settings, chance)), chance.getrandbits(30)
        while game.turn is not None:
            game.play(choose(level, game.view(game.turn), seed))
        kernel.ask("transcribe", game_numbers(game))
    return Samples.read(kernel)


def imitate(level: str, games: int, settings: TrainingSettings) -> Policy:
    samples, policy = watch(level, games, settings), Policy(HIDDEN)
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
