"""All four seats, as a PettingZoo environment."""

from operator import index
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Dict, Discrete
from pettingzoo import AECEnv

from redten.env.episodes import RENDER_MODES, RulesChoice, checked_mode, dealt, rendered, rule_sets
from redten.env.spaces import INPUTS, Bits, bits, choices, chosen, observation, ones_at
from redten.kernel.moves import MOVES
from redten.rules.cards import SEATS
from redten.rules.game import Game

AGENTS = [f"seat_{seat}" for seat in SEATS]


class TableEnv(AECEnv[str, Any, Any]):
    metadata = {"name": "redten_v0", "render_modes": RENDER_MODES, "render_fps": 2, "is_parallelizable": False}
    game: Game

    def __init__(self, rules: RulesChoice = (), render_mode: str | None = None) -> None:
        self._rule_sets, self.render_mode = rule_sets(rules), checked_mode(render_mode)
        self._rng = np.random.default_rng()
        self.possible_agents = AGENTS[:]
        self.agents = []
        self.observation_spaces = {agent: Dict(observation=bits(INPUTS), action_mask=bits(MOVES)) for agent in AGENTS}
        self.action_spaces = {agent: Discrete(MOVES) for agent in AGENTS}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With the option `game`, play goes on from a copy of that one."""
        if seed is not None:
            self._rng = np.random.default_rng(index(seed))
        self.game = dealt(seed, options, self._rule_sets, self._rng)
        self.agents = AGENTS[:]
        self.rewards, self._cumulative_rewards = dict.fromkeys(AGENTS, 0), dict.fromkeys(AGENTS, 0)
        self.terminations, self.truncations = dict.fromkeys(AGENTS, False), dict.fromkeys(AGENTS, False)
        self.infos = {agent: {} for agent in AGENTS}
        self._settle()

    def observe(self, agent: str) -> dict[str, Bits]:
        legal = list(self._legal) if agent == self.agent_selection else []
        return {"observation": observation(self.game.view(AGENTS.index(agent))), "action_mask": ones_at(legal, MOVES)}

    def step(self, action: int | None) -> None:
        """An action that is masked out raises IllegalMove, and changes nothing."""
        if not self.agents:
            raise ResetNeeded("no game is in progress; call reset()")
        if self.game.over:
            self._was_dead_step(action)
        else:
            self.game.play(chosen(action, self._legal))
            self._settle()

    def _settle(self) -> None:
        seat, points = self.game.table.turn, self.game.points()
        self.agent_selection, self._legal = AGENTS[seat], {} if points else choices(self.game.view(seat))
        if points:
            self.rewards, self.terminations = dict(zip(AGENTS, points)), dict.fromkeys(AGENTS, True)
            self.infos = {agent: {"record": self.game.record()} for agent in AGENTS}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> Any:
        return rendered(self.game, AGENTS.index(self.agent_selection), self.render_mode)

    def close(self) -> None:
        """It holds nothing that needs closing."""


def env(rules: RulesChoice = (), render_mode: str | None = None) -> TableEnv:
    """`rules` is a list of house rules' names, or "any" for a combination drawn at each deal."""
    return TableEnv(rules, render_mode)
