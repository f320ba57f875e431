"""Environments for reinforcement learning (docs/learning.md). They need the extra `rl`."""

from redten.env.batch import BatchEnv
from redten.env.one_seat import SeatEnv
from redten.env.spaces import ACTION_CARDS, ACTION_NAMES, OBSERVATION_BITS, action_mask, action_of, move_of, observation
from redten.env.table import TableEnv, env

__all__ = [
    "ACTION_CARDS",
    "ACTION_NAMES",
    "OBSERVATION_BITS",
    "BatchEnv",
    "SeatEnv",
    "TableEnv",
    "action_mask",
    "action_of",
    "env",
    "move_of",
    "observation",
]
