"""Seat 0 among three built-in players, as a Gymnasium environment."""

from collections.abc import Sequence
from operator import index
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete

from redten.env.episodes import RENDER_MODES, checked_mode, dealt, rendered
from redten.env.spaces import Bits, bits, checked, observation
from redten.env.tables import PLAYERS, Tables
from redten.kernel.inputs import INPUTS
from redten.kernel.moves import MOVES
from redten.kernel.native.batch import Advanced
from redten.rules.choice import RulesChoice, rule_sets
from redten.rules.game import Game
from redten.rules.legality import IllegalMove
from redten.rules.outcome import most_points

FORFEIT = -13  # the reward for an illegal action, unless the rules allow a real loss as large


class SeatEnv(gymnasium.Env[Bits, np.int64]):
    """`others` is a built-in player, or one for each of seats 1 to 3. `budget` is Hard's search."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(
        self,
        others: str | Sequence[str] = "normal",
        rules: RulesChoice = (),
        budget: str = "full",
        render_mode: str | None = None,
    ) -> None:
        names = [others] * 3 if isinstance(others, str) else list(others)
        if len(names) != 3 or not all(names):
            raise ValueError(f"others is one or three of {', '.join(PLAYERS)}")
        self._tables = Tables([(None, *names)], budget, True, ())
        self._rule_sets, self.render_mode = rule_sets(rules), checked_mode(render_mode)
        self._forfeit = min(FORFEIT, -1 - max(map(most_points, self._rule_sets)))
        self.observation_space, self.action_space = bits(INPUTS), Discrete(MOVES)
        self._mask: Bits | None = None  # unless a game is in progress

    @property
    def game(self) -> Game:
        """The game so far. Copy it before you play on it."""
        return self._tables.game(0)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Bits, dict[str, Any]]:
        """With the option `game`, play goes on from a copy of that one."""
        super().reset(seed=None if seed is None else index(seed))
        game, self._mask = dealt(seed, options, self._rule_sets, self.np_random), None
        found = self._tables.start(self.np_random, [game])
        if found.ended[0]:
            raise ValueError("this game ends before seat 0 has a turn")
        return self._seen(found)

    def step(self, action: np.int64) -> tuple[Bits, float, bool, bool, dict[str, Any]]:
        """Plays on to the agent's next real choice. A masked action ends the game, and scores less than any loss."""
        if self._mask is None:
            raise ResetNeeded("no game is in progress; call reset()")
        if not 0 <= index(action) < MOVES:
            raise IllegalMove("no_play", f"there is no action {action}; they run from 0 to {MOVES - 1}")
        try:
            found = self._tables.step(checked(action, self._mask))
        except IllegalMove as why:
            seen, info = self._seen(None)
            return seen, self._forfeit, True, False, info | {"illegal": str(why)}
        ended = bool(found.ended[0])
        seen, info = self._seen(None if ended else found)
        return seen, int(found.points[0, 0]), ended, False, info

    def _seen(self, found: Advanced | None) -> tuple[Bits, dict[str, Any]]:
        """With nothing found, the episode is over."""
        self._mask = found.mask[0] if found else None
        if self.render_mode == "human":
            self.render()
        if found:
            return found.observation[0], {"action_mask": self.action_masks()}
        return observation(self.game.view(0)), {"action_mask": self.action_masks(), "record": self.game.record()}

    def action_masks(self) -> Bits:
        """By the name that sb3-contrib looks for."""
        return np.zeros(MOVES, np.int8) if self._mask is None else self._mask.copy()

    def render(self) -> Any:
        return rendered(self.game, 0, self.render_mode)


gymnasium.register("RedTen-v0", f"{__name__}:SeatEnv")
