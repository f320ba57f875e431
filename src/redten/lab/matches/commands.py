"""A command that speaks the bot protocol (docs/programming.md), in one seat."""

import json
import queue
import shlex
import subprocess
import threading
from contextlib import suppress

from redten.lab.matches.processes import end_family
from redten.players.levels import LEVELS
from redten.problem import BadPlayer
from redten.rules.game import Game
from redten.rules.moves import Move
from redten.rules.notation import LONGEST_RECORD
from redten.rules.question import write_question
from redten.rules.record import read_cards
from redten.rules.view import View

BUILT_IN = ", ".join([*LEVELS, "hard:light", "hard:none", "random"])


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
            raise BadPlayer(f"`{command}` is no level ({BUILT_IN}), and cannot be run: {error}") from None
        self._games = self._seat = self._seed = 0
        self.wants_endings = False
        self._lines: queue.Queue[bytes] = queue.Queue(1)
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as output:
            while line := output.readline(LONGEST_RECORD):
                self._lines.put(line)
        self._lines.put(b"")

    def _send(self, message: dict[str, object]) -> None:
        """A bot that has gone is found out when its answer is wanted."""
        assert self.process.stdin
        with suppress(OSError):
            self.process.stdin.write(json.dumps({**message, "game": self._games}).encode() + b"\n")

    def begin(self, seat: int, seed: int) -> None:
        self._games, self._seat, self._seed = self._games + 1, seat, seed

    def __call__(self, view: View) -> Move:
        self._send(write_question(view, self._seed))
        try:
            line = self._lines.get(timeout=self.timeout)
        except queue.Empty:
            raise BadPlayer(f"`{self.command}` gave no answer in {self.timeout:g} s (is its output flushed?)") from None
        if not line:
            raise BadPlayer(f"`{self.command}` ended without answering")
        with suppress(ValueError, RecursionError):
            match json.loads(line):
                case {"move": str(move), **more}:
                    self.wants_endings |= more.get("endings") is True
                    return read_cards(move)
        wanted = '{"move": "4S"}, or {"move": "P"} for a pass'
        raise BadPlayer(f"`{self.command}` answered with no move, such as {wanted}: {line.strip()[:200]!r}")

    def end(self, game: Game) -> None:
        if self.wants_endings:
            self._send({"seat": self._seat, "points": game.points(), "record": game.record()})

    def close_input(self) -> None:
        assert self.process.stdin
        self.process.stdin.close()

    def stop(self, patience: float) -> None:
        """Waits this long for it to exit, and then ends it and all that it has started."""
        try:
            self.process.wait(patience)
        except subprocess.TimeoutExpired:
            end_family(self.process.pid)
            self.process.wait()
