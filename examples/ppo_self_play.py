"""Self-play PPO on BatchEnv, in one file in the manner of CleanRL (docs/learning.md).

python examples/ppo_self_play.py train agent.pt [--minutes 20] [--rules standard] ...
python examples/ppo_self_play.py play agent.pt
"""

import argparse
import json
import sys
import time
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

import redten
from redten.env import BatchEnv, action_mask, move_of, observation

INPUTS, ACTIONS = 512, 222
HISTORY = 208  # the observation begins with the past play, which tells nothing to a critic that sees the hands
HIDDEN = 3 * (14 * 4 + 1)


@dataclass
class Args:
    minutes: float = 20
    decisions: int = 0  # if given, it trains for this many and not by the clock, so that a run can be repeated
    rules: str = "standard"
    seed: int = 1
    num_envs: int = 512
    num_steps: int = 32
    minibatch_size: int = 2048
    width: int = 256
    learning_rate: float = 1e-3
    gae_lambda: float = 0.9
    clip_coef: float = 0.2
    ent_coef: float = 0.02
    evaluations: int = 10
    evaluation_deals: int = 250


def perceptron(inputs: int, first: int, second: int, outputs: int) -> nn.Sequential:
    last = nn.Linear(second, outputs)
    nn.init.zeros_(last.weight)
    return nn.Sequential(nn.Linear(inputs, first), nn.ReLU(), nn.Linear(first, second), nn.ReLU(), last)


class Agent(nn.Module):
    """The actor sees one seat's view. The critic, which only training uses, also sees the other hands and the sides."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.actor = perceptron(INPUTS, width, width // 2, ACTIONS)
        self.critic = perceptron(INPUTS - HISTORY + HIDDEN, width // 2, width // 4, 1)

    def log_probs(self, seen: Tensor, mask: Tensor) -> Tensor:
        logits: Tensor = self.actor(seen.float())
        return logits.masked_fill(mask == 0, -30).log_softmax(1)

    def value(self, seen: Tensor, hidden: Tensor) -> Tensor:
        values: Tensor = self.critic(torch.cat([seen[:, HISTORY:], hidden], 1).float())
        return values[:, 0]

    @torch.no_grad()
    def forward(self, view: redten.View) -> tuple[str, ...]:
        """Its best move. So the agent is a player for `redten.match`."""
        logits = self.actor(torch.from_numpy(observation(view)).float()).numpy()
        return move_of(np.where(action_mask(view), logits, -np.inf).argmax(), view)


def hidden_state(games: BatchEnv, seat: Any) -> tuple[Tensor, Tensor]:
    """The other three hands and whether each is the mover's partner; and +1 where the mover is red, or else -1."""
    places, seats = np.arange(games.num_envs)[:, None], (seat[:, None] + np.arange(4)) % 4
    hands, red = games.hands()[places, seats[:, 1:]], games.sides()[places, seats]
    bits = np.concatenate([*(hands.reshape(len(seat), -1) > count for count in range(4)), red[:, 1:] == red[:, :1]], 1)
    return torch.from_numpy(bits.view(np.int8)), torch.from_numpy(np.where(red[:, 0], 1, -1)).float()


@torch.no_grad()
def rollout(agent: Agent, games: BatchEnv, state: dict[str, Any], args: Args) -> tuple[list[Tensor], dict[str, Any]]:
    """A batch of decisions, with their advantages and returns; and the state to go on from.

    Whatever Red wins Black loses, so one stream of Red's values serves all four seats, with the mover's sign.
    """
    steps, (hidden, sign) = [], hidden_state(games, state["seat"])
    for _ in range(args.num_steps):
        seen, mask = torch.from_numpy(state["observation"]), torch.from_numpy(state["action_mask"])
        log_probs, black = agent.log_probs(seen, mask), games.sides().argmin(1)
        chances = (log_probs.exp() * mask).cumsum(1)
        action = torch.searchsorted(chances, (1 - torch.rand(len(seen), 1)) * chances[:, -1:])
        state, points, ended = games.step(action[:, 0].numpy())
        reward, goes_on = torch.from_numpy(-points[np.arange(len(seen)), black]), torch.from_numpy(~ended)
        value = sign * agent.value(seen, hidden)
        steps.append((seen, hidden, mask, action, log_probs.gather(1, action), sign, value, reward, goes_on))
        hidden, sign = hidden_state(games, state["seat"])
    *decisions, signs, values, rewards, go_on = map(torch.stack, zip(*steps))

    returns, ahead = torch.zeros_like(values), sign * agent.value(torch.from_numpy(state["observation"]), hidden)
    for step in reversed(range(args.num_steps)):
        returns[step] = rewards[step] + go_on[step] * ahead
        ahead = torch.lerp(values[step], returns[step], args.gae_lambda)
    advantages = signs * (returns - values)
    return [part.flatten(0, 1) for part in (*decisions, advantages / advantages.std(), signs * returns)], state


def train(file: str, args: Args) -> None:
    torch.manual_seed(args.seed)
    games, agent = BatchEnv(args.num_envs, args.rules, skip_forced=True), Agent(args.width)
    optimizer = torch.optim.Adam(agent.parameters(), eps=1e-5)
    state, decisions, evaluated, began = games.reset(seed=args.seed), 0, 0, time.monotonic()
    print("minutes,decisions,share_against_normal,margin")
    while evaluated < args.evaluations:
        minutes = (time.monotonic() - began) / 60
        left = max(0, 1 - (decisions / args.decisions if args.decisions else minutes / args.minutes))
        optimizer.param_groups[0]["lr"] = args.learning_rate * left
        batch, state = rollout(agent, games, state, args)
        for rows in torch.split(torch.randperm(len(batch[0])), args.minibatch_size):
            seen, hidden, mask, action, old_log_prob, advantage, target = (part[rows] for part in batch)
            log_probs = agent.log_probs(seen, mask)
            ratio = (log_probs.gather(1, action) - old_log_prob).exp()[:, 0]
            gain = torch.min(advantage * ratio, advantage * ratio.clamp(1 - args.clip_coef, 1 + args.clip_coef))
            entropy = -(log_probs.exp() * log_probs).sum(1)
            value_loss = (agent.value(seen, hidden) - target) ** 2
            agent.zero_grad()
            torch.autograd.backward((value_loss - gain - args.ent_coef * left * entropy).mean())
            optimizer.step()
        decisions += len(batch[0])

        if 1 - left >= (evaluated + 1) / args.evaluations:
            evaluated += 1
            torch.save(agent.state_dict(), file)
            played = redten.match(agent, "normal", deals=args.evaluation_deals, rules=args.rules)
            print(f"{minutes:.1f},{decisions},{played.share:.3f},{played.margin:.3f}", flush=True)


def load(file: str) -> Agent:
    weights = torch.load(file)
    agent = Agent(len(weights["actor.0.bias"]))
    agent.load_state_dict(weights)
    return agent


def play(file: str) -> None:
    """As a bot for `redten arena`."""
    torch.set_num_threads(1)
    agent = load(file)
    for line in sys.stdin:
        view, _ = redten.read_question(json.loads(line))
        print(json.dumps({"move": redten.write_cards(agent(view))}), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("task", choices=("train", "play"))
    parser.add_argument("file")
    for field in fields(Args):
        flag = "--" + field.name.replace("_", "-")
        parser.add_argument(flag, type=field.type, default=field.default, help="(default: %(default)s)")
    options = vars(parser.parse_args())
    if options.pop("task") == "train":
        train(options.pop("file"), Args(**options))
    else:
        play(options["file"])
