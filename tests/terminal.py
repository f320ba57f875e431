"""Running the command."""

import re
import subprocess
import sys

from positions import played

REDTEN = [sys.executable, "-m", "redten"]
GAME = played(7, "easy")


def redten(*arguments, given=""):
    return subprocess.run([*REDTEN, *map(str, arguments)], input=given, capture_output=True, text=True, timeout=100)


def assert_one_line(done, cause):
    assert done.returncode != 0
    assert re.fullmatch(f"redten.*{cause}.*\n", done.stderr), done.stderr
