"""The games of an environment. The kernel plays them, and a `Game` is made of one only when something needs it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from redten.kernel.models import SLOTS
from redten.kernel.native import batch, shipped_kernel
from redten.kernel.native.batch import AGENT, AT_RANDOM, IN_PYTHON, NO_ACTION, Advanced
from redten.kernel.native.requests import packed_seats
from redten.players.levels import BUDGETS, LEVELS, choose
from redten.rules.game import Game
from redten.rules.house import Rules

Seating = Sequence[str | None]
IN_KERNEL: dict[Any, int] = {None: AGENT, "random": AT_RANDOM} | dict[Any, int](SLOTS)
PLAYERS = (*LEVELS, *filter(None, IN_KERNEL))


class Tables:
    """There is a seating for each place. A game that ends is dealt again under one of `sets`, if there are any."""

    def __init__(self, seatings: Sequence[Seating], budget: str, skips_forced: bool, sets: Sequence[Rules]) -> None:
        distinct = set(map(tuple, seatings))
        if unknown := [name for seating in distinct for name in seating if name not in (None, *PLAYERS)]:
            raise ValueError(f"{unknown[0]!r} is no player; they are {', '.join(PLAYERS)}")
        if budget not in BUDGETS:
            raise ValueError(f"the budget is one of {', '.join(BUDGETS)}")
        self._seatings, self._budget, self._skips_forced, self._sets = seatings, budget, skips_forced, sets
        codes = {seating: packed_seats([IN_KERNEL.get(name, IN_PYTHON) for name in seating]) for seating in distinct}
        self._players = np.array([codes[tuple(seating)] for seating in seatings])
        self._has_levels = any(name in LEVELS for seating in distinct for name in seating)

    def start(self, rng: np.random.Generator, games: Sequence[Game] = ()) -> Advanced:
        """With copies of these games, or else with new deals."""
        count = len(self._seatings)
        self.places, self._last = batch.empty_places(count), batch.empty_places(count)
        self._games, self._last_games = dict(enumerate(game.copy() for game in games)), dict[int, Game]()
        self._rng = np.random.default_rng(rng.integers(1 << 62))  # the players' seeds are drawn apart from the deals
        batch.fields(self.places)["rng"] = rng.integers(1 << 64, size=count, dtype=np.uint64)
        batch.fields(self.places)["players"] = self._players
        for place, game in self._games.items():
            batch.seat_game(self.places[place], game)
        return self.step(np.full(count, NO_ACTION))

    def step(self, actions: Any) -> Advanced:
        """The actions must be legal."""
        found = batch.advance(self.places, actions, self._skips_forced, self._sets, self._last)
        if self._games or self._last_games:
            self._forget(found.ended.nonzero()[0])
        if self._has_levels:
            self._let_levels_play(found)
        return found

    def _forget(self, ended: Any) -> None:
        for place in ended.tolist():
            self._last_games.pop(place, None)
            if place in self._games and self._sets:
                self._last_games[place] = self._games.pop(place)

    def _let_levels_play(self, found: Advanced) -> None:
        while len(waiting := np.flatnonzero(~found.mask.any(1) & (~found.ended | bool(self._sets)))):
            for place in waiting.tolist():
                game, seating, seed = self.game(place), self._seatings[place], int(self._rng.integers(1 << 30))
                while (seat := game.turn) is not None and (level := seating[seat]) and level in LEVELS:
                    game.play(choose(level, game.view(seat), seed, shipped_kernel(), self._budget))
                batch.list_moves(self.places[place], game)
            places, last = self.places[waiting], self._last[waiting]
            more = batch.advance(places, np.full(len(waiting), NO_ACTION), self._skips_forced, self._sets, last)
            self.places[waiting], self._last[waiting] = places, last
            found.observation[waiting], found.mask[waiting], found.seat[waiting] = more[:3]
            found.points[waiting] += more.points
            found.ended[waiting] |= more.ended
            self._forget(waiting[more.ended])

    def game(self, place: int) -> Game:
        """It is the same object until the place is dealt again, and must not be played on."""
        game = self._games[place] = batch.game_in(self.places[place], self._games.get(place))
        return game

    def last_game(self, place: int) -> Game | None:
        """The one that ended there most lately."""
        return batch.game_in(self._last[place], self._last_games.get(place)) if self._last[place].any() else None
