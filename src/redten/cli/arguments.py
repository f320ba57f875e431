"""What the command accepts."""

import argparse
import os
from collections.abc import Callable
from dataclasses import fields
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from redten.lab.measures import MEASURES
from redten.lab.training.settings import TrainingSettings
from redten.players.levels import BUDGETS, LEVELS
from redten.rules.choice import NAMED
from redten.rules.house import NAMES, STANDARD, BadRules, Rules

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
    names = text.lower().replace("，", ",").replace(",", " ").replace("_", "-").split()
    try:
        return NAMED.get(" ".join(names)) or (Rules(names),)
    except BadRules as fault:
        raise argparse.ArgumentTypeError(str(fault)) from None


def parser() -> Parser:
    top = Parser(prog="redten", description="Red Ten (红十), a card game. With no command, opens it in your browser.")
    top.set_defaults(command=None)
    verbs = top.add_subparsers(title="commands", metavar="COMMAND")

    def verb(name: str, module: str, summary: str, more: str = "") -> Callable[..., object]:
        """Adds the verb that the function of this name and module runs, and gives the way to add its arguments."""
        added = verbs.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}. {more}")
        added.set_defaults(command=f"{module}:{name}")
        return added.add_argument

    add = top.add_argument
    add("--version", action="version", version=f"redten {version('redten')}")
    add("--port", type=between(0, 65535), default=PORT, metavar="N", help=f"saves belong to the port (default: {PORT})")
    add("--no-browser", action="store_true", help="only print the address")
    add("--host", nargs="?", const="0.0.0.0", metavar="ADDRESS", help="let in a phone on this network, with a QR code")

    build = verb("build", "cli.site", "write the static site", "Files that it did not write are left alone.")
    build("folder", type=Path, metavar="DIR", help="where to write it")

    replay = verb("replay", "cli.replay", "show records of games", "The exit status is 1 if any was bad.")
    replay("source", nargs="?", metavar="RECORD|FILE", help="one record a line (default: standard input)")
    replay("--json", dest="as_json", action="store_true", help="answer each with a line of JSON")

    review = verb("review", "cli.review", "review a finished game with the coach")
    review("source", nargs="?", metavar="RECORD|FILE", help="the game (default: standard input)")
    review("--seat", type=between(0, 3), default=0, help="whose play to review (default: 0)")
    review("--level", choices=LEVELS, help="the other seats' level (default: the link's, or else hard)")
    review("--json", dest="as_json", action="store_true", help="give each review as a line of JSON")

    puzzles = verb("puzzles", "cli.puzzles", "list the endgame puzzles", "Seat 0 is to move, and comes first.")
    puzzles(
        "--json", dest="as_json", action="store_true", help="give each record, with its solution, theme and difficulty"
    )
    puzzles("--check", action="store_true", help="solve each again, and stop at any that is wrong")

    example = 'Each line such as {"seat": 2, "hand": "4S5H...", "first": 1, "moves": ["3H"], "seed": 7} gets a move.'
    bot = verb("bot", "cli.bot", "be a computer player over standard input and output", example)
    bot("--level", choices=LEVELS, default="hard", help="(default: hard)")
    bot("--budget", choices=BUDGETS, default="full", help="Hard's search; none is its network alone")
    bot("--explain", action="store_true", help="add each seat's chance of red, and each move's value")

    players = f"A player is {', '.join(LEVELS)}, hard:light, hard:none, random, or a command that is a bot."
    arena = verb("arena", "cli.arena", "play a duplicate match", players)
    arena("players", nargs="+", metavar="PLAYER", help="two sides, of which the first is shown; or four seats")
    arena("--records", type=Path, metavar="FILE", help="write every game's record to this file")
    arena("--deals", type=between(2, 10**8), default=1000, help="(default: 1000)")
    arena("--timeout", type=seconds, default=30, help="seconds that a command has for a move (default: 30)")
    arena("--json", dest="as_json", action="store_true", help="print the result as JSON")

    measure = verb("measure", "lab.measures.measure", "measure the players, the coach or the rules")
    measure("what", choices=MEASURES, help="; ".join(f"{name}: {what}" for name, (_, what) in MEASURES.items()))
    measure("--games", type=between(2, 10**8), default=200, help="how many to play (default: 200)")
    measure("--budget", choices=BUDGETS, default="full", help="Hard's search (default: full)")
    rules = f"house rules, with commas between: {', '.join(NAMES)}; or all; or any, for each combination in turn"
    for match in (arena, measure):
        match("--rules", type=house_rules, default=(STANDARD,), metavar="NAMES", help=rules)

    mine = verb("mine", "lab.mining", "find puzzles, or prove the lessons")
    mine(
        "what",
        choices=("puzzles", "lessons"),
        help="print teach/puzzle_list.py afresh; or how each move of each lesson ends",
    )
    mine("--games", type=between(1, 10**8), default=3000, help="how many to look through (default: 3000)")
    for match in (arena, measure, mine):
        match("--start", type=between(1, 10**8), default=1, help="the first deal's number (default: 1)")
        match("--jobs", type=between(1, 1024), default=os.cpu_count(), help="(default: all cores)")

    for thinking in (review, bot, arena, measure):
        thinking("--weights", type=Path, metavar="FILE", help="use these in place of the shipped ones")

    resumes = "A folder with a checkpoint resumes."
    train = verb("train", "lab.training.train", "train Hard's network by self-play", resumes)
    train("folder", type=Path, metavar="DIR", help="for the checkpoint, weights.bin and curve.png")
    train("--from", dest="earlier", type=Path, metavar="FILE", help="begin from these weights")
    for setting in fields(TrainingSettings):
        summary = f"{setting.metadata['help']} (default: {setting.default})"
        flag = "--" + setting.name.replace("_", "-")
        train(flag, type=type(setting.default), default=argparse.SUPPRESS, help=summary)
    return top
