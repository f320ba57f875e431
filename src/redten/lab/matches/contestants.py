"""The players of a match: built-in ones, commands and Python callables."""

import copy
import random
import time
from collections.abc import Callable, Sequence

from redten.kernel.native import shipped_kernel
from redten.lab.matches.commands import Command
from redten.players.levels import BUDGETS, LEVELS, choose
from redten.problem import BadPlayer
from redten.rules.game import Game
from redten.rules.legality import IllegalMove
from redten.rules.moves import Move
from redten.rules.record import write_cards, write_record
from redten.rules.view import View

Contestant = Callable[[View], Move]  # it may also have the methods `begin(seat, seed)` and `end(game)`
Player = str | Contestant


def name_of(player: Player) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)


class BuiltIn:
    """`random`, or a level with a budget after a colon if need be."""

    def __init__(self, name: str, seed: int = 0) -> None:
        self._level, _, self._budget = name.partition(":")
        self._seed, self.exists = seed, name == "random" or (self._level in LEVELS and self._budget in ("", *BUDGETS))

    def begin(self, seat: int, seed: int) -> None:
        self._seed = seed

    def __call__(self, view: View) -> Move:
        if self._level == "random":
            return random.Random(f"{self._seed} {len(view.table.history)}").choice(view.legal_moves())
        return choose(self._level, view, self._seed, shipped_kernel(), self._budget or "full")


class Bench:
    """It keeps a copy of each player for each seat.

    A player never has the same seat twice in one deal. So no copy sees two hands of a deal, whatever it remembers.
    """

    def __init__(self, players: Sequence[Player], timeout: float = 30) -> None:
        self.players, self._timeout = players, timeout
        self._copies: dict[tuple[int, int], Contestant] = {}

    def _copy(self, player: int, seat: int) -> Contestant:
        if (player, seat) not in self._copies:
            self._copies[player, seat] = self._made(self.players[player])
        return self._copies[player, seat]

    def _made(self, player: Player) -> Contestant:
        if isinstance(player, str):
            built_in = BuiltIn(player)
            return built_in if built_in.exists else Command(player, self._timeout)
        try:
            return copy.deepcopy(player)
        except TypeError as why:
            raise BadPlayer(f"`{name_of(player)}` cannot be copied for each seat: {why}") from None

    def play(self, game: Game, seating: Sequence[int], seed: int) -> Game:
        """Plays the game to its end, with the player of this number in each seat."""
        seated = [self._copy(player, seat) for seat, player in enumerate(seating)]
        owners = [getattr(contestant, "__self__", contestant) for contestant in seated]  # of a bound method
        for place, owner in enumerate(owners):
            if hasattr(owner, "begin"):
                owner.begin(place, seed)
        while (seat := game.turn) is not None:
            moves = game.legal_moves()
            try:
                _make(moves[0] if len(moves) == 1 else seated[seat](game.view(seat)), game, self.players[seating[seat]])
            except BadPlayer as fault:
                told = getattr(seated[seat], "wants_endings", False)
                cause = " (did it answer the line that ended a game?)" if told else ""
                raise BadPlayer(f"{fault}{cause}; it was seat {seat} in {write_record(game)}") from None
            except Exception as error:
                error.add_note(f"It was the turn of seat {seat} in {write_record(game)}")
                raise
        for owner in owners:
            if hasattr(owner, "end"):
                owner.end(game.copy())
        return game

    def close(self, finished: bool) -> None:
        """After a finished match each command's input ends, and it has as long to exit as it had for a move."""
        commands = [each for each in self._copies.values() if isinstance(each, Command)]
        deadline = time.monotonic() + self._timeout * finished
        for command in commands if finished else ():
            command.close_input()
        for command in commands:
            command.stop(max(0, deadline - time.monotonic()))
            command.close_input()


def _make(move: object, game: Game, player: Player) -> None:
    if not isinstance(move, tuple | list) or not all(isinstance(card, str) for card in move):
        raise BadPlayer(f'`{name_of(player)}` gave {move!r:.200}, and not a move such as ("4S",), or () for a pass')
    try:
        game.play(tuple(move))
    except IllegalMove as why:
        raise BadPlayer(f"`{name_of(player)}` played {write_cards(tuple(move)):.200}, but {why}") from None


def play(game: Game, names: Sequence[str], seed: int) -> Game:
    """Plays the game to its end with these built-in players, by seat."""
    return Bench(names).play(game, range(len(names)), seed)
