"""The players of a match: a level, or a command that speaks the bot protocol."""

import atexit
import json
import queue
import random
import shlex
import subprocess
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache

from redten.kernel.native import shipped_kernel
from redten.lab.matches.processes import end_family
from redten.players.levels import BUDGETS, LEVELS, choose
from redten.problem import Problem
from redten.rules.game import Game
from redten.rules.legality import IllegalMove
from redten.rules.moves import Move
from redten.rules.notation import LONGEST_RECORD
from redten.rules.question import write_question
from redten.rules.record import read_cards, write_cards, write_record
from redten.rules.view import View

Contestant = Callable[[View, int], Move]


def words_of(command: str) -> list[str]:
    """Split as a shell would, except that a backslash is part of a Windows path and no escape."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.escape, lexer.commenters = True, "", ""
    return list(lexer)


class Command:
    def __init__(self, command: str, timeout: float) -> None:
        self.command, self.timeout = command, timeout
        try:
            arguments = words_of(command) or [""]
            self.process = subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        except (OSError, ValueError) as error:
            raise Problem(f"`{command}` is no level ({', '.join(LEVELS)}), and cannot be run: {error}") from None
        atexit.register(self._see_out)
        self.lines: queue.Queue[bytes] = queue.Queue(1)
        threading.Thread(target=self._listen, daemon=True).start()

    def _see_out(self) -> None:
        """After a finished match, its input ends, and it has as long to exit as it had for a move."""
        assert self.process.stdin
        self.process.stdin.close()
        try:
            self.process.wait(self.timeout)
        except subprocess.TimeoutExpired:
            end_family(self.process.pid)

    def _listen(self) -> None:
        assert self.process.stdout
        while line := self.process.stdout.readline(LONGEST_RECORD):
            self.lines.put(line)
        self.lines.put(b"")

    def __call__(self, view: View, seed: int) -> Move:
        assert self.process.stdin
        try:
            self.process.stdin.write(json.dumps(write_question(view, seed)).encode() + b"\n")
            line = self.lines.get(timeout=self.timeout)
        except queue.Empty:
            raise Problem(f"`{self.command}` gave no answer in {self.timeout:g} s (is its output flushed?)") from None
        except OSError:
            line = b""
        if not line:
            raise Problem(f"`{self.command}` ended without answering")
        with suppress(ValueError, RecursionError):
            match json.loads(line):
                case {"move": str(move)}:
                    return read_cards(move)
        raise Problem(f'`{self.command}` answered with no move, such as {{"move": "4S"}}: {line.strip()[:200]!r}')


@cache
def contestant(name: str, timeout: float = 30) -> Contestant:
    """`name` is `random`, or a level with a budget after a colon if need be; anything else is run as a command."""
    if name == "random":
        return lambda view, seed: random.Random(f"{seed} {len(view.table.history)}").choice(view.legal_moves())
    level, _, budget = name.partition(":")
    if level not in LEVELS or (budget and budget not in BUDGETS):
        return Command(name, timeout)
    return lambda view, seed: choose(level, view, seed, shipped_kernel(), budget or "full")


def play(game: Game, names: Sequence[str], seed: int, timeout: float = 30) -> Game:
    """Plays the game to its end with these contestants, by seat."""
    while (seat := game.turn) is not None:
        moves = game.legal_moves()
        try:
            cards = moves[0] if len(moves) == 1 else contestant(names[seat], timeout)(game.view(seat), seed)
            game.play(cards)
        except IllegalMove as why:
            fault = f"`{names[seat]}` played {write_cards(cards):.200}, but {why}"
            raise Problem(f"{fault}; it was seat {seat} in {write_record(game)}") from None
        except Problem as fault:
            raise Problem(f"{fault}; it was seat {seat} in {write_record(game)}") from None
    return game
