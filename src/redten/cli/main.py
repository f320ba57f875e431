"""The command line. Each verb's module is imported only when it is run, so that all of them start quickly."""

import argparse
import codecs
import io
import os
import signal
import sys
from collections.abc import Callable
from dataclasses import fields
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from redten.cli.problem import Problem
from redten.cli.training import TrainingSettings
from redten.players.strengths import BUDGETS, LEVELS
from redten.rules.house import EVERY, NAMES, NORTHEASTERN, STANDARD, BadRules, Rules

PORT = 8710
MEASURES = {
    "manners": "how often each level beats a partner's high play, or misses a win",
    "partner": "one Normal beside a Hard partner and beside a Normal one",
    "blunders": "Normal's costliest kinds of decision",
    "merits": "what each merit of a move should be worth to Normal",
    "sides": "the Brier score and calibration of the coach's reading of sides",
    "habits": "how Hard's moves follow its network, for reading sides",
    "losses": "the review's summed losses against the real shortfall",
    "mistakes": "how often the review faults Hard, and flags planted blunders",
    "accuracy": "the accuracy and praise of each level's play, and of thrown games",
    "reasons": "how often first hints and mistakes have a reason, and which",
    "soak": "random games through the rules and the kernel, with invariants",
    "fuzz": "damaged records, links, questions and imports",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text} is not between {least} and {most}")
        return int(text)

    return number


def seconds(text: str) -> float:
    if not 0 < float(text) <= 86400:
        raise argparse.ArgumentTypeError(f"{text} is not a time above 0 and up to 86400 seconds")
    return float(text)


def house_rules(text: str) -> tuple[Rules, ...]:
    """The sets of rules that are to take turns."""
    named = {"standard": (STANDARD,), "all": (NORTHEASTERN,), "any": EVERY}
    names = text.lower().replace("，", ",").replace(",", " ").replace("_", "-").split()
    try:
        return named.get(" ".join(names)) or (Rules(names),)
    except BadRules as fault:
        raise argparse.ArgumentTypeError(str(fault)) from None


def parser() -> Parser:
    top = Parser(prog="redten", description="Red Ten (红十), a card game. With no command, opens it in your browser.")
    top.add_argument("--version", action="version", version=f"redten {version('redten')}")
    top.add_argument(
        "--port", type=between(0, 65535), default=PORT, metavar="N", help=f"saves belong to the port (default: {PORT})"
    )
    top.add_argument("--no-browser", action="store_true", help="only print the address")
    top.add_argument(
        "--host", nargs="?", const="0.0.0.0", metavar="ADDRESS", help="let in a phone on this network, with a QR code"
    )
    top.set_defaults(run="cli.serve:serve")
    verbs = top.add_subparsers(title="commands", metavar="COMMAND")

    def verb(name: str, run: str, summary: str, more: str = "") -> argparse.ArgumentParser:
        added = verbs.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}. {more}")
        added.set_defaults(run=run)
        return added

    build = verb("build", "cli.site:build", "write the static site", "Files that it did not write are left alone.")
    build.add_argument("folder", type=Path, metavar="DIR", help="where to write it")

    replay = verb("replay", "cli.replay:replay", "show records of games", "The exit status is 1 if any was bad.")
    replay.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="one record a line (default: standard input)"
    )
    replay.add_argument("--json", dest="as_json", action="store_true", help="answer each with a line of JSON")

    review = verb("review", "cli.review:review", "review a finished game with the coach")
    review.add_argument("source", nargs="?", metavar="RECORD|FILE", help="the game (default: standard input)")
    review.add_argument("--seat", type=between(0, 3), default=0, help="whose play to review (default: 0)")
    review.add_argument("--level", choices=LEVELS, default="hard", help="the other seats' level (default: hard)")
    review.add_argument("--seed", type=int, default=0, help="for the imagined deals (default: 0)")
    review.add_argument("--json", dest="as_json", action="store_true", help="give each review as a line of JSON")

    puzzles = verb("puzzles", "cli.puzzles:puzzles", "list the endgame puzzles", "Seat 0 is to move, and comes first.")
    puzzles.add_argument("--json", dest="as_json", action="store_true", help="give each record and its solution")
    puzzles.add_argument("--check", action="store_true", help="solve each again, and stop at any that is wrong")

    example = 'Each line such as {"seat": 2, "hand": "4S5H...", "first": 1, "moves": ["3H"], "seed": 7} gets a move.'
    bot = verb("bot", "cli.bot:bot", "be a computer player over standard input and output", example)
    bot.add_argument("--level", choices=LEVELS, default="hard", help="(default: hard)")
    bot.add_argument("--budget", choices=BUDGETS, default="full", help="Hard's search; none is its network alone")
    bot.add_argument("--explain", action="store_true", help="add each seat's chance of red, and each move's value")

    players = (
        "A player is easy, normal, hard, hard:light, hard:none, random, or a command that speaks the bot protocol."
    )
    arena = verb("arena", "lab.arena:arena", "play a duplicate match", players)
    arena.add_argument(
        "players", nargs="+", metavar="PLAYER", help="two sides, of which the first is shown; or four seats"
    )
    arena.add_argument("--records", type=Path, metavar="FILE", help="write every game's record to this file")
    arena.add_argument("--deals", type=between(2, 10**8), default=1000, help="(default: 1000)")
    arena.add_argument(
        "--timeout", type=seconds, default=30, help="seconds that a command has for a move (default: 30)"
    )
    arena.add_argument("--json", dest="as_json", action="store_true", help="print the result as JSON")

    measure = verb("measure", "lab.measure:measure", "measure the players, the coach or the rules")
    measure.add_argument("what", choices=MEASURES, help="; ".join(f"{name}: {what}" for name, what in MEASURES.items()))
    measure.add_argument("--games", type=between(2, 10**8), default=200, help="how many to play (default: 200)")
    measure.add_argument("--budget", choices=BUDGETS, default="full", help="Hard's search (default: full)")
    rules = f"house rules, with commas between: {', '.join(NAMES)}; or all; or any, for each combination in turn"
    for match in (arena, measure):
        match.add_argument("--rules", type=house_rules, default=(STANDARD,), metavar="NAMES", help=rules)

    mine = verb("mine", "lab.mining:mine", "find puzzles or lessons' positions, and print them as a Python module")
    mine.add_argument("what", choices=("puzzles", "lessons"), help="for teach/puzzle_list.py or teach/lesson_list.py")
    mine.add_argument("--games", type=between(1, 10**8), default=3000, help="how many to look through (default: 3000)")
    for match in (arena, measure, mine):
        match.add_argument("--start", type=between(1, 10**8), default=1, help="the first deal's number (default: 1)")
        match.add_argument("--jobs", type=between(1, 1024), default=os.cpu_count(), help="(default: all cores)")

    for thinking in (review, bot, arena, measure):
        thinking.add_argument("--weights", type=Path, metavar="FILE", help="use these in place of the shipped ones")

    train = verb("train", "lab.train:train", "train Hard's network by self-play", "A folder with a checkpoint resumes.")
    train.add_argument("folder", type=Path, metavar="DIR", help="for the checkpoint, weights.bin and curve.png")
    train.add_argument("--from", dest="earlier", type=Path, metavar="FILE", help="begin from these weights")
    for setting in fields(TrainingSettings):
        flag, summary = (
            "--" + setting.name.replace("_", "-"),
            f"{setting.metadata['help']} (default: {setting.default})",
        )
        train.add_argument(flag, type=type(setting.default), default=argparse.SUPPRESS, help=summary)
    return top


def suit_letters(error: UnicodeError) -> tuple[str, int]:
    """What stands in for characters that the terminal's encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    letters = {"♠": "S", "♥": "H", "♣": "C", "♦": "D", "±": "+-"}
    return "".join(letters.get(sign, "?") for sign in error.object[error.start : error.end]), error.end


def use_weights(file: Path) -> None:
    from redten.kernel.native import shipped_kernel
    from redten.kernel.weights import BadWeights

    try:
        shipped_kernel().use(file)
    except BadWeights as fault:
        raise Problem(f"{file}: {fault}") from None


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("suit_letters", suit_letters)
        sys.stdout.reconfigure(errors="suit_letters")
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    options = vars(parser().parse_args(arguments))
    module, function = options.pop("run").split(":")
    if function != "serve":
        options = {name: value for name, value in options.items() if name not in ("port", "no_browser", "host")}
    try:
        if weights := options.pop("weights", None):
            use_weights(weights)
        status: int = getattr(import_module(f"redten.{module}"), function)(**options)
        return status
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python reports it again on leaving
        return 1
    except KeyboardInterrupt:
        return 130
    except ModuleNotFoundError as missing:
        problem = f'this needs {missing.name}; in a checkout, run: pip install ".[lab]"'
    except OSError as error:
        problem = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except Problem as error:
        problem = str(error)
    print(f"redten: {problem}", file=sys.stderr)
    return 1
