"""`redten train`: the policy and the critic by self-play, and then the rest of a weights file.

A run that is stopped and resumed gives the same bits as one that is not.
"""

import json
from dataclasses import asdict, fields
from functools import partial
from pathlib import Path
from typing import Any

import torch
from tqdm import tqdm

from redten.kernel.models import BELIEF, CRITIC, EASY_IMITATION, NORMAL_IMITATION, POLICY
from redten.kernel.native import NativeKernel
from redten.kernel.native.weights import BadWeights, read_weights, write_weights
from redten.lab.measures.calibration import fitted_calibrations
from redten.lab.training.actors import PAST_SELVES, Actors
from redten.lab.training.beliefs import train_beliefs
from redten.lab.training.curve import draw_curve
from redten.lab.training.imitate import imitate
from redten.lab.training.networks import Critic, Policy, quantised, take_weights, weights_file
from redten.lab.training.ppo import Learner
from redten.lab.training.settings import TrainingSettings
from redten.problem import Problem
from redten.rules.house import EVERY, STANDARD

IMITATED = {EASY_IMITATION: "easy", NORMAL_IMITATION: "normal"}


def _widths(text: str) -> list[int]:
    if not all(width.isdigit() and int(width) > 0 for width in text.split(",")):
        raise Problem(f"{text} is no list of widths, such as 256,128")
    return [int(width) for width in text.split(",")]


class Trainer:
    def __init__(self, folder: Path, settings: TrainingSettings) -> None:
        torch.manual_seed(settings.seed)
        torch.set_num_threads(settings.threads)
        self.folder, self.settings = folder, settings
        self.policy, self.critic = Policy(_widths(settings.hidden)), Critic(_widths(settings.critic))
        try:
            NativeKernel().load(weights_file({POLICY: self.policy, CRITIC: self.critic}))
        except BadWeights:
            raise Problem("the kernel takes one to five hidden layers, each a multiple of 64 up to 1024") from None
        self.learner = Learner(self.policy, self.critic, settings)
        self.company = b""  # the imitation policies, as a weights file, under its key in checkpoints
        self.past: list[bytes] = []
        self.round = self.games = 0
        self.curve: list[dict[str, float]] = []

    def begin(self, earlier: Path | None) -> None:
        if earlier:
            try:
                networks = {network.role: network for network in read_weights(earlier.read_bytes())}
                take_weights(self.policy, networks[POLICY])
                take_weights(self.critic, networks[CRITIC])
            except KeyError:
                raise Problem(f"{earlier}: it lacks the policy or the critic") from None
            except BadWeights as fault:
                raise Problem(f"{earlier}: {fault}") from None
        self.company = weights_file(self._imitations(self.settings.watched // 4))
        self.past = [self._latest()] * len(PAST_SELVES)

    def _imitations(self, games: int) -> dict[int, Policy]:
        return {role: imitate(level, games, self.settings) for role, level in IMITATED.items()}

    def _latest(self) -> bytes:
        return weights_file({POLICY: self.policy})

    def run(self) -> None:
        settings, actors = self.settings, Actors(self.settings)
        actors.seat(self.company)
        with tqdm(initial=self.round, total=settings.rounds, unit="round", smoothing=0.02) as progress:
            while self.round < settings.rounds:
                for slot, weights in zip(PAST_SELVES, self.past, strict=True):
                    actors.seat(weights, slot)
                self._learn_until(min(settings.rounds, self.round + settings.report_every), actors, progress)
                self._report(actors)
                progress.set_postfix(self.curve[-1])

    def _learn_until(self, last: int, actors: Actors, progress: "tqdm[Any]") -> None:
        coming = actors.start(self._latest(), self.round)
        while self.round < last:
            samples, ahead = coming(), 1 - self.round / self.settings.rounds
            foreseen = self.learner.foresee(samples)
            self.round += 1
            if self.round < last:
                coming = actors.start(self._latest(), self.round)  # it is played while this one is learnt
            torch.manual_seed(self.settings.seed << 32 | self.round)
            self.learner.learn(samples, foreseen, ahead)
            self.games += int(samples.fact("done").sum())
            progress.update()

    def _report(self, actors: Actors) -> None:
        self.past = [*self.past[1:], self._latest()]
        actors.seat(self.past[-1])
        duel = partial(actors.kernels[0].win_share, POLICY, NORMAL_IMITATION, self.settings.batch_size // 24)
        shares = {"standard": duel([STANDARD]), "any": duel(EVERY)}
        self.curve.append({"games": self.games} | shares | self.learner.figures())
        state = {name: getattr(self, name) for name in ("company", "past", "round", "games", "curve")}
        torch.save(state | {"parts": [part.state_dict() for part in self._parts()]}, self.folder / "checkpoint.new")
        (self.folder / "settings.json").write_text(json.dumps(asdict(self.settings), indent=2) + "\n")
        (self.folder / "checkpoint.new").replace(self.folder / "checkpoint.pt")
        draw_curve(self.curve, self.folder / "curve.png")

    def _parts(self) -> list[torch.nn.Module | torch.optim.Optimizer]:
        return [self.policy, self.critic, *self.learner.optimisers]

    def resume(self) -> None:
        state = torch.load(self.folder / "checkpoint.pt", map_location="cpu")
        for part, saved in zip(self._parts(), state.pop("parts"), strict=True):
            part.load_state_dict(saved)
        vars(self).update(state)

    def write_weights(self) -> None:
        """Adds what depends on the finished policy, and on today's Easy, Normal and search."""
        torch.manual_seed(self.settings.seed)
        policies = {POLICY: self.policy, **self._imitations(self.settings.watched)}
        networks = {**policies, BELIEF: train_beliefs(weights_file(policies), self.settings), CRITIC: self.critic}
        torch.save({role: network.state_dict() for role, network in networks.items()}, self.folder / "networks.pt")
        packed = [quantised(role, network) for role, network in networks.items()]
        for role, calibration in fitted_calibrations(write_weights(packed), self.settings.habit_games).items():
            packed[role].calibration = calibration
        (self.folder / "weights.bin").write_bytes(write_weights(packed))


def train(folder: Path, earlier: Path | None = None, **chosen: Any) -> int:
    """Trains in this folder, carrying on from its checkpoint, with its settings unless others are chosen."""
    folder.mkdir(parents=True, exist_ok=True)
    resuming = (folder / "checkpoint.pt").exists()
    before = json.loads((folder / "settings.json").read_text()) if resuming else {}
    if resuming and set(before) != {setting.name for setting in fields(TrainingSettings)}:
        raise Problem(f"the checkpoint in {folder} is from another version; train in a new folder, --from its weights")
    settings = TrainingSettings(**(before | chosen))
    if resuming and any(getattr(settings, name) != before[name] for name in ("hidden", "critic")):
        raise Problem(f"the checkpoint in {folder} has other widths; train in a new folder")
    trainer = Trainer(folder, settings)
    if resuming:
        trainer.resume()
    else:
        trainer.begin(earlier)
    trainer.run()
    trainer.write_weights()
    print(f"{trainer.games:,} games played. The weights are in {folder / 'weights.bin'}")
    return 0
