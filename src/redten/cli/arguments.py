"""What the command accepts."""

import argparse
import os
from collections.abc import Callable
from dataclasses import fields
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from redten.lab.measures import SUMMARIES
from redten.lab.training.settings import TrainingSettings
from redten.players.levels import BUDGETS, LEVELS
from redten.rules.house import EVERY, NAMES, PRESETS, STANDARD, BadRules, Rules

PORT = 8710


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
    named = {name: (rules,) for name, rules in PRESETS.items()} | {"all": (Rules(NAMES),), "any": EVERY}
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
    verbs = top.add_subparsers(title="commands", metavar="COMMAND", dest="verb")

    def verb(name: str, summary: str, more: str = "") -> argparse.ArgumentParser:
        return verbs.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}. {more}")

    build = verb("build", "write the static site", "Files that it did not write are left alone.")
    build.add_argument("folder", type=Path, metavar="DIR", help="where to write it")

    replay = verb("replay", "show records of games", "The exit status is 1 if any was bad.")
    replay.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="one record a line (default: standard input)"
    )
    replay.add_argument("--json", dest="as_json", action="store_true", help="answer each with a line of JSON")

    review = verb("review", "review a finished game with the coach")
    review.add_argument("source", nargs="?", metavar="RECORD|FILE", help="the game (default: standard input)")
    review.add_argument("--seat", type=between(0, 3), default=0, help="whose play to review (default: 0)")
    review.add_argument("--level", choices=LEVELS, default="hard", help="the other seats' level (default: hard)")
    review.add_argument("--seed", type=int, default=0, help="for the sampled deals (default: 0)")
    review.add_argument("--json", dest="as_json", action="store_true", help="give each review as a line of JSON")

    puzzles = verb("puzzles", "list the endgame puzzles", "Seat 0 is to move, and comes first.")
    puzzles.add_argument("--json", dest="as_json", action="store_true", help="give each record and its solution")
    puzzles.add_argument("--check", action="store_true", help="solve each again, and stop at any that is wrong")

    example = 'Each line such as {"seat": 2, "hand": "4S5H...", "first": 1, "moves": ["3H"], "seed": 7} gets a move.'
    bot = verb("bot", "be a computer player over standard input and output", example)
    bot.add_argument("--level", choices=LEVELS, default="hard", help="(default: hard)")
    bot.add_argument("--budget", choices=BUDGETS, default="full", help="Hard's search; none is its network alone")
    bot.add_argument("--explain", action="store_true", help="add each seat's chance of red, and each move's value")

    players = f"A player is {', '.join(LEVELS)}, hard:light, hard:none, random, or a bot's command."
    arena = verb("arena", "play a duplicate match", players)
    arena.add_argument(
        "players", nargs="+", metavar="PLAYER", help="two sides, of which the first is shown; or four seats"
    )
    arena.add_argument("--records", type=Path, metavar="FILE", help="write every game's record to this file")
    arena.add_argument("--deals", type=between(2, 10**8), default=1000, help="(default: 1000)")
    arena.add_argument(
        "--timeout", type=seconds, default=30, help="seconds that a command has for a move (default: 30)"
    )
    arena.add_argument("--json", dest="as_json", action="store_true", help="print the result as JSON")

    measure = verb("measure", "measure the players, the coach or the rules")
    measure.add_argument(
        "what", choices=SUMMARIES, help="; ".join(f"{name}: {what}" for name, what in SUMMARIES.items())
    )
    measure.add_argument("--games", type=between(2, 10**8), default=200, help="how many to play (default: 200)")
    measure.add_argument("--budget", choices=BUDGETS, default="full", help="Hard's search (default: full)")
    rules = f"house rules, with commas between: {', '.join(NAMES)}; or all; or any, for each combination in turn"
    for match in (arena, measure):
        match.add_argument("--rules", type=house_rules, default=(STANDARD,), metavar="NAMES", help=rules)

    mine = verb("mine", "find puzzles or lessons' positions, and print them as a Python module")
    mine.add_argument("what", choices=("puzzles", "lessons"), help="for teach/puzzle_list.py or teach/lesson_list.py")
    mine.add_argument("--games", type=between(1, 10**8), default=3000, help="how many to look through (default: 3000)")
    for match in (arena, measure, mine):
        match.add_argument("--start", type=between(1, 10**8), default=1, help="the first deal's number (default: 1)")
        match.add_argument("--jobs", type=between(1, 1024), default=os.cpu_count(), help="(default: all cores)")

    for thinking in (review, bot, arena, measure):
        thinking.add_argument("--weights", type=Path, metavar="FILE", help="use these in place of the shipped ones")

    train = verb("train", "train Hard's network by self-play", "A folder with a checkpoint resumes.")
    train.add_argument("folder", type=Path, metavar="DIR", help="for the checkpoint, weights.bin and curve.png")
    train.add_argument("--from", dest="earlier", type=Path, metavar="FILE", help="begin from these weights")
    for setting in fields(TrainingSettings):
        flag, summary = (
            "--" + setting.name.replace("_", "-"),
            f"{setting.metadata['help']} (default: {setting.default})",
        )
        train.add_argument(flag, type=type(setting.default), default=argparse.SUPPRESS, help=summary)
    return top
