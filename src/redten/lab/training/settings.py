"""The trainer's settings, whose defaults are the recipe of the shipped weights.

Their names are flags and stored keys. They are apart from the trainer so that `redten train --help` needs no PyTorch.
"""

from dataclasses import dataclass, field
from typing import Any


def _setting(default: object, summary: str) -> Any:
    return field(default=default, metadata={"help": summary})


@dataclass
class TrainingSettings:
    rounds: int = _setting(24000, "rounds of playing and learning")
    batch_size: int = _setting(98304, "decisions played in a round")
    minibatch_size: int = _setting(24000, "decisions in a step of the optimiser")
    kept: float = _setting(0.15, "the share of the decisions that is learnt from")
    hidden: str = _setting("384,256,128", "the policy's widths, multiples of 64")
    critic: str = _setting("256,128,64", "the critic's widths")
    learning_rate: float = _setting(1.2e-3, "at first; it falls to nothing")
    ent_coef: float = _setting(0.035, "the entropy bonus at first; it falls to a quarter")
    gae_lambda: float = _setting(0.92, "for each decision at the table")
    clip_coef: float = _setting(0.25, "ratios count between 1 + this and its inverse")
    company: float = _setting(0.3, "the share of games with the opponent pool in some seats")
    standard: float = _setting(0.3, "the share of games under the standard rules")
    northeastern: float = _setting(0.2, "the share under the Northeastern rules; the rest have any")
    watched: int = _setting(20000, "games of Easy and of Normal for their imitation policies")
    lessons: int = _setting(30_000_000, "positions from which the belief network learns, at the end")
    habit_games: int = _setting(100, "games to which the policy's calibration is fitted, at the end")
    report_every: int = _setting(200, "rounds between checkpoints")
    device: str = _setting("cpu", "where PyTorch learns, such as cuda")
    actors: int = _setting(1, "threads that play while it learns")
    threads: int = _setting(1, "PyTorch's threads")
    seed: int = _setting(1, "the seed of the first weights and the deals")
