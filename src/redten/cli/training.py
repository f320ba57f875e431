"""The trainer's settings. They are apart from it so that `redten train --help` needs no PyTorch."""

from dataclasses import dataclass, field


@dataclass
class Settings:
    rounds: int = field(default=2900, metadata={"help": "rounds of playing and learning"})
    decisions: int = field(default=32768, metadata={"help": "decisions played in a round"})
    batch: int = field(default=8000, metadata={"help": "decisions in a step of the optimiser"})
    hidden: str = field(default="256,256,128", metadata={"help": "the policy's widths, multiples of 64"})
    critic: str = field(default="256,128,64", metadata={"help": "the critic's widths"})
    rate: float = field(default=4e-3, metadata={"help": "the first learning rate; it falls to nothing"})
    entropy: float = field(default=0.06, metadata={"help": "the first entropy bonus; it falls to a quarter"})
    trace: float = field(default=0.83, metadata={"help": "the lambda of advantages, for each decision at the table"})
    company: float = field(default=0.3, metadata={"help": "the share of games with other players in some seats"})
    watched: int = field(default=20000, metadata={"help": "games of Easy and of Normal for their understudies"})
    lessons: int = field(default=18_000_000, metadata={"help": "positions from which the reader learns, at the end"})
    report_every: int = field(default=100, metadata={"help": "rounds between checkpoints"})
    threads: int = field(default=1, metadata={"help": "PyTorch's threads"})
    seed: int = field(default=1, metadata={"help": "the seed of the first weights and the deals"})
