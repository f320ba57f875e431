"""Self-play training by PPO, with a critic that sees all four hands.

The kernel plays the games with the quantised policy; PyTorch learns from them, one pass a round.
"""

import json
import random
import time
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from tqdm import tqdm

from redten.kernel.native import NativeKernel
from redten.lab.imitate import HIDDEN, imitate
from redten.lab.muon import Muon
from redten.lab.networks import Critic, Policy, weights_file
from redten.lab.samples import Samples

LEARNER, EASY, NORMAL = 0, 1, 2  # the kernel's slots
PAST_SELVES = range(3, 11)


@dataclass
class Settings:
    rounds: int = field(default=6000, metadata={"help": "rounds of playing and learning"})
    decisions: int = field(default=32768, metadata={"help": "decisions played in a round"})
    batch: int = field(default=4096, metadata={"help": "decisions in a step of the optimiser"})
    hidden: str = field(default="256,256,128", metadata={"help": "the policy's widths, multiples of 64"})
    critic: str = field(default="256,128,64", metadata={"help": "the critic's widths"})
    rate: float = field(default=1e-3, metadata={"help": "the first learning rate; it falls to nothing"})
    muon: int = field(default=1, metadata={"help": "1 for Muon on the hidden layers, 0 for AdamW throughout"})
    entropy: float = field(default=0.04, metadata={"help": "the first entropy bonus; it falls to a quarter"})
    trace: float = field(default=0.85, metadata={"help": "the lambda of advantages, for each decision at the table"})
    company: float = field(default=0.3, metadata={"help": "the share of games with other players in some seats"})
    watched: int = field(default=20000, metadata={"help": "games of Easy and of Normal for their understudies"})
    report_every: int = field(default=100, metadata={"help": "rounds between checkpoints"})
    threads: int = field(default=1, metadata={"help": "PyTorch's threads"})
    seed: int = field(default=1, metadata={"help": "the seed of the first weights and the deals"})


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
        self.folder, self.settings = folder, settings
        self.policy = Policy([int(width) for width in settings.hidden.split(",")])
        self.critic = Critic([int(width) for width in settings.critic.split(",")])
        self.optimisers = self._optimisers()
        self.understudies = self._understudies()
        self.past = [weights_file(self.policy)] * len(PAST_SELVES)
        self.round = self.games = 0
        self.curve: list[dict[str, float]] = []
        self.kernel = NativeKernel()

    def _optimisers(self) -> list[torch.optim.Optimizer]:
        layers = [layer for net in (self.policy, self.critic) for layer in list(net.layers)[:-1]]
        matrices = [p for layer in layers for p in layer.parameters() if p.dim() == 2 and self.settings.muon]
        others = [p for net in (self.policy, self.critic) for p in net.parameters() if all(p is not m for m in matrices)]
        optimisers: list[torch.optim.Optimizer] = [torch.optim.AdamW(others, betas=(0.9, 0.99), fused=True)]
        if matrices:
            optimisers.append(Muon(matrices, weight_decay=0.03))
        return optimisers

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
        playing = learning = 0.0
        with tqdm(initial=self.round, total=self.settings.rounds, unit="round", smoothing=0.02) as progress:
            while self.round < self.settings.rounds:
                began = time.process_time()
                samples = self._play()
                played = time.process_time()
                figures = self._learn(samples)
                playing, learning = playing + played - began, learning + time.process_time() - played
                self.round += 1
                progress.update()
                if self.round % self.settings.report_every == 0 or self.round == self.settings.rounds:
                    self._report(figures | {"learner_share": learning / (playing + learning)})
                    progress.set_postfix(self.curve[-1])

    def _seat_past_selves(self) -> None:
        for slot, weights in zip(PAST_SELVES, self.past, strict=True):
            self.kernel.load(weights, slot)

    def _play(self) -> Samples:
        chance = random.Random(f"{self.settings.seed} {self.round}")
        self.kernel.load(weights_file(self.policy), LEARNER)
        tables = seatings(self.settings.company, chance)
        self.games += self.kernel.ask("selfplay", [chance.getrandbits(31), self.settings.decisions, *tables])[0]
        return Samples.read(self.kernel)

    def _learn(self, samples: Samples) -> dict[str, float]:
        settings, ahead = self.settings, 1 - self.round / self.settings.rounds
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = settings.rate * ahead
        with torch.no_grad(), torch.autocast("cpu"):
            odds = torch.cat([self.critic(inputs.bfloat16()) for inputs in samples.inputs.split(1024)])
        values = torch.tanh(odds / 2)
        targets = returns(values * samples.sign, samples.outcome, settings.trace) * samples.sign
        advantages = (targets - values) / (targets - values).std()
        bonus = settings.entropy * (0.25 + 0.75 * ahead)
        for step in torch.randperm(len(samples)).tensor_split(max(1, len(samples) // settings.batch)):
            with torch.autocast("cpu"):
                for rows in step.tensor_split(max(1, len(step) // 1000)):  # what fits the cache is quicker
                    loss, entropy = self._loss(samples[rows], advantages[rows], targets[rows], bonus)
                    loss.backward()  # type: ignore[no-untyped-call]
            for optimiser in self.optimisers:
                optimiser.step()
                optimiser.zero_grad()
        return {"entropy": entropy.item(), "surprise": (targets - values).std().item()}

    def _loss(self, batch: Samples, advantages: Tensor, targets: Tensor, bonus: float) -> tuple[Tensor, Tensor]:
        inputs, own = batch.inputs.bfloat16(), batch.slot == LEARNER
        log_chances = self.policy(batch, inputs)
        ratio = log_chances[batch.chosen].exp() / batch.chance
        gain = torch.min(ratio * advantages, ratio.clamp(0.8, 1.25) * advantages)
        entropy = -(log_chances.exp() * log_chances * own[batch.owner]).sum() / len(batch)
        misjudged = binary_cross_entropy_with_logits(self.critic(inputs), (targets + 1) / 2)
        return misjudged - (gain * own).mean() - bonus * entropy, entropy

    def _report(self, figures: dict[str, float]) -> None:
        latest = weights_file(self.policy)
        self.kernel.load(latest, LEARNER)
        deals = self.settings.decisions // 8
        (wins,) = self.kernel.ask("duel", [0, deals, LEARNER, NORMAL])
        self.curve.append({"games": self.games, "against_normal": wins / deals / 2} | figures)
        self.past = [*self.past[1:], latest]
        self._seat_past_selves()
        self._save()

    def _save(self) -> None:
        parts = [self.policy, self.critic, *self.optimisers]
        state = {"parts": [part.state_dict() for part in parts], "past": self.past, "curve": self.curve}
        torch.save(state | {"round": self.round, "games": self.games}, self.folder / "checkpoint.new")
        (self.folder / "checkpoint.new").replace(self.folder / "checkpoint.pt")
        (self.folder / "settings.json").write_text(json.dumps(asdict(self.settings), indent=2))
        (self.folder / "weights.bin").write_bytes(weights_file(self.policy, *self.understudies))
        (self.folder / "curve.json").write_text(json.dumps(self.curve))

    def resume(self) -> None:
        state = torch.load(self.folder / "checkpoint.pt")
        for part, saved in zip([self.policy, self.critic, *self.optimisers], state["parts"], strict=True):
            part.load_state_dict(saved)
        self.past, self.curve, self.round, self.games = state["past"], state["curve"], state["round"], state["games"]
