"""Self-play training by PPO, with a critic that sees all four hands.

The kernel plays the games with the quantised policy; PyTorch learns from them, one pass a round.
"""

import json
import random
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from tqdm import tqdm

from redten.cli.problem import Problem
from redten.cli.training import Settings
from redten.kernel.native import NativeKernel
from redten.lab.curve import draw_curve
from redten.lab.imitate import HIDDEN, imitate
from redten.lab.muon import optimisers
from redten.lab.networks import Critic, Policy, weights_file
from redten.lab.reading import train_reader
from redten.lab.samples import Samples

LEARNER, EASY, NORMAL = 0, 1, 2  # the kernel's slots
PAST_SELVES = range(5, 13)
CHUNK = 1024  # decisions at a time: what fits the cache is quicker


def seatings(company: float, chance: random.Random) -> list[int]:
    """Tables of slots. With strangers in some seats, signals that only copies would read do not pay."""
    tables = []
    for _ in range(1000):
        slots = [LEARNER] * 4
        if chance.random() < company:
            for seat in chance.sample(range(4), chance.choice((1, 1, 2, 2, 3))):
                slots[seat] = chance.choice((EASY, NORMAL, NORMAL, NORMAL, *chance.sample(PAST_SELVES, 2)))
        tables.append(sum(slot << 4 * seat for seat, slot in enumerate(slots)))
    return tables


def returns(values: Tensor, outcomes: Tensor, trace: float) -> Tensor:
    """Each decision's lambda-return for the red side, given the critic's values for the red side."""
    result, ahead = [], 0.0
    for value, outcome in zip(reversed(values.tolist()), reversed(outcomes.tolist()), strict=True):
        ahead = outcome or ahead
        result.append(ahead)
        ahead += (1 - trace) * (value - ahead)
    return torch.tensor(result[::-1])


class Trainer:
    def __init__(self, folder: Path, settings: Settings) -> None:
        torch.manual_seed(settings.seed)
        torch.set_num_threads(settings.threads)
        self.actor = ThreadPoolExecutor(1)  # plays the next round while this one is learnt
        self.folder, self.settings = folder, settings
        self.policy = Policy([int(width) for width in settings.hidden.split(",")])
        self.critic = Critic([int(width) for width in settings.critic.split(",")])
        self.optimisers = optimisers(self.policy.layers, self.critic.layers)
        self.understudies = self._understudies()
        self.past = [weights_file(self.policy)] * len(PAST_SELVES)
        self.round = self.games = 0
        self.curve: list[dict[str, float]] = []
        self.kernel = NativeKernel()
        self.playing = 0.0  # seconds

    def _understudies(self) -> list[Policy]:
        file = self.folder / "understudies.pt"
        if not file.exists():
            torch.save([imitate(level, self.settings.watched).state_dict() for level in ("easy", "normal")], file)
        understudies = [Policy(HIDDEN), Policy(HIDDEN)]
        for understudy, state in zip(understudies, torch.load(file), strict=True):
            understudy.load_state_dict(state)
        return understudies

    def run(self) -> None:
        self.kernel.load(weights_file(*self.understudies), EASY)
        self._seat_past_selves()
        samples, began = self._play(weights_file(self.policy)), time.process_time()
        with tqdm(initial=self.round, total=self.settings.rounds, unit="round", smoothing=0.02) as progress:
            while self.round < self.settings.rounds:
                self.round += 1
                coming = self.actor.submit(self._play, weights_file(self.policy))
                figures = self._learn(samples)
                samples = coming.result()
                progress.update()
                if self.round % self.settings.report_every == 0 or self.round == self.settings.rounds:
                    self._report(figures | {"learner_share": 1 - self.playing / (time.process_time() - began)})
                    progress.set_postfix(self.curve[-1])

    def _seat_past_selves(self) -> None:
        for slot, weights in zip(PAST_SELVES, self.past, strict=True):
            self.kernel.load(weights, slot)

    def _play(self, weights: bytes) -> Samples:
        began, chance = time.thread_time(), random.Random(f"{self.settings.seed} {self.round}")
        self.kernel.load(weights, LEARNER)
        tables = seatings(self.settings.company, chance)
        self.games += self.kernel.ask("selfplay", [chance.getrandbits(31), self.settings.decisions, *tables])[0]
        self.playing += time.thread_time() - began
        return Samples.read(self.kernel)

    def _learn(self, samples: Samples) -> dict[str, float]:
        settings, ahead = self.settings, 1 - (self.round - 1) / self.settings.rounds
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = settings.rate * ahead
        values = torch.cat([self._values(inputs) for inputs in torch.split(samples.inputs, CHUNK)])
        targets = returns(values * samples.sign, samples.outcome, settings.trace) * samples.sign
        advantages = (targets - values) / (targets - values).std()
        bonus = settings.entropy * (0.25 + 0.75 * ahead)
        entropies = []
        for step in torch.randperm(len(samples)).tensor_split(max(1, len(samples) // settings.batch)):
            for rows in step.tensor_split(max(1, len(step) // CHUNK)):
                entropies.append(self._add_gradient(samples[rows], advantages[rows], targets[rows], bonus))
            for optimiser in self.optimisers:
                optimiser.step()
                optimiser.zero_grad()
        return {"entropy": sum(entropies) / len(entropies), "surprise": (targets - values).std().item()}

    def _values(self, inputs: Tensor) -> Tensor:
        with torch.no_grad(), torch.autocast("cpu"):
            return torch.tanh(self.critic(inputs.bfloat16()) / 2)

    def _add_gradient(self, batch: Samples, advantages: Tensor, targets: Tensor, bonus: float) -> float:
        inputs, own = batch.inputs.bfloat16(), batch.slot == LEARNER
        with torch.autocast("cpu"):
            log_chances, odds = self.policy(batch, inputs), self.critic(inputs)
        ratio = log_chances[batch.chosen].exp() / batch.chance
        gain = torch.min(ratio * advantages, ratio.clamp(0.8, 1.25) * advantages)
        entropy = -(log_chances.exp() * log_chances * own[batch.owner]).sum() / len(batch)
        misjudged = binary_cross_entropy_with_logits(odds, (targets + 1) / 2)
        torch.autograd.backward(misjudged - (gain * own).mean() - bonus * entropy)
        return float(entropy.item())

    def _report(self, figures: dict[str, float]) -> None:
        latest = weights_file(self.policy)
        self.kernel.load(latest, LEARNER)
        deals = self.settings.decisions // 8
        wins, _ = self.kernel.ask("duel", [0, deals, LEARNER, NORMAL])
        self.curve.append({"games": self.games, "against_normal": wins / deals / 2} | figures)
        self.past = [*self.past[1:], latest]
        self._seat_past_selves()
        self._save()

    def _parts(self) -> list[torch.nn.Module | torch.optim.Optimizer]:
        return [self.policy, self.critic, *self.optimisers]

    def _save(self) -> None:
        state = {"parts": [part.state_dict() for part in self._parts()], "past": self.past, "curve": self.curve}
        torch.save(state | {"round": self.round, "games": self.games}, self.folder / "checkpoint.new")
        (self.folder / "checkpoint.new").replace(self.folder / "checkpoint.pt")
        (self.folder / "settings.json").write_text(json.dumps(asdict(self.settings), indent=2))
        draw_curve(self.curve, self.folder / "curve.png")

    def resume(self) -> None:
        state = torch.load(self.folder / "checkpoint.pt")
        for part, saved in zip(self._parts(), state["parts"], strict=True):
            part.load_state_dict(saved)
        self.past, self.curve, self.round, self.games = state["past"], state["curve"], state["round"], state["games"]


def train(folder: Path, **chosen: Any) -> int:
    """Trains in this folder, carrying on from its checkpoint, with its settings unless others are chosen."""
    folder.mkdir(parents=True, exist_ok=True)
    resuming = (folder / "checkpoint.pt").exists()
    earlier = json.loads((folder / "settings.json").read_text()) if resuming else {}
    settings = Settings(**(earlier | chosen))
    if not all(width.isdigit() and int(width) % 64 == 0 for width in settings.hidden.split(",")):
        raise Problem("--hidden takes multiples of 64, such as 256,128")
    if resuming and any(getattr(settings, name) != earlier[name] for name in ("hidden", "critic")):
        raise Problem(f"the checkpoint in {folder} has other widths; train in a new folder")
    trainer = Trainer(folder, settings)
    if resuming:
        trainer.resume()
    trainer.run()
    policies = [trainer.policy, *trainer.understudies]
    reader = train_reader(policies, settings.lessons, settings.seed)
    (folder / "weights.bin").write_bytes(weights_file(*policies, reader, trainer.critic))
    print(f"{trainer.games:,} games played. The weights are in {folder / 'weights.bin'}")
    return 0
