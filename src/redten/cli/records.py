"""What `replay` and `review` do alike: each line that is not blank gets an answer or an error."""

import json
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path

from redten.cli.lines import lines
from redten.cli.words import fault_shown
from redten.problem import Problem
from redten.rules.game import Game
from redten.rules.notation import BadRecord
from redten.rules.record import read_deal, read_record
from redten.rules.record.finding import linked, record_in
from redten.rules.record.spelling import plain


def _game_in(line: str) -> Game:
    """A file has headings and notes, so a number is a deal's only where it stands alone or ends a link."""
    numbered = re.search(r"^#?\d[\d ,]*(_[A-Z]*)?$|/[^\s#/]*#\d", plain(line).strip())
    return read_deal(line)[0] if numbered else read_record(line)


def _is_record(source: str) -> bool:
    """A file's name may hold `r1.` too, but no hands after it."""
    has_hands = "-" in (record_in(linked(plain(source))) or "")
    return has_hands and not os.path.exists(source)  # noqa: PTH110 (too long a name is no error)


def answer_each(source: str | None, answer: Callable[[Game, str], str], as_json: bool, verb: str) -> int:
    """The exit status. `source` is a record, a file, or None for standard input.

    `answer` is given each game and its line, and may raise BadRecord.
    """
    texts = [source] if source and _is_record(source) else lines(Path(source) if source else None)
    count = bad = 0
    for count, line in ((count, line) for count, line in enumerate(texts, 1) if line.strip()):
        try:
            print(answer(_game_in(line), line), flush=True)
        except BadRecord as fault:
            bad += 1
            if as_json:
                print(json.dumps({"error": str(fault), "error_at": fault.at}), flush=True)
            else:
                print(f"redten: line {count}: {fault_shown(fault)}", file=sys.stderr)
    if not count and not as_json:
        raise Problem(f"there is no record to {verb}")
    return int(bad > 0)
