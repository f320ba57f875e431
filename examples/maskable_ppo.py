"""Trains an agent with sb3-contrib, or plays it as a bot (docs/learning.md).

python examples/maskable_ppo.py train agent.zip STEPS
python examples/maskable_ppo.py play agent.zip
"""

import json
import sys

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import redten
from redten.env import SeatEnv, action_mask, move_of, observation


def train(file: str, steps: str) -> None:
    tables = make_vec_env(lambda: SeatEnv("hard", budget="none"), n_envs=16, seed=1)
    agent = MaskablePPO(
        "MlpPolicy", tables, n_steps=128, batch_size=256, n_epochs=3, gamma=1, learning_rate=1e-3, seed=1, verbose=1
    )
    agent.learn(int(steps)).save(file)


def play(file: str) -> None:
    agent = MaskablePPO.load(file)
    for line in sys.stdin:
        view, _ = redten.read_question(json.loads(line))
        action, _ = agent.predict(observation(view), action_masks=action_mask(view), deterministic=True)
        print(json.dumps({"move": redten.write_cards(move_of(int(action), view))}), flush=True)


if __name__ == "__main__":
    torch.set_num_threads(1)
    if sys.argv[1] == "train":
        train(*sys.argv[2:])
    else:
        play(*sys.argv[2:])
