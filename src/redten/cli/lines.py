"""Reading records and questions, one a line."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

from redten.rules.notation import LONGEST_RECORD


def lines(file: Path | None = None) -> Iterator[str]:
    """Each line. An overlong one is cut just past the limit, so that it is refused at once."""
    binary = sys.stdin.buffer if file is None or str(file) == "-" else file.open("rb")
    with io.TextIOWrapper(binary, encoding="utf-8-sig", errors="replace") as text:
        while line := text.readline(LONGEST_RECORD + 1):
            yield line.removesuffix("\n")
            while line and not line.endswith("\n"):
                line = text.readline(LONGEST_RECORD)
