"""Runs the command, and turns what the user can put right into one line."""

import codecs
import io
import os
import signal
import sys
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from redten.cli.arguments import parser
from redten.problem import Problem


def suit_letters(error: UnicodeError) -> tuple[str, int]:
    """What stands in for characters that the terminal's encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    letters = {"♠": "S", "♥": "H", "♣": "C", "♦": "D", "±": "+-"}
    return "".join(letters.get(sign, "?") for sign in error.object[error.start : error.end]), error.end


def use_weights(file: Path) -> None:
    from redten.kernel.native import shipped_kernel
    from redten.kernel.native.weights import BadWeights

    try:
        shipped_kernel().use(file)
        shipped_kernel().own()
    except BadWeights as fault:
        raise Problem(f"{file}: {fault}") from None


def run(command: str | None, port: int, host: str | None, no_browser: bool, **options: Any) -> int:
    """Each verb's module is imported only when it is run, so that all of them start quickly."""
    if command is None:
        return int(resolve_name("redten.cli.serve:serve")(port, host, no_browser))
    return int(resolve_name(f"redten.{command}")(**options))


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("suit_letters", suit_letters)
        sys.stdout.reconfigure(errors="suit_letters")
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    options = vars(parser().parse_args(arguments))
    try:
        if weights := options.pop("weights", None):
            use_weights(weights)
        return run(**options)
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
    print("redten:", *problem.splitlines(), file=sys.stderr)
    return 1
