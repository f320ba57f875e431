"""Self-play PPO on BatchEnv, in one file in the manner of CleanRL (docs/learning.md).

python examples/ppo_self_play.py train agent.pt [--minutes 20] [--rules standard] ...
python examples/ppo_self_play.py play agent.pt

--evaluate-every is in minutes. With --decisions it trains for that many and not by the clock, so a run can be repeated.
"""

import argparse
import copy
import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, fields
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

import redten
from redten.env import ACTION_CARDS, BatchEnv, action_mask, move_of, observation

INPUTS, ACTIONS, RANKS, TEN = 512, 222, 13, 7
HISTORY = 208  # the observation begins with the past play, which tells nothing to a critic that sees the hands
HAND = slice(HISTORY, HISTORY + 4 * RANKS)  # at least 1, 2, 3 and 4 of each rank
SPENT = ACTION_CARDS[:, :RANKS].copy()
SPENT[:, TEN] += ACTION_CARDS[:, RANKS]


@dataclass
class Args:
    minutes: float = 20
    decisions: int = 0
    rules: str = "standard"
    seed: int = 1
    num_envs: int = 2048  # one step of them all is a minibatch
    num_steps: int = 16
    width: int = 192
    learning_rate: float = 1.5e-3
    gae_lambda: float = 0.9
    clip_coef: float = 0.2
    ent_coef: float = 0.08
    evaluate_every: float = 2.5
    evaluation_deals: int = 200


def floats(array: Any) -> Tensor:
    return torch.from_numpy(array.astype(np.float32))


class Choices(NamedTuple):
    """A batch of views, and all their legal actions end to end. Few of the 222 are ever legal, so only those count."""

    seen: Tensor
    owner: Tensor  # for each legal action, the view that it belongs to
    action: Tensor
    rest: Tensor  # and the hand that it leaves

    @staticmethod
    def of(seen: Any, mask: Any) -> "Choices":
        owner, action = np.divmod(np.flatnonzero(mask.view(bool)), ACTIONS)
        hand = seen[:, HAND].reshape(-1, 4, RANKS).sum(1, dtype=np.int8)
        rest = hand.take(owner, 0) - SPENT.take(action, 0)
        rest_bits = np.hstack([rest > 0, rest > 1, rest > 2])
        return Choices(floats(seen), torch.from_numpy(owner), torch.from_numpy(action), floats(rest_bits))

    def reduced(self, values: Tensor, how: str) -> Tensor:
        """For each view, the "sum" or the "amax" of its actions' values."""
        return values.new_zeros(len(self.seen)).scatter_reduce(0, self.owner, values, how, include_self=False)

    def best(self, scores: Tensor) -> Tensor:
        """For each view, where its highest score is."""
        highest = scores == self.reduced(scores, "amax")[self.owner]
        return self.reduced(torch.arange(len(scores)) * highest, "amax")


def perceptron(*widths: int) -> nn.Sequential:
    layers = [layer for sizes in pairwise(widths) for layer in (nn.Linear(*sizes), nn.ReLU(inplace=True))]
    return nn.Sequential(*layers[:-1])


class Agent(nn.Module):
    """The actor scores an action from one seat's view and the hand that it leaves, which is far quicker to learn than
    an output for each action. The critic, which only training uses, also sees the other hands and the sides."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.view, self.rest = perceptron(INPUTS, width, 64), nn.Linear(3 * RANKS, 64)
        self.action, self.score = nn.Parameter(0.1 * torch.randn(ACTIONS, 64)), nn.Linear(64, 1)
        self.critic = perceptron(INPUTS - HISTORY + 3 * (4 * 14 + 1), width // 2, 32, 1)

    def log_probs(self, choices: Choices) -> Tensor:
        seen, owner, action, rest = choices
        mixed = self.view(seen).index_select(0, owner) + self.action.index_select(0, action) + self.rest(rest)
        scores: Tensor = self.score(mixed.relu_())[:, 0]
        scores = scores - choices.reduced(scores.detach(), "amax")[owner]
        return scores - choices.reduced(scores.exp(), "sum").log().index_select(0, owner)

    @torch.no_grad()
    def forward(self, view: redten.View) -> tuple[str, ...]:
        """Its best move. So the agent is a player for `redten.match`."""
        choices = Choices.of(observation(view)[None], action_mask(view)[None])
        return move_of(int(choices.action[self.log_probs(choices).argmax()]), view)


def true_state(games: BatchEnv, state: dict[str, Any]) -> tuple[Tensor, Tensor]:
    """What the critic sees, with the other hands and the mover's partners; and +1 for a red mover, or else -1."""
    places, seats = np.arange(games.num_envs)[:, None], (state["seat"][:, None] + np.arange(4)) % 4
    hands, red = games.hands()[places, seats[:, 1:]].reshape(games.num_envs, -1), games.sides()[places, seats]
    bits = [state["observation"][:, HISTORY:], *(hands > count for count in range(4)), red[:, 1:] == red[:, :1]]
    return floats(np.hstack(bits)), floats(np.where(red[:, 0], 1, -1))


@torch.no_grad()
def rollout(agent: Agent, games: BatchEnv, state: dict[str, Any], args: Args) -> tuple[list[Any], dict[str, Any]]:
    """Minibatches of decisions, with their advantages and returns; and the state to go on from.

    Whatever Red wins Black loses, so one stream of Red's values serves all four seats, with the mover's sign.
    """
    decisions, results, (truth, sign) = [], [], true_state(games, state)
    for _ in range(args.num_steps):
        choices, black = Choices.of(state["observation"], state["action_mask"]), games.sides().argmin(1)
        log_probs = agent.log_probs(choices)
        chosen = choices.best(log_probs - torch.empty_like(log_probs).exponential_().log())  # the Gumbel trick
        state, points, ended = games.step(choices.action[chosen].numpy())
        decisions.append((choices, truth, chosen, log_probs[chosen]))
        reward = floats(-points[np.arange(games.num_envs), black])
        results.append((sign, sign * agent.critic(truth)[:, 0], reward, floats(~ended)))
        truth, sign = true_state(games, state)
    signs, values, rewards, goes_on = map(torch.stack, zip(*results))

    returns, ahead = torch.zeros_like(values), sign * agent.critic(truth)[:, 0]
    for step in reversed(range(args.num_steps)):
        returns[step] = rewards[step] + goes_on[step] * ahead
        ahead = torch.lerp(values[step], returns[step], args.gae_lambda)
    advantages = signs * (returns - values)
    return list(zip(decisions, advantages / advantages.std(), signs * returns)), state


def train(file: str, args: Args) -> None:
    torch.manual_seed(args.seed)
    torch.set_num_threads(1)  # one core plays the next batch while the other learns from the last
    torch.set_float32_matmul_precision("medium")  # bfloat16, where the processor has it
    games, agent = BatchEnv(args.num_envs, args.rules, skip_forced=True), Agent(args.width)
    optimizer, player = torch.optim.Adam(agent.parameters(), eps=1e-6, fused=True), ThreadPoolExecutor(1)
    coming = player.submit(rollout, agent, games, games.reset(seed=args.seed), args)
    decisions, evaluated, began = 0, 0, time.monotonic()
    evaluations = max(1, int(args.minutes / args.evaluate_every))
    print("minutes,decisions,share_against_normal,margin")
    while evaluated < evaluations:
        minutes = (time.monotonic() - began) / 60
        left = max(0, 1 - (decisions / args.decisions if args.decisions else minutes / args.minutes))
        optimizer.param_groups[0]["lr"], ent_coef = args.learning_rate * left, args.ent_coef * max(left, 0.2)
        batch, state = coming.result()
        coming = player.submit(rollout, copy.deepcopy(agent), games, state, args)
        for (choices, truth, chosen, old_log_prob), advantage, target in batch:
            log_probs = agent.log_probs(choices)
            ratio = (log_probs[chosen] - old_log_prob).exp()
            gain = torch.min(advantage * ratio, advantage * ratio.clamp(1 - args.clip_coef, 1 + args.clip_coef))
            entropy = -choices.reduced(log_probs.exp() * log_probs, "sum")
            value_loss = (agent.critic(truth)[:, 0] - target) ** 2
            agent.zero_grad()
            torch.autograd.backward((value_loss - gain - ent_coef * entropy).mean())
            optimizer.step()
            decisions += len(chosen)

        if 1 - left >= (evaluated + 1) / evaluations:
            evaluated += 1
            torch.save(agent.state_dict(), file)
            played = redten.match(agent, "normal", deals=args.evaluation_deals, rules=args.rules)
            print(f"{minutes:.1f},{decisions},{played.share:.3f},{played.margin:.3f}", flush=True)


def load(file: str) -> Agent:
    weights = torch.load(file)
    agent = Agent(len(weights["view.0.bias"]))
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
