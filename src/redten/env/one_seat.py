"""Seat 0 among three built-in players, as a Gymnasium environment."""

from collections.abc import Sequence
from operator import index
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete

from redten.api import choose
from redten.env.episodes import RENDER_MODES, RulesChoice, checked_mode, dealt, rendered, rule_sets
from redten.env.spaces import INPUTS, Bits, bits, choices, chosen, observation, ones_at
from redten.kernel.moves import MOVES
from redten.players.levels import BUDGETS, LEVELS
from redten.rules.game import Game
from redten.rules.legality import IllegalMove
from redten.rules.moves import Move
from redten.rules.outcome import most_points

FORFEIT = -13  # the reward for an illegal action, unless the rules allow a real loss as large


class SeatEnv(gymnasium.Env[Bits, np.int64]):
    """`others` is a level, or one for each of seats 1 to 3. `budget` is Hard's search."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}
    game: Game

    def __init__(
        self,
        others: str | Sequence[str] = "normal",
        rules: RulesChoice = (),
        budget: str = "full",
        render_mode: str | None = None,
    ) -> None:
        self._levels, self._budget = [others] * 3 if isinstance(others, str) else list(others), budget
        if len(self._levels) != 3 or not set(self._levels) <= set(LEVELS) or budget not in BUDGETS:
            raise ValueError(f"others is one or three of {', '.join(LEVELS)}, and budget one of {', '.join(BUDGETS)}")
        self._rule_sets, self.render_mode = rule_sets(rules), checked_mode(render_mode)
        self._forfeit = min(FORFEIT, -1 - max(map(most_points, self._rule_sets)))
        self.observation_space, self.action_space = bits(INPUTS), Discrete(MOVES)
        self._legal: dict[int, Move] = {}  # none unless a game is in progress

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Bits, dict[str, Any]]:
        """With the option `game`, play goes on from a copy of that one."""
        super().reset(seed=None if seed is None else index(seed))
        self.game, self._legal = dealt(seed, options, self._rule_sets, self.np_random), {}
        self._seed = int(self.np_random.integers(1 << 30))
        while self.game.turn:
            self._move_for(self.game.turn)
        if self.game.over:
            raise ValueError("this game ends before seat 0 has a turn")
        self._legal = choices(self.game.view(0))
        return self._seen()

    def step(self, action: np.int64) -> tuple[Bits, float, bool, bool, dict[str, Any]]:
        """Plays on to the agent's next real choice. A masked action ends the game, and scores less than any loss."""
        if not self._legal:
            raise ResetNeeded("no game is in progress; call reset()")
        if not 0 <= index(action) < MOVES:
            raise IllegalMove("no_play", f"there is no action {action}; they run from 0 to {MOVES - 1}")
        try:
            self.game.play(chosen(action, self._legal))
        except IllegalMove as why:
            self._legal = {}
            seen, info = self._seen()
            return (
                seen,
                self._forfeit,
                True,
                False,
                info | {"illegal": str(why)},
            )
        self._play_on()
        seen, info = self._seen()
        points = self.game.points()
        return seen, points[0] if points else 0, self.game.over, False, info

    def _play_on(self) -> None:
        while (seat := self.game.turn) is not None:
            if seat:
                self._move_for(seat)
                continue
            self._legal = choices(self.game.view(0))
            if len(self._legal) > 1:
                return
            self.game.play(*self._legal.values())
        self._legal = {}

    def _move_for(self, seat: int) -> None:
        self.game.play(choose(self._levels[seat - 1], self.game.view(seat), self._seed, budget=self._budget))

    def _seen(self) -> tuple[Bits, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        ending = {} if self._legal else {"record": self.game.record()}
        return observation(self.game.view(0)), {"action_mask": self.action_masks(), **ending}

    def action_masks(self) -> Bits:
        """By the name that sb3-contrib looks for."""
        return ones_at(list(self._legal), MOVES)

    def render(self) -> Any:
        return rendered(self.game, 0, self.render_mode)


gymnasium.register("RedTen-v0", f"{__name__}:SeatEnv")
