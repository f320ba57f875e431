"""Many games stepped in one call."""

from collections.abc import Sequence
from operator import index
from typing import Any, SupportsIndex

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from numpy.typing import ArrayLike, NDArray

from redten.env.episodes import given_game
from redten.env.spaces import bits, not_legal
from redten.env.tables import Seating, Tables
from redten.kernel.inputs import INPUTS
from redten.kernel.moves import MOVES
from redten.kernel.native import batch
from redten.rules.cards import SEATS
from redten.rules.choice import RulesChoice, rule_sets
from redten.rules.game import Game

Seen = dict[str, NDArray[Any]]
MOST_GAMES = 1_000_000


def _seatings(players: Seating | Sequence[Seating], count: int) -> Sequence[Seating]:
    if any(map(callable, players)):
        raise TypeError("players has names and None; to seat a player of your own, step its seat, or use redten.match")
    shared = all(name is None or isinstance(name, str) for name in players)
    seatings: Any = [tuple(players)] * count if shared else [tuple(each or ()) for each in players]
    if len(seatings) != count or any(len(each) != len(SEATS) or None not in each for each in set(seatings)):
        raise ValueError("players names the four seats, with None for at least one; or is such a list for each game")
    return list(seatings)


class BatchEnv:
    """`num_envs` games, each in its own place, and each waiting for an action from the seat on turn.

    `players` has a built-in player or None for each seat, or is such a list for each place. `budget` is Hard's search.
    With `skip_forced`, a move is made for you when it is the only one, except at your first turn of a game.
    Every array that a method returns is new, so it can be kept.
    """

    def __init__(
        self,
        num_envs: SupportsIndex,
        rules: RulesChoice = (),
        players: Seating | Sequence[Seating] = (None,) * 4,
        skip_forced: bool = False,
        budget: str = "full",
    ) -> None:
        self.num_envs = index(num_envs)
        if not 1 <= self.num_envs <= MOST_GAMES:
            raise ValueError(f"the number of games is from 1 to {MOST_GAMES:,}, not {self.num_envs}")
        self.single_observation_space, self.single_action_space = bits(INPUTS), Discrete(MOVES)
        self._tables = Tables(_seatings(players, self.num_envs), budget, bool(skip_forced), rule_sets(rules))
        self._rng = np.random.default_rng()
        self._rows = np.arange(self.num_envs) * MOVES
        self._mask: NDArray[np.int8] | None = None

    def reset(self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None) -> Seen:
        """Deals every place. With the option `games`, one for each place, play goes on from copies of those."""
        if unknown := set(options or ()) - {"games"}:
            raise ValueError(f"the only option is 'games', with a game for each place, and not {unknown.pop()!r}")
        games = [given_game(game) for game in (options or {}).get("games", ())]
        if "games" in (options or {}) and len(games) != self.num_envs:
            raise ValueError(f"there are {self.num_envs} places, but {len(games)} games")
        if seed is not None:
            self._rng = np.random.default_rng(index(seed))
        self._mask = None
        found = self._tables.start(self._rng, games)
        if found.ended.any():
            raise ValueError(f"the game for place {found.ended.argmax()} ends before you have a turn")
        return self._seen(found)

    def step(self, actions: ArrayLike) -> tuple[Seen, NDArray[np.float32], NDArray[np.bool_]]:
        """Gives what is seen next, each seat's points, and which games ended. Those have been dealt again.

        An action that is masked out raises IllegalMove, which names its place, and then no game has changed.
        """
        tables, given = self._started(), np.asarray(actions)
        assert self._mask is not None
        if given.shape != (self.num_envs,):
            raise ValueError(f"the actions must have the shape ({self.num_envs},), not {given.shape}")
        if given.dtype.kind not in "iu":
            raise TypeError(f"the actions must be integers, not {given.dtype}")
        numbers = given.astype(np.intp, copy=False)
        allowed = (numbers >= 0) & (numbers < MOVES) & self._mask.take(self._rows + numbers, mode="clip").view(bool)
        if not allowed.all():
            place = allowed.argmin()
            raise not_legal(given[place], self._mask[place].nonzero()[0].tolist(), f"in place {place}")
        self._mask = None  # if a player is interrupted, the games are left in mid-step
        found = tables.step(numbers)
        return self._seen(found), found.points, found.ended

    def _seen(self, found: batch.Advanced) -> Seen:
        self._mask = found.mask.copy()  # the kernel trusts it, and the caller may write on theirs
        return {"observation": found.observation, "action_mask": found.mask, "seat": found.seat}

    def _started(self) -> Tables:
        if self._mask is None:
            raise ResetNeeded("no games are in progress; call reset()")
        return self._tables

    def hands(self) -> NDArray[np.int8]:
        """By place and seat, how many cards of each rank are held, from 3 to 2. The red tens come apart, as a 14th."""
        return batch.hands(self._started().places)

    def sides(self) -> NDArray[np.bool_]:
        """By place and seat, whether it is red."""
        return batch.sides(self._started().places)

    def policy(self) -> NDArray[np.float32]:
        """By place, the probability that Hard's network gives each action. It sees only that seat's view."""
        return batch.policy(self._started().places)

    def game(self, place: SupportsIndex) -> Game:
        """A copy of the game in progress there."""
        return self._started().game(self._place(place)).copy()

    def record(self, place: SupportsIndex) -> str:
        """Of the game that last ended there. Raises ValueError if none has since the reset."""
        game = self._started().last_game(self._place(place))
        if game is None:
            raise ValueError(f"no game has ended in place {place} yet")
        return game.record()

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _place(self, place: SupportsIndex) -> int:
        if not 0 <= index(place) < self.num_envs:
            raise IndexError(f"the places are 0 to {self.num_envs - 1}, and there is no place {place}")
        return index(place)

    def __repr__(self) -> str:
        return f"<BatchEnv of {self.num_envs} games>"
