"""All four seats, as a PettingZoo environment."""

from operator import index
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Dict, Discrete
from pettingzoo import AECEnv

from redten.env.episodes import RENDER_MODES, checked_mode, dealt, rendered
from redten.env.spaces import Bits, bits, checked, observation
from redten.env.tables import Tables
from redten.kernel.inputs import INPUTS
from redten.kernel.moves import MOVES
from redten.kernel.native.batch import Advanced
from redten.rules.cards import SEATS
from redten.rules.choice import RulesChoice, rule_sets
from redten.rules.game import Game

AGENTS = [f"seat_{seat}" for seat in SEATS]


class TableEnv(AECEnv[str, Any, Any]):
    metadata = {"name": "redten_v0", "render_modes": RENDER_MODES, "render_fps": 2, "is_parallelizable": False}

    def __init__(self, rules: RulesChoice = (), render_mode: str | None = None) -> None:
        self._rule_sets, self.render_mode = rule_sets(rules), checked_mode(render_mode)
        self._rng = np.random.default_rng()
        self._tables = Tables([(None,) * 4], "none", False, ())
        self.possible_agents = AGENTS[:]
        self.agents = []
        self.observation_spaces = {agent: Dict(observation=bits(INPUTS), action_mask=bits(MOVES)) for agent in AGENTS}
        self.action_spaces = {agent: Discrete(MOVES) for agent in AGENTS}

    @property
    def game(self) -> Game:
        """The game so far. Copy it before you play on it."""
        return self._tables.game(0)

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With the option `game`, play goes on from a copy of that one."""
        if seed is not None:
            self._rng = np.random.default_rng(index(seed))
        game = dealt(seed, options, self._rule_sets, self._rng)
        self.agents = AGENTS[:]
        self.rewards, self._cumulative_rewards = dict.fromkeys(AGENTS, 0), dict.fromkeys(AGENTS, 0)
        self.terminations, self.truncations = dict.fromkeys(AGENTS, False), dict.fromkeys(AGENTS, False)
        self.infos = {agent: {} for agent in AGENTS}
        self._settle(self._tables.start(self._rng.spawn(1)[0], [game]))

    def observe(self, agent: str) -> dict[str, Bits]:
        if agent == self.agent_selection and not self._over:
            return {"observation": self._found.observation[0].copy(), "action_mask": self._found.mask[0].copy()}
        seen = observation(self.game.view(AGENTS.index(agent)))
        return {"observation": seen, "action_mask": np.zeros(MOVES, np.int8)}

    def step(self, action: int | None) -> None:
        """An action that is masked out raises IllegalMove, and changes nothing."""
        if not self.agents:
            raise ResetNeeded("no game is in progress; call reset()")
        if self._over:
            self._was_dead_step(action)
        else:
            self._settle(self._tables.step(checked(action, self._found.mask[0])))

    def _settle(self, found: Advanced) -> None:
        self._found, self._over = found, bool(found.ended[0])
        self.agent_selection = AGENTS[self.game.table.turn if self._over else found.seat[0]]
        if self._over and (points := self.game.points()):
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
