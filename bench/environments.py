"""Steps a second with random legal actions, beside two well-known card environments. It needs the extra `bench`."""

import random
import statistics
import time
from collections.abc import Iterator
from typing import Any

import numpy as np
import rlcard
from pettingzoo.classic import texas_holdem_v4

from redten.env import env

ROUNDS, SECONDS = 7, 2


def pettingzoo_steps(table: Any) -> Iterator[None]:
    """Only moves count, not the empty steps of finished agents."""
    table.reset(seed=1)
    while True:
        for _ in table.agent_iter():
            seen, _, ended, cut, _ = table.last()
            table.step(None if ended or cut else random.choice(np.flatnonzero(seen["action_mask"])))
            if not (ended or cut):
                yield
        table.reset()


def rlcard_steps(table: Any) -> Iterator[None]:
    while True:
        state, _ = table.reset()
        while not table.is_over():
            state, _ = table.step(random.choice(list(state["legal_actions"])))
            yield


def rate(steps: Iterator[None]) -> float:
    began, count = time.perf_counter(), 0
    while time.perf_counter() - began < SECONDS:
        next(steps)
        count += 1
    return count / (time.perf_counter() - began)


if __name__ == "__main__":
    runners = {
        "Red Ten": pettingzoo_steps(env()),
        "Red Ten, any rules": pettingzoo_steps(env("any")),
        "texas_holdem": pettingzoo_steps(texas_holdem_v4.env()),
        "texas_holdem, with no wrappers": pettingzoo_steps(texas_holdem_v4.raw_env()),
        "RLCard's Dou Dizhu": rlcard_steps(rlcard.make("doudizhu", {"seed": 1})),
    }
    rounds = [{name: rate(steps) for name, steps in runners.items()} for _ in range(ROUNDS)]
    for name in runners:
        ratios = [rates["Red Ten"] / rates[name] for rates in rounds]
        middle = statistics.median(rates[name] for rates in rounds)
        spread = f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"{name}: {middle:,.0f} a second; Red Ten takes {spread} steps to its one")
