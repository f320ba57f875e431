import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PORTABLE = ["rules", "kernel", "players", "coach", "teach", "session"]
NATIVE = ["native", "weights", "codes"]  # for CPython alone


def imports(file):
    """Those that run, so not those under `if TYPE_CHECKING`."""
    running = [node for node in ast.parse(file.read_text()).body if not isinstance(node, ast.If)]
    for node in (inner for outer in running for inner in ast.walk(outer)):
        if isinstance(node, ast.ImportFrom | ast.Import):
            yield from [node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]


@pytest.mark.parametrize("layer", PORTABLE)
def test_imports_point_down_and_reach_no_clock_io_or_randomness(layer):
    allowed = {"json", "math", *PORTABLE[: PORTABLE.index(layer) + 1]}
    for file in (ROOT / "src/redten" / layer).glob("*.py"):
        for module in imports(file) if file.stem not in NATIVE else ():
            assert module.removeprefix("redten.").split(".")[0] in allowed, file
            assert not {*NATIVE, "protocol"} & set(module.split("."))


def test_players_never_meet_the_real_game():
    for file in (ROOT / "src/redten/players").glob("*.py"):
        assert not {"redten.rules.game", "redten.rules.dealing"} & set(imports(file))


def test_the_example_in_the_docs_runs(tmp_path):
    api, bot = re.findall(r"```python\n(.*?)```", (ROOT / "docs/programming.md").read_text(), re.DOTALL)
    assert subprocess.check_output([sys.executable, "-c", api], text=True).splitlines()[-1].startswith("r2.C.")
    (tmp_path / "bot.py").write_text(bot)
    match = [sys.executable, "-m", "redten", "arena", f"{sys.executable} {tmp_path / 'bot.py'}", "easy", "--deals", "4"]
    assert "win share" in subprocess.check_output(match, text=True)


def test_only_puzzles_reach_the_solver():
    def importers(module):
        files = (ROOT / "src/redten").rglob("*.py")
        return {f"{file.parent.name}/{file.stem}" for file in files if module in imports(file)}

    assert importers("redten.teach.solver") == {"session/puzzling", "lab/mining", "cli/puzzles"}
    assert importers("redten.session.puzzling") == {"session/learning"}
