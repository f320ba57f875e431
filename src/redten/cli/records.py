"""What `replay` and `review` do alike: each line that is not blank gets an answer or an error."""

import json
import sys
from collections.abc import Callable, Iterable

from redten.cli.words import fault_shown
from redten.problem import Problem
from redten.rules.game import Game
from redten.rules.notation import BadRecord
from redten.rules.record import read_deal, read_record
from redten.rules.record.spelling import plain


def _game_in(line: str) -> Game:
    """A file has headings and notes, so a number is a deal's only where it stands alone or ends a link."""
    number, _, rules = line.partition("_")
    alone = not any(map(str.isalpha, number)) and len(rules.split()) <= 1
    links = (word.partition("#") for word in plain(line).split())
    linked = any("/" in address and rest[:1].isdigit() for address, _, rest in links)
    return read_deal(line)[0] if alone or linked else read_record(line)


def answer_each(lines: Iterable[str], answer: Callable[[Game], str], as_json: bool, verb: str) -> int:
    """The exit status. `answer` may raise BadRecord."""
    count = bad = 0
    for count, line in enumerate(filter(str.strip, lines), 1):
        try:
            print(answer(_game_in(line)), flush=True)
        except BadRecord as fault:
            bad += 1
            if as_json:
                print(json.dumps({"error": str(fault), "error_at": fault.at}), flush=True)
            else:
                print(f"redten: record {count}: {fault_shown(fault)}", file=sys.stderr)
    if not count and not as_json:
        raise Problem(f"there is no record to {verb}")
    return int(bad > 0)
