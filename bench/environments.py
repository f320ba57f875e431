"""Steps a second on one core with random legal actions, beside other card environments. It needs the extra `bench`."""

import random
import statistics
import time
import tracemalloc
from collections.abc import Iterator
from typing import Any

import numpy as np
import pyspiel
import rlcard
from pettingzoo.classic import texas_holdem_v4

from redten.env import BatchEnv, SeatEnv, env

ROUNDS, SECONDS = 7, 1.5
PEER = "OpenSpiel's dou_dizhu"


def batch_steps(games: BatchEnv) -> Iterator[int]:
    seen, rng = games.reset(seed=1), np.random.default_rng(1)
    weights = rng.integers(1, 128, (games.num_envs + 1000, 222), np.int8)
    while True:
        start = random.randrange(1000)
        seen, _, _ = games.step((seen["action_mask"] * weights[start : start + games.num_envs]).argmax(1))
        yield games.num_envs


def openspiel_steps(game: Any, with_dealing: bool) -> Iterator[int]:
    """It deals in 52 steps of chance, which need no observation. They count only `with_dealing`."""
    while True:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                state.observation_tensor()
                steps += 1
            state.apply_action(random.choice(state.legal_actions()))
        yield state.move_number() if with_dealing else steps


def pettingzoo_steps(table: Any) -> Iterator[int]:
    """Only moves count, not the empty steps of finished agents."""
    table.reset(seed=1)
    while True:
        for _ in table.agent_iter():
            seen, _, ended, cut, _ = table.last()
            table.step(None if ended or cut else random.choice(np.flatnonzero(seen["action_mask"])))
            yield not (ended or cut)
        table.reset()


def seat_steps(seat: SeatEnv) -> Iterator[int]:
    while True:
        _, info = seat.reset()
        while "record" not in info:
            info = seat.step(random.choice(np.flatnonzero(info["action_mask"])))[-1]
            yield 1


def rlcard_steps(table: Any) -> Iterator[int]:
    while True:
        state, _ = table.reset()
        while not table.is_over():
            state, _ = table.step(random.choice(list(state["legal_actions"])))
            yield 1


def rate(steps: Iterator[int]) -> float:
    began, count = time.perf_counter(), 0
    while time.perf_counter() - began < SECONDS:
        count += next(steps)
    return count / (time.perf_counter() - began)


def peak_bytes(games: int) -> int:
    """The kernel's own memory does not depend on the number of games."""
    tracemalloc.start()
    steps = batch_steps(BatchEnv(games))
    for _ in range(100):
        next(steps)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


if __name__ == "__main__":
    runners = {
        PEER: openspiel_steps(pyspiel.load_game("dou_dizhu"), False),
        "That, with its dealing counted": openspiel_steps(pyspiel.load_game("dou_dizhu"), True),
        **{f"BatchEnv({games})": batch_steps(BatchEnv(games)) for games in (16, 1024, 65536)},
        "BatchEnv(1024), any rules": batch_steps(BatchEnv(1024, "any")),
        **{
            f"BatchEnv(1024) among {other}": batch_steps(BatchEnv(1024, players=[None, *[other] * 3], skip_forced=True))
            for other in ("policy", "normal")
        },
        "TableEnv": pettingzoo_steps(env()),
        **{f"SeatEnv among {other}": seat_steps(SeatEnv(other)) for other in ("policy", "normal")},
        "texas_holdem": pettingzoo_steps(texas_holdem_v4.env()),
        "texas_holdem, with no wrappers": pettingzoo_steps(texas_holdem_v4.raw_env()),
        "RLCard's Dou Dizhu": rlcard_steps(rlcard.make("doudizhu", {"seed": 1})),
    }
    rounds = [{name: rate(steps) for name, steps in runners.items()} for _ in range(ROUNDS)]
    for name in runners:
        ratios = [rates[name] / rates[PEER] for rates in rounds]
        middle = statistics.median(rates[name] for rates in rounds)
        spread = f"{statistics.median(ratios):.3g} ({min(ratios):.3g} to {max(ratios):.3g})"
        print(f"{name}: {middle:,.0f} a second; {spread} times {PEER}")
    few, many = peak_bytes(4096), peak_bytes(40960)
    print(f"memory: {many / 40960:,.0f} bytes a game; ten times the games take {many / few:.1f} times as much")
